"""All the tables: making them, loading them when they are asked for, and letting idle ones go."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from fireteam.kernel.errors import BadFile, IllegalStep
from fireteam.kernel.game import Game
from fireteam.kernel.setups import Setup
from fireteam.server import history, referee
from fireteam.server.database import StorageError
from fireteam.server.referee import Command, Moment
from fireteam.server.refusals import Refusal, over_limit
from fireteam.server.settings import Limits
from fireteam.server.setups import Prepared, Setups
from fireteam.server.store import Record, Store
from fireteam.server.table import Table
from fireteam.server.thinking import Thinking

log = logging.getLogger("fireteam")
_DAY = 24 * 3600


class Lobby:
    def __init__(self, store: Store, thinking: Thinking, limits: Limits) -> None:
        self.store = store
        self.setups = Setups()
        # A table lives while a request, a socket, a bot or `_recent` refers to it. So none is
        # unloaded while in use, and no game ever has two.
        self.tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._thinking = thinking
        self._limits = limits

    async def table(self, game_id: str) -> Table:
        table = self.tables.get(game_id)
        if table is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            table = await asyncio.shield(self._loading[game_id])
        if table.deleted:
            raise _no_such_game()
        self._keep(table)
        return table

    async def create(
        self, start: Prepared, record: Record, steps: Sequence[str] = (), file: str = ""
    ) -> Table:
        """A stored game that has had these steps."""
        if self.store.count_open(time.time() - _DAY) >= self._limits.open_games:
            raise over_limit(429, "open-games", self._limits.open_games, "open games")
        if len(record.people()) < len(record.seats):
            self._thinking.check_room()
        moment, moves = await history.framed(Moment(Game(start.setup)), record, steps, file)
        if (command := Command(moment, record)).settle():
            moment, move = command.finish()
            moves.append(move)
        game_id = secrets.token_hex(12)
        number = await self.store.add_game(game_id, start.stored, record, moves)
        table = Table(
            self.store, game_id, number, start.stored, record, moves[-1], self._thinking.wake
        )
        table.moment = moment
        log.info("%s began: %s", table, ", ".join(map("=".join, record.seats.items())))
        return self._open(table)

    async def setup_of(self, table: Table) -> Prepared:
        return await self.setups.of_stored(table.setup)

    def steps_of(self, table: Table) -> list[str]:
        return history.steps_of(self.store.moves(table.number))

    async def run(self) -> None:
        """Set the bots playing again, then unload idle games until cancelled."""
        # Whatever is suppressed has been logged, and must not stop the other games.
        with suppress(StorageError):
            for game_id in self.store.awaiting_bots():
                with suppress(Refusal, StorageError):
                    await self.table(game_id)
        idle = self._limits.idle_seconds
        while True:
            await asyncio.sleep(min(idle / 2, 30))
            since = time.monotonic() - idle
            self._recent = OrderedDict(each for each in self._recent.items() if each[1] > since)

    def _keep(self, table: Table) -> None:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > self._limits.loaded_games:
            self._recent.popitem(last=False)

    def _open(self, table: Table) -> Table:
        self.tables[table.id] = table
        self._keep(table)
        self._thinking.wake(table)
        return table

    async def _load(self, game_id: str) -> Table:
        try:
            return self._open(await self._read(game_id))
        except (Refusal, StorageError):
            raise
        except Exception:
            log.exception("Game %s is damaged", game_id[:6])
            raise Refusal(410, "This game is damaged; a backup may have it whole.") from None
        finally:
            del self._loading[game_id]

    async def _read(self, game_id: str) -> Table:
        found = self.store.game(game_id)
        if found is None:
            raise _no_such_game()
        number, digest, record = found
        setup, latest = self.store.setup(digest), self.store.latest_move(number)
        table = Table(self.store, game_id, number, setup, record, latest, self._thinking.wake)
        table.state()  # A frame that cannot be read shows here, not in each route.
        try:
            start = await self.setup_of(table)
            table.moment = await self._resume(table, start.setup)
        except (BadFile, IllegalStep) as error:
            if latest.winner is None:
                log.warning("%s cannot go on: %s", table, error)
                table.trouble = (
                    f"This game can be watched, but today's rules refuse it ({error})."
                    " Play on from an earlier moment."
                )
        return table

    async def _resume(self, table: Table, setup: Setup) -> Moment:
        moment = await history.resumed(setup, table.record, self.store.moves(table.number))
        if referee.deciders(table.record, moment.game.position) != table.deciders:
            raise IllegalStep("changed", "its steps now lead to another player's turn")
        return moment


def _no_such_game() -> Refusal:
    return Refusal(404, "There is no such game here; check the link.")
