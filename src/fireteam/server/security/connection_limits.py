"""Limits on connections, and on request headers that have not yet fully arrived.

The application never sees such a request, so these belong in the HTTP protocol. None of uvicorn's
own protocols has a timeout for headers, and the quick one does not limit their size.
"""

import asyncio
from http import HTTPStatus

import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fireteam.engine import limits
from fireteam.server.errors import RequestError, over_limit

IDLE_SECONDS = 150
"""How long an unused connection stays open.

It must outlast a proxy's own timeout, which is 120 s in Caddy and 60 s in nginx. Otherwise the
proxy can send a step just as we close, and answer it with 502.
"""
HEADER_SECONDS = 60
HEADERS_TOO_LARGE = f"The headers are larger than the limit of {limits.MESSAGE_BYTES >> 10} KB."


class LimitedHttpProtocol(HttpToolsProtocol):
    """`on_message_begin` and `on_headers_complete` are callbacks of the httptools parser."""

    _header_bytes: int | None = None
    """How much has arrived of headers that are not yet complete."""
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_after(IDLE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._close_after(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        most = self.app_state["context"].settings.limits.connections
        # The client has sent something by now. Refusing any sooner could lose the reply in a reset.
        if self.cycle is None and len(self.connections) > most:
            self._refuse(over_limit(503, "connections", most, "connections"))
            return
        if self._deadline is None and self.cycle.response_complete:
            # Any byte cancels uvicorn's idle timeout, even one that begins no request.
            self._close_after(IDLE_SECONDS)
        super().data_received(data)
        if self._header_bytes is not None:
            self._header_bytes += len(data)
            if self._header_bytes > limits.MESSAGE_BYTES:
                self._refuse(RequestError(431, HEADERS_TOO_LARGE))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._header_bytes = 0
        self._close_after(HEADER_SECONDS)

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        self._close_after(None)
        super().on_headers_complete()

    def _close_after(self, seconds: float | None) -> None:
        """Replace the connection's deadline, or remove it."""
        if self._deadline is not None:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.close) if seconds else None

    def _refuse(self, error: RequestError) -> None:
        if self.transport.is_closing():
            return
        body = orjson.dumps({"message": str(error)})
        head = (
            f"HTTP/1.1 {error.status} {HTTPStatus(error.status).phrase}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
            "connection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
