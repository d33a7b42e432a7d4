"""Arena's own steps, and how they are written.

Constructors take hundredths of an inch; bot authors have those in `queries/steps.py`. They may also
be given units' indexes in the roster, which save `apply` a lookup and are no part of the step.
"""

from typing import Final

from fireteam.engine.steps import Step
from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.lengths import (
    InchPoint,
    path_in_inches,
    point_in_inches,
    point_text,
)


class Pick(Step):
    """A27: draft `unit`."""

    def __init__(self, unit: str) -> None:
        self.unit: Final = unit

    def arguments(self) -> tuple[object, ...]:
        return (self.unit,)

    def __str__(self) -> str:
        return f"pick {self.unit}"


class PointStep(Step):
    """A step that names a `unit` and one point, its `destination`."""

    def __init__(self, unit: str, x: int, y: int, index: int = -1) -> None:
        self.unit: Final = unit
        self.x: Final = x
        self.y: Final = y
        self.index: Final = index

    @property
    def destination(self) -> InchPoint:
        return point_in_inches(self.x, self.y)

    def arguments(self) -> tuple[object, ...]:
        return self.unit, self.x, self.y

    def __str__(self) -> str:
        return f"{self.kind} {self.unit} {point_text(self.x, self.y)}"


class Place(PointStep):
    """A3: deploy `unit` at `destination`."""

    @property
    def kind(self) -> str:
        return "place"


class LayTrap(PointStep):
    """A29: `unit` lays a trap at `destination`."""

    @property
    def kind(self) -> str:
        return "trap"


class Build(PointStep):
    """A31: `unit` sets down what it builds at `destination`."""

    @property
    def kind(self) -> str:
        return "build"


class Heal(Step):
    """A30: `unit` heals its ally `target`."""

    def __init__(self, unit: str, target: str) -> None:
        self.unit: Final = unit
        self.target: Final = target

    def arguments(self) -> tuple[object, ...]:
        return self.unit, self.target

    def __str__(self) -> str:
        return f"heal {self.unit} {self.target}"


class Move(Step):
    """A9: `unit` follows `path`, each corner after the start, by Rocket Jump (A15) if `jump`."""

    def __init__(self, unit: str, corners: Path, jump: bool = False, index: int = -1) -> None:
        self.unit: Final = unit
        self.corners: Final = corners
        self.jump: Final = jump
        self.index: Final = index

    @property
    def kind(self) -> str:
        return "jump" if self.jump else "move"

    @property
    def path(self) -> tuple[InchPoint, ...]:
        return tuple(path_in_inches(self.corners))

    @property
    def destination(self) -> InchPoint:
        x, y = self.corners[-1]
        return point_in_inches(x, y)

    def arguments(self) -> tuple[object, ...]:
        return self.unit, self.corners, self.jump

    def __str__(self) -> str:
        corners = [point_text(x, y) for x, y in self.corners]
        return " ".join([self.kind, self.unit, *corners])


class Attack(Step):
    """A11: `unit` attacks `targets`. A flame with none named takes every enemy that it can."""

    def __init__(
        self,
        unit: str,
        targets: tuple[str, ...],
        steady: bool = False,
        index: int = -1,
        target_index: int = -1,
    ) -> None:
        self.unit: Final = unit
        self.targets: Final = targets
        self.steady: Final = steady
        self.index: Final = index
        self.target_index: Final = target_index

    @property
    def kind(self) -> str:
        return "attack"

    @property
    def target(self) -> str | None:
        """The first of the targets, if any is named."""
        return self.targets[0] if self.targets else None

    def arguments(self) -> tuple[object, ...]:
        return self.unit, self.targets, self.steady

    def __str__(self) -> str:
        return " ".join(["attack", self.unit, *self.targets]) + (" steady" if self.steady else "")


class Fire(Step):
    """A19: take the reaction shot."""

    def __str__(self) -> str:
        return "fire"


FIRE: Final = Fire()
