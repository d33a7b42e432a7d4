"""Errors that carry an HTTP status, and a file's faults as JSON."""

from collections.abc import Iterable

from fireteam.engine.errors import Fault, FireteamError
from fireteam.server.messages.replies import FaultInfo


class RequestError(FireteamError):
    """A refused request. `seq` is the game's current one, if the sender needs it to try again."""

    def __init__(self, status: int, message: str, seq: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.seq = seq

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.status, str(self), self.seq)


def over_limit(status: int, name: str, value: int, what: str) -> RequestError:
    message = f"The server's limit of {value:,} {what} is reached (limit {name})."
    return RequestError(status, message)


def game_deleted() -> RequestError:
    return RequestError(404, "The host has deleted this game.")


def faults_as_json(faults: Iterable[Fault]) -> list[FaultInfo]:
    return [
        FaultInfo(file=each.file, key=each.key, message=each.message, highlight=[*each.highlight])
        for each in faults
    ]
