"""Routes for the guided lessons. Nothing is stored: the page sends the learner's steps so far."""

from fastapi import APIRouter, Request

from fireteam.engine.events import Json
from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.messages import lessons as messages
from fireteam.server.tasks import lessons
from fireteam.server.tasks.lesson_files import lesson_pack, lesson_reply

router = APIRouter(prefix="/lessons/{game}", tags=["lessons"], route_class=JsonRoute)


@router.get("")
async def read_lesson(request: Request, game: str, pack: str | None = None) -> messages.LessonReply:
    """The lesson of a built-in pack, or else of the default one: its chapters, and their tasks."""
    run = context_of(request).workers.run
    return await run("referee", lesson_reply, game, lesson_pack(game, pack), light=True)


@router.post("/{chapter}")
async def play_lesson(
    request: Request,
    game: str,
    chapter: int,
    body: messages.LessonProgress,
    pack: str | None = None,
) -> messages.LessonPosition:
    """Check the learner's steps in a chapter, counted from 1, and say what the last led to."""
    run = context_of(request).workers.run
    ident = lessons.ChapterId(game, lesson_pack(game, pack), chapter)
    return await run("referee", lessons.play, ident, tuple(body.steps), light=True)


@router.post("/{chapter}/preview")
async def preview_lesson(
    request: Request,
    game: str,
    chapter: int,
    body: messages.LessonPreviewRequest,
    pack: str | None = None,
) -> Json:
    """Answer a board's query about the position that the learner has reached."""
    run = context_of(request).workers.run
    ident = lessons.ChapterId(game, lesson_pack(game, pack), chapter)
    return await run("referee", lessons.preview, ident, body, light=True)
