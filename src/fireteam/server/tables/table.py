"""One game in memory. Each change is made under its lock, stored, and only then broadcast."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import orjson

from fireteam.bots.coach.results import GameCourse
from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import Order
from fireteam.server.errors import RequestError, game_deleted
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Chat, Room
from fireteam.server.settings import ServerSettings
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.database import StorageError
from fireteam.server.storage.records import GameMetadata, StoredCommand, StoredSetup
from fireteam.server.storage.store import Store
from fireteam.server.tables.presence import Presence
from fireteam.server.tables.subscribers import Subscribers
from fireteam.server.tables.timing import clock_after
from fireteam.server.tables.uptime import Uptime
from fireteam.server.tasks.game_cache import GameVersion
from fireteam.server.workers import LIGHT_GAME_STEPS, WorkerPools


@dataclass(frozen=True)
class TableServices:
    """What all the tables share."""

    settings: ServerSettings
    store: Store
    workers: WorkerPools
    presence: Presence
    uptime: Uptime
    on_change: Callable[["Table"], None]


class Table:
    """It holds only the latest command. The position is in `tasks.game_cache`."""

    def __init__(
        self,
        services: TableServices,
        game_id: str,
        number: int,
        setup: StoredSetup,
        metadata: GameMetadata,
        latest: StoredCommand,
    ) -> None:
        self.services = services
        self.id = game_id
        self.number = number
        self.names_json, self.scene_json = setup.names, setup.scene
        self.metadata = metadata
        self.latest = latest
        self.reactors: dict[str, str] = {}
        """Who can be given a standing order, with the seat that gives it."""
        self.replay_error: str | None = None
        """Why the stored steps cannot be replayed, which leaves the game unplayable."""
        self.undos = 0
        self.bot_steps = 0
        """How many steps bots have played since a person last did anything."""
        self.course: GameCourse | None = None
        """Of the finished game, once someone has asked for it."""
        self.deleted = False
        self.lock = asyncio.Lock()
        self.query_lock = asyncio.Lock()
        """Held for a preview or a list of choices, so that those occupy one worker at most."""
        self.hint_lock = asyncio.Lock()
        self.browser_secrets_lock = asyncio.Lock()
        self.next_command = asyncio.Event()
        """Set, and replaced, at each command."""
        self.subscribers = Subscribers()
        self._bot_error: str | None = None
        self._room_sent: object = None

    def __str__(self) -> str:
        # For the log, where the whole id would let a reader watch the game.
        return f"{self.metadata.game} {self.id[:6]}"

    @property
    def seq(self) -> int:
        return self.latest.seq

    @property
    def deciders(self) -> list[str]:
        return self.latest.deciders.split()

    def state(self) -> Json:
        state: Json = orjson.loads(self.latest.frame)["state"]
        return state

    @property
    def is_light(self) -> bool:
        return self.metadata.built_in and self.latest.kept <= LIGHT_GAME_STEPS

    @property
    def blocked_reason(self) -> str | None:
        """Why the game cannot go on for now."""
        if self.latest.winner:
            return None
        if self.metadata.paused:
            return (
                "This game is paused, because bots have played so long without a person (limit"
                " bot-steps). The host can hand a seat over, or anyone can play on from the replay."
            )
        return self.replay_error or self._bot_error

    def version(self) -> GameVersion:
        data, latest = str(self.services.settings.data), self.latest.without_frame()
        return GameVersion(data, self.id, self.number, self.metadata, latest)

    def display_name(self, seat: str) -> str:
        return str(orjson.loads(self.names_json).get(seat, seat))

    def bot_to_play(self) -> str | None:
        if self.deleted or self.replay_error or self.metadata.paused:
            return None
        return self.metadata.bot_to_play(self.deciders)

    def orders(self, seats: list[str]) -> dict[str, Order]:
        """The standing order of each reactor that these seats control."""
        return {
            reactor: self.metadata.orders.get(reactor, "ask")
            for reactor, seat in self.reactors.items()
            if seat in seats
        }

    def seats_of(self, token: str) -> list[str]:
        """The seats that a token holds; 403 if it holds none."""
        if held := self.metadata.seats_held_by(token):
            return held
        message = "That token holds no seat in this game; ask its host for a new link."
        raise RequestError(403, message)

    def mark_seen(self, seats: list[str]) -> None:
        self.services.presence.mark_seen(self.number, seats)

    def check_not_deleted(self) -> None:
        if self.deleted:
            raise game_deleted()

    def check_playable(self) -> None:
        self.check_not_deleted()
        if self.replay_error:
            raise RequestError(409, self.replay_error, self.seq)

    async def commit(self, command: StoredCommand | None = None, **changes: Any) -> None:
        """Store and broadcast a command, changes to the metadata, or both. Hold the lock."""
        self.check_not_deleted()
        if command:
            changes.setdefault("paused", False)
        if self.metadata.clock:
            changes["clock"] = self._clock_after(command, changes)
        changes = {key: new for key, new in changes.items() if new != getattr(self.metadata, key)}
        metadata = self.metadata.model_copy(update=changes) if changes else None
        if metadata or command:
            await self.services.store.save(self.number, metadata, command)
        self.metadata = metadata or self.metadata
        if command or "handovers" in changes:
            self.bot_steps, self._bot_error = 0, None
        if command:
            self.latest = command
            self.subscribers.broadcast(command.frame)
            self.next_command.set()
            self.next_command = asyncio.Event()
        if changes or self.latest.winner or self.metadata.has_bots():  # Else it is unchanged.
            self.broadcast_room()
        self.services.on_change(self)
        if command:
            await asyncio.sleep(0)  # Let the sockets send it before the sender's reply is made.

    def _clock_after(self, command: StoredCommand | None, changes: dict[str, Any]) -> Clock | None:
        metadata = self.metadata.model_copy(update=changes)
        if self.replay_error and (clock := metadata.clock):
            return clock.running_for(None, clock.since)  # Nobody could have played meanwhile.
        now = self.services.uptime.now()
        return clock_after(metadata, command or self.latest, now, is_new=command is not None)

    async def add_chat(self, seat: str | None, text: str) -> None:
        async with self.lock:
            self.check_not_deleted()
            chat: Chat = {"type": "chat", "seat": seat, "text": text, "at": time.time()}
            await self.services.store.add_chat(self.number, chat)
            self.subscribers.broadcast(orjson.dumps(chat))

    async def delete(self) -> None:
        async with self.lock:
            await self.services.store.delete(self.number)
            self.deleted = True
            self.next_command.set()
            for subscriber in self.subscribers:
                subscriber.close(game_deleted())
            self.services.on_change(self)

    def report_bot_error(self, message: str) -> None:
        """Tell everyone why a bot is not playing. The next command clears it."""
        self._bot_error = message
        self.broadcast_room()

    def room(self) -> Room:
        metadata, thinking = self.metadata, self.bot_to_play()
        rematch_state = None
        if metadata.rematch:
            with suppress(StorageError):
                rematch_state = self.services.store.progress(metadata.rematch)
        return {
            "type": "room",
            "seats": [
                {
                    "seat": seat,
                    "side": metadata.sides[seat],
                    "player": player,
                    "name": metadata.player_names.get(seat),
                    "present": player != HUMAN or bool(self.subscribers.in_seat(seat)),
                    "thinking": seat == thinking,
                    "resigning": seat in metadata.resigning and not self.latest.winner,
                }
                for seat, player in metadata.seats.items()
            ],
            "spectators": sum(not subscriber.seats for subscriber in self.subscribers),
            "handovers": list(metadata.handovers),
            "rematch": metadata.rematch,
            "rematch_state": rematch_state,
            "rematch_swapped": metadata.swapped,
            "clock": metadata.clock_status(self.services.uptime.now()),
            "out_of_time": metadata.out_of_time,
            "trouble": self.blocked_reason,
        }

    def broadcast_room(self) -> None:
        """Send who is at the table, if that has changed."""
        room = self.room()
        # The passing of time is no change.
        if (state := {**room, "clock": self.metadata.clock}) != self._room_sent:
            self._room_sent = state
            self.subscribers.broadcast(orjson.dumps(room))
