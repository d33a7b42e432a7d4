"""The workshop's work on packs. What is slow to import is imported when it is first used."""

from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from fireteam.bots.spec import LADDER
from fireteam.bots.workers.process import Progress
from fireteam.engine.errors import BadFile, FireteamError
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.files.toml_reading import decode
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.messages import workshop as messages
from fireteam.server.messages.replies import FaultShown, PackOffered
from fireteam.server.refusals import faults_shown
from fireteam.server.tasks.packs import offered, pack_named
from fireteam.workshop.drafts import new_draft, ruleset_of
from fireteam.workshop.pack_store import PackStore
from fireteam.workshop.schemas import whole_schema


def new_pack(wanted: messages.NewDraft) -> messages.Text:
    ruleset = ruleset_named(wanted.game)
    name = f"My {load_pack(ruleset, wanted.extends, None).name.lower()} pack"
    return {"game": ruleset.id, "text": new_draft(ruleset, name, wanted.extends).text}


def uploaded(source: bytes, name: str) -> messages.Text:
    text = decode(source, name)
    return {"game": ruleset_of(text, name, None).id, "text": text}


def check(wanted: messages.Check) -> messages.Checked:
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
        checked["errors"] = faults_shown(error.faults)
    return checked


def warnings(source: messages.Source) -> list[FaultShown]:
    return faults_shown(source.draft().warnings())


def offer(source: messages.Source) -> PackOffered:
    return offered(source.draft().pack(), "draft", stored=False)


def printed(wanted: messages.Print) -> messages.Printed:
    from fireteam.workshop.printing.booklet import print_and_play

    made = print_and_play(wanted.draft().pack(), wanted.paper, [wanted.map] if wanted.map else [])
    return {"pdf": b64encode(made.pdf).decode(), "pages": made.pages, "notes": made.notes}


def imported(
    data: Path, game: str, pack: str, source: bytes, name: str, scale: float
) -> messages.ImportedMap:
    from fireteam.workshop.imports.maps import import_map

    made = import_map(source, name, pack_named(data, ruleset_named(game), pack), scale)
    return {"id": made.id, "table": made.table, "notes": made.notes}


def check_experiment(wanted: messages.NewJob) -> None:
    from fireteam.server.tasks.experiments import prepared

    prepared(wanted)


def experiment(wanted: messages.NewJob, job: str, progress: Progress) -> messages.Outcome:
    from fireteam.server.tasks.experiments import prepared

    return prepared(wanted)(job, progress)


def shelves(pack_store: PackStore) -> messages.Shelves:
    games = [_game_shelf(pack_store, ruleset) for ruleset in RULESETS.values()]
    return {"games": games, "bots": list(LADDER)}


def _listed(pack_store: PackStore, ruleset: Ruleset, name: str, stored: bool) -> messages.Shelved:
    try:
        pack = pack_store.load(ruleset, name) if stored else load_pack(ruleset, name, None)
    except FireteamError:
        # Edited outside the workshop. It is still listed, so that it can be opened and mended.
        return {"id": name, "name": name, "description": "It has errors.", "stored": stored}
    return {"id": name, "name": pack.name, "description": pack.description, "stored": stored}


def _game_shelf(pack_store: PackStore, ruleset: Ruleset) -> messages.GameShelf:
    packs = [_listed(pack_store, ruleset, name, False) for name in built_in_packs(ruleset)]
    packs += [_listed(pack_store, ruleset, name, True) for name in pack_store.names(ruleset)]
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "sides": list(ruleset.sides),
        "packs": packs,
        "schema": whole_schema(ruleset),
        "references": {key: list(tables) for key, tables in ruleset.workshop.references.items()},
    }
