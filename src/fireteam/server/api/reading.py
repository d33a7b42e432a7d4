"""What routes share: reading a request, and describing it in the OpenAPI document.

Routes read their own bodies and build their own replies. FastAPI's way is slower, refuses a
script that sends no content type, and words its errors for programmers.
"""

from contextlib import AbstractAsyncContextManager
from typing import Any, Literal

import orjson
from pydantic import BaseModel
from starlette.requests import Request

from fireteam.engine.errors import FireteamError
from fireteam.files.validation import M, validate
from fireteam.server.context import address_of, context_of, require_owner
from fireteam.server.messages.replies import Problem
from fireteam.server.refusals import Refusal
from fireteam.server.security.keys import hashed
from fireteam.server.tables.table import Table
from fireteam.server.workers import Kind

HEAVY = 20
"""What it counts as, in requests, to start a game or to go through a whole one."""

_STEPS_A_REQUEST = 200


def described(
    takes: type[BaseModel] | None = None,
    gives: Any = None,
    status: int = 200,
    needs: Literal["seat", "host"] | None = None,
    game: bool = True,
) -> dict[str, Any]:
    """The arguments of a route's decorator. `game` says that its path has a game's `{id}`."""
    extra: dict[str, Any] = {}
    if game:
        path = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
        extra["parameters"] = [path]
    if takes is not None:
        content = {"application/json": {"schema": takes.model_json_schema()}}
        extra["requestBody"] = {"required": True, "content": content}
    if needs is not None:
        extra["security"] = [{needs: []}]
    refused = {"model": Problem, "description": "Refused"}
    return {
        "status_code": status,
        "response_model": gives,
        "responses": {"4XX": refused, "default": refused},
        "openapi_extra": extra,
    }


async def body_of(request: Request, model: type[M]) -> M:
    try:
        data = orjson.loads(await request.body() or b"{}")
    except orjson.JSONDecodeError as error:
        raise FireteamError(f"The request is not valid JSON: {error}.") from None
    if not isinstance(data, dict):
        raise FireteamError("The request should be a JSON object.")
    return validate(model, data)


async def table_of(request: Request) -> Table:
    """The game in the path. Any request with a seat's token is a sign of that seat's player."""
    table = await context_of(request).lobby.table(request.path_params["id"], address_of(request))
    if authorization := request.headers.get("authorization"):
        table.note_sign(authorization.rpartition(" ")[2])
    return table


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(401, "Send your secret in the header 'Authorization: Bearer SECRET'.")
    return token.strip()


async def seated(request: Request) -> tuple[Table, str]:
    """The table, and a token that holds a seat at it."""
    table, token = await table_of(request), token_of(request)
    table.seats_of(token)
    return table, token


async def hosted(request: Request) -> Table:
    """The table, if the request is its host's or the owner's."""
    table = await table_of(request)
    if "authorization" not in request.headers:
        require_owner(request)
    elif hashed(token_of(request)) != table.record.host_key:
        raise Refusal(403, "Only the game's host may do that.")
    return table


def turn(request: Request, kind: Kind, table: Table) -> AbstractAsyncContextManager[None]:
    """`Workers.turn`, for the asker and this table."""
    return context_of(request).workers.turn(kind, address_of(request), ordinary=table.is_ordinary)


def spend(request: Request, requests: float) -> None:
    context_of(request).allowance.spend(address_of(request), requests)


def spend_on_replay(request: Request, table: Table, requests: float = 0) -> None:
    """Count going through a whole game, and that many requests more."""
    spend(request, requests + table.latest.kept / _STEPS_A_REQUEST)
