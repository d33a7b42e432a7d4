"""The sockets at one table."""

import asyncio
from dataclasses import dataclass, field

import orjson

from fireteam.server.refusals import Refusal

_MOST_BEHIND = 500


@dataclass(eq=False)
class Watcher:
    """One socket's seats, and what waits to be sent to it. A `Refusal` is the last thing sent."""

    seats: list[str]
    outbox: asyncio.Queue[str | Refusal] = field(default_factory=asyncio.Queue)
    _dismissed: bool = False

    def send(self, message: object) -> None:
        self.send_text(orjson.dumps(message).decode())

    def send_text(self, text: str) -> None:
        """Never waits, so that a slow reader holds up nobody else."""
        if self._dismissed:
            return
        if self.outbox.qsize() < _MOST_BEHIND:
            self.outbox.put_nowait(text)
            return
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.dismiss(Refusal(429, f"This connection fell {_MOST_BEHIND} messages behind."))

    def dismiss(self, why: Refusal) -> None:
        self._dismissed = True
        self.outbox.put_nowait(why)


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []

    def tell(self, message: bytes) -> None:
        """Send to everyone, so never anything of one seat's own."""
        text = message.decode()
        for watcher in self.watchers:
            watcher.send_text(text)

    def at(self, seat: str) -> list[Watcher]:
        return [watcher for watcher in self.watchers if seat in watcher.seats]

    def spectators(self) -> int:
        return sum(not watcher.seats for watcher in self.watchers)
