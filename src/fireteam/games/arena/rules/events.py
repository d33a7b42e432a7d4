"""What happens in Arena, with its arithmetic. Points and lengths are inches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from fireteam.engine.events import Event, Fact, Json, Names
from fireteam.engine.wording import listed
from fireteam.games.arena.rules.lengths import InchPoint
from fireteam.games.arena.rules.wording import WORDING, dice_text


def _sum(terms: list[int]) -> str:
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(terms[0])


def point_words(at: InchPoint) -> str:
    return f"{at[0]:g},{at[1]:g}"


@dataclass(frozen=True)
class Placed(Event):
    rule: ClassVar[str] = "A3"
    unit: str
    at: InchPoint

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} deployed at {point_words(self.at)}."


def round_of(turn: int) -> int:
    """A round is one turn of each side. Both are counted from 1."""
    return (turn + 1) // 2


@dataclass(frozen=True)
class TurnBegan(Event):
    rule: ClassVar[str] = "A4"
    side: str
    number: int

    def tell(self, names: Names) -> str:
        return f"Round {round_of(self.number)}: {names[self.side]}'s turn."

    def facts(self) -> Iterator[Fact]:
        yield Fact("turn", self.side)


@dataclass(frozen=True)
class Moved(Event):
    """One stretch of a move, from its start or an interruption to its end or the next."""

    rule: ClassVar[str] = "A9"
    unit: str
    path: list[InchPoint]
    length: float
    gait: str
    arrived: bool

    def tell(self, names: Names) -> str:
        name, end = names[self.unit], point_words(self.path[-1])
        if not self.length:
            return f"{name} stopped at {end}."
        going_on = "." if self.arrived else ", still on the move."
        return f"{name} {WORDING[self.gait].did} {self.length:g} in to {end}{going_on}"

    def facts(self) -> Iterator[Fact]:
        if self.arrived:
            yield Fact("stood", self.unit, at=self.path[-1])
            # A jump is counted when it is paid for.
            if self.gait not in ("walk", "jump"):
                yield Fact("used", self.unit, name=self.gait)


@dataclass(frozen=True)
class Jumped(Event):
    rule: ClassVar[str] = "A15"
    unit: str
    at: InchPoint
    cost: int
    before: int

    def tell(self, names: Names) -> str:
        left = f"{self.before} − {self.cost} = {self.before - self.cost} health"
        return f"{names[self.unit]} made a Rocket Jump: {left}."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="jump")


@dataclass(frozen=True)
class Attacked(Event):
    """`lines` has the line of sight to each target."""

    rule: ClassVar[str] = "A11"
    unit: str
    targets: list[str]
    lines: list[tuple[InchPoint, InchPoint]]
    abilities: list[str]

    def tell(self, names: Names) -> str:
        used = [WORDING[key] for key in (*self.abilities, "shot")]
        verb = next(each.did for each in used if each.did)
        targets = listed(names[each] for each in self.targets)
        return f"{names[self.unit]} {verb} {targets}{''.join(each.manner for each in used)}."

    def facts(self) -> Iterator[Fact]:
        for ability in self.abilities:
            yield Fact("used", self.unit, name=ability)


@dataclass(frozen=True)
class Swung(Event):
    rule: ClassVar[str] = "A14"
    unit: str
    target: str

    def tell(self, names: Names) -> str:
        return f"BOINK! {names[self.unit]} batted {names[self.target]} in passing."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="bat")


@dataclass(frozen=True)
class Fired(Event):
    rule: ClassVar[str] = "A19"
    unit: str
    target: str

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} opened fire on the moving {names[self.target]}."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="reaction")


@dataclass(frozen=True)
class Passed(Event):
    rule: ClassVar[str] = "A19"
    unit: str
    target: str

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} let {names[self.target]} go by, and kept the shot."


@dataclass(frozen=True)
class Aimed(Event):
    rule: ClassVar[str] = "A21"
    unit: str
    faces: list[int]
    needs: int
    hit: bool

    def tell(self, names: Names) -> str:
        result = "a hit" if self.hit else "a miss"
        return f"{names[self.unit]} aimed {_sum(self.faces)}, needing {self.needs}: {result}."


@dataclass(frozen=True)
class Rolled(Event):
    """Damage dice. `before` is the sum that they add to; `added` is the dice that criticals add."""

    rule: ClassVar[str] = "A12"
    unit: str
    cause: str
    faces: list[int]
    critical_from: int
    before: int
    added: int

    def tell(self, names: Names) -> str:
        if self.before:
            text = f"With criticals: {_sum([self.before, *self.faces])}"
        else:
            text = f"{names[self.unit]} rolled {_sum(self.faces)} for {WORDING[self.cause].damage}"
        return f"{text}; {dice_text(self.added)} more for criticals." if self.added else f"{text}."


@dataclass(frozen=True)
class Splashed(Event):
    rule: ClassVar[str] = "A16"
    unit: str
    victims: list[str]
    reach: float

    def tell(self, names: Names) -> str:
        victims = listed(names[victim] for victim in self.victims)
        return f"The blast caught {victims}, within {self.reach:g} in of the target."

    def facts(self) -> Iterator[Fact]:
        yield Fact("used", self.unit, name="splash")


@dataclass(frozen=True)
class Damaged(Event):
    """`source` stood at `origin`; it is empty for a unit that was burning when the game began."""

    unit: str
    at: InchPoint
    cause: str
    amount: int
    before: int
    source: str
    origin: InchPoint

    def tell(self, names: Names) -> str:
        left = self.before - self.amount
        health = f"{self.before} − {self.amount} " + (f"= {left}" if left >= 0 else "leaves no")
        cause = WORDING[self.cause].damage
        return f"{names[self.unit]} took {self.amount} from {cause}: {health} health."

    def facts(self) -> Iterator[Fact]:
        lost = min(self.amount, self.before)
        yield Fact("taken", self.unit, lost, self.at)
        if self.source:
            yield Fact("dealt", self.source, lost, self.origin)

    def to_json(self, names: Names) -> Json:
        return {**super().to_json(names), "rule": WORDING[self.cause].rule}


@dataclass(frozen=True)
class Ignited(Event):
    rule: ClassVar[str] = "A18"
    unit: str
    at: InchPoint

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} is burning."


@dataclass(frozen=True)
class Removed(Event):
    rule: ClassVar[str] = "A11"
    unit: str
    at: InchPoint

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} is out."

    def facts(self) -> Iterator[Fact]:
        yield Fact("fell", self.unit, at=self.at)


@dataclass(frozen=True)
class Won(Event):
    rule: ClassVar[str] = "A5"
    side: str

    def tell(self, names: Names) -> str:
        return f"{names[self.side]} won: no enemy is left."


@dataclass(frozen=True)
class Stalled(Event):
    rule: ClassVar[str] = "A5"
    turns: int

    def tell(self, names: Names) -> str:
        return f"The game is drawn: nobody was hurt in {self.turns} turns."
