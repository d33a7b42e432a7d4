"""The application: its routes, and what lives as long as it does."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

import fireteam
from fireteam.engine.errors import FireteamError
from fireteam.server.api import (
    general,
    lessons,
    pages,
    playing,
    remembering,
    sockets,
    starting,
    watching,
)
from fireteam.server.api.replies import refusal_reply
from fireteam.server.api.shortcut import Shortcut
from fireteam.server.api.workshop import routes as workshop
from fireteam.server.context import Context
from fireteam.server.security.guard import Guard

_SECRETS = {
    "seat": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
    "host": {"type": "http", "scheme": "bearer", "description": "The host's secret."},
}


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["components"]["securitySchemes"] = _SECRETS
        return document


async def _refuse(_: HTTPConnection, error: Exception) -> Response:
    return refusal_reply(error)


def application(context: Context) -> Guard:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Context]]:
        housekeeping = [
            asyncio.create_task(work) for work in (context.workers.tend(), context.lobby.run())
        ]
        yield {"context": context}
        for task in housekeeping:
            task.cancel()
        await context.thinking.close()
        await context.workers.close()
        await context.lobby.store.database.close()

    refused = (FireteamError, HTTPException, RequestValidationError, Exception)
    app = _Api(
        title="Fireteam",
        version=fireteam.__version__,
        summary="Play Strike Teams and Arena over HTTP.",
        lifespan=lifespan,
        exception_handlers=dict.fromkeys(refused, _refuse),
        generate_unique_id_function=lambda route: route.name,
        # Both would load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    for part in (playing, watching, sockets, starting, remembering, general, lessons):
        app.include_router(part.router, prefix="/api")
    for router in (pages.router, workshop.router):
        app.include_router(router)
    app.mount("/static", pages.static)
    return Guard(Shortcut(app))
