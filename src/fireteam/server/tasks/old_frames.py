"""Making a game's frames and scene again from its steps, when other code made the stored ones."""

import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from pydantic import TypeAdapter, ValidationError

import fireteam
from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.ruleset import Ruleset
from fireteam.server.storage.records import GameMetadata, StoredCommand, StoredSetup
from fireteam.server.tasks.game_cache import GameVersion, commands_of, setup_of, store_in
from fireteam.server.tasks.referee import PendingCommand, TableSnapshot

_SOURCES = ("engine", "games", "server/tasks")
"""The packages whose code decides what a frame or a scene holds."""


class RebuiltGame(NamedTuple):
    setup: StoredSetup
    metadata: GameMetadata
    commands: list[StoredCommand]


@cache
def frames_version() -> str:
    """A hash of the code that makes frames, so that nobody has to remember to raise a number."""
    digest, root = hashlib.sha256(fireteam.__version__.encode()), Path(fireteam.__file__).parent
    for package in _SOURCES:
        for path in sorted((root / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def rebuild(version: GameVersion) -> RebuiltGame:
    """`BadFile` if today's rules refuse the game's set-up."""
    start = setup_of(version)
    made_by = {"setup": start.summary, "frames_version": frames_version()}
    commands = list(_rebuilt_commands(version, Game(start.setup)))
    return RebuiltGame(start.stored, version.metadata.model_copy(update=made_by), commands)


def _rebuilt_commands(version: GameVersion, opening: Game) -> Iterator[StoredCommand]:
    """Only what is shown changes: who played what, and who won, stay as they were stored."""
    store, snapshot = store_in(version.data), TableSnapshot(opening)
    view, is_accepted = dict(opening.ruleset.previews.view(opening.position)), True
    for command in commands_of(version):
        frame = orjson.loads(store.frame(version.number, command.seq))
        replayed = _replay(snapshot, version.metadata, command) if is_accepted else None
        if replayed is None:
            is_accepted = False
            frame["view"] = _usable_view(opening.ruleset, frame["view"], view)
        else:
            snapshot, today = replayed
            frame |= {key: today[key] for key in ("events", "view", "state")}
            view = today["view"]
        yield command._replace(frame=orjson.dumps(frame))


def _replay(
    snapshot: TableSnapshot, metadata: GameMetadata, command: StoredCommand
) -> tuple[TableSnapshot, Json] | None:
    """The next snapshot and its frame, or None if today's rules lead elsewhere."""
    pending = PendingCommand(snapshot, metadata)
    try:
        for step in command.steps.splitlines():
            pending.play(step)
    except IllegalStep:
        return None
    after, today = pending.finish()
    agrees = (today.deciders, today.winner) == (command.deciders, command.winner)
    return (after, orjson.loads(today.frame)) if agrees else None


def _usable_view(ruleset: Ruleset, stored: Json, last_accepted: Json) -> Json:
    """For a position that the rules no longer reach: its stored view, if a board can draw that."""
    try:
        _view_type(ruleset).validate_python(stored)
    except ValidationError:
        return {**last_accepted, "prompt": stored["prompt"], "result": stored["result"]}
    return stored


@cache
def _view_type(ruleset: Ruleset) -> TypeAdapter[Any]:
    return TypeAdapter(ruleset.previews.shapes["view"])
