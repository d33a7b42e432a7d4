"""A small picture of a stored game's position."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from fireteam.server.api.context import address_of, context_of
from fireteam.server.api.dependencies import AnyTable
from fireteam.server.api.request_costs import task_slot
from fireteam.server.tasks import pictures

router = APIRouter()
SVG: dict[int | str, dict[str, Any]] = {
    200: {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}
}
_KEEP = "private, max-age=2592000"


def svg_response(picture: bytes, *, is_lasting: bool) -> Response:
    headers = {"cache-control": _KEEP if is_lasting else "no-cache"}
    return Response(picture, media_type="image/svg+xml", headers=headers)


@router.get("/games/{id}/picture", response_class=Response, responses=SVG)
async def game_picture(
    request: Request,
    table: AnyTable,
    seq: Annotated[
        int | None, Query(description="If it is the latest, caches may keep the reply.")
    ] = None,
) -> Response:
    """The latest position, small and without text."""
    workers, address = context_of(request).workers, address_of(request)
    async with task_slot(request, "referee", table), table.query_lock:
        picture = await workers.run_on_game("referee", table, pictures.latest, address=address)
    return svg_response(picture, is_lasting=seq == table.seq)
