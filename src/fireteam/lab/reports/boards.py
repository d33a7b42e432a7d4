"""The boards in a report: heat maps, and a sample game turn by turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import ceil, sqrt

from markupsafe import Markup

from fireteam.drawing.picture import Picture, Shape
from fireteam.drawing.svg import element_of
from fireteam.engine.game import Game
from fireteam.lab.results import Results, Sample

_MOST_CELLS = 64
_SHADES = 8
_MOST_FRAMES = 12
_HEAT = {
    "stood": "Where their moves ended",
    "dealt": "Where they dealt damage from",
    "fell": "Where they fell",
}


@dataclass(frozen=True)
class Board:
    """`ground` numbers one of the page's `Grounds`, and `over` is the SVG drawn on it."""

    caption: str
    width: float
    height: float
    ground: int
    over: Markup


class Grounds:
    """Each distinct ground stands once in the page, however many boards show it."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Shape, ...], int] = {}

    def board(self, caption: str, picture: Picture, over: Markup) -> Board:
        number = self._numbers.setdefault(picture.ground, len(self._numbers))
        return Board(caption, picture.width, picture.height, number, over)

    def drawn(self) -> list[Markup]:
        return [_svg(shapes) for shapes in self._numbers]


def heat_maps(results: Results, grounds: Grounds) -> dict[str, dict[str, Board]]:
    """For each title, a board for each side."""
    picture = results.setup.ruleset.drawing.picture(results.setup.opening)
    size = ceil(max(picture.width, picture.height) / _MOST_CELLS)
    layers: dict[tuple[str, str], Counter[tuple[int, int]]] = defaultdict(Counter)
    for key, amount in results.tally.findings.heat.items():
        kind, side, x, y = key.split()
        layers[kind, side][int(x) // size * size, int(y) // size * size] += amount
    return {
        title: {
            side: grounds.board(results.names[side], picture, _heat(layers[kind, side], size))
            for side in results.sides
        }
        for kind, title in _HEAT.items()
    }


def _heat(cells: Counter[tuple[int, int]], size: int) -> Markup:
    """One path for each shade. The square root keeps a few hot cells from hiding the rest."""
    most = max(cells.values(), default=0)
    shades: dict[int, list[str]] = defaultdict(list)
    for (x, y), amount in sorted(cells.items()):
        if amount > 0:
            shades[ceil(_SHADES * sqrt(amount / most))].append(f"M{x} {y}h{size}v{size}h-{size}z")
    path = Markup('<path class="heat" opacity="{:.2f}" d="{}"/>')
    return Markup().join(
        path.format(0.95 * shade / _SHADES, "".join(squares))
        for shade, squares in sorted(shades.items())
    )


def frames_of(sample: Sample, grounds: Grounds) -> list[Board]:
    """The board as turns began, evenly thinned if they were many, and at the end."""
    game = Game(sample.setup)
    moments = {game.position.turns(): game.position.copy()}
    for step in sample.steps:
        game.play(step)
        if game.position.turns() not in moments:
            moments[game.position.turns()] = game.position.copy()
    turns = [turn for turn in moments if turn > 0]
    shown = [(f"Turn {n}", moments[n]) for n in turns[:: ceil(len(turns) / _MOST_FRAMES) or 1]]
    boards = []
    for caption, position in [*shown, ("The end", game.position)]:
        picture = game.ruleset.drawing.picture(position)
        boards.append(grounds.board(caption, picture, _svg(picture.pieces)))
    return boards


def _svg(shapes: tuple[Shape, ...]) -> Markup:
    return Markup("".join(map(element_of, shapes)))
