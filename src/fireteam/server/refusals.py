"""Saying no: every error becomes a status and a `Problem`."""

import json
from itertools import islice

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fireteam.kernel.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.database import StorageError
from fireteam.server.messages import Problem

_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}


class Refusal(FireteamError):
    """A request that cannot be granted, with its HTTP status."""

    def __init__(self, status: int, message: str, seq: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.seq = seq


def over_limit(status: int, name: str, value: int, what: str) -> Refusal:
    return Refusal(status, f"The server's limit of {value:,} {what} is reached (limit {name}).")


def json_reply(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


def problem_of(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, IllegalStep):
        return 422, {"rule": error.rule, "message": error.message, "highlight": [*error.highlight]}
    if isinstance(error, BadFile):
        return 422, {
            "message": str(error),
            "faults": [
                {"file": f.file, "key": f.key, "message": f.message, "highlight": [*f.highlight]}
                for f in error.faults
            ],
        }
    if isinstance(error, Refusal):
        if error.seq is not None:
            return error.status, {"message": str(error), "seq": error.seq}
        return error.status, {"message": str(error)}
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
