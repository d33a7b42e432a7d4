"""Guided lessons. Nothing is stored: the page sends the learner's steps so far."""

from fastapi import APIRouter, Request

from fireteam.engine.events import Json
from fireteam.server.api.reading import body_of, described
from fireteam.server.context import context_of
from fireteam.server.messages.lessons import Lesson, LessonMoment, LessonQuestion, Progress
from fireteam.server.tasks import lessons

router = APIRouter(prefix="/lessons", tags=["lessons"])


@router.get("/{game}", **described(gives=Lesson, game=False))
async def read_lesson(game: str) -> Lesson:
    """A game's lesson: its chapters, and their tasks."""
    return lessons.lesson_of(game)


@router.post("/{game}/{chapter}", **described(Progress, LessonMoment, game=False))
async def play_lesson(request: Request, game: str, chapter: int) -> LessonMoment:
    """Check the learner's steps in a chapter, counted from 1, and say what the last led to."""
    answers = tuple((await body_of(request, Progress)).steps)
    return await context_of(request).workers.run(
        "referee", lessons.moment_after, game, chapter, answers, ordinary=True
    )


@router.post("/{game}/{chapter}/preview", **described(LessonQuestion, Json, game=False))
async def preview_lesson(request: Request, game: str, chapter: int) -> Json:
    """Answer a board's question about the position that the learner has reached."""
    question = await body_of(request, LessonQuestion)
    return await context_of(request).workers.run(
        "referee", lessons.preview, game, chapter, question, ordinary=True
    )
