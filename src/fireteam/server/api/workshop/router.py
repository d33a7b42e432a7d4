"""The routes under `/api/workshop`, which only the server's owner may use."""

from fastapi import APIRouter, Depends

from fireteam.server.api.context import require_owner
from fireteam.server.api.workshop import draft_copies, drafts, simulations, stored_packs

router = APIRouter(prefix="/workshop", tags=["workshop"], dependencies=[Depends(require_owner)])
for part in (stored_packs, drafts, draft_copies, simulations):
    router.include_router(part.router)
