"""The server's owner, who is known only by the key in the data folder."""

import hmac
import os
from pathlib import Path

from starlette.requests import HTTPConnection

from fireteam.server.security.tokens import derived, new_secret

OWNER_KEY_FILE = "owner.key"


class Owner:
    def __init__(self, data: Path) -> None:
        self.key = _read_or_create_key(data / OWNER_KEY_FILE)
        self.cookie_name = f"fireteam-owner-{derived(self.key, 'cookie')[:8]}"
        """All the ports of a host share cookies, so each server needs a name of its own."""
        self._one_time_key: str | None = None

    def is_sender_of(self, request: HTTPConnection) -> bool:
        """Whether the request has the key. Its address proves nothing: a proxy may hide it."""
        given = request.headers.get("x-owner-key") or request.cookies.get(self.cookie_name, "")
        return _same(given, self.key)

    def one_time_key(self) -> str:
        """A key for the command line that opens a browser, which other local users can read."""
        self._one_time_key = new_secret()
        return self._one_time_key

    def accepts(self, key: str) -> bool:
        """Whether this is the key, or the one-time key, which then stops working."""
        if self._one_time_key is not None and _same(key, self._one_time_key):
            self._one_time_key = None
            return True
        return _same(key, self.key)


def _same(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(), key.encode())


def _read_or_create_key(path: Path) -> str:
    """Deleting the file makes a new key at the next start."""
    if path.exists() and (key := path.read_text(encoding="utf-8-sig", errors="replace").strip()):
        return key
    key = new_secret()
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(key + "\n")
    return key
