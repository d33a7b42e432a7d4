"""JSON replies. Every error becomes a status and a `Problem`."""

import json
from itertools import islice

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.messages.replies import Problem
from fireteam.server.refusals import Refusal, faults_shown
from fireteam.server.storage.database import Damaged, StorageError

_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}


def json_reply(content: object, status: int = 200) -> Response:
    """Bytes are taken to be JSON already."""
    body = content if isinstance(content, bytes) else orjson.dumps(content)
    return Response(body, status, media_type="application/json")


def problem_of(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, IllegalStep):
        return 422, {"rule": error.rule, "message": error.message, "highlight": [*error.highlight]}
    if isinstance(error, BadFile):
        return 422, {"message": str(error), "faults": faults_shown(error.faults)}
    if isinstance(error, Refusal):
        if error.seq is not None:
            return error.status, {"message": str(error), "seq": error.seq}
        return error.status, {"message": str(error)}
    if isinstance(error, Damaged):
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
    return 500, {"message": "The server met a fault of its own; its log has the details."}


def refusal_reply(error: Exception) -> Response:
    status, problem = problem_of(error)
    # A message may quote a lone surrogate from the request, which only escaping can carry.
    reply = Response(json.dumps(problem), status, media_type="application/json")
    reply.headers.update(getattr(error, "headers", None) or _HEADERS.get(status, {}))
    return reply
