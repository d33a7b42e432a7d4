"""The server's workers, for asyncio: a fixed number, at low priority, started when first needed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar
from weakref import WeakKeyDictionary

from fireteam.bots.coach.results import Hint, Review
from fireteam.bots.workers.host import LOADING, Decision, Host, Player
from fireteam.bots.workers.parcel import Parcel
from fireteam.bots.workers.process import Progress, WorkerLost, cores
from fireteam.kernel.errors import FireteamError
from fireteam.kernel.game import Game, replay

T = TypeVar("T")

_HINT_SECONDS = 3.0
_REVIEW_SECONDS = 60.0
_MOST_WAITING = 8


class Busy(FireteamError):
    """Too many hints or reviews are waiting already."""


class _Lane:
    """A host, and the queue for it."""

    def __init__(self) -> None:
        self.host = Host(background=True)
        self.load = 0
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "fireteam-worker")

    async def run(self, job: Callable[[], T], patience: float | None = None) -> T:
        """The job's result, or `TimeoutError` if its turn has not come after `patience` seconds."""
        self.load += 1
        try:
            async with asyncio.timeout(patience):
                await self._turn.acquire()
            try:
                return await asyncio.wrap_future(self._thread.submit(job))
            finally:
                self._turn.release()
        finally:
            self.load -= 1

    def close(self) -> None:
        self.host.worker.close()
        self._thread.shutdown(wait=False, cancel_futures=True)


class Thinkers:
    """Bots, hints and reviews. Each kind of work has its own lanes, so that a script never waits
    for a search, nor a table for a review, nor a built-in bot for a user's.
    """

    def __init__(self, size: int | None = None) -> None:
        size = size or max(1, min(4, cores() - 1))
        self._scripts = [_Lane()]
        self._searches = [_Lane() for _ in range(size)]
        self._guests = [_Lane() for _ in range(size)]
        self._hints = _Lane()
        self._reviews = _Lane()
        self._homes: WeakKeyDictionary[Player, _Lane] = WeakKeyDictionary()

    async def decide(self, player: Player, game: Game) -> Decision:
        """A legal step for the player's seat, whatever the bot does. Take-backs need no notice."""
        lane, game = self._home(player), game.copy()
        try:
            return await lane.run(partial(lane.host.decide, player, game), 6 * player.deadline)
        except TimeoutError:
            return player.fall_back(game, "every worker was busy")

    async def hint(self, game: Game, seat: str | None = None) -> Hint:
        """`coach.hint`, or `FireteamError`."""
        return await self._coach(self._hints, _HINT_SECONDS, _hint, game, seat)

    async def review(self, game: Game, progress: Progress | None = None) -> Review:
        """`coach.review`, or `FireteamError`. `progress` is called on the event loop."""
        loop = asyncio.get_running_loop()

        def tell(done: int, total: int) -> None:
            if progress is not None:
                loop.call_soon_threadsafe(progress, done, total)

        return await self._coach(self._reviews, _REVIEW_SECONDS, _review, game, progress=tell)

    def close(self) -> None:
        """Kill every worker, at once."""
        for lane in (*self._scripts, *self._searches, *self._guests, self._hints, self._reviews):
            lane.close()

    def _home(self, player: Player) -> _Lane:
        if player not in self._homes:
            built_in = self._scripts if player.entrant.is_instant else self._searches
            lanes = built_in if player.entrant.own is None else self._guests
            self._homes[player] = min(lanes, key=lambda lane: lane.load)
        return self._homes[player]

    async def _coach(
        self,
        lane: _Lane,
        seconds: float,
        work: Callable[..., T],
        game: Game,
        *more: object,
        progress: Progress | None = None,
    ) -> T:
        if lane.load >= _MOST_WAITING:
            raise Busy("the coach is busy; ask again in a moment")
        arguments = (Parcel(game.setup), [str(step) for step in game.steps], *more)
        call = partial(lane.host.worker.call, seconds + LOADING, work, progress=progress)
        try:
            return await lane.run(partial(call, *arguments))
        except WorkerLost as error:
            raise FireteamError(f"the coach could not finish, as {error}; ask again") from None


def _hint(parcel: Parcel, steps: list[str], seat: str | None) -> Hint:
    from fireteam.bots.coach.hints import hint

    return hint(replay(parcel.setup, steps), seat, seconds=_HINT_SECONDS)


def _review(parcel: Parcel, steps: list[str], progress: Progress | None = None) -> Review:
    from fireteam.bots.coach.reviews import review

    return review(replay(parcel.setup, steps), seconds=_REVIEW_SECONDS, progress=progress)
