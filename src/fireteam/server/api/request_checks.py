"""Middleware that checks each request's size, host, origin and rate, and adds security headers."""

import asyncio
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fireteam.engine import limits
from fireteam.server.api.context import address_of, context_of, require_owner
from fireteam.server.api.responses import error_response
from fireteam.server.errors import RequestError
from fireteam.server.security.connection_limits import HEADERS_TOO_LARGE
from fireteam.server.settings import ServerSettings, is_loopback

BODY_STALL_SECONDS = 30
# A request can hold a pack twice, as text and as values, and JSON escapes make each longer.
_DRAFT_BYTES = 4 * limits.FILE_BYTES
_POLICY = (
    b"content-security-policy",
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    b" form-action 'self'; frame-ancestors 'none'",
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


class RequestChecks:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != _POLICY[0] for name, _ in headers):
                    headers.append(_POLICY)
            await send(message)

        request, headers = HTTPConnection(scope), dict(scope["headers"])
        try:
            _check_headers(request, headers)
            if scope["type"] == "http":
                receive = await _buffer_body(receive, headers, _body_limit(request))
        except RequestError as error:
            await error_response(error)(scope, receive, send_with_headers)
            return
        await self._app(scope, receive, send_with_headers)


def _check_headers(request: HTTPConnection, headers: dict[bytes, bytes]) -> None:
    context, scope = context_of(request), request.scope
    size = sum(len(name) + len(value) for name, value in scope["headers"])
    if size + len(scope["path"]) + len(scope["query_string"]) > limits.MESSAGE_BYTES:
        raise RequestError(431, HEADERS_TOO_LARGE)
    _check_host_and_origin(headers, context.settings)
    if not scope["path"].startswith("/static/"):
        context.rate_limit.admit(address_of(request))


def _check_host_and_origin(headers: dict[bytes, bytes], settings: ServerSettings) -> None:
    """Keep other sites' pages from using this server."""
    host = headers.get(b"host", b"").decode("latin-1").lower()
    name, is_address, is_local = _parse_host(host)
    # Any other name may be another site's, pointed at this machine by DNS rebinding.
    if not (is_local or name in settings.host_names or (settings.shared and is_address)):
        raise RequestError(400, "This server does not answer to that host name; see --public-url.")
    if b"origin" in headers:
        origin = headers[b"origin"].decode("latin-1").lower()
        if origin not in (f"http://{host}", f"https://{host}", settings.public_url):
            raise RequestError(403, "Pages from other sites may not use this server.")


@lru_cache(maxsize=16)
def _parse_host(host: str) -> tuple[str, bool, bool]:
    """The name without its port ("" if malformed), whether it is numeric, and whether loopback."""
    name = ""
    try:
        parts = urlsplit(f"//{host}")
        if parts.netloc == host and parts.username is None and parts.port != 0:
            name = parts.hostname or ""
        ip_address(name)
    except ValueError:
        return name, False, is_loopback(name)
    return name, True, is_loopback(name)


def _body_limit(request: HTTPConnection) -> int:
    path = request.scope["path"]
    if path.startswith("/api/workshop/") and request.scope["method"] != "GET":
        require_owner(request)
        is_import = path.startswith("/api/workshop/import")
        return limits.IMPORT_BYTES if is_import else _DRAFT_BYTES
    is_file = path in ("/api/games/upload", "/api/campaigns/upload")
    return limits.GAME_FILE_BYTES if is_file else limits.MESSAGE_BYTES


async def _buffer_body(receive: Receive, headers: dict[bytes, bytes], limit: int) -> Receive:
    """Read the whole body within its limit. Returns a `receive` that gives it to the route."""
    size = int(headers.get(b"content-length", 0))
    body, more = bytearray(), True
    while more and size <= limit:
        try:
            async with asyncio.timeout(BODY_STALL_SECONDS):
                message = await receive()
        except TimeoutError:
            raise RequestError(
                408, f"The request stalled for {BODY_STALL_SECONDS} seconds."
            ) from None
        if message["type"] == "http.disconnect":
            raise RequestError(400, "The request was cut short.")
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size > limit:
        named = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise RequestError(413, f"The request is larger than the limit of {named}.")
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive_buffered() -> Message:
        return unread.pop() if unread else await receive()

    return receive_buffered
