"""The FastAPI application: its routes, its error handlers, and its start and end."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp

import fireteam
from fireteam.engine.errors import FireteamError
from fireteam.server.api.context import Context, require_owner
from fireteam.server.api.puzzle_cache import PuzzleCache
from fireteam.server.api.request_checks import RequestChecks
from fireteam.server.api.responses import error_response
from fireteam.server.api.routes import (
    browser_campaigns,
    browser_games,
    campaigns,
    lessons,
    new_games,
    pages,
    pictures,
    playing,
    puzzles,
    server_wide,
    watching,
    websocket,
)
from fireteam.server.api.step_fast_path import StepFastPath
from fireteam.server.api.workshop import draft_copies, drafts, simulations, stored_packs
from fireteam.server.messages.replies import Problem
from fireteam.server.tasks.warm_up import freeze_imports


async def _handle_error(_: HTTPConnection, error: Exception) -> Response:
    return error_response(error)


def create_app(context: Context, ready: Callable[[], None]) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        maintenance = [
            asyncio.create_task(part.maintain()) for part in (context.workers, context.tables)
        ]
        freeze_imports()
        ready()
        puzzle_cache = PuzzleCache(context.workers)
        yield {"context": context, "puzzles": puzzle_cache}
        searches = [*context.reviews.tasks(), *puzzle_cache.searches.tasks()]
        tasks = [*maintenance, *context.bots.running.values(), *searches]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await context.jobs.stop()
        await context.workers.close()
        await context.store.database.close()

    errors = (FireteamError, HTTPException, RequestValidationError, Exception)
    app = FastAPI(
        title="Fireteam",
        version=fireteam.__version__,
        summary="Play Strike Teams and Arena over HTTP.",
        lifespan=lifespan,
        exception_handlers=dict.fromkeys(errors, _handle_error),
        responses={"default": {"model": Problem, "description": "Refused"}},
        generate_unique_id_function=lambda route: route.name,
        # Both would load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    # Routes are tried in order, so the busiest come first.
    app.mount("/static", pages.static_files)
    at_tables = (playing, watching, websocket, new_games, browser_games)
    for part in (*at_tables, server_wide, pictures, lessons, puzzles, campaigns, browser_campaigns):
        app.include_router(part.router, prefix="/api")
    app.include_router(pages.router)
    auth = [Depends(require_owner)]
    for part in (stored_packs, drafts, draft_copies, simulations):
        app.include_router(
            part.router, prefix="/api/workshop", tags=["workshop"], dependencies=auth
        )
    return RequestChecks(StepFastPath(app))
