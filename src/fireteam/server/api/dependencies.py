"""FastAPI dependencies that find the game in a path, and check the secret sent for it."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from fireteam.server.api.context import address_of, context_of, require_owner
from fireteam.server.errors import RequestError
from fireteam.server.security.tokens import hashed
from fireteam.server.tables.table import Table

SEAT_TOKEN = HTTPBearer(scheme_name="seat", description="A seat's token.", auto_error=False)
HOST_SECRET = HTTPBearer(scheme_name="host", description="The host's secret.", auto_error=False)
GameId = Annotated[str, Path(alias="id")]
_Credentials = HTTPAuthorizationCredentials | None


class SeatAccess(NamedTuple):
    """A table, and a token that holds a seat at it."""

    table: Table
    token: str


def bearer_secret(credentials: _Credentials) -> str:
    if credentials is None:
        raise RequestError(401, "Send your secret in the header 'Authorization: Bearer SECRET'.")
    return credentials.credentials


async def find_table(request: Request, game_id: GameId) -> Table:
    """Any request with a seat's token also shows that its player has not abandoned the game."""
    table = await context_of(request).tables.get(game_id, address_of(request))
    if authorization := request.headers.get("authorization"):
        table.mark_seen(table.metadata.seats_held_by(authorization.rpartition(" ")[2]))
    return table


async def require_seat(
    request: Request, game_id: GameId, credentials: Annotated[_Credentials, Depends(SEAT_TOKEN)]
) -> SeatAccess:
    table = await context_of(request).tables.get(game_id, address_of(request))
    token = bearer_secret(credentials)
    table.mark_seen(table.seats_of(token))
    return SeatAccess(table, token)


async def require_host(
    request: Request, game_id: GameId, credentials: Annotated[_Credentials, Depends(HOST_SECRET)]
) -> Table:
    """The server's owner may do whatever a host may."""
    table = await find_table(request, game_id)
    if "authorization" not in request.headers:
        require_owner(request)
    elif hashed(bearer_secret(credentials)) != table.metadata.host_key:
        raise RequestError(403, "Only the game's host may do that.")
    return table


AnyTable = Annotated[Table, Depends(find_table)]
Seated = Annotated[SeatAccess, Depends(require_seat)]
HostedTable = Annotated[Table, Depends(require_host)]
