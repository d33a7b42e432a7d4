"""Guided lessons, played on the real engine.

Nothing is stored. The page sends the learner's steps so far, and the chapter is replayed.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game
from fireteam.server.errors import RequestError
from fireteam.server.messages import lessons as messages
from fireteam.server.tasks.lesson_answers import after_answer, play_script, suggestion
from fireteam.server.tasks.lesson_files import chapter_and_setup, load_lesson
from fireteam.server.tasks.queries import preview_of, unstored_frame


class ChapterId(NamedTuple):
    game: str
    pack: str
    number: int
    """Counted from 1."""


@cache
def _names(ident: ChapterId) -> dict[str, str]:
    chapter, setup = chapter_and_setup(*ident)
    return setup.opening.names() | load_lesson(ident.game, ident.pack).names | chapter.names


@lru_cache(maxsize=64)
def game_after(ident: ChapterId, answers: tuple[str, ...]) -> Game:
    """The chapter's game after those answers. It is shared, so play only on a copy."""
    chapter, setup = chapter_and_setup(*ident)
    if len(answers) > len(chapter.tasks):
        raise RequestError(422, f"This chapter has only {len(chapter.tasks)} tasks.")
    if not answers:
        game = Game(setup)
        play_script(game, chapter.before)
        return game
    before, tasks = game_after(ident, answers[:-1]), chapter.tasks[len(answers) - 1 :]
    return after_answer(before, answers[-1], tasks, _names(ident))


def _suggestion(ident: ChapterId, answers: tuple[str, ...]) -> messages.LessonSuggestion | None:
    tasks = chapter_and_setup(*ident)[0].tasks[len(answers) :]
    step = tasks and suggestion(game_after(ident, answers), tasks, _names(ident))
    if not step:
        return None
    replaced = dict(zip(tasks[0].step.split(), step.split(), strict=False))
    return {"step": step, "point": [replaced.get(each, each) for each in tasks[0].point]}


def play(ident: ChapterId, answers: tuple[str, ...]) -> messages.LessonPosition:
    """Check the answers, and give the frames of the last one or, with none, of the set-up."""
    setup = chapter_and_setup(*ident)[1]
    steps = game_after(ident, answers).steps
    shown = game_after(ident, answers[:-1]).copy() if answers else Game(setup)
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
        "suggestion": _suggestion(ident, answers),
    }


def preview(ident: ChapterId, question: messages.LessonPreviewRequest) -> Json:
    return preview_of(game_after(ident, tuple(question.steps)), question.query)
