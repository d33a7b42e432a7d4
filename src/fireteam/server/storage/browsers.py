"""What is stored for each browser: its games and campaigns, and its secrets for each.

A browser is known by a random cookie. The database has only the cookie's hash, and the secrets
encrypted with a key made from the cookie, so a copy of the database gives nobody a seat.
"""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from typing import Literal, NamedTuple

import orjson
from cryptography.fernet import Fernet, InvalidToken

from fireteam.server.security.tokens import hashed
from fireteam.server.storage.database import Database
from fireteam.server.storage.seats import Seats

Kind = Literal["games", "campaigns"]


class _Queries(NamedTuple):
    ids: str
    read: str
    save: str


_QUERIES: dict[Kind, _Queries] = {
    "games": _Queries(
        "SELECT id FROM browser_games JOIN games ON number = game WHERE browser = ?"
        " ORDER BY game DESC LIMIT ? OFFSET ?",
        "SELECT secrets FROM browser_games WHERE browser = ? AND game = ?",
        "INSERT OR REPLACE INTO browser_games SELECT ?, number, ? FROM games WHERE number = ?",
    ),
    "campaigns": _Queries(
        "SELECT id FROM browser_campaigns JOIN campaigns ON id = campaign WHERE browser = ?"
        " ORDER BY updated DESC LIMIT ? OFFSET ?",
        "SELECT secrets FROM browser_campaigns WHERE browser = ? AND campaign = ?",
        "INSERT OR REPLACE INTO browser_campaigns SELECT ?, id, ? FROM campaigns WHERE id = ?",
    ),
}


class BrowserSecrets(NamedTuple):
    """The secrets that one browser has for one game or campaign."""

    taken: tuple[str, ...] = ()
    """The tokens of the seats that it has played, the latest last."""
    invitations: tuple[str, ...] = ()
    """The tokens that it was given to pass on."""
    host: str | None = None

    def updated(
        self, game: Seats, token: str | None, invitations: Iterable[str], host: str | None
    ) -> "BrowserSecrets":
        """These secrets and the given ones, without any that is not valid in the game now."""
        hosts = [each for each in (host, self.host) if each and hashed(each) == game.host_key]
        taken = [*(each for each in self.taken if each != token), token or ""]
        # Once a link has been opened, only its player may be shown its token.
        unopened = {key for seat, key in game.keys.items() if seat not in game.opened}
        offered = dict.fromkeys([*self.invitations, *invitations])
        return BrowserSecrets(
            tuple(each for each in taken if game.seats_held_by(each)),
            tuple(each for each in offered if hashed(each) in unopened),
            hosts[0] if hosts else None,
        )

    def seats_taken(self, game: Seats) -> list[str]:
        return [seat for token in self.taken for seat in game.seats_held_by(token)]

    def tokens_by_seat(self, game: Seats) -> dict[str, str]:
        tokens = {hashed(token): token for token in (*self.taken, *self.invitations)}
        return {seat: tokens[key] for seat, key in game.keys.items() if key in tokens}


class BrowserStore:
    """One browser's rows of one kind. A `key` is a game's number, or a campaign's id."""

    def __init__(self, database: Database, cookie: str, kind: Kind) -> None:
        self._db, self._queries = database, _QUERIES[kind]
        self._id = hashed(cookie)
        self._cipher = Fernet(urlsafe_b64encode(hmac.digest(cookie.encode(), b"seats", "sha256")))

    def ids(self, skip: int, most: int) -> list[str]:
        """The latest first."""
        return [each for (each,) in self._db.read(self._queries.ids, self._id, most, skip)]

    def secrets(self, key: int | str) -> BrowserSecrets | None:
        """None if the browser has never opened it."""
        if not (rows := self._db.read(self._queries.read, self._id, key)):
            return None
        try:
            taken, invitations, host = orjson.loads(self._cipher.decrypt(rows[0][0]))
        except InvalidToken:  # The row is damaged.
            return None
        return BrowserSecrets(tuple(taken), tuple(invitations), host)

    async def save(self, key: int | str, secrets: BrowserSecrets) -> None:
        values = self._id, self._cipher.encrypt(orjson.dumps(list(secrets))), key
        await self._db.write(lambda db: db.execute(self._queries.save, values).rowcount)
