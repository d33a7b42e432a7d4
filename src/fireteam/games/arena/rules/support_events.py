"""A27 to A33: the events of the draft, traps, healing, building and cloaks. Points are inches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from fireteam.engine.events import Event, Fact, Names
from fireteam.games.arena.rules.events import point_words
from fireteam.games.arena.rules.lengths import InchPoint


def _regained(before: int, amount: int) -> str:
    return f"{before} + {amount} = {before + amount} health"


@dataclass(frozen=True)
class Picked(Event):
    rule: ClassVar[str] = "A27"
    unit: str

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} was picked."


@dataclass(frozen=True)
class TrapLaid(Event):
    rule: ClassVar[str] = "A29"
    unit: str
    at: InchPoint
    radius: float

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} laid a trap at {point_words(self.at)}."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="traps")


@dataclass(frozen=True)
class TrapTriggered(Event):
    """`unit` laid the trap, and `target` set it off."""

    rule: ClassVar[str] = "A29"
    unit: str
    at: InchPoint
    target: str

    def tell(self, names: Names) -> str:
        return f"{names[self.target]} set off the trap at {point_words(self.at)}."


@dataclass(frozen=True)
class TrapRemoved(Event):
    """It went without going off: `unit` laid one too many, or is out."""

    rule: ClassVar[str] = "A29"
    unit: str
    at: InchPoint

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]}'s trap at {point_words(self.at)} is gone."


@dataclass(frozen=True)
class Healed(Event):
    """`target` stands at `at`."""

    rule: ClassVar[str] = "A30"
    unit: str
    target: str
    at: InchPoint
    amount: int
    before: int

    def tell(self, names: Names) -> str:
        health = _regained(self.before, self.amount)
        return f"{names[self.unit]} healed {names[self.target]}: {health}."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="heal")


@dataclass(frozen=True)
class Built(Event):
    rule: ClassVar[str] = "A31"
    unit: str
    built: str
    at: InchPoint
    health: int

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} built {names[self.built]} at {point_words(self.at)}."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="build")


@dataclass(frozen=True)
class Cloaked(Event):
    rule: ClassVar[str] = "A32"
    unit: str

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} is cloaked again."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="cloak")


@dataclass(frozen=True)
class Uncloaked(Event):
    rule: ClassVar[str] = "A32"
    unit: str

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} is no longer cloaked."


@dataclass(frozen=True)
class HealthPackTaken(Event):
    rule: ClassVar[str] = "A33"
    unit: str
    at: InchPoint
    amount: int
    before: int

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} took a health pack: {_regained(self.before, self.amount)}."


@dataclass(frozen=True)
class HealthPackReturned(Event):
    rule: ClassVar[str] = "A33"
    at: InchPoint

    def tell(self, names: Names) -> str:
        return f"The health pack at {point_words(self.at)} is back."
