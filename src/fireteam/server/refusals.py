"""Requests that cannot be granted."""

from collections.abc import Iterable

from fireteam.engine.errors import Fault, FireteamError
from fireteam.server.messages.replies import FaultShown


class Refusal(FireteamError):
    """A request that cannot be granted, with its HTTP status."""

    def __init__(self, status: int, message: str, seq: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.seq = seq

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.status, str(self), self.seq)


def over_limit(status: int, name: str, value: int, what: str) -> Refusal:
    return Refusal(status, f"The server's limit of {value:,} {what} is reached (limit {name}).")


def faults_shown(faults: Iterable[Fault]) -> list[FaultShown]:
    return [
        {
            "file": each.file,
            "key": each.key,
            "message": each.message,
            "highlight": [*each.highlight],
        }
        for each in faults
    ]
