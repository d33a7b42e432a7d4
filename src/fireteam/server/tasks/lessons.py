"""Guided lessons: each game's `lesson.toml`, played on the real engine.

Nothing is stored. The page sends the learner's steps so far, and the chapter is replayed.
"""

from functools import cache, lru_cache

from fireteam.engine.errors import unknown
from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game, replay
from fireteam.files.setups import Setup
from fireteam.files.toml_reading import parse_toml, read_bytes
from fireteam.files.validation import validate
from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_setup
from fireteam.server.errors import RequestError
from fireteam.server.messages import lessons as messages
from fireteam.server.tasks.lesson_answers import after_answer, suggestion
from fireteam.server.tasks.queries import preview_of, unstored_frame

LESSON_PACK = "standard"
"""A first game is played on it. Its values never change, so a lesson's numbers stay true."""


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


@cache
def _names(game: str, number: int) -> dict[str, str]:
    chapter, setup = _chapter_and_setup(game, number)
    return setup.opening.names() | load_lesson(game).names | chapter.names


@lru_cache(maxsize=64)
def game_after(game: str, number: int, answers: tuple[str, ...]) -> Game:
    """The chapter's game after those answers. It is shared, so play only on a copy."""
    chapter, setup = _chapter_and_setup(game, number)
    if len(answers) > len(chapter.tasks):
        raise RequestError(422, f"This chapter has only {len(chapter.tasks)} tasks.")
    if not answers:
        return replay(setup, chapter.before)
    before, tasks = game_after(game, number, answers[:-1]), chapter.tasks[len(answers) - 1 :]
    return after_answer(before, answers[-1], tasks, _names(game, number))


def _suggestion(
    game: str, number: int, answers: tuple[str, ...]
) -> messages.LessonSuggestion | None:
    tasks = _chapter_and_setup(game, number)[0].tasks[len(answers) :]
    step = tasks and suggestion(game_after(game, number, answers), tasks, _names(game, number))
    if not step:
        return None
    replaced = dict(zip(tasks[0].step.split(), step.split(), strict=False))
    return {"step": step, "point": [replaced.get(each, each) for each in tasks[0].point]}


def play(game: str, chapter: int, answers: tuple[str, ...]) -> messages.LessonPosition:
    """Check the answers, and give the frames of the last one or, with none, of the set-up."""
    setup = _chapter_and_setup(game, chapter)[1]
    steps = game_after(game, chapter, answers).steps
    shown = game_after(game, chapter, answers[:-1]).copy() if answers else Game(setup)
    frames = [] if answers else [unstored_frame(shown.ruleset, shown.position, [])]
    for step in steps[len(shown.steps) :]:
        events: list[Event] = []
        shown.play(step, events)
        frames.append(unstored_frame(shown.ruleset, shown.position, events))
    scene = shown.ruleset.previews.scene(setup.opening, setup.pack)
    return {
        "names": shown.position.names(),
        "scene": dict(scene),
        "frames": frames,
        "suggestion": _suggestion(game, chapter, answers),
    }


def preview(game: str, chapter: int, question: messages.LessonPreviewRequest) -> Json:
    return preview_of(game_after(game, chapter, tuple(question.steps)), question.query)
