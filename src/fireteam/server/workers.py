"""Which worker processes run each task, and within what bounds.

Each kind of work has its own workers, so that a step never waits for a search, nor a hint for a
review. Each kind has two pools: one for *ordinary* games, whose cost is known to be small, and one
for the rest. So an ordinary game never waits for a game on a pack or map that a user made.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Literal, NamedTuple, Protocol, TypeVar

from fireteam.bots.workers.async_process import AsyncWorker, Bounds, OutOfMemory, ReplyTooLarge
from fireteam.bots.workers.host import DEADLINE
from fireteam.bots.workers.pool import Busy, Pool
from fireteam.bots.workers.process import Progress, Stalled, WorkerLost, cores
from fireteam.server.refusals import Refusal
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Limits
from fireteam.server.tasks import games, warm_up
from fireteam.server.tasks.games import GameVersion, NotLoaded
from fireteam.server.tasks.thinking import HINT_SECONDS, REVIEW_SECONDS

T = TypeVar("T")
Kind = Literal[
    "referee",
    "replay",
    "script",
    "search",
    "script alone",
    "search alone",
    "own bot",
    "hint",
    "review",
    "workshop",
]

ORDINARY_STEPS = 2000
"""The most steps of an ordinary game, which is also on a built-in pack and map."""

_LONG_REPLY_TIMES = 16
_WORKSHOP_MEMORY_TIMES = 4
_COACH_SECONDS = {"hint": HINT_SECONDS, "review": REVIEW_SECONDS}
_SECONDS_A_REQUEST = 0.01
_ATTEMPTS = 3


class _Plan(NamedTuple):
    """One pool."""

    size: int
    affinity: float = 0
    """The seconds to wait for the worker that already has the game."""
    spares: int = 0
    background: bool = True


_ANSWERERS = max(2, min(4, cores()))
_SEARCHERS = max(1, min(4, cores() - 1))
# These bots keep their plans and memories in their workers.
_SEARCH = _Plan(_SEARCHERS, affinity=3 * DEADLINE)
_OWN_BOT = _Plan(_SEARCHERS, affinity=math.inf)

_ORDINARY: dict[Kind, _Plan] = {
    "referee": _Plan(_ANSWERERS, affinity=0.05, background=False),
    "replay": _Plan(3),
    "script": _Plan(1),
    "script alone": _Plan(1),
    "search": _SEARCH,
    "search alone": _SEARCH,
    "own bot": _OWN_BOT,
    "hint": _Plan(3),
    "review": _Plan(3),
}
_OTHER: dict[Kind, _Plan] = {
    **_ORDINARY,
    "referee": _Plan(8, affinity=0.005, spares=2),
    "script": _Plan(3, affinity=0.5),
    "search": _SEARCH._replace(size=_SEARCHERS + 1),
    "workshop": _Plan(3),
}


class StoredGame(Protocol):
    @property
    def is_ordinary(self) -> bool: ...

    def version(self) -> GameVersion: ...


class Unfinished(Refusal):
    """A task passed one of its bounds, or lost its process."""


class NoWorker(Refusal):
    """Other games kept every worker for too long."""


class Workers:
    def __init__(self, limits: Limits, allowance: RateLimit) -> None:
        self._limits = limits
        self._allowance = allowance
        self._is_warm = False
        self._pools = {
            (kind, ordinary): Pool(
                plan.size, warm_up, background=plan.background, spares=plan.spares
            )
            for ordinary, plans in ((True, _ORDINARY), (False, _OTHER))
            for kind, plan in plans.items()
        }

    def turn(
        self, kind: Kind, address: str | None, *, ordinary: bool = False
    ) -> AbstractAsyncContextManager[None]:
        """Hold it around a task, so that one address cannot occupy all the workers of a kind.

        Take it before any lock of a table's, or others at that table would wait with this address.
        """
        if address is None or (ordinary and kind == "referee"):
            return nullcontext()
        return self._allowance.task(address, kind)

    async def run(
        self,
        kind: Kind,
        task: Callable[..., T],
        *arguments: object,
        ordinary: bool = False,
        game_id: str | None = None,
    ) -> T:
        """The result of a task that may read a pack or replay a game; or `Unfinished`."""

        async def call(worker: AsyncWorker) -> T:
            return await self._call(kind, worker, task, arguments, loading=True)

        return await self._borrow(kind, ordinary, game_id, call)

    async def on_game(
        self,
        kind: Kind,
        game: StoredGame,
        task: Callable[..., T],
        *arguments: object,
        address: str | None = None,
        prepare: Callable[..., None] = games.load,
        progress: Progress | None = None,
    ) -> T:
        """The result of a task whose first argument is the game's latest version; or `Unfinished`.

        If it raises `NotLoaded`, `prepare` is called with the same arguments, and then the task
        again. The time that the task takes counts against the `address` that asked for it.
        """

        async def call(worker: AsyncWorker) -> T:
            for _ in range(_ATTEMPTS):
                began, current = time.monotonic(), (game.version(), *arguments)
                try:
                    return await self._call(kind, worker, task, current, progress=progress)
                except NotLoaded:
                    pass
                finally:
                    if address is not None:
                        spent = time.monotonic() - began
                        self._allowance.charge(address, spent / _SECONDS_A_REQUEST)
                await self._call(kind, worker, prepare, current, loading=True)
            raise Unfinished(503, "The game kept changing while it was being read; try again.")

        return await self._borrow(kind, game.is_ordinary, game.version().id, call)

    async def short_command(
        self, game: StoredGame, task: Callable[..., T], *arguments: object, address: str | None
    ) -> T:
        """As `on_game`, but in this process if the game is ordinary and quick to load.

        Such a command takes about 0.1 ms, which is less than sending it to a worker.
        """
        if game.is_ordinary and self._is_warm and games.load_if_quick(version := game.version()):
            return task(version, *arguments)
        return await self.on_game("referee", game, task, *arguments, address=address)

    async def _borrow(
        self,
        kind: Kind,
        ordinary: bool,
        game_id: str | None,
        call: Callable[[AsyncWorker], Awaitable[T]],
    ) -> T:
        pool, plan = self._pools[kind, ordinary], (_ORDINARY if ordinary else _OTHER)[kind]
        patience = self._limits.loading_seconds if kind != "own bot" else 6 * DEADLINE
        affinity = min(plan.affinity, 2 * patience)
        try:
            async with pool.worker(game_id, affinity=affinity, patience=patience) as worker:
                return await call(worker)
        except Busy:
            raise NoWorker(503, "The server's workers are all busy; try again shortly.") from None
        except WorkerLost as error:
            raise Unfinished(503, f"A worker could not finish, as {error}; try again.") from None

    async def _call(
        self,
        kind: Kind,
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
        except Stalled:
            limit = "loading-seconds" if loading else "answer-seconds"
            cause = f"took more than {seconds:g} s (limit {limit})"
        except OutOfMemory:
            cause = f"needed more than {memory:,} MB of memory (limit worker-megabytes)"
        except ReplyTooLarge:
            cause = f"was larger than {reply:,} MB (limit reply-megabytes)"
        raise Unfinished(422, f"The server gave up, because the answer {cause}.")

    def bounds(self, kind: Kind, *, loading: bool = False) -> Bounds:
        limits = self._limits
        memory = limits.worker_megabytes * (_WORKSHOP_MEMORY_TIMES if kind == "workshop" else 1)
        if loading:
            return Bounds(
                limits.loading_seconds, memory, limits.reply_megabytes * _LONG_REPLY_TIMES
            )
        seconds = limits.answer_seconds + _COACH_SECONDS.get(kind, 0)
        return Bounds(seconds, memory, limits.reply_megabytes)

    async def tend(self) -> None:
        """Start the first worker, then end any that is unused or has grown; until cancelled."""
        self._pools["referee", True].start_one()
        await asyncio.to_thread(warm_up)
        self._is_warm = True
        while True:
            await asyncio.sleep(1)
            for (kind, ordinary), pool in self._pools.items():
                if kind != "own bot":
                    pool.end_idle(self._limits.idle_seconds, keep=ordinary and kind == "referee")
                    pool.end_larger(self.bounds(kind).memory_megabytes / 2)

    async def close(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self._pools.values()))
        games.close_stores()
