"""The WebSockets that follow one table."""

import asyncio
from dataclasses import dataclass, field

import orjson

from fireteam.server.errors import RequestError

_MOST_QUEUED = 500


@dataclass(eq=False)
class Subscriber:
    """One socket's seats, and the messages queued for it. An error is the last thing sent."""

    seats: list[str]
    outbox: asyncio.Queue[str | RequestError] = field(default_factory=asyncio.Queue)
    _is_closed: bool = False

    def send(self, message: object) -> None:
        self.send_text(orjson.dumps(message).decode())

    def send_text(self, text: str) -> None:
        """Never waits, so that a slow reader delays nobody else."""
        if self._is_closed:
            return
        if self.outbox.qsize() < _MOST_QUEUED:
            self.outbox.put_nowait(text)
            return
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.close(RequestError(429, f"This connection fell {_MOST_QUEUED} messages behind."))

    def close(self, reason: RequestError) -> None:
        self._is_closed = True
        self.outbox.put_nowait(reason)


class Subscribers(list[Subscriber]):
    def broadcast(self, message: bytes) -> None:
        """Send to everyone, spectators included. The message must hold nothing private."""
        text = message.decode()
        for subscriber in self:
            subscriber.send_text(text)

    def in_seat(self, seat: str) -> list[Subscriber]:
        return [subscriber for subscriber in self if seat in subscriber.seats]
