"""The steps of Strike Teams. They name things by id, so they hold in any copy of a game.

A step's `cp` is the part of its cost that the dial pays. If it is None, AP pays all that it can.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from fireteam.engine import limits
from fireteam.engine.errors import NOTATION, IllegalStep
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.squares import NOWHERE, read_square, square_name


class Route:
    """A path as a linked list, last square first, so that many routes can share their start.

    It leaves out the square that it starts from. A search for advances fills in `cost`.
    """

    def __init__(self, square: i64, before: Route | None, cost: i64 = 0) -> None:
        self.square: Final = square
        self.before: Final = before
        self.cost: Final = cost

    def names(self) -> list[str]:
        """The squares entered, in order."""
        names = []
        link: Route | None = self
        while link is not None:
            names.append(square_name(link.square))
            link = link.before
        names.reverse()
        return names


def _read_route(names: Sequence[str]) -> Route:
    if len(names) > limits.PATH:
        raise IllegalStep("S12", f"the limit for a path is {limits.PATH} squares")
    route: Route | None = None
    for name in [names] if isinstance(names, str) else names:
        route = Route(read_square(name), route)
    if route is None:
        raise IllegalStep("S12", "a move enters at least one square")
    return route


def _text(words: list[str | None], cp: int | None) -> str:
    text = " ".join([word for word in words if word])
    return text if cp is None else f"{text} cp={cp:d}"


class StrikeStep(Step):
    """`action` is the step packed into an integer by `actions.py`, if `choices()` listed it."""

    def __init__(self) -> None:
        self.action: i64 = 0


class Activate(StrikeStep):
    """Begin a character's activation, with income or by resting (S5)."""

    def __init__(self, character: str, rest: bool = False) -> None:
        super().__init__()
        self.character: Final = character
        self.rest: Final = rest

    def arguments(self) -> tuple[object, ...]:
        return self.character, self.rest

    def __str__(self) -> str:
        return f"activate {self.character}{' rest' if self.rest else ''}"


class React(StrikeStep):
    """Answer an attack with the reaction on a Character Card or an Action Card (S18)."""

    def __init__(self, card: str, cp: int | None = None) -> None:
        super().__init__()
        self.card: Final = card
        self.cp: Final = cp

    def arguments(self) -> tuple[object, ...]:
        return self.card, self.cp

    def __str__(self) -> str:
        return _text(["react", self.card], self.cp)


class FigureStep(StrikeStep):
    """A step that one figure takes."""

    def __init__(self, figure: str, cp: int | None) -> None:
        super().__init__()
        self.figure: Final = figure
        self.cp: Final = cp


class Move(FigureStep):
    """Advance through the squares of `path` (S12)."""

    def __init__(self, figure: str, path: Route | Sequence[str], cp: int | None = None) -> None:
        super().__init__(figure, cp)
        self.route: Final = path if isinstance(path, Route) else _read_route(path)

    @property
    def path(self) -> tuple[str, ...]:
        """The squares entered, in order."""
        return tuple(self.route.names())

    @property
    def destination(self) -> str:
        return square_name(self.route.square)

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.path, self.cp

    def __str__(self) -> str:
        return _text(["move", self.figure, *self.route.names()], self.cp)


class PowerStep(FigureStep):
    """`target` is a figure's id or an object's square. `card` is None for the primary attack."""

    def __init__(
        self,
        figure: str,
        card: str | None,
        target: str | None,
        destination: str | None,
        cp: int | None,
    ) -> None:
        super().__init__(figure, cp)
        self.card: Final = card
        self.target: Final = target or None
        self.destination: Final = destination
        self.destination_number: Final = (
            i64(NOWHERE) if destination is None else read_square(destination)
        )


class Attack(PowerStep):
    """Make the primary attack (S15)."""

    def __init__(self, figure: str, target: str, cp: int | None = None) -> None:
        super().__init__(figure, None, target, None, cp)

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.target or "", self.cp

    def __str__(self) -> str:
        return _text(["attack", self.figure, self.target], self.cp)


class Use(PowerStep):
    """Use an Action Card, Run or March, with any `target` and `destination` (S7, S35)."""

    def __init__(
        self,
        figure: str,
        card: str,
        target: str | None = None,
        destination: str | None = None,
        cp: int | None = None,
    ) -> None:
        if not card:
            raise IllegalStep(NOTATION, "name the card to use; the primary attack is an Attack")
        super().__init__(figure, card, target, destination, cp)

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.card, self.target, self.destination, self.cp

    def __str__(self) -> str:
        return _text(["use", self.figure, self.card, self.destination, self.target], self.cp)


def power_step(
    figure: str, card: str, target: str, destination: i64 = NOWHERE, cp: int | None = None
) -> PowerStep:
    """The step for an ability's id and a target's id, either of which may be empty."""
    if not card:
        return Attack(figure, target, cp)
    square = None if destination == NOWHERE else square_name(destination)
    return Use(figure, card, target, square, cp)


class SquareStep(FigureStep):
    """A step of one figure and one square."""

    def __init__(self, figure: str, square: str, cp: int | None = None) -> None:
        super().__init__(figure, cp)
        self.square: Final = square
        self.square_number: Final = read_square(square)

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.square, self.cp


class Destroy(SquareStep):
    """Destroy the white point on `square` (S24)."""

    def __str__(self) -> str:
        return _text(["destroy", self.figure, self.square], self.cp)


class Free(SquareStep):
    """Free the captive on `square` (S41)."""

    def __str__(self) -> str:
        return _text(["free", self.figure, self.square], self.cp)


class Respawn(SquareStep):
    """Bring a defeated figure back on `square` (S22, S23)."""

    def __str__(self) -> str:
        return _text(["respawn", self.figure, self.square], self.cp)
