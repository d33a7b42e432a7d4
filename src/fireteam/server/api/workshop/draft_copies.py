"""Routes that keep a copy of a browser's unsaved drafts, in case it erases its own storage.

A draft is whatever JSON object the page sends, in `drafts/BROWSER/` in the data folder.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import orjson
from fastapi import APIRouter, Request, Response
from fastapi import Path as InPath
from pydantic import RootModel

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.files.saving import write_whole
from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.responses import json_response
from fireteam.server.security.cookies import browser_cookie
from fireteam.server.security.tokens import hashed

router = APIRouter(prefix="/draft-copies", route_class=JsonRoute)
Key = Annotated[str, InPath(max_length=200)]
_NAME_LENGTH = 32


def _folder(request: Request) -> Path:
    if (cookie := browser_cookie(request)) is None:
        raise FireteamError("Drafts are kept for a browser's cookie, and none was sent.")
    return context_of(request).settings.data / "drafts" / hashed(cookie)[:_NAME_LENGTH]


def _file(request: Request, key: str) -> Path:
    return _folder(request) / f"{hashed(key)[:_NAME_LENGTH]}.json"


@router.get("", response_model=dict[str, Json])
def draft_copies(request: Request) -> Response:
    """This browser's drafts, by key."""
    copies: dict[str, Json] = {}
    for path in _folder(request).glob("*.json"):
        with suppress(FileNotFoundError, orjson.JSONDecodeError):
            copies |= orjson.loads(path.read_bytes())
    return json_response(copies)


@router.put("/{key}", status_code=204)
def keep_draft_copy(request: Request, key: Key, draft: RootModel[Json]) -> None:
    path = _file(request, key)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, orjson.dumps({key: draft.root}))
    except (OSError, orjson.JSONEncodeError) as error:
        raise FireteamError(f"The draft cannot be kept: {error}") from None


@router.delete("/{key}", status_code=204)
def delete_draft_copy(request: Request, key: Key) -> None:
    _file(request, key).unlink(missing_ok=True)
