"""Routes that read, change and print a draft. They store nothing: the page holds the draft."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Query, Request

from fireteam.games import ruleset_named
from fireteam.kernel.errors import BadFile, Fault
from fireteam.kernel.packs import DEFAULT_PACK, load_pack
from fireteam.kernel.reading import decode
from fireteam.server.catalog import pack_named
from fireteam.server.context import context_of
from fireteam.server.messages import FaultShown
from fireteam.server.refusals import problem_of
from fireteam.server.workshop import messages
from fireteam.workshop.drafts import new_draft, ruleset_of

router = APIRouter()
FileName = Annotated[str, Query(max_length=255)]
# ReportLab's fonts are shared, and each of these takes a good deal of memory.
_HEAVY_WORK = Lock()


def _shown(faults: Iterable[Fault]) -> list[FaultShown]:
    return problem_of(BadFile(faults))[1]["faults"]


@router.post("/drafts/new")
def new_pack_text(wanted: messages.NewDraft) -> messages.Text:
    ruleset = ruleset_named(wanted.game)
    name = f"My {load_pack(ruleset, wanted.extends, None).name.lower()} pack"
    return {"game": ruleset.id, "text": new_draft(ruleset, name, wanted.extends).text}


@router.post("/drafts/upload")
async def upload_pack(request: Request, name: FileName = "the file") -> messages.Text:
    """The text and the game of the pack file that is the body."""
    text = decode(await request.body(), name)
    return {"game": (await asyncio.to_thread(ruleset_of, text, name, None)).id, "text": text}


@router.post("/drafts/check")
def check_pack(wanted: messages.Check) -> messages.Checked:
    """A draft's text, its values and all of its errors."""
    draft = wanted.draft()
    if wanted.contents is not None:
        draft = draft.with_contents(wanted.contents)
    checked = messages.Checked(text=draft.text, contents=None, base=None, rulebook=[], errors=[])
    with suppress(BadFile):
        checked["contents"], checked["rulebook"] = draft.contents(), draft.marks()
        if base := draft.base():
            checked["base"] = {
                "id": draft.extends() or "",
                "name": base.name,
                "contents": base.data,
            }
    try:
        draft.pack()
    except BadFile as error:
        checked["errors"] = _shown(error.faults)
    return checked


@router.post("/drafts/warnings")
def pack_warnings(source: messages.Source) -> list[FaultShown]:
    """The flaws of design in a playable pack. They take longer to find than its errors."""
    return _shown(source.draft().warnings())


@router.post("/drafts/print")
def print_pack(wanted: messages.Print) -> messages.Printed:
    from fireteam.workshop.printing.booklet import print_and_play

    with _HEAVY_WORK:
        made = print_and_play(
            wanted.draft().pack(), wanted.paper, [wanted.map] if wanted.map else []
        )
    return {"pdf": b64encode(made.pdf).decode(), "pages": made.pages, "notes": made.notes}


@router.post("/import")
async def import_pack_map(
    request: Request,
    game: FileName,
    pack: FileName = DEFAULT_PACK,
    name: FileName = "map",
    scale: float = 1,
) -> messages.ImportedMap:
    """The Universal VTT or Tiled file that is the body, as a map for a built-in or stored pack."""
    raw = await request.body()

    def read() -> messages.ImportedMap:
        from fireteam.workshop.imports.maps import import_map

        target = pack_named(context_of(request).settings.data, ruleset_named(game), pack)
        with _HEAVY_WORK:
            imported = import_map(raw, name, target, scale)
        return {"id": imported.id, "table": imported.table, "notes": imported.notes}

    return await asyncio.to_thread(read)
