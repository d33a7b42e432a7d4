"""What is stored for each browser: its games, its seats' tokens and its secrets as a host.

A browser is known by a random cookie. The database has only the cookie's hash, and the secrets
encrypted with a key made from the cookie, so a copy of the database gives nobody a seat.
"""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from typing import NamedTuple

import orjson
from cryptography.fernet import Fernet, InvalidToken

from fireteam.server.security.tokens import hashed
from fireteam.server.storage.database import Database
from fireteam.server.storage.records import GameMetadata


class BrowserSecrets(NamedTuple):
    """The secrets that one browser has for one game."""

    taken: tuple[str, ...] = ()
    """The tokens of the seats that it has played, the latest last."""
    invitations: tuple[str, ...] = ()
    """The tokens that it was given to pass on."""
    host: str | None = None

    def updated(
        self, game: GameMetadata, token: str | None, invitations: Iterable[str], host: str | None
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

    def seats_taken(self, game: GameMetadata) -> list[str]:
        return [seat for token in self.taken for seat in game.seats_held_by(token)]

    def tokens_by_seat(self, game: GameMetadata) -> dict[str, str]:
        tokens = {hashed(token): token for token in (*self.taken, *self.invitations)}
        return {seat: tokens[key] for seat, key in game.keys.items() if key in tokens}


class BrowserStore:
    """One browser's rows in the database."""

    def __init__(self, database: Database, cookie: str) -> None:
        self._db = database
        self._id = hashed(cookie)
        self._cipher = Fernet(urlsafe_b64encode(hmac.digest(cookie.encode(), b"seats", "sha256")))

    def game_ids(self, skip: int, most: int) -> list[str]:
        """The latest made first."""
        query = (
            "SELECT id FROM browser_games JOIN games ON number = game WHERE browser = ?"
            " ORDER BY game DESC LIMIT ? OFFSET ?"
        )
        return [game_id for (game_id,) in self._db.read(query, self._id, most, skip)]

    def secrets(self, number: int) -> BrowserSecrets | None:
        """None if the browser has never opened that game."""
        query = "SELECT secrets FROM browser_games WHERE browser = ? AND game = ?"
        if not (rows := self._db.read(query, self._id, number)):
            return None
        try:
            taken, invitations, host = orjson.loads(self._cipher.decrypt(rows[0][0]))
        except InvalidToken:  # The row is damaged.
            return None
        return BrowserSecrets(tuple(taken), tuple(invitations), host)

    async def save(self, number: int, secrets: BrowserSecrets) -> None:
        query = (
            "INSERT OR REPLACE INTO browser_games SELECT ?, number, ? FROM games WHERE number = ?"
        )
        values = self._id, self._cipher.encrypt(orjson.dumps(list(secrets))), number
        await self._db.write(lambda db: db.execute(query, values).rowcount)
