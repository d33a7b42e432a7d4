"""Bounds that uvicorn's quick HTTP parser lacks, on what arrives before a request is whole."""

import asyncio
from http import HTTPStatus

import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fireteam.engine import limits
from fireteam.server.refusals import Refusal, over_limit
from fireteam.server.security.guard import HEAD_TOO_LARGE

IDLE_SECONDS = 150
"""How long an unused connection stays open.

It must outlast a proxy's own time, which is 120 s in Caddy and 60 s in nginx. Otherwise the proxy
can send a step just as we close, and answer it with 502.
"""

_HEAD_SECONDS = 60


class BoundedHttp(HttpToolsProtocol):
    """Limits the number of connections, and the size of each request's head and the wait for it."""

    _head_bytes: int | None = None
    _head_timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._head_timer = self.loop.call_later(IDLE_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._head_timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        most = self.app_state["context"].settings.limits.connections
        # Refused once it has spoken, or the refusal could be lost in a reset.
        if self.cycle is None and len(self.connections) > most:
            self._refuse(over_limit(503, "connections", most, "connections"))
            return
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > limits.MESSAGE_BYTES:
                self._refuse(Refusal(431, HEAD_TOO_LARGE))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._head_timer.cancel()
        self._head_timer = self.loop.call_later(_HEAD_SECONDS, self.transport.close)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._head_timer.cancel()
        super().on_headers_complete()

    def _refuse(self, refusal: Refusal) -> None:
        if self.transport.is_closing():
            return
        body = orjson.dumps({"message": str(refusal)})
        head = (
            f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
            "connection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
