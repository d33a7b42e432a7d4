"""What the puzzle routes accept and send."""

import re
from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.files.validation import Model
from fireteam.server.messages.lessons import LessonFrame

_StepText = Annotated[str, StringConstraints(max_length=2000)]
_OWN_ID = re.compile(r"([\w-]+)\.(0|[1-9][0-9]{0,8})", re.ASCII)


def own_id(game_id: str, at: int) -> str:
    """The id of the puzzle that begins after that many steps of a stored game."""
    return f"{game_id}.{at}"


def split_own_id(puzzle_id: str) -> tuple[str, int] | None:
    parts = _OWN_ID.fullmatch(puzzle_id)
    return (parts[1], int(parts[2])) if parts else None


class ShippedPuzzle(TypedDict):
    id: str
    game: str
    number: int
    """Its place among its game's, which are in order of grade, counted from 1."""
    grade: int | None
    goal: str
    day: int
    """It is its game's daily puzzle when this is the remainder of the days since 1 January 1970,
    divided by the number of that game's puzzles."""


class OwnPuzzle(TypedDict):
    """Something that a player missed in a stored game."""

    id: str
    side: str
    round: str
    """Such as "Round 2 of 4"."""
    goal: str
    exact: bool
    """Whether a solver judges it, and not the coach."""


class PuzzleSearch(TypedDict):
    """`puzzles` is null until the search has finished; until then, ask again."""

    progress: float
    """From 0 to 1."""
    puzzles: list[OwnPuzzle] | None
    complete: bool
    """Whether every decision has been looked at. Time can run out in a long game."""


class PuzzleStart(TypedDict):
    side: str
    """The player's."""
    goal: str
    aim: str
    """The goal in a few words."""
    targets: list[str]
    """The ids of the pieces that the goal is about."""
    names: dict[str, str]
    scene: Json
    frame: LessonFrame


class PuzzleProgress(Model):
    played: list[_StepText] = Field(max_length=1000)
    """The attempt's steps so far, with the rolls and the other side's."""


class PuzzleStepRequest(PuzzleProgress):
    step: _StepText


class PuzzlePreviewRequest(PuzzleProgress):
    query: Json


class PuzzleMove(TypedDict):
    """One of the player's steps, then any rolls and replies. Each has a frame."""

    steps: list[str]
    frames: list[LessonFrame]


class PuzzleStepReply(PuzzleMove):
    status: Literal["solved", "failed", "unfinished"]
    text: str
    """Why it is solved or failed. It does not give the answer away."""
    kept: int
    """After a failure, how many steps came before the mistake."""


class PuzzleHint(TypedDict):
    kept: int
    """How many of the steps played to keep. It is fewer than all if one was a mistake."""
    step: str
    action: str
    """`step` in words."""


class SolutionMove(PuzzleMove):
    action: str
    reason: str
