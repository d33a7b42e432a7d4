"""The workshop's page, and its routes under `/api/workshop`."""

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from fireteam.server.api.pages import page
from fireteam.server.api.workshop import draft_copies, editing, simulating, storing
from fireteam.server.context import require_owner
from fireteam.server.messages.replies import Problem

router = APIRouter()
for part in (storing, editing, draft_copies, simulating):
    router.include_router(
        part.router,
        prefix="/api/workshop",
        tags=["workshop"],
        dependencies=[Depends(require_owner)],
        responses={"4XX": {"model": Problem}},
    )


@router.get("/workshop", include_in_schema=False)
async def workshop(request: Request) -> Response:
    return page(request, "workshop.html")
