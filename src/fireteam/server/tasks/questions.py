"""Answers that change nothing. Each is the body of its reply, so the server need not encode it."""

from functools import cache
from typing import Any

import orjson
from pydantic import BaseModel, ConfigDict, create_model

from fireteam.engine.events import Json
from fireteam.engine.game import Game, replay
from fireteam.engine.ruleset import Ruleset
from fireteam.files.validation import validate
from fireteam.server.messages.replies import Answer, Position
from fireteam.server.tasks import history
from fireteam.server.tasks.games import (
    GameVersion,
    moment_of,
    moves_of,
    setup_of,
    steps_until,
    store_in,
)
from fireteam.server.tasks.referee import Moment


def position(version: GameVersion, held: list[str] | None, trouble: str | None) -> bytes:
    game, deciders = moment_of(version).game, version.latest.deciders.split()
    if held is None or set(deciders) <= set(held):
        steps = game.choices()
    else:
        steps = [step for seat in held if seat in deciders for step in game.choices(seat)]
    choices, seq = [str(step) for step in steps], version.latest.seq
    return orjson.dumps(
        Position(seq=seq, state=game.state(), choices=choices, deciders=deciders, trouble=trouble)
    )


def preview(version: GameVersion, query: Json) -> bytes:
    answer = preview_of(moment_of(version).game, query)
    return orjson.dumps(Answer(seq=version.latest.seq, preview=answer))


def preview_of(game: Game, query: Json) -> Json:
    """The game's answer to a board's query."""
    question: Any = validate(_question_model(game.ruleset), {"query": query})
    return dict(game.ruleset.previews.preview(game.position, question.query))


@cache
def _question_model(ruleset: Ruleset) -> type[BaseModel]:
    shape = (ruleset.previews.shapes["query"], ...)
    return create_model("Question", __config__=ConfigDict(allow_inf_nan=False), query=shape)


def line(version: GameVersion, played: int, steps: list[str]) -> bytes:
    """The frames of other steps after the first `played`."""
    moment = Moment(replay(setup_of(version).setup, steps_until(version, played)), played=played)
    _, moves = history.framed(moment, version.record, steps, "")
    return b"[%b]" % b",".join(move.frame for move in moves)


def game_file(version: GameVersion) -> bytes:
    moves, start = moves_of(version), store_in(version.data).setup(version.number).file
    return history.file_text(start, version.record, moves).encode()


def dice_proof(version: GameVersion) -> bytes:
    return orjson.dumps(history.dice_proof(version.record, moves_of(version)))
