"""Running the functions of `server.tasks` in pools of worker processes, within limits.

Each kind of task has its own workers, so that a step never waits for a search, nor a hint for a
review. Each kind has two pools. One is for *light* games, which are short and on a built-in pack
and map, so their cost is known to be small. The other is for the rest, whose cost a user chooses.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from typing import Literal, NamedTuple, Protocol, TypeVar

from fireteam.bots.workers.async_worker import AsyncWorker
from fireteam.bots.workers.bot_faults import STEP_SECONDS
from fireteam.bots.workers.pool import PoolBusy, WorkerPool
from fireteam.bots.workers.protocol import (
    Bounds,
    DeadlinePassed,
    OutOfMemory,
    Progress,
    ReplyTooLarge,
    WorkerLost,
    cores,
)
from fireteam.server.errors import RequestError
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Limits
from fireteam.server.tasks import game_cache
from fireteam.server.tasks.coach import HINT_SECONDS, REVIEW_SECONDS
from fireteam.server.tasks.game_cache import GameVersion, NotLoaded
from fireteam.server.tasks.puzzles import JUDGING_SECONDS
from fireteam.server.tasks.warm_up import warm_up

T = TypeVar("T")
TaskKind = Literal[
    "referee",
    "replay",
    "instant bot",
    "searching bot",
    "instant bots only",
    "searching bots only",
    "owner's bot",
    "hint",
    "review",
    "puzzle",
    "workshop",
]

LIGHT_GAME_STEPS = 2000
"""The most steps that a light game has."""

_LOADING_REPLY_FACTOR = 16
_WORKSHOP_MEMORY_FACTOR = 4
_COACH_SECONDS = {"hint": HINT_SECONDS, "review": REVIEW_SECONDS, "puzzle": JUDGING_SECONDS}
_SECONDS_PER_REQUEST = 0.01
"""The time in a worker that counts as one request in the rate limit."""
_ATTEMPTS = 3


class _PoolSettings(NamedTuple):
    size: int
    affinity: float = 0
    """The seconds to wait for the worker that already has the game."""
    spares: int = 0
    background: bool = True


_SEARCH_WORKERS = max(1, min(4, cores() - 1))
# These bots keep their plans and memories in their workers, so each waits for the same one.
_SEARCH = _PoolSettings(_SEARCH_WORKERS, affinity=3 * STEP_SECONDS)
_OWNERS_BOT = _PoolSettings(_SEARCH_WORKERS, affinity=math.inf)

_LIGHT_POOLS: dict[TaskKind, _PoolSettings] = {
    "referee": _PoolSettings(max(2, min(4, cores())), affinity=0.05, background=False),
    "replay": _PoolSettings(3),
    "instant bot": _PoolSettings(1),
    "instant bots only": _PoolSettings(1),
    "searching bot": _SEARCH,
    "searching bots only": _SEARCH,
    "owner's bot": _OWNERS_BOT,
    "hint": _PoolSettings(3),
    "review": _PoolSettings(3),
    "puzzle": _PoolSettings(3, affinity=1),
}
_HEAVY_POOLS: dict[TaskKind, _PoolSettings] = {
    **_LIGHT_POOLS,
    "referee": _PoolSettings(8, affinity=0.005, spares=2),
    "instant bot": _PoolSettings(3, affinity=0.5),
    "searching bot": _SEARCH._replace(size=_SEARCH_WORKERS + 1),
    "workshop": _PoolSettings(3),
}


class StoredGame(Protocol):
    id: str

    @property
    def is_light(self) -> bool: ...

    def version(self) -> GameVersion: ...


class TaskFailed(RequestError):
    """A task passed its limit on time, memory or reply size, or its process ended."""


class WorkersBusy(RequestError):
    """Other games occupied every worker for too long."""


class WorkerPools:
    def __init__(self, limits: Limits, rate_limit: RateLimit) -> None:
        self._limits = limits
        self._rate_limit = rate_limit
        self._has_imported_rules = False
        self._pools = {
            (kind, light): WorkerPool(
                each.size, warm_up, background=each.background, spares=each.spares
            )
            for light, pools in ((True, _LIGHT_POOLS), (False, _HEAVY_POOLS))
            for kind, each in pools.items()
        }

    def task_slot(
        self, kind: TaskKind, address: str | None, *, light: bool = False
    ) -> AbstractAsyncContextManager[None]:
        """Hold it around a task, so that one address cannot occupy all the workers of a kind.

        Take it before any of a table's locks, or others at that table would wait with this address.
        """
        if address is None or (light and kind == "referee"):
            return nullcontext()
        return self._rate_limit.task_slot(address, kind)

    async def run(
        self,
        kind: TaskKind,
        task: Callable[..., T],
        *arguments: object,
        light: bool = False,
        game_id: str | None = None,
        address: str | None = None,
    ) -> T:
        """Run a task under the larger limits for reading a pack or replaying a game.

        The time that it takes is charged to the rate limit of any `address`.
        """
        async with self._worker(kind, light, game_id) as worker:
            with self._charged_to(address):
                return await self._call(kind, worker, task, arguments, loading=True)

    @contextmanager
    def _charged_to(self, address: str | None) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            if address is not None:
                self._rate_limit.charge(address, (time.monotonic() - began) / _SECONDS_PER_REQUEST)

    async def run_on_game(
        self,
        kind: TaskKind,
        game: StoredGame,
        task: Callable[..., T],
        *arguments: object,
        address: str | None = None,
        prepare: Callable[..., None] = game_cache.load,
        progress: Progress | None = None,
    ) -> T:
        """As `run_prepared`, with the game's latest version as the task's first argument."""
        return await self.run_prepared(
            kind,
            task,
            prepare,
            lambda: (game.version(), *arguments),
            key=game.id,
            light=game.is_light,
            address=address,
            progress=progress,
        )

    async def run_prepared(
        self,
        kind: TaskKind,
        task: Callable[..., T],
        prepare: Callable[..., None],
        arguments: Callable[[], tuple[object, ...]],
        *,
        key: str,
        light: bool,
        address: str | None,
        progress: Progress | None = None,
    ) -> T:
        """Run a task, if possible in the worker that last had one with this `key`.

        If it raises `NotLoaded`, `prepare` is called with the same arguments, and then the task
        again. The time that the task takes is charged to the rate limit of `address`.
        """
        async with self._worker(kind, light, key) as worker:
            for _ in range(_ATTEMPTS):
                current = arguments()
                with suppress(NotLoaded), self._charged_to(address):
                    return await self._call(kind, worker, task, current, progress=progress)
                await self._call(kind, worker, prepare, current, loading=True)
        raise TaskFailed(503, "The game kept changing while it was being read; try again.")

    async def run_short_command(
        self, game: StoredGame, task: Callable[..., T], *arguments: object, address: str | None
    ) -> T:
        """As `run_on_game`, but in this process if the game is light and quick to load.

        Such a command takes about 0.1 ms, which is less than sending it to a worker.
        """
        if game.is_light and self._has_imported_rules:
            version = game.version()
            if game_cache.load_if_quick(version):
                return task(version, *arguments)
        return await self.run_on_game("referee", game, task, *arguments, address=address)

    @asynccontextmanager
    async def _worker(
        self, kind: TaskKind, light: bool, game_id: str | None
    ) -> AsyncIterator[AsyncWorker]:
        pool, settings = self._pools[kind, light], (_LIGHT_POOLS if light else _HEAVY_POOLS)[kind]
        timeout = self._limits.loading_seconds if kind != "owner's bot" else 6 * STEP_SECONDS
        affinity = min(settings.affinity, 2 * timeout)
        try:
            async with pool.worker(game_id, affinity=affinity, timeout=timeout) as worker:
                yield worker
        except PoolBusy:
            message = "The server's workers are all busy; try again shortly."
            raise WorkersBusy(503, message) from None
        except WorkerLost as error:
            raise TaskFailed(503, f"A worker could not finish, as {error}; try again.") from None

    async def _call(
        self,
        kind: TaskKind,
        worker: AsyncWorker,
        task: Callable[..., T],
        arguments: tuple[object, ...],
        *,
        loading: bool = False,
        progress: Progress | None = None,
    ) -> T:
        seconds, memory, reply = bounds = self.bounds(kind, loading=loading)
        try:
            return await worker.call(bounds, task, *arguments, progress=progress)
        except DeadlinePassed:
            limit = "loading-seconds" if loading else "answer-seconds"
            cause = f"took more than {seconds:g} s (limit {limit})"
        except OutOfMemory:
            cause = f"needed more than {memory:,} MB of memory (limit worker-megabytes)"
        except ReplyTooLarge:
            cause = f"was larger than {reply:,} MB (limit reply-megabytes)"
        raise TaskFailed(422, f"The server gave up, because the answer {cause}.")

    def bounds(self, kind: TaskKind, *, loading: bool = False) -> Bounds:
        limits = self._limits
        memory = limits.worker_megabytes * (_WORKSHOP_MEMORY_FACTOR if kind == "workshop" else 1)
        if loading:
            reply = limits.reply_megabytes * _LOADING_REPLY_FACTOR
            return Bounds(limits.loading_seconds, memory, reply)
        seconds = limits.answer_seconds + _COACH_SECONDS.get(kind, 0)
        return Bounds(seconds, memory, limits.reply_megabytes)

    async def maintain(self) -> None:
        """Start the first worker. Then, until cancelled, end any that is unused or too large."""
        self._pools["referee", True].start_one()
        await asyncio.sleep(1)  # Importing holds the GIL, so let the first page load before it.
        await asyncio.to_thread(warm_up)
        self._has_imported_rules = True
        while True:
            await asyncio.sleep(1)
            for (kind, light), pool in self._pools.items():
                if kind != "owner's bot":
                    pool.end_idle(self._limits.idle_seconds, keep=light and kind == "referee")
                    pool.end_larger(self.bounds(kind).memory_megabytes / 2)

    async def close(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self._pools.values()))
        game_cache.close_stores()
