"""What the server remembers of puzzles: the shipped ones, and searches of finished games."""

import asyncio

from starlette.requests import HTTPConnection

from fireteam.server.messages.puzzles import ShippedPuzzle
from fireteam.server.tables.background_searches import BackgroundSearches
from fireteam.server.tasks import puzzles
from fireteam.server.workers import WorkerPools


class PuzzleCache:
    def __init__(self, workers: WorkerPools) -> None:
        self.pictures: dict[str, bytes] = {}
        """Of shipped puzzles, by id."""
        self._workers = workers
        self._shipped: dict[str, ShippedPuzzle] = {}
        self._reading = asyncio.Lock()
        self.searches = BackgroundSearches(puzzles.search)

    async def shipped(self) -> dict[str, ShippedPuzzle]:
        """By id."""
        async with self._reading:
            if not self._shipped:
                listed = await self._workers.run("puzzle", puzzles.shipped, light=True)
                self._shipped = {puzzle["id"]: puzzle for puzzle in listed}
        return self._shipped


def puzzle_cache_of(request: HTTPConnection) -> PuzzleCache:
    cache: PuzzleCache = request.scope["state"]["puzzles"]
    return cache
