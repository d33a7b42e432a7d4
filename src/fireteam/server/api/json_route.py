"""A route class for JSON bodies that are written by people and plain scripts.

It needs no content type, as `curl -d` sends a wrong one. It takes an empty body for `{}`. And it
words a body's faults as a file's are worded, with the key and a likely correction.
"""

from collections.abc import Callable, Coroutine
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from fireteam.engine.errors import FireteamError
from fireteam.files.validation import M, validate


def parse_body(model: type[M], body: bytes) -> M:
    try:
        data = orjson.loads(body or b"{}")
    except orjson.JSONDecodeError as error:
        raise FireteamError(f"The request is not valid JSON: {error}.") from None
    if not isinstance(data, dict):
        raise FireteamError("The request should be a JSON object.")
    return validate(model, data)


class _JsonRequest(Request):
    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        """Unlike the standard parser, orjson refuses NaN, lone surrogates and endless nesting."""
        try:
            return orjson.loads(await self.body())
        except orjson.JSONDecodeError:
            return None  # It then fails validation, which comes after the check of the secret.


class JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle
        model: Any = self.body_field.field_info.annotation

        async def handle_json(request: Request) -> Response:
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            request = _JsonRequest(request.scope, request.receive)
            try:
                return await handle(request)
            except RequestValidationError:
                parse_body(model, await request.body())
                raise  # The body is sound, so the fault is in the path or the query.

        return handle_json
