"""Middleware that calls the route for steps directly, as they are most of a busy server's work.

Skipping FastAPI's routing and dependency solver saves a quarter of the processor time of a step.
"""

import re

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from fireteam.engine.errors import FireteamError
from fireteam.server.api.dependencies import SEAT_TOKEN, require_seat
from fireteam.server.api.json_route import parse_body
from fireteam.server.api.responses import error_response
from fireteam.server.api.routes.playing import play
from fireteam.server.messages.requests import PlayRequest

_PATH = re.compile(r"/api/games/([0-9a-f]+)/steps")


class StepFastPath:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_plain_post = scope.get("method") == "POST" and not scope["query_string"]
        if not (match := is_plain_post and _PATH.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            seated = await require_seat(request, match[1], await SEAT_TOKEN(request))
            response = await play(request, seated, parse_body(PlayRequest, await request.body()))
        except Exception as error:
            await error_response(error)(scope, receive, send)
            if not isinstance(error, FireteamError):
                raise  # So that uvicorn logs it.
        else:
            await response(scope, receive, send)
