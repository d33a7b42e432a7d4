"""What routes share: reading a request, and describing it in the OpenAPI document.

Routes read their own bodies and build their own replies. FastAPI's way is slower, refuses a
script that sends no content type, and words its errors for programmers.
"""

from collections.abc import Iterable
from typing import Any, Literal
from urllib.parse import urlsplit

import orjson
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from fireteam.kernel.errors import FireteamError
from fireteam.kernel.validation import M, validate
from fireteam.server.context import address_of, context_of, require_owner
from fireteam.server.keys import hashed
from fireteam.server.messages import Problem, Tickets
from fireteam.server.refusals import Refusal
from fireteam.server.settings import is_loopback
from fireteam.server.table import Table

HEAVY = 20
"""What it counts as, in requests, to start a game or to go through a whole one."""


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
    return await context_of(request).lobby.table(request.path_params["id"])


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


def spend(request: Request, requests: float) -> None:
    context_of(request).allowance.spend(address_of(request), requests)


def frames_reply(frames: Iterable[bytes]) -> Response:
    return Response(b"[%b]" % b",".join(frames), media_type="application/json")


def tickets(request: Request, table: Table, tokens: dict[str, str], host: str | None) -> Tickets:
    """Links use the address that the asker came by, unless it would be no use to anyone else."""
    url, public = request.url, context_of(request).settings.public_url
    # A proxy may leave the port out of `Host`.
    is_public = public and (
        is_loopback(url.hostname or "") or urlsplit(public).hostname == url.hostname
    )
    watch = f"{public if is_public else f'{url.scheme}://{url.netloc}'}/games/{table.id}"
    links = {seat: f"{watch}#{token}" for seat, token in tokens.items()}
    return {"id": table.id, "tokens": tokens, "links": links, "watch": watch, "host": host}
