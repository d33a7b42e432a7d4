"""The workshop's work on packs. What is slow to import is imported when it is first used."""

from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from fireteam.bots.spec import LADDER
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import BadFile, FireteamError
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.files.toml_reading import decode
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.errors import faults_as_json
from fireteam.server.messages import workshop as messages
from fireteam.server.messages.replies import CatalogPack, FaultInfo
from fireteam.server.tasks.packs import catalog_levels, describe_pack, pack_named
from fireteam.workshop.editing.drafts import new_draft, ruleset_of
from fireteam.workshop.editing.schemas import whole_schema
from fireteam.workshop.pack_store import PackStore


def new_pack(request: messages.NewDraft) -> messages.PackText:
    ruleset = ruleset_named(request.game)
    name = f"My {load_pack(ruleset, request.extends, None).name.lower()} pack"
    return {"game": ruleset.id, "text": new_draft(ruleset, name, request.extends).text}


def read_upload(source: bytes, name: str) -> messages.PackText:
    text = decode(source, name)
    return {"game": ruleset_of(text, name, None).id, "text": text}


def check_draft(request: messages.CheckRequest) -> messages.CheckResult:
    draft = request.draft()
    if request.contents is not None:
        draft = draft.with_contents(request.contents)
    checked = messages.CheckResult(
        text=draft.text, contents=None, base=None, rulebook=[], errors=[]
    )
    with suppress(BadFile):
        checked["contents"], checked["rulebook"] = draft.contents(), draft.rulebook_keys()
        if base := draft.base():
            extends = draft.extends() or ""
            checked["base"] = {"id": extends, "name": base.name, "contents": base.data}
    try:
        draft.pack()
    except BadFile as error:
        checked["errors"] = faults_as_json(error.faults)
    return checked


def draft_warnings(source: messages.DraftText) -> list[FaultInfo]:
    return faults_as_json(source.draft().warnings())


def describe_draft(source: messages.DraftText) -> CatalogPack:
    return describe_pack(source.draft().pack(), "draft", stored=False)


def print_draft(request: messages.PrintRequest) -> messages.PrintResult:
    from fireteam.workshop.printing.printout import print_and_play

    maps = [request.map] if request.map else []
    made = print_and_play(request.draft().pack(), request.paper, maps)
    return {"pdf": b64encode(made.pdf).decode(), "pages": made.pages, "notes": made.notes}


def import_map_file(
    data: Path, game: str, pack: str | None, source: bytes, name: str, scale: float
) -> messages.ImportedMap:
    from fireteam.workshop.importing.maps import import_map

    made = import_map(source, name, pack_named(data, ruleset_named(game), pack), scale)
    return {"id": made.id, "table": made.table, "notes": made.notes}


def check_job(request: messages.NewJob) -> None:
    from fireteam.server.tasks import experiments

    experiments.check_job(request)


def run_job(request: messages.NewJob, job: str, progress: Progress) -> messages.JobResults:
    from fireteam.server.tasks import experiments

    return experiments.run_job(request, job, progress)


def list_packs(store: PackStore) -> messages.PackList:
    games = [_packs_of_game(store, ruleset) for ruleset in RULESETS.values()]
    return {"games": games, "bots": list(LADDER), "levels": catalog_levels()}


def _pack_summary(
    store: PackStore, ruleset: Ruleset, name: str, stored: bool
) -> messages.PackSummary:
    try:
        pack = store.load(ruleset, name) if stored else load_pack(ruleset, name, None)
    except FireteamError:
        # Edited outside the workshop. It is still listed, so that it can be opened and fixed.
        return {"id": name, "name": name, "description": "It has errors.", "stored": stored}
    return {"id": name, "name": pack.name, "description": pack.description, "stored": stored}


def _packs_of_game(store: PackStore, ruleset: Ruleset) -> messages.GamePacks:
    packs = [_pack_summary(store, ruleset, name, False) for name in built_in_packs(ruleset)]
    packs += [_pack_summary(store, ruleset, name, True) for name in store.names(ruleset)]
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "sides": list(ruleset.sides),
        "packs": packs,
        "schema": whole_schema(ruleset),
        "references": {key: list(tables) for key, tables in ruleset.workshop.references.items()},
    }
