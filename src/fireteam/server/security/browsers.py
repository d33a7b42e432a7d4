"""What the server remembers for each browser: its games, its seats and its rights as a host.

A browser is known by a random cookie. The database has only the cookie's hash, and the secrets
encrypted with a key made from the cookie, so a copy of the database gives nobody a seat.
"""

import hmac
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from typing import NamedTuple

import orjson
from cryptography.fernet import Fernet, InvalidToken
from starlette.requests import HTTPConnection
from starlette.responses import Response

from fireteam.server.context import context_of
from fireteam.server.security.cookies import set_cookie
from fireteam.server.security.keys import hashed, new_secret
from fireteam.server.storage.store import Record

_COOKIE = "fireteam-browser"


class Secrets(NamedTuple):
    """Those that one browser has for one game."""

    taken: tuple[str, ...] = ()
    """The tokens of the seats that it has played, the latest last."""
    invitations: tuple[str, ...] = ()
    """The tokens that it was given to pass on."""
    host: str | None = None

    def adding(
        self, record: Record, token: str | None, invitations: Iterable[str], host: str | None
    ) -> "Secrets":
        """These and more, without any that is not the game's, or no longer is."""
        hosts = [each for each in (host, self.host) if each and hashed(each) == record.host_key]
        taken = [*(each for each in self.taken if each != token), token or ""]
        # Once a link has been opened, the seat is its player's alone.
        unopened = {key for seat, key in record.keys.items() if seat not in record.opened}
        offered = dict.fromkeys([*self.invitations, *invitations])
        return Secrets(
            tuple(each for each in taken if record.held_by(each)),
            tuple(each for each in offered if hashed(each) in unopened),
            hosts[0] if hosts else None,
        )

    def by_seat(self, record: Record) -> dict[str, str]:
        tokens = {hashed(token): token for token in (*self.taken, *self.invitations)}
        return {seat: tokens[key] for seat, key in record.keys.items() if key in tokens}


class Browser:
    def __init__(self, request: HTTPConnection, cookie: str) -> None:
        self._store = context_of(request).lobby.store
        self.id = hashed(cookie)
        self._cipher = Fernet(urlsafe_b64encode(hmac.digest(cookie.encode(), b"seats", "sha256")))

    def games(self, skip: int, most: int) -> list[str]:
        return self._store.browser_games(self.id, skip, most)

    def secrets(self, number: int) -> Secrets | None:
        """None if it has never been to that game."""
        if (stored := self._store.browser_game(self.id, number)) is None:
            return None
        try:
            taken, invitations, host = orjson.loads(self._cipher.decrypt(stored))
        except InvalidToken:  # The row is damaged.
            return None
        return Secrets(tuple(taken), tuple(invitations), host)

    async def keep(self, number: int, secrets: Secrets) -> None:
        encrypted = self._cipher.encrypt(orjson.dumps(list(secrets)))
        await self._store.save_browser_game(self.id, number, encrypted)


def browser_of(request: HTTPConnection) -> Browser | None:
    """None for a script, and for a browser that refuses cookies."""
    cookie = _cookie_of(request)
    return None if cookie is None else Browser(request, cookie)


def give_cookies(request: HTTPConnection, page: Response) -> Response:
    """Give a new browser its cookie, and renew a known one's, so that they last while in use."""
    set_cookie(request, page, _COOKIE, _cookie_of(request) or new_secret())
    owner = context_of(request).owner
    if owner.cookie in request.cookies and owner.sent(request):
        set_cookie(request, page, owner.cookie, owner.key)
    page.headers["cache-control"] = "private, no-cache"
    return page


def _cookie_of(request: HTTPConnection) -> str | None:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{32}", cookie) else None
