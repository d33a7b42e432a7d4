"""One game in memory. Each change is made under its lock, stored, and only then shown."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import orjson

from fireteam.kernel.errors import FireteamError
from fireteam.kernel.events import Json
from fireteam.kernel.fair_dice import commitment
from fireteam.kernel.offers import Order
from fireteam.kernel.steps import Resign, Step
from fireteam.server import referee
from fireteam.server.audience import Audience, Watcher
from fireteam.server.database import StorageError
from fireteam.server.keys import hashed
from fireteam.server.messages import HUMAN, Chat, Orders, Room, Welcome
from fireteam.server.referee import Command, Moment
from fireteam.server.refusals import Refusal
from fireteam.server.store import Move, Record, Store, StoredSetup


class Table:
    """Without a `moment` it can only be watched: it is over, or `trouble` says why."""

    def __init__(
        self,
        store: Store,
        game_id: str,
        number: int,
        setup: StoredSetup,
        record: Record,
        latest: Move,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.id = game_id
        self.number = number
        self.setup = setup
        self.record = record
        self.latest = latest
        self.moment: Moment | None = None
        self.trouble: str | None = None
        self.deleted = False
        self.lock = asyncio.Lock()
        self.moved = asyncio.Event()
        """Set, and replaced, at each move."""
        self.audience = Audience()
        self._store = store
        self._on_change = on_change
        self._room_shown: Room | None = None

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

    def name(self, seat: str) -> str:
        return str(orjson.loads(self.setup.names).get(seat, seat))

    def bot_due(self) -> str | None:
        return None if self.moment is None else self.record.bot_due(self.deciders)

    def live(self) -> Moment:
        if self.moment is None:
            raise Refusal(409, self.trouble or "The game is over.", self.seq)
        return self.moment

    def seats_of(self, token: str) -> list[str]:
        """The seats that a token holds: at least one, or a refusal."""
        key = hashed(token)
        if held := [seat for seat, its in self.record.keys.items() if its == key]:
            return held
        raise Refusal(403, "That token holds no seat in this game; ask its host for a new link.")

    def _current(self, seq: int) -> Moment:
        if seq != self.seq:
            message = f"That was for seq {seq}, but the game is at {self.seq}; look again."
            raise Refusal(409, message, self.seq)
        return self.live()

    async def play(self, token: str, seq: int, texts: Sequence[str], entropy: str) -> None:
        async with self.lock:
            held, record = self.seats_of(token), self.record
            command = Command(self._current(seq), record, entropy if record.dice_secret else "")
            for text in texts:
                step = command.game.parse(text)
                seat = referee.acting_seat(record, held, command.game, step)
                if isinstance(step, Resign) and await self._awaits_team(step, held, len(texts)):
                    return
                command.play(step, seat)
            command.settle()
            # To play on is to take back a vote to resign.
            votes = tuple(seat for seat in record.resigning if seat not in held)
            changes = {} if votes == record.resigning else {"resigning": votes}
            await self.commit(command.finish(), **changes)

    async def _awaits_team(self, step: Resign, held: list[str], steps: int) -> bool:
        """Count the vote, unless it is the last one needed."""
        if steps > 1:
            raise FireteamError("Resign in a command of its own.")
        votes = dict.fromkeys([*self.record.resigning, *held])
        if self.latest.winner or all(seat in votes for seat in self.record.people(step.side)):
            return False
        await self.commit(resigning=tuple(votes))
        return True

    async def play_for_bot(self, seat: str, seq: int, step: Step) -> None:
        """Do nothing if an undo or a change of player came while the bot was thinking."""
        async with self.lock:
            if seq == self.seq and self.bot_due() == seat:
                command = Command(self.live(), self.record)
                command.play(step, seat)
                command.settle()
                await self.commit(command.finish())

    async def undo(self, token: str, seq: int) -> None:
        async with self.lock:
            held = self.seats_of(token)
            await self.commit(referee.undone(self._current(seq), self.record, held))

    def orders(self, held: list[str]) -> dict[str, Order]:
        """The order of each reactor that these seats control."""
        if self.moment is None or not held:
            return {}
        game = self.moment.game
        return {
            reactor: self.record.orders.get(reactor, "ask")
            for reactor, seat in game.ruleset.offers.reactors(game.position).items()
            if referee.table_seat(self.record, game.position, seat) in held
        }

    async def set_orders(self, token: str, orders: dict[str, Order]) -> Orders:
        """A new order also answers a prompt that is waiting."""
        async with self.lock:
            held, moment = self.seats_of(token), self.live()
            mine = self.orders(held)
            if not orders.keys() <= mine.keys():
                yours = ", ".join(mine) or "nobody in this game"
                raise Refusal(403, f"You can give standing orders only to {yours}.")
            merged = {**self.record.orders, **orders}
            command = Command(moment, self.record.model_copy(update={"orders": merged}))
            await self.commit(command.finish() if command.settle() else None, orders=merged)
            message: Orders = {"type": "orders", "orders": self.orders(held)}
            for watcher in self.audience.at(held[0]):
                watcher.send(message)
            return message

    async def reseat(self, seat: str, player: str, token: str) -> list[str]:
        """Give a seat to a bot, or to whoever holds `token`. Returns the seats that it holds."""
        async with self.lock:
            record = self.record
            if record.real_dice and player != record.seats[seat]:
                raise FireteamError("A game with real dice keeps its players; play on from here.")
            shared = record.people() if record.one_screen and player == HUMAN else []
            changed = list(dict.fromkeys([*shared, seat]))
            keys = {other: key for other, key in record.keys.items() if other not in changed}
            given = changed if player == HUMAN else []
            private = self.orders(changed)
            await self.commit(
                seats={**record.seats, seat: player},
                keys={**keys, **dict.fromkeys(given, hashed(token))},
                orders={unit: its for unit, its in record.orders.items() if unit not in private},
                resigning=(),
            )
            for watcher in {watcher for each in changed for watcher in self.audience.at(each)}:
                # At one screen, the token may still hold other seats.
                status = 503 if set(watcher.seats) - set(changed) else 403
                watcher.dismiss(Refusal(status, "The host has given this seat to someone else."))
        to = "a new link" if player == HUMAN else player
        # The new token must reach the host, even if the notice cannot be stored.
        with suppress(StorageError):
            await self.say(None, f"The host gave the seat of {self.name(seat)} to {to}.")
        return given

    async def say(self, seat: str | None, text: str) -> None:
        async with self.lock:
            self._check_kept()
            chat: Chat = {"type": "chat", "seat": seat, "text": text, "at": time.time()}
            await self._store.add_chat(self.number, chat)
            self.audience.tell(orjson.dumps(chat))

    async def delete(self) -> None:
        async with self.lock:
            await self._store.delete(self.number)
            self.deleted, self.moment = True, None
            for watcher in self.audience.watchers:
                watcher.dismiss(Refusal(404, "The host has deleted this game."))

    def _check_kept(self) -> None:
        if self.deleted:
            raise Refusal(404, "The host has deleted this game.")

    async def commit(self, played: tuple[Moment, Move] | None = None, **changes: Any) -> None:
        """Store a move, changes to the record, or both; then show them. Hold the lock."""
        self._check_kept()
        record = self.record.model_copy(update=changes) if changes else None
        await self._store.save(self.number, record, played[1] if played else None)
        self.record = record or self.record
        if played:
            self.moment, self.latest = played
            self.trouble = None
            self.audience.tell(self.latest.frame)
            self.moved.set()
            self.moved = asyncio.Event()
        self.show_room()
        self._on_change(self)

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
            "rematch": record.rematch,
            "trouble": self.trouble,
        }

    def show_room(self) -> None:
        if (room := self.room()) != self._room_shown:
            self._room_shown = room
            self.audience.tell(orjson.dumps(room))

    def join(self, token: str | None) -> Watcher:
        watcher = Watcher([] if token is None else self.seats_of(token))
        chat = self._store.chat(self.number)
        self.audience.watchers.append(watcher)
        watcher.send(self._welcome(watcher.seats, chat))
        self.show_room()
        return watcher

    def leave(self, watcher: Watcher) -> None:
        self.audience.watchers.remove(watcher)
        self.show_room()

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
            "names": orjson.loads(self.setup.names),
            "scene": orjson.loads(self.setup.scene),
            "seats": held,
            "orders": self.orders(held),
            "chat": chat,
            "room": self.room(),
            "update": orjson.loads(self.latest.frame),
        }
