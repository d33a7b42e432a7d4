"""Guided lessons: each game's `lesson.toml`, played on the real engine.

Nothing is stored. The page sends the learner's steps so far, and the chapter is replayed.
"""

from functools import cache, lru_cache

from fireteam.engine.errors import IllegalStep, unknown
from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game, replay
from fireteam.files.setups import Setup
from fireteam.files.toml_reading import parse_toml, read_bytes
from fireteam.files.validation import validate
from fireteam.games import RULESETS
from fireteam.games.starting import new_setup
from fireteam.server.messages.lessons import (
    Chapter,
    Lesson,
    LessonFrame,
    LessonMoment,
    LessonQuestion,
    Task,
)
from fireteam.server.refusals import Refusal
from fireteam.server.tasks.questions import preview_of

PACK = "reference"
"""It never changes, so the numbers in a lesson's words stay true."""


@cache
def lesson_of(game: str) -> Lesson:
    if game not in RULESETS:
        raise Refusal(404, unknown("game", game, RULESETS))
    path = RULESETS[game].folder / "lesson.toml"
    return validate(Lesson, parse_toml(read_bytes(path), path.name))


@cache
def _opened(game: str, number: int) -> tuple[Chapter, Setup]:
    chapters = lesson_of(game).chapters
    if not 1 <= number <= len(chapters):
        raise Refusal(404, f"This lesson has chapters 1 to {len(chapters)}.")
    chapter = chapters[number - 1]
    return chapter, new_setup(game, PACK, **chapter.setup)


def script(tasks: list[Task]) -> list[str]:
    """The steps that do these tasks, with all that follows each."""
    return [step for task in tasks for step in (task.step, *task.then)]


def _story(game: Game, steps: list[str]) -> list[str] | None:
    """The kinds of event that the steps would lead to, or None if one would be refused."""
    events: list[Event] = []
    trial = game.copy()
    try:
        for step in steps:
            trial.play(step, events)
    except IllegalStep:
        return None
    return [event.kind for event in events]


def _check(game: Game, answer: str, tasks: list[Task]) -> None:
    """Accept any answer to the first task after which the rest of the chapter still happens.

    So a learner can choose a path or a spot, and the lesson's words stay true.
    """
    task, planned = tasks[0], script(tasks)
    wanted = (task.like or task.step).split()
    if str(game.copy().play(answer)).split()[: len(wanted)] != wanted:
        raise Refusal(422, f"That is allowed, but try this for now. {task.do}")
    if _story(game, [answer, *planned[1:]]) != _story(game, planned):
        raise Refusal(422, f"That is allowed, but the lesson could not go on. {task.do}")


@lru_cache(maxsize=64)
def _reached(game: str, number: int, answers: tuple[str, ...]) -> Game:
    """The chapter's game after those answers. It is shared, so play only on a copy."""
    chapter, setup = _opened(game, number)
    if len(answers) > len(chapter.tasks):
        raise Refusal(422, f"This chapter has only {len(chapter.tasks)} tasks.")
    if not answers:
        return replay(setup, chapter.before)
    reached = _reached(game, number, answers[:-1]).copy()
    tasks = chapter.tasks[len(answers) - 1 :]
    _check(reached, answers[-1], tasks)
    for step in (answers[-1], *tasks[0].then):
        reached.play(step)
    return reached


def _frame(game: Game, events: list[Event]) -> LessonFrame:
    names = game.position.names()
    return {
        "events": [event.to_json(names) for event in events],
        "view": dict(game.ruleset.previews.view(game.position)),
        "state": game.state(),
    }


def moment_after(game: str, chapter: int, answers: tuple[str, ...]) -> LessonMoment:
    steps = _reached(game, chapter, answers).steps
    shown = (
        _reached(game, chapter, answers[:-1]).copy() if answers else Game(_opened(game, chapter)[1])
    )
    frames = [] if answers else [_frame(shown, [])]
    for step in steps[len(shown.steps) :]:
        events: list[Event] = []
        shown.play(step, events)
        frames.append(_frame(shown, events))
    setup = _opened(game, chapter)[1]
    scene = shown.ruleset.previews.scene(setup.opening, setup.pack)
    return {"names": shown.position.names(), "scene": dict(scene), "frames": frames}


def preview(game: str, chapter: int, question: LessonQuestion) -> Json:
    return preview_of(_reached(game, chapter, tuple(question.steps)), question.query)
