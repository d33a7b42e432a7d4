"""The two requests that make up nearly all traffic go straight to their routes.

FastAPI's layers are a large part of a step's time, and these routes use none of them.
"""

import re
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from fireteam.engine.errors import FireteamError
from fireteam.server.api.playing import play
from fireteam.server.api.replies import refusal_reply
from fireteam.server.api.watching import position

_PATH = re.compile(r"/api/games/([0-9a-f]+)(/steps)?")
_ROUTES: dict[tuple[str, str | None], Callable[[Request], Awaitable[Response]]] = {
    ("POST", "/steps"): play,
    ("GET", None): position,
}


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_plain = scope["type"] == "http" and not scope["query_string"]
        match = _PATH.fullmatch(scope["path"]) if is_plain else None
        if match is None or (route := _ROUTES.get((scope["method"], match[2]))) is None:
            await self._app(scope, receive, send)
            return
        scope["path_params"] = {"id": match[1]}
        try:
            reply = await route(Request(scope, receive))
        except Exception as error:
            await refusal_reply(error)(scope, receive, send)
            if not isinstance(error, FireteamError):
                raise  # For the log.
        else:
            await reply(scope, receive, send)
