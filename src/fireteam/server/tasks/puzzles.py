"""Puzzles: those that are shipped, and those made from a stored game's mistakes.

Nothing is stored: the page sends the attempt's steps so far. The solvers and the coach are slow to
import, so only the workers that use them do.
"""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple, cast

from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import OutOfTime
from fireteam.engine.events import Json
from fireteam.engine.game import Game, replay
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.steps import Resign
from fireteam.files.setups import Setup
from fireteam.games import RULESETS
from fireteam.server.errors import RequestError
from fireteam.server.messages import puzzles as messages
from fireteam.server.tasks import game_cache, pictures
from fireteam.server.tasks.coach import REVIEW_SECONDS
from fireteam.server.tasks.game_cache import GameVersion, NotLoaded
from fireteam.server.tasks.queries import preview_of, unstored_frame

if TYPE_CHECKING:
    from fireteam.lab.puzzles.exercises import Exercise
    from fireteam.lab.puzzles.own_mistakes import MistakeFinder
    from fireteam.lab.puzzles.puzzle import Puzzle

JUDGING_SECONDS = 30.0
_MOST_KEPT = 32


class Source(NamedTuple):
    """A shipped puzzle has only its id. Any other begins after `at` steps of a finished game."""

    id: str
    version: GameVersion | None = None
    at: int = 0


_starts: dict[str, Game] = {}
_exercises: dict[str, Exercise] = {}


@cache
def _shipped() -> dict[str, Puzzle]:
    from fireteam.lab.puzzles.puzzle_files import load_puzzles

    return {puzzle.id: puzzle for puzzle in load_puzzles()}


def shipped() -> list[messages.ShippedPuzzle]:
    """Days go through a game's puzzles by the hashes of their ids, which mixes the grades."""
    listed: list[messages.ShippedPuzzle] = []
    for game in RULESETS:
        own = [puzzle for puzzle in _shipped().values() if puzzle.ruleset.id == game]
        days = sorted((each.id for each in own), key=lambda name: sha256(name.encode()).digest())
        listed += [
            messages.ShippedPuzzle(
                id=each.id,
                game=game,
                number=number,
                grade=each.grade,
                goal=each.goal,
                day=days.index(each.id),
            )
            for number, each in enumerate(own, 1)
        ]
    return listed


def _finder(version: GameVersion) -> MistakeFinder:
    from fireteam.lab.puzzles.own_mistakes import MistakeFinder

    return MistakeFinder(game_cache.snapshot_of(version).game, REVIEW_SECONDS, JUDGING_SECONDS)


def search(version: GameVersion, progress: Progress) -> messages.PuzzleSearch:
    """In the play of the sides that people had or, if there were none, of both."""
    metadata = version.metadata
    sides = dict.fromkeys(metadata.sides[seat] for seat in metadata.human_seats() or metadata.seats)
    found, is_complete = _finder(version).search(sides, progress)
    puzzles: list[messages.OwnPuzzle] = []
    for missed in found:
        start, brief = missed.exercise.start, missed.exercise.brief()
        puzzles.append(
            {
                "id": messages.own_id(version.id, missed.at),
                "side": start.waiting or "",
                "round": start.ruleset.previews.view(start.position)["status"]["round"],
                "goal": brief.goal,
                "exact": missed.is_exact,
            }
        )
    return {"progress": 1.0, "puzzles": puzzles, "complete": is_complete}


def load_start(source: Source, *_: object) -> None:
    """The preparation for `preview` and `picture`."""
    if len(_starts) >= _MOST_KEPT:
        _starts.clear()
    if source.version is None:
        _starts[source.id] = _shipped()[source.id].game()
    else:
        steps = game_cache.first_steps(source.version, source.at)
        _starts[source.id] = replay(game_cache.setup_of(source.version).setup, steps)


def load_exercise(source: Source, *_: object) -> None:
    """The preparation for any other task. For a stored game's puzzle, it searches that turn."""
    from fireteam.lab.puzzles.exercises import ExactExercise

    if len(_exercises) >= _MOST_KEPT:
        _exercises.clear()
    if source.version is None:
        puzzle = _shipped()[source.id]
        _exercises[source.id] = ExactExercise(puzzle, puzzle.game())
        return
    game_cache.load(source.version)
    try:
        missed = _finder(source.version).missed_at(source.at)
    except OutOfTime:
        raise RequestError(503, "The coach ran out of time on this position; try again.") from None
    if missed is None:
        raise RequestError(404, "This game has no puzzle at that step.")
    _exercises[source.id] = missed.exercise


def _exercise(source: Source) -> Exercise:
    if source.id not in _exercises:
        raise NotLoaded
    return _exercises[source.id]


def _game_after(source: Source, played: list[str]) -> Game:
    if source.id not in _starts:
        raise NotLoaded
    game = _starts[source.id].copy()
    for step in played:
        game.play(step)
    return game


def _line(exercise: Exercise, played: list[str]) -> Line:
    from fireteam.lab.puzzles.exercises import line_of

    line = line_of(exercise.start, played)
    if any(isinstance(step, Resign) for step in line.steps):
        raise RequestError(422, "A puzzle cannot be resigned; ask for its solution instead.")
    return line


def _move(start: Game, line: Line, first: int, stop: int) -> messages.PuzzleMove:
    return {
        "steps": [str(step) for step in line.steps[first:stop]],
        "frames": [
            unstored_frame(start.ruleset, line.positions[index + 1], line.events[index])
            for index in range(first, stop)
        ],
    }


def opening(source: Source) -> messages.PuzzleStart:
    exercise = _exercise(source)
    start, brief = exercise.start, exercise.brief()
    setup = cast(Setup, start.setup)
    return {
        "side": start.waiting or "",
        "goal": brief.goal,
        "aim": brief.aim,
        "targets": brief.targets,
        "names": start.position.names(),
        "scene": dict(start.ruleset.previews.scene(setup.opening, setup.pack)),
        "frame": unstored_frame(start.ruleset, start.position, []),
    }


def play(source: Source, played: list[str], step: str) -> messages.PuzzleStepReply:
    exercise = _exercise(source)
    line = _line(exercise, [*played, step])
    if line.positions[-2].waiting() != exercise.start.waiting:
        raise RequestError(422, "That step is not the player's to make.")
    try:
        verdict = exercise.respond(line)
    except OutOfTime:
        raise RequestError(503, "The coach ran out of time to judge this; try again.") from None
    move = _move(exercise.start, line, len(played), len(line.steps))
    return {**move, "status": verdict.status, "text": verdict.text, "kept": verdict.kept}


def hint(source: Source, played: list[str]) -> messages.PuzzleHint:
    exercise = _exercise(source)
    line = exercise.hint(_line(exercise, played))
    action = exercise.start.ruleset.explanations.instruction(line.positions[-2], line.steps[-1])
    return {"kept": len(line.steps) - 1, "step": str(line.steps[-1]), "action": action}


def solution(source: Source) -> list[messages.SolutionMove]:
    exercise = _exercise(source)
    start, line = exercise.start, exercise.answer()
    side, explanations = start.waiting or "", start.ruleset.explanations
    own = [index for index in range(len(line.steps)) if line.positions[index].waiting() == side]
    return [
        {
            **_move(start, line, index, stop),
            "action": explanations.instruction(line.positions[index], line.steps[index]),
            "reason": exercise.reason(index),
        }
        for index, stop in zip(own, [*own[1:], len(line.steps)], strict=True)
    ]


def preview(source: Source, played: list[str], query: Json) -> Json:
    return preview_of(_game_after(source, played), query)


def picture(source: Source) -> bytes:
    return pictures.thumbnail(_game_after(source, []))
