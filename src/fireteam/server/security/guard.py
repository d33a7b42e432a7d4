"""What every request passes first: its host, origin, rate and size. Plain ASGI, to stay quick."""

import asyncio
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fireteam.engine import limits
from fireteam.server.api.replies import refusal_reply
from fireteam.server.context import address_of, context_of, require_owner
from fireteam.server.refusals import Refusal
from fireteam.server.settings import Settings, is_loopback

_PATIENCE_SECONDS = 30
# A request can hold a pack twice, as text and as values, and JSON escapes make each longer.
_DRAFT_BYTES = 4 * limits.FILE_BYTES
_POLICY = (
    b"content-security-policy",
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    b" form-action 'self'; frame-ancestors 'none'",
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
HEAD_TOO_LARGE = f"The headers are larger than the limit of {limits.MESSAGE_BYTES >> 10} KB."


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != _POLICY[0] for name, _ in headers):
                    headers.append(_POLICY)
            await send(message)

        request, headers = HTTPConnection(scope), dict(scope["headers"])
        try:
            _check_head(request, headers)
            if scope["type"] == "http":
                receive = await _buffered(receive, headers, _body_limit(request))
        except Refusal as refusal:
            await refusal_reply(refusal)(scope, receive, send_guarded)
            return
        await self._app(scope, receive, send_guarded)


def _check_head(request: HTTPConnection, headers: dict[bytes, bytes]) -> None:
    context, scope = context_of(request), request.scope
    size = sum(len(name) + len(value) for name, value in scope["headers"])
    if size + len(scope["path"]) + len(scope["query_string"]) > limits.MESSAGE_BYTES:
        raise Refusal(431, HEAD_TOO_LARGE)
    host = headers.get(b"host", b"").decode("latin-1").lower()
    if not _is_ours(host, context.settings):
        raise Refusal(400, "This server does not answer to that host name; see --public-url.")
    if b"origin" in headers:
        origin = headers[b"origin"].decode("latin-1").lower()
        if origin not in (f"http://{host}", f"https://{host}", context.settings.public_url):
            raise Refusal(403, "Pages from other sites may not use this server.")
    if not scope["path"].startswith("/static/"):
        context.allowance.spend(address_of(request))


def _is_ours(host: str, settings: Settings) -> bool:
    """Any other name may be another site's, pointed at this machine to get round the browser."""
    name, is_address = _host_name(host)
    return is_loopback(name) or name in settings.host_names or (settings.shared and is_address)


@lru_cache(maxsize=16)
def _host_name(host: str) -> tuple[str, bool]:
    """The header's name without its port, or "" if it is malformed; and whether it is numeric."""
    name = ""
    try:
        parts = urlsplit(f"//{host}")
        if parts.netloc == host and parts.username is None and parts.port != 0:
            name = parts.hostname or ""
        ip_address(name)
    except ValueError:
        return name, False
    return name, True


def _body_limit(request: HTTPConnection) -> int:
    path = request.scope["path"]
    if path.startswith("/api/workshop/") and request.scope["method"] != "GET":
        require_owner(request)
        is_import = path.startswith("/api/workshop/import")
        return limits.IMPORT_BYTES if is_import else _DRAFT_BYTES
    return limits.GAME_FILE_BYTES if path == "/api/games/upload" else limits.MESSAGE_BYTES


async def _buffered(receive: Receive, headers: dict[bytes, bytes], limit: int) -> Receive:
    """Read the whole body within its limit, and return what gives it to the route."""
    size = int(headers.get(b"content-length", 0))
    body, more = bytearray(), True
    while more and size <= limit:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise Refusal(408, f"The request stalled for {_PATIENCE_SECONDS} seconds.") from None
        if message["type"] == "http.disconnect":
            raise Refusal(400, "The request was cut short.")
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size > limit:
        named = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise Refusal(413, f"The request is larger than the limit of {named}.")
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def give() -> Message:
        return unread.pop() if unread else await receive()

    return give
