"""The workshop's page, and its routes under `/api/workshop`."""

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from fireteam.server.api.context import require_owner
from fireteam.server.api.routes.pages import render_page
from fireteam.server.api.workshop import draft_copies, drafts, simulations, stored_packs

router = APIRouter()
for part in (
    stored_packs.router,
    drafts.router,
    drafts.trial_router,
    draft_copies.router,
    simulations.router,
):
    router.include_router(
        part, prefix="/api/workshop", tags=["workshop"], dependencies=[Depends(require_owner)]
    )


@router.get("/workshop", include_in_schema=False)
async def workshop(request: Request) -> Response:
    return render_page(request, "workshop.html")
