"""Routes for the guided lessons. Nothing is stored: the page sends the learner's steps so far."""

from fastapi import APIRouter, Request

from fireteam.engine.events import Json
from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.messages import lessons as messages
from fireteam.server.tasks import lessons

router = APIRouter(prefix="/lessons/{game}", tags=["lessons"], route_class=JsonRoute)


@router.get("")
async def read_lesson(game: str) -> messages.Lesson:
    """A game's lesson: its chapters, and their tasks."""
    return lessons.load_lesson(game)


@router.post("/{chapter}")
async def play_lesson(
    request: Request, game: str, chapter: int, body: messages.LessonProgress
) -> messages.LessonPosition:
    """Check the learner's steps in a chapter, counted from 1, and say what the last led to."""
    run = context_of(request).workers.run
    return await run("referee", lessons.play, game, chapter, tuple(body.steps), light=True)


@router.post("/{chapter}/preview")
async def preview_lesson(
    request: Request, game: str, chapter: int, body: messages.LessonPreviewRequest
) -> Json:
    """Answer a board's query about the position that the learner has reached."""
    run = context_of(request).workers.run
    return await run("referee", lessons.preview, game, chapter, body, light=True)
