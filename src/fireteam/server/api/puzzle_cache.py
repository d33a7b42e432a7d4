"""What the server remembers of puzzles: the shipped ones, and searches of finished games."""

import asyncio
from weakref import WeakKeyDictionary

from starlette.requests import HTTPConnection

from fireteam.server.messages.puzzles import PuzzleSearch, ShippedPuzzle
from fireteam.server.tables.table import Table
from fireteam.server.tasks import puzzles
from fireteam.server.workers import WorkerPools


class PuzzleCache:
    def __init__(self, workers: WorkerPools) -> None:
        self.pictures: dict[str, bytes] = {}
        """Of shipped puzzles, by id."""
        self._workers = workers
        self._shipped: dict[str, ShippedPuzzle] = {}
        self._reading = asyncio.Lock()
        self._searches: WeakKeyDictionary[Table, asyncio.Task[PuzzleSearch]] = WeakKeyDictionary()
        self._progress: WeakKeyDictionary[Table, float] = WeakKeyDictionary()

    async def shipped(self) -> dict[str, ShippedPuzzle]:
        """By id."""
        async with self._reading:
            if not self._shipped:
                listed = await self._workers.run("puzzle", puzzles.shipped, light=True)
                self._shipped = {puzzle["id"]: puzzle for puzzle in listed}
        return self._shipped

    def search(self, table: Table, address: str) -> PuzzleSearch:
        """Start it, or see how far it has got. After a failure, the next call starts it again."""
        if (task := self._searches.get(table)) is None:
            task = self._searches[table] = asyncio.create_task(self._search(table, address))
        if not task.done():
            return {"progress": self._progress.get(table, 0.0), "puzzles": None, "complete": False}
        if task.exception():
            del self._searches[table]
        return task.result()

    async def _search(self, table: Table, address: str) -> PuzzleSearch:
        def report(done: int, total: int) -> None:
            self._progress[table] = done / total

        async with self._workers.task_slot("review", address):
            return await self._workers.run_on_game("review", table, puzzles.search, progress=report)

    def tasks(self) -> list[asyncio.Task[PuzzleSearch]]:
        return list(self._searches.values())


def puzzle_cache_of(request: HTTPConnection) -> PuzzleCache:
    cache: PuzzleCache = request.scope["state"]["puzzles"]
    return cache
