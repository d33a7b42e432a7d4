"""The steps of Strike Teams. They name things by id, so they hold in any copy of a game."""

from __future__ import annotations

from typing import Final

from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name

AP_FIRST: Final = -1
"""As a step's `cp`: take AP, and only then CP."""


def _paid(words: str, cp: int) -> str:
    return words if cp == AP_FIRST else f"{words} cp={cp}"


class Path:
    """The squares that a move enters, last first, so that many paths can share their start."""

    def __init__(self, square: int, before: Path | None) -> None:
        self.square: Final = square
        self.before: Final = before

    def squares(self) -> list[int]:
        squares = []
        link: Path | None = self
        while link is not None:
            squares.append(link.square)
            link = link.before
        squares.reverse()
        return squares

    def __reduce__(self) -> tuple[object, ...]:
        return path_through, (self.squares(),)


def path_through(squares: list[int]) -> Path:
    """The path that enters these squares in order. There is at least one."""
    path = Path(squares[0], None)
    for square in squares[1:]:
        path = Path(square, path)
    return path


class Activate(Step):
    def __init__(self, character: str, rest: bool = False) -> None:
        self.character: Final = character
        self.rest: Final = rest

    def arguments(self) -> tuple[object, ...]:
        return self.character, self.rest

    def __str__(self) -> str:
        return f"activate {self.character}{' rest' if self.rest else ''}"


class Move(Step):
    def __init__(self, figure: str, path: Path, cp: int = AP_FIRST) -> None:
        self.figure: Final = figure
        self.path: Final = path
        self.cp: Final = cp

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.path, self.cp

    def __str__(self) -> str:
        squares = " ".join([square_name(square) for square in self.path.squares()])
        return _paid(f"move {self.figure} {squares}", self.cp)


class Use(Step):
    """Use a power: a card, or the primary attack if `card` is empty.

    `target` is a figure's id, the name of an object's square, or empty.
    """

    def __init__(
        self, figure: str, card: str, target: str, destination: int = NOWHERE, cp: int = AP_FIRST
    ) -> None:
        self.figure: Final = figure
        self.card: Final = card
        self.target: Final = target
        self.destination: Final = destination
        self.cp: Final = cp

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.card, self.target, self.destination, self.cp

    def __str__(self) -> str:
        words = ["use", self.figure, self.card] if self.card else ["attack", self.figure]
        if self.destination != NOWHERE:
            words.append(square_name(self.destination))
        if self.target:
            words.append(self.target)
        return _paid(" ".join(words), self.cp)


class React(Step):
    def __init__(self, reaction: str, cp: int = AP_FIRST) -> None:
        self.reaction: Final = reaction
        self.cp: Final = cp

    def arguments(self) -> tuple[object, ...]:
        return self.reaction, self.cp

    def __str__(self) -> str:
        return _paid(f"react {self.reaction}", self.cp)


class AtSquare(Step):
    """A step of one figure and one square."""

    def __init__(self, figure: str, square: int, cp: int = AP_FIRST) -> None:
        self.figure: Final = figure
        self.square: Final = square
        self.cp: Final = cp

    def arguments(self) -> tuple[object, ...]:
        return self.figure, self.square, self.cp


class Destroy(AtSquare):
    def __str__(self) -> str:
        return _paid(f"destroy {self.figure} {square_name(self.square)}", self.cp)


class Respawn(AtSquare):
    def __str__(self) -> str:
        return _paid(f"respawn {self.figure} {square_name(self.square)}", self.cp)
