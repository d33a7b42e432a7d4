"""Routes for puzzles. No attempt is stored: the page sends its steps so far."""

from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeVar

from fastapi import APIRouter, Depends, Path, Request, Response

from fireteam.engine.events import Json
from fireteam.server.api.context import address_of, context_of
from fireteam.server.api.dependencies import AnyTable
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.puzzle_cache import puzzle_cache_of
from fireteam.server.api.request_costs import CHARGE_COSTLY
from fireteam.server.api.responses import json_response
from fireteam.server.api.routes.pictures import SVG, svg_response
from fireteam.server.errors import RequestError
from fireteam.server.messages import puzzles as messages
from fireteam.server.tables.table import Table
from fireteam.server.tasks import puzzles

T = TypeVar("T")
router = APIRouter(tags=["puzzles"], route_class=JsonRoute)
_PuzzleId = Annotated[
    str,
    Path(description="A shipped puzzle's id, or a game's and a step: ID.N.", examples=["arena-1"]),
]


class _Found(NamedTuple):
    """A puzzle, with the request that asked for it."""

    request: Request
    source: puzzles.Source
    is_light: bool

    async def run(
        self,
        task: Callable[..., T],
        *arguments: object,
        prepare: Callable[..., None] = puzzles.load_exercise,
    ) -> T:
        workers, address = context_of(self.request).workers, address_of(self.request)
        async with workers.task_slot("puzzle", address):
            return await workers.run_prepared(
                "puzzle",
                task,
                prepare,
                lambda: (self.source, *arguments),
                key=self.source.id,
                light=self.is_light,
                address=address,
            )


def _check_over(table: Table) -> None:
    """Before the end, a puzzle would be a hint in a game that may allow none."""
    if table.latest.winner is None:
        raise RequestError(409, "Puzzles are made from a game only once it is over.", table.seq)
    table.check_playable()


async def _find(request: Request, puzzle: _PuzzleId) -> _Found:
    if own := messages.split_own_id(puzzle):
        table = await context_of(request).tables.get(own[0], address_of(request))
        _check_over(table)
        return _Found(request, puzzles.Source(puzzle, table.version(), own[1]), table.is_light)
    if puzzle not in await puzzle_cache_of(request).shipped():
        raise RequestError(404, "There is no such puzzle.")
    return _Found(request, puzzles.Source(puzzle), is_light=True)


AnyPuzzle = Annotated[_Found, Depends(_find)]


@router.get("/puzzles", response_model=list[messages.ShippedPuzzle])
async def list_puzzles(request: Request) -> Response:
    """The shipped puzzles of every game."""
    return json_response(list((await puzzle_cache_of(request).shipped()).values()))


@router.post("/games/{id}/puzzles")
async def find_puzzles(request: Request, table: AnyTable) -> messages.PuzzleSearch:
    """Start looking for what a finished game's players missed, or see how far that has got."""
    _check_over(table)
    progress, found = puzzle_cache_of(request).searches.start_or_poll(table, address_of(request))
    return found or {"progress": progress, "puzzles": None, "complete": False}


@router.get("/puzzles/{puzzle}", dependencies=[CHARGE_COSTLY])
async def open_puzzle(found: AnyPuzzle) -> messages.PuzzleStart:
    """Its goal and its position."""
    return await found.run(puzzles.opening)


@router.post("/puzzles/{puzzle}/steps")
async def play_puzzle(
    found: AnyPuzzle, body: messages.PuzzleStepRequest
) -> messages.PuzzleStepReply:
    """Play a step, have the dice and the other side answer it, and judge the attempt so far."""
    return await found.run(puzzles.play, body.played, body.step)


@router.post("/puzzles/{puzzle}/preview")
async def preview_puzzle(found: AnyPuzzle, body: messages.PuzzlePreviewRequest) -> Json:
    """Answer a board's query about the position that the attempt has reached."""
    return await found.run(puzzles.preview, body.played, body.query, prepare=puzzles.load_start)


@router.post("/puzzles/{puzzle}/hint")
async def puzzle_hint(found: AnyPuzzle, body: messages.PuzzleProgress) -> messages.PuzzleHint:
    """The best step now or, if the attempt has gone wrong, in place of its mistake."""
    return await found.run(puzzles.hint, body.played)


@router.get("/puzzles/{puzzle}/solution")
async def puzzle_solution(found: AnyPuzzle) -> list[messages.SolutionMove]:
    """One line of best play, with the reason for each of the player's steps."""
    return await found.run(puzzles.solution)


@router.get("/puzzles/{puzzle}/picture", response_class=Response, responses=SVG)
async def puzzle_picture(request: Request, found: AnyPuzzle) -> Response:
    """Its position, small and without text."""
    kept, source = puzzle_cache_of(request).pictures, found.source
    picture = kept.get(source.id) or await found.run(puzzles.picture, prepare=puzzles.load_start)
    if source.version is None:
        kept[source.id] = picture
    return svg_response(picture, is_lasting=source.version is not None)
