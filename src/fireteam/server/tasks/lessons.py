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
from fireteam.games.start_or_load import new_setup
from fireteam.server.errors import RequestError
from fireteam.server.messages import lessons as messages
from fireteam.server.tasks.queries import preview_of

LESSON_PACK = "reference"
"""This pack never changes, so the numbers in a lesson's text stay true."""


@cache
def load_lesson(game: str) -> messages.Lesson:
    if game not in RULESETS:
        raise RequestError(404, unknown("game", game, RULESETS))
    path = RULESETS[game].folder / "lesson.toml"
    return validate(messages.Lesson, parse_toml(read_bytes(path), path.name))


@cache
def _chapter_and_setup(game: str, number: int) -> tuple[messages.Chapter, Setup]:
    chapters = load_lesson(game).chapters
    if not 1 <= number <= len(chapters):
        raise RequestError(404, f"This lesson has chapters 1 to {len(chapters)}.")
    chapter = chapters[number - 1]
    return chapter, new_setup(game, LESSON_PACK, **chapter.setup)


def planned_steps(tasks: list[messages.LessonTask]) -> list[str]:
    """The steps that do these tasks, with all that follows each."""
    return [step for task in tasks for step in (task.step, *task.then)]


def _event_kinds(game: Game, steps: list[str]) -> list[str] | None:
    """The kinds of event that the steps would lead to, or None if one would be refused."""
    events: list[Event] = []
    trial = game.copy()
    try:
        for step in steps:
            trial.play(step, events)
    except IllegalStep:
        return None
    return [event.kind for event in events]


def _check_answer(game: Game, answer: str, tasks: list[messages.LessonTask]) -> None:
    """Accept any answer to the first task that lets the rest of the chapter go as planned.

    So a learner can choose a path or a spot, and the lesson's text stays true.
    """
    task, planned = tasks[0], planned_steps(tasks)
    wanted = (task.like or task.step).split()
    if str(game.copy().play(answer)).split()[: len(wanted)] != wanted:
        raise RequestError(422, f"That is allowed, but try this for now. {task.do}")
    if _event_kinds(game, [answer, *planned[1:]]) != _event_kinds(game, planned):
        raise RequestError(422, f"That is allowed, but the lesson could not go on. {task.do}")


@lru_cache(maxsize=64)
def _game_after(game: str, number: int, answers: tuple[str, ...]) -> Game:
    """The chapter's game after those answers. It is shared, so play only on a copy."""
    chapter, setup = _chapter_and_setup(game, number)
    if len(answers) > len(chapter.tasks):
        raise RequestError(422, f"This chapter has only {len(chapter.tasks)} tasks.")
    if not answers:
        return replay(setup, chapter.before)
    reached = _game_after(game, number, answers[:-1]).copy()
    tasks = chapter.tasks[len(answers) - 1 :]
    _check_answer(reached, answers[-1], tasks)
    for step in (answers[-1], *tasks[0].then):
        reached.play(step)
    return reached


def _frame(game: Game, events: list[Event]) -> messages.LessonFrame:
    names = game.position.names()
    return {
        "events": [event.to_json(names) for event in events],
        "view": dict(game.ruleset.previews.view(game.position)),
        "state": game.state(),
    }


def play(game: str, chapter: int, answers: tuple[str, ...]) -> messages.LessonPosition:
    """Check the answers, and give the frames of the last one or, with none, of the set-up."""
    setup = _chapter_and_setup(game, chapter)[1]
    steps = _game_after(game, chapter, answers).steps
    shown = _game_after(game, chapter, answers[:-1]).copy() if answers else Game(setup)
    frames = [] if answers else [_frame(shown, [])]
    for step in steps[len(shown.steps) :]:
        events: list[Event] = []
        shown.play(step, events)
        frames.append(_frame(shown, events))
    scene = shown.ruleset.previews.scene(setup.opening, setup.pack)
    return {"names": shown.position.names(), "scene": dict(scene), "frames": frames}


def preview(game: str, chapter: int, question: messages.LessonPreviewRequest) -> Json:
    return preview_of(_game_after(game, chapter, tuple(question.steps)), question.query)
