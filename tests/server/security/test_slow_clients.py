"""A client that never finishes its request loses its connection. The timeouts are shortened."""

import asyncio
from types import SimpleNamespace

import pytest
import uvicorn

from fireteam.server.addresses import listen
from fireteam.server.api import request_checks
from fireteam.server.api.responses import json_response
from fireteam.server.security import connection_limits
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import ServerSettings
from tests.server.support import PATIENCE

START = b"POST / HTTP/1.1\r\nhost: localhost\r\n"
WHOLE = START + b"\r\n"
TOO_LARGE = START + b"content-length: 100000\r\n\r\n"


@pytest.fixture
def replies_until_closed(monkeypatch, tmp_path):
    """Sends each part after the reply to the one before, and shortens a timeout for the last."""
    settings = ServerSettings(tmp_path)
    context = SimpleNamespace(settings=settings, rate_limit=RateLimit(settings.limits))

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await json_response({})(scope, receive, send)
            return
        scope["state"]["context"] = context
        for event in ("startup", "shutdown"):
            await receive()
            await send({"type": f"lifespan.{event}.complete"})

    async def converse(module, timeout, parts):
        config = uvicorn.Config(
            request_checks.RequestChecks(app),
            http=connection_limits.LimitedHttpProtocol,
            timeout_keep_alive=10 * PATIENCE,
            log_config=None,
        )
        server, replies = uvicorn.Server(config), b""
        if not parts[0]:  # This timeout starts with the connection.
            monkeypatch.setattr(module, timeout, 0.05)
        with listen("127.0.0.1", 0) as listener:
            address = listener.getsockname()
            serving = asyncio.create_task(server.serve([listener]))
            reader, writer = await asyncio.open_connection(*address)
            try:
                async with asyncio.timeout(30):
                    for part in parts[:-1]:
                        writer.write(part)
                        replies += await reader.readuntil(b"}")
                    monkeypatch.setattr(module, timeout, 0.05)
                    writer.write(parts[-1])
                    return replies + await reader.read()
            finally:
                writer.close()
                server.should_exit = True
                await serving

    return lambda module, timeout, *parts: asyncio.run(converse(module, timeout, parts))


@pytest.mark.parametrize(
    ("timeout", "parts", "statuses"),
    [
        pytest.param("IDLE_SECONDS", [b""], [], id="silent"),
        pytest.param("HEADER_SECONDS", [START], [], id="unfinished headers"),
        pytest.param("HEADER_SECONDS", [WHOLE, START], [200], id="unfinished second request"),
        pytest.param("IDLE_SECONDS", [WHOLE, b"\r\n"], [200], id="a blank line"),
        pytest.param("IDLE_SECONDS", [TOO_LARGE, b"x"], [413], id="part of a refused body"),
    ],
)
def test_a_connection_that_sends_no_whole_request_is_closed(
    replies_until_closed, timeout, parts, statuses
):
    replies = replies_until_closed(connection_limits, timeout, *parts)
    assert [int(reply[:3]) for reply in replies.split(b"HTTP/1.1 ")[1:]] == statuses


def test_a_body_that_stalls_gets_408(replies_until_closed):
    stalled = START + b"connection: close\r\ncontent-length: 2\r\n\r\n{"
    reply = replies_until_closed(request_checks, "BODY_STALL_SECONDS", stalled)
    assert reply.startswith(b"HTTP/1.1 408")
    assert b'{"message": "The request stalled' in reply
