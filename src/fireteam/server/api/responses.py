"""JSON responses, and the status and `Problem` that each error becomes."""

import json
from itertools import islice
from typing import Any

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.errors import RequestError, faults_as_json
from fireteam.server.messages.replies import Problem
from fireteam.server.storage.database import DamageError, StorageError

TOML: dict[int | str, dict[str, Any]] = {
    200: {"content": {"application/toml": {"schema": {"type": "string"}}}}
}
"""The `responses` of a route that gives a `toml_response`."""
_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}


def json_response(
    content: object, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    """A response that FastAPI does not validate or encode again. Bytes are already JSON."""
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    return Response(body, status, headers, "application/json")


def toml_response(text: str | bytes, stem: str) -> Response:
    """A file to download."""
    headers = {"content-disposition": f'attachment; filename="{stem}.toml"'}
    return Response(text, media_type="application/toml; charset=utf-8", headers=headers)


def file_body(description: str) -> dict[str, Any]:
    """A route's `openapi_extra`, as FastAPI cannot declare a body that is a file's raw bytes."""
    schema = {"type": "string", "description": description}
    return {"requestBody": {"required": True, "content": {"text/plain": {"schema": schema}}}}


def problem_of(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, IllegalStep):
        return 422, {"rule": error.rule, "message": error.message, "highlight": [*error.highlight]}
    if isinstance(error, BadFile):
        return 422, {"message": str(error), "faults": faults_as_json(error.faults)}
    if isinstance(error, RequestError):
        if error.seq is not None:
            return error.status, {"message": str(error), "seq": error.seq}
        return error.status, {"message": str(error)}
    if isinstance(error, DamageError):
        return 410, {"message": str(error)}
    if isinstance(error, StorageError):
        return 507, {"message": str(error)}
    if isinstance(error, FireteamError):
        return 422, {"message": str(error)}
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        return 422, {"message": "\n".join(islice(faults, 20))}
    if isinstance(error, HTTPException):
        return error.status_code, {"message": error.detail}
    return 500, {"message": "The server had an internal error; its log has the details."}


def error_response(error: Exception) -> Response:
    status, problem = problem_of(error)
    # A message may quote a lone surrogate from the request, which only escaping can carry.
    reply = Response(json.dumps(problem), status, media_type="application/json")
    reply.headers.update(getattr(error, "headers", None) or _HEADERS.get(status, {}))
    return reply
