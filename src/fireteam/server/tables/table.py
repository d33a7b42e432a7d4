"""One game in memory. Each change is made under its lock, stored, and only then shown."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson

from fireteam.engine.errors import BadFile, IllegalStep
from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import Order
from fireteam.files.fair_dice import commitment
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Chat, Orders, Room, Welcome
from fireteam.server.refusals import Refusal
from fireteam.server.settings import Settings
from fireteam.server.storage.database import StorageError
from fireteam.server.storage.store import Move, Record, Store, StoredSetup
from fireteam.server.tables import resigning
from fireteam.server.tables.audience import Audience, Watcher
from fireteam.server.tables.presence import Presence
from fireteam.server.tasks import commands
from fireteam.server.tasks.games import GameVersion
from fireteam.server.tasks.referee import resigning_seat
from fireteam.server.workers import ORDINARY_STEPS, Unfinished, Workers

T = TypeVar("T")
_BYTES_A_BOT_STEP = 4096
_SHORT_COMMAND_LETTERS = 120


@dataclass(frozen=True)
class Services:
    """What all the tables share."""

    settings: Settings
    store: Store
    workers: Workers
    presence: Presence
    on_change: Callable[["Table"], None]


class Table:
    """It holds only the latest move. The game itself is in the database, and in `tasks.games`."""

    def __init__(
        self,
        services: Services,
        game_id: str,
        number: int,
        setup: StoredSetup,
        record: Record,
        latest: Move,
    ) -> None:
        self.id = game_id
        self.number = number
        self.record = record
        self.latest = latest
        self.reactors: dict[str, str] = {}
        """Who can be given a standing order, with the seat that gives it."""
        self.refused: str | None = None
        """Why today's rules cannot go on with it, if they cannot."""
        self.undos = 0
        self.deleted = False
        self.lock = asyncio.Lock()
        self.asking = asyncio.Lock()
        """Held for a preview or a list of choices, so that those occupy one worker at most."""
        self.hinting = asyncio.Lock()
        self.remembering = asyncio.Lock()
        """Held while a browser's secrets for this game are changed."""
        self.moved = asyncio.Event()
        """Set, and replaced, at each move."""
        self.audience = Audience()
        self.presence = services.presence
        self._services = services
        self._store = services.store
        self._names, self._scene = setup.names, setup.scene
        self._bot_trouble: str | None = None
        self._room_shown: Room | None = None
        self._bot_steps = 0
        """Played by bots since a person last did anything."""

    def __str__(self) -> str:
        # For the log, where the whole id would let a reader watch the game.
        return f"{self.record.game} {self.id[:6]}"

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
    def is_ordinary(self) -> bool:
        return self.record.built_in and self.latest.kept <= ORDINARY_STEPS

    @property
    def trouble(self) -> str | None:
        """Why the game cannot go on for now."""
        if self.latest.winner:
            return None
        if self.record.paused:
            return (
                "This game is paused, because bots have played so long without a person (limit"
                " bot-steps). The host can hand a seat over, or anyone can play on from the replay."
            )
        return self.refused or self._bot_trouble

    def version(self) -> GameVersion:
        data, latest = str(self._services.settings.data), self.latest._replace(frame=b"")
        return GameVersion(data, self.id, self.number, self.record, latest)

    def name(self, seat: str) -> str:
        return str(orjson.loads(self._names).get(seat, seat))

    def bot_due(self) -> str | None:
        if self.deleted or self.refused or self.record.paused:
            return None
        return self.record.bot_due(self.deciders)

    def report(self, trouble: str) -> None:
        """Say why a bot is not playing, until the next move."""
        self._bot_trouble = trouble
        self.show_room()

    def check_playable(self) -> None:
        self.check_kept()
        if self.refused:
            raise Refusal(409, self.refused, self.seq)

    def note_sign(self, token: str) -> None:
        """Whoever has this token, if it is a seat's, has not abandoned the game."""
        self.presence.note(self.number, self.record.held_by(token))

    def seats_of(self, token: str) -> list[str]:
        """The seats that a token holds: at least one, or a refusal."""
        if held := self.record.held_by(token):
            return held
        raise Refusal(403, "That token holds no seat in this game; ask its host for a new link.")

    def _check_seq(self, seq: int) -> None:
        if seq != self.seq:
            message = f"That was for seq {seq}, but the game is at {self.seq}; look again."
            raise Refusal(409, message, self.seq)

    async def _refereed(
        self,
        task: Callable[..., T],
        *arguments: object,
        address: str | None,
        steps: Sequence[str] = (),
    ) -> T:
        """The result of one of `commands`, which plays these `steps`."""
        self.check_playable()
        workers = self._services.workers
        if sum(map(len, steps)) <= _SHORT_COMMAND_LETTERS:
            return await workers.short_command(self, task, *arguments, address=address)
        return await workers.on_game("referee", self, task, *arguments, address=address)

    async def play(
        self, token: str, seq: int, steps: Sequence[str], entropy: str, address: str
    ) -> None:
        async with self.lock:
            held = self.seats_of(token)
            self._check_seq(seq)
            if not self.latest.winner and (side := resigning.side_resigning(self.record, steps)):
                await self._resign(held, side, address)
                return
            move = await self._refereed(
                commands.play, held, steps, entropy, address=address, steps=steps
            )
            # To play on is to take back a vote to resign.
            votes = tuple(seat for seat in self.record.resigning if seat not in held)
            await self.commit(move, resigning=votes, opened=self._opened(held))

    async def _resign(self, held: list[str], side: str, address: str) -> None:
        """Count the vote, and resign if it is the last one needed."""
        seat = resigning_seat(self.record, held, side)
        votes = tuple(dict.fromkeys([*self.record.resigning, *held]))
        if not set(self.record.people(side)) <= set(votes):
            await self.commit(resigning=votes)
            return
        move = None
        if not self.refused:
            with suppress(Unfinished, BadFile, IllegalStep):
                steps = [f"resign {side}"]
                move = await self._refereed(commands.play, held, steps, "", address=address)
        names = orjson.loads(self._names)
        await self.commit(move or resigning.resignation(self.record, self.latest, names, seat))

    async def play_for_bot(self, seat: str, bot: str, seq: int, step: str) -> None:
        """Do nothing if an undo or a change of player came while the bot was thinking."""
        async with self.lock:
            if seq == self.seq and self.bot_due() == seat and self.record.seats[seat] == bot:
                move = await self._refereed(
                    commands.play_for_bot, seat, step, address=None, steps=[step]
                )
                # A large update counts as several steps, which bounds the disk that bots can fill.
                steps = max(move.played - move.kept, len(move.frame) // _BYTES_A_BOT_STEP)
                steps += self._bot_steps
                bots_go_on = self.record.bot_due(move.deciders.split()) is not None
                limit = self._services.settings.limits.bot_steps
                await self.commit(move, paused=bots_go_on and steps >= limit)
                self._bot_steps = steps

    async def undo(self, token: str, seq: int, address: str) -> None:
        async with self.lock:
            held = self.seats_of(token)
            self._check_seq(seq)
            await self.commit(await self._refereed(commands.undo, held, address=address))
            self.undos += 1

    def orders(self, held: list[str]) -> dict[str, Order]:
        """The order of each reactor that these seats control."""
        return {
            reactor: self.record.orders.get(reactor, "ask")
            for reactor, seat in self.reactors.items()
            if seat in held
        }

    async def set_orders(self, token: str, orders: dict[str, Order], address: str) -> Orders:
        """A new order also answers a prompt that is waiting."""
        async with self.lock:
            held = self.seats_of(token)
            self.check_playable()
            mine = self.orders(held)
            if not orders.keys() <= mine.keys():
                yours = ", ".join(mine) or "nobody in this game"
                raise Refusal(403, f"You can give standing orders only to {yours}.")
            merged = {**self.record.orders, **orders}
            move = await self._refereed(commands.apply_orders, merged, address=address)
            await self.commit(move, orders=merged)
            message: Orders = {"type": "orders", "orders": self.orders(held)}
            for watcher in self.audience.at(held[0]):
                watcher.send(message)
            return message

    async def say(self, seat: str | None, text: str) -> None:
        async with self.lock:
            self.check_kept()
            chat: Chat = {"type": "chat", "seat": seat, "text": text, "at": time.time()}
            await self._store.add_chat(self.number, chat)
            self.audience.tell(orjson.dumps(chat))

    async def delete(self) -> None:
        async with self.lock:
            await self._store.delete(self.number)
            self.deleted = True
            self.moved.set()
            for watcher in self.audience.watchers:
                watcher.dismiss(Refusal(404, "The host has deleted this game."))

    def check_kept(self) -> None:
        if self.deleted:
            raise Refusal(404, "The host has deleted this game.")

    async def commit(self, move: Move | None = None, **changes: Any) -> None:
        """Store a move, changes to the record, or both; then show them. Hold the lock."""
        self.check_kept()
        if move:
            changes.setdefault("paused", False)
        changes = {key: new for key, new in changes.items() if new != getattr(self.record, key)}
        record = self.record.model_copy(update=changes) if changes else None
        if record or move:
            await self._store.save(self.number, record, move)
        self.record = record or self.record
        if move or "handovers" in changes:
            self._bot_steps, self._bot_trouble = 0, None
        if move:
            self.latest = move
            self.audience.tell(move.frame)
            self.moved.set()
            self.moved = asyncio.Event()
        self.show_room()
        self._services.on_change(self)
        if move:
            await asyncio.sleep(0)  # The sockets send it before the sender's reply is made.

    def room(self) -> Room:
        record, thinking = self.record, self.bot_due()
        return {
            "type": "room",
            "seats": [
                {
                    "seat": seat,
                    "side": record.sides[seat],
                    "player": player,
                    "present": player != HUMAN or bool(self.audience.at(seat)),
                    "thinking": seat == thinking,
                    "resigning": seat in record.resigning and not self.latest.winner,
                }
                for seat, player in record.seats.items()
            ],
            "spectators": self.audience.spectators(),
            "handovers": list(record.handovers),
            "rematch": record.rematch,
            "trouble": self.trouble,
        }

    def show_room(self) -> None:
        if (room := self.room()) != self._room_shown:
            self._room_shown = room
            self.audience.tell(orjson.dumps(room))

    async def join(self, token: str | None) -> Watcher:
        if token is not None and self._opened(self.seats_of(token)) != self.record.opened:
            async with self.lock:
                with suppress(StorageError):  # The game can still be watched.
                    await self.commit(opened=self._opened(self.seats_of(token)))
        watcher = Watcher([] if token is None else self.seats_of(token))
        chat = self._store.chat(self.number)
        self.audience.watchers.append(watcher)
        watcher.send(self._welcome(watcher.seats, chat))
        self.show_room()
        return watcher

    def leave(self, watcher: Watcher) -> None:
        self.audience.watchers.remove(watcher)
        self.presence.note(self.number, watcher.seats)
        self.show_room()

    def _opened(self, held: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.record.opened, *held]))

    def _welcome(self, held: list[str], chat: list[Chat]) -> Welcome:
        record = self.record
        return {
            "type": "welcome",
            "id": self.id,
            "game": record.game,
            "title": record.title,
            "pack": record.pack,
            "one_screen": record.one_screen,
            "real_dice": record.real_dice,
            "threats": record.threats,
            "hints": record.hints,
            "commitment": record.dice_secret and commitment(record.dice_secret),
            "names": orjson.loads(self._names),
            "scene": orjson.loads(self._scene),
            "seats": held,
            "orders": self.orders(held),
            "chat": chat,
            "room": self.room(),
            "update": orjson.loads(self.latest.frame),
        }
