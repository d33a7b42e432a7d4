"""Diagrams of the board for a report: heat maps, and a sample game turn by turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import ceil, sqrt

from markupsafe import Markup

from fireteam.drawing.picture import Picture, Shape
from fireteam.drawing.svg import element_of
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup

_MAX_CELLS = 64
_SHADES = 8
_MAX_FRAMES = 12
_HEAT_MAP_TITLES = {
    "stood": "Where their moves ended",
    "dealt": "Where they dealt damage from",
    "fell": "Where they fell",
}


@dataclass(frozen=True)
class Diagram:
    """`background` is an index into `Diagrams.backgrounds()`, and `overlay` the SVG drawn on it."""

    caption: str
    width: float
    height: float
    background: int
    overlay: Markup


class Diagrams:
    """Makes one page's diagrams. Each distinct background is written once, however many use it."""

    def __init__(self) -> None:
        self._backgrounds: dict[tuple[Shape, ...], int] = {}

    def heat_maps(self, setup: GameSetup, heat: Counter[str]) -> dict[str, dict[str, Diagram]]:
        """For each title, a diagram for each side. `heat` is that of a match's `Totals`."""
        picture, names = setup.ruleset.drawing.picture(setup.opening), setup.opening.names()
        size = ceil(max(picture.width, picture.height) / _MAX_CELLS)
        layers: dict[tuple[str, str], Counter[tuple[int, int]]] = defaultdict(Counter)
        for key, amount in heat.items():
            kind, side, x, y = key.split()
            layers[kind, side][int(x) // size * size, int(y) // size * size] += amount
        return {
            title: {
                side: self._diagram(names[side], picture, _heat(layers[kind, side], size))
                for side in setup.ruleset.sides
            }
            for kind, title in _HEAT_MAP_TITLES.items()
        }

    def turn_by_turn(self, setup: GameSetup, steps: list[str]) -> list[Diagram]:
        """The board as turns began, evenly thinned if they were many, and at the end."""
        game = Game(setup)
        starts = {game.position.turns(): game.position.copy()}
        for step in steps:
            game.play(step)
            if game.position.turns() not in starts:
                starts[game.position.turns()] = game.position.copy()
        turns = [turn for turn in starts if turn > 0]
        shown = [(f"Turn {n}", starts[n]) for n in turns[:: ceil(len(turns) / _MAX_FRAMES) or 1]]
        diagrams = []
        for caption, position in [*shown, ("The end", game.position)]:
            picture = game.ruleset.drawing.picture(position)
            diagrams.append(self._diagram(caption, picture, _svg(picture.pieces)))
        return diagrams

    def backgrounds(self) -> list[Markup]:
        """Those of the diagrams made so far."""
        return [_svg(shapes) for shapes in self._backgrounds]

    def _diagram(self, caption: str, picture: Picture, overlay: Markup) -> Diagram:
        index = self._backgrounds.setdefault(picture.ground, len(self._backgrounds))
        return Diagram(caption, picture.width, picture.height, index, overlay)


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


def _svg(shapes: tuple[Shape, ...]) -> Markup:
    return Markup("".join(map(element_of, shapes)))
