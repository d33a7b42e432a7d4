"""Routes that read, check and print a draft. None stores it: the page holds the draft."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request

from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.messages import workshop as messages
from fireteam.server.messages.replies import CatalogPack, FaultInfo
from fireteam.server.tasks import workshop

T = TypeVar("T")
router = APIRouter(route_class=JsonRoute)
FileName = Annotated[str, Query(max_length=255)]


async def in_worker(request: Request, task: Callable[..., T], *arguments: object) -> T:
    return await context_of(request).workers.run("workshop", task, *arguments)


@router.post("/drafts/new")
async def new_pack_text(request: Request, body: messages.NewDraft) -> messages.PackText:
    return await in_worker(request, workshop.new_pack, body)


@router.post("/drafts/upload")
async def upload_pack(request: Request, name: FileName = "the file") -> messages.PackText:
    """The text and the game of the pack file that is the body."""
    return await in_worker(request, workshop.read_upload, await request.body(), name)


@router.post("/drafts/check")
async def check_pack(request: Request, body: messages.CheckRequest) -> messages.CheckResult:
    """A draft's text, its values and all of its errors."""
    return await in_worker(request, workshop.check_draft, body)


@router.post("/drafts/warnings")
async def pack_warnings(request: Request, source: messages.DraftText) -> list[FaultInfo]:
    """The design warnings of a playable pack. They take longer to find than its errors."""
    return await in_worker(request, workshop.draft_warnings, source)


@router.post("/drafts/print")
async def print_pack(request: Request, body: messages.PrintRequest) -> messages.PrintResult:
    return await in_worker(request, workshop.print_draft, body)


@router.post("/import")
async def import_pack_map(
    request: Request,
    game: FileName,
    pack: FileName | None = None,
    name: FileName = "map",
    scale: float = 1,
) -> messages.ImportedMap:
    """The Universal VTT or Tiled file that is the body, as a map for a built-in or stored pack."""
    data, source = context_of(request).settings.data, await request.body()
    return await in_worker(request, workshop.import_map_file, data, game, pack, source, name, scale)


@router.post("/trials/offer")
async def offer_trial(request: Request, source: messages.DraftText) -> CatalogPack:
    """The maps, missions, seats and house rules that a game of this draft can choose from."""
    return await in_worker(request, workshop.describe_draft, source)
