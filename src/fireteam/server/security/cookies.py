"""Long-lived cookies that a page's scripts cannot read."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

BROWSER_COOKIE = "fireteam-browser"
"""Its value is a random secret that identifies one browser."""
_LIFETIME_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def browser_cookie(request: HTTPConnection) -> str | None:
    """None for a script, and for a browser that refuses cookies."""
    cookie = request.cookies.get(BROWSER_COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{32}", cookie) else None


def set_cookie(
    request: HTTPConnection, reply: Response, name: str, value: str, public_url: str | None
) -> None:
    """A cookie for the whole site. One that is set over TLS is only ever sent back over TLS."""
    origin = request.headers.get("origin", "")
    is_public = public_url == f"https://{request.url.netloc}"
    secure = request.url.scheme == "https" or origin.startswith("https:") or is_public
    reply.set_cookie(name, value, _LIFETIME_SECONDS, secure=secure, httponly=True, samesite="lax")
