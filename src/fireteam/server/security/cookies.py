"""Cookies that last, and that a page's scripts cannot read."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from fireteam.server.context import context_of

_LIFETIME_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def set_cookie(request: HTTPConnection, reply: Response, name: str, value: str) -> None:
    """A cookie for the whole site. One that is given over TLS is only ever sent back over TLS."""
    origin = request.headers.get("origin", "")
    is_public = context_of(request).settings.public_url == f"https://{request.url.netloc}"
    secure = request.url.scheme == "https" or origin.startswith("https:") or is_public
    reply.set_cookie(name, value, _LIFETIME_SECONDS, secure=secure, httponly=True, samesite="lax")
