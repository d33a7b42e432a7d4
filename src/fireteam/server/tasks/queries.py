"""Read-only questions about a game. Each returns its reply's body, already encoded."""

from functools import cache
from typing import Any

import orjson
from pydantic import BaseModel, ConfigDict, create_model

from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game, replay
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State
from fireteam.files.validation import validate
from fireteam.server.messages.lessons import LessonFrame
from fireteam.server.messages.replies import PositionReply, PreviewReply
from fireteam.server.tasks import game_cache, history
from fireteam.server.tasks.game_cache import GameVersion, commands_of, snapshot_of
from fireteam.server.tasks.referee import TableSnapshot


def position(version: GameVersion, held: list[str] | None, trouble: str | None) -> bytes:
    game, deciders = snapshot_of(version).game, version.latest.deciders.split()
    if held is None or set(deciders) <= set(held):
        steps = game.choices()
    else:
        steps = [step for seat in held if seat in deciders for step in game.choices(seat)]
    choices, seq = [str(step) for step in steps], version.latest.seq
    return orjson.dumps(
        PositionReply(
            seq=seq, state=game.state(), choices=choices, deciders=deciders, trouble=trouble
        )
    )


def preview(version: GameVersion, query: Json) -> bytes:
    answer = preview_of(snapshot_of(version).game, query)
    return orjson.dumps(PreviewReply(seq=version.latest.seq, preview=answer))


def preview_of(game: Game, query: Json) -> Json:
    """The game's answer to a board's query."""
    question: Any = validate(_query_model(game.ruleset), {"query": query})
    return dict(game.ruleset.previews.preview(game.position, question.query))


@cache
def _query_model(ruleset: Ruleset) -> type[BaseModel]:
    shape = (ruleset.previews.shapes["query"], ...)
    return create_model("Question", __config__=ConfigDict(allow_inf_nan=False), query=shape)


def variation(version: GameVersion, played: int, steps: list[str]) -> bytes:
    """The frames of other steps, played after the game's first `played`."""
    game = replay(game_cache.setup_of(version).setup, game_cache.first_steps(version, played))
    start = TableSnapshot(game, played=played)
    _, commands = history.commands_from_steps(start, version.metadata, steps, "")
    return b"[%b]" % b",".join(command.frame for command in commands)


def game_file(version: GameVersion) -> bytes:
    commands, setup = commands_of(version), game_cache.store_in(version.data).setup(version.number)
    return history.file_text(setup.file, version.metadata, commands).encode()


def dice_proof(version: GameVersion) -> bytes:
    return orjson.dumps(history.dice_proof(version.metadata, commands_of(version)))


def unstored_frame(ruleset: Ruleset, position: State, events: list[Event]) -> LessonFrame:
    """A position of a lesson or a puzzle, with the events that led to it."""
    names = position.names()
    return {
        "events": [event.to_json(names) for event in events],
        "view": dict(ruleset.previews.view(position)),
        "state": position.describe(),
    }
