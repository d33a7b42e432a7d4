"""The steps as bot authors make them: in inches, where the rules' constructors take hundredths.

Each class here makes an instance of its base, and counts every instance of its base as its own. So
a step that a bot makes is no different from one that `choices()` lists.
"""

from collections.abc import Iterable
from typing import cast

from fireteam.engine.errors import FireteamError
from fireteam.games.arena.queries.arguments import checked_point, unit_id, unit_ids
from fireteam.games.arena.rules import steps
from fireteam.games.arena.rules.lengths import InchPoint


class _SameAsBase(type):
    def __instancecheck__(cls, step: object) -> bool:
        return isinstance(step, cls.__bases__)


class Place(steps.Place, metaclass=_SameAsBase):
    """A3: deploy `unit` at `destination`."""

    def __new__(cls, unit: str, destination: InchPoint) -> "Place":
        return cast(Place, steps.Place(unit_id(unit), *checked_point(destination)))


class Move(steps.Move, metaclass=_SameAsBase):
    """A9: `unit` follows `path`, each corner after the start, by Rocket Jump (A15) if `jump`."""

    def __new__(cls, unit: str, path: Iterable[InchPoint], jump: bool = False) -> "Move":
        corners = tuple(map(checked_point, path))
        if not corners:
            raise FireteamError("the path is empty; give each corner after the start")
        return cast(Move, steps.Move(unit_id(unit), corners, bool(jump)))


class Attack(steps.Attack, metaclass=_SameAsBase):
    """A11: `unit` attacks one target or a list. A flame with none takes every enemy that it can."""

    def __new__(
        cls, unit: str, targets: str | Iterable[str] = (), steady: bool = False
    ) -> "Attack":
        return cast(Attack, steps.Attack(unit_id(unit), unit_ids(targets), bool(steady)))


class Pick(steps.Pick, metaclass=_SameAsBase):
    """A27: draft `unit`."""

    def __new__(cls, unit: str) -> "Pick":
        return cast(Pick, steps.Pick(unit_id(unit)))


class LayTrap(steps.LayTrap, metaclass=_SameAsBase):
    """A29: `unit` lays a trap at `destination`."""

    def __new__(cls, unit: str, destination: InchPoint) -> "LayTrap":
        return cast(LayTrap, steps.LayTrap(unit_id(unit), *checked_point(destination)))


class Heal(steps.Heal, metaclass=_SameAsBase):
    """A30: `unit` heals its ally `target`."""

    def __new__(cls, unit: str, target: str) -> "Heal":
        return cast(Heal, steps.Heal(unit_id(unit), unit_id(target)))


class Build(steps.Build, metaclass=_SameAsBase):
    """A31: `unit` sets down what it builds at `destination`."""

    def __new__(cls, unit: str, destination: InchPoint) -> "Build":
        return cast(Build, steps.Build(unit_id(unit), *checked_point(destination)))
