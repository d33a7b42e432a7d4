"""What happens in Strike Teams. Squares are names, and `ap` and `cp` are what was paid."""

from collections.abc import Iterable
from dataclasses import dataclass

from fireteam.engine.events import Event, Fact, Names
from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules.squares import centre, square_named


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def price(ap: int, cp: int) -> str:
    if not cp:
        return f"{ap} AP"
    return f"{ap} AP + {cp} CP" if ap else f"{cp} CP"


def _place(square: str) -> tuple[float, float]:
    return centre(square_named(square))


@dataclass(frozen=True)
class StageBegan(Event):
    rule = "S28"
    stage: int
    name: str

    def tell(self, names: Names) -> str:
        return f"Stage {self.stage} began: {self.name}."


@dataclass(frozen=True)
class RoundBegan(Event):
    rule = "S3"
    round: int
    heroes: int
    mastermind: int

    def tell(self, names: Names) -> str:
        dials = f"Heroes {self.heroes} CP, Mastermind {self.mastermind} CP"
        return f"Round {self.round} began, and the dials rose: {dials}."


@dataclass(frozen=True)
class TurnBegan(Event):
    rule = "S4"
    side: str

    def tell(self, names: Names) -> str:
        return f"The turn passed to the {names[self.side]}."

    def facts(self) -> Iterable[Fact]:
        return [Fact("turn", self.side)]


@dataclass(frozen=True)
class Activated(Event):
    """`cards` are the continuous modifiers at work."""

    rule = "S5"
    character: str
    saved: int
    income: int
    total: int
    cards: list[str]

    def tell(self, names: Names) -> str:
        gained = self.saved + self.income
        capped = f", capped at {self.total}" if gained > self.total else ""
        points = f"{self.saved} saved + {self.income} income = {gained} AP{capped}"
        return f"{names[self.character]} activated: {points}."

    def facts(self) -> Iterable[Fact]:
        return [Fact("used", self.character, name=card) for card in self.cards]


@dataclass(frozen=True)
class Healed(Event):
    rule = "S32"
    figure: str
    healed: int
    wounds: int

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} {self.recovery()}."

    def recovery(self) -> str:
        return f"regained {self.healed} health{'' if self.wounds else ', and is unhurt'}"


@dataclass(frozen=True)
class Rested(Healed):
    rule = "S5"

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} rested and {self.recovery()}."


@dataclass(frozen=True)
class ActivationEnded(Event):
    rule = "S4"
    character: str
    saved: int

    def tell(self, names: Names) -> str:
        return f"{names[self.character]} finished, keeping {self.saved} AP."


@dataclass(frozen=True)
class Travelled(Event):
    """`path` starts with the square that the figure left."""

    figure: str
    path: list[str]

    def journey(self) -> str:
        return f"{count(len(self.path) - 1, 'square')} from {self.path[0]} to {self.path[-1]}"

    def facts(self) -> Iterable[Fact]:
        return [Fact("stood", self.figure, at=_place(self.path[-1]))]


@dataclass(frozen=True)
class Moved(Travelled):
    rule = "S12"
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        penalty = self.ap + self.cp - (len(self.path) - 1)
        extra = f", {penalty} of it in penalties" if penalty else ""
        return f"{names[self.figure]} moved {self.journey()} for {price(self.ap, self.cp)}{extra}."


@dataclass(frozen=True)
class Flew(Travelled):
    rule = "S14"

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} sped {self.journey()}."


@dataclass(frozen=True)
class Pushed(Travelled):
    rule = "S31"

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} was pushed {self.journey()}."


@dataclass(frozen=True)
class Attacked(Event):
    """`target` is a figure's id, an object's square, or empty."""

    rule = "S15"
    figure: str
    name: str
    target: str
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        target = f" on {names.get(self.target, self.target)}" if self.target else ""
        return f"{names[self.figure]} used {self.name}{target} for {price(self.ap, self.cp)}."


@dataclass(frozen=True)
class CardUsed(Attacked):
    rule = "S7"
    card: str

    def facts(self) -> Iterable[Fact]:
        return [Fact("used", self.figure, name=self.card)]


@dataclass(frozen=True)
class Ran(CardUsed):
    """A Run or a March was paid for. The move itself is a `Flew`."""

    rule = "S35"


@dataclass(frozen=True)
class CardTriggered(Event):
    rule = "S40"
    figure: str
    card: str
    name: str

    def tell(self, names: Names) -> str:
        return f"{self.name} was triggered for {names[self.figure]}."

    def facts(self) -> Iterable[Fact]:
        return [Fact("used", self.figure, name=self.card)]


@dataclass(frozen=True)
class Gained(Event):
    """`ap` and `cp` are what was added, after the limit of 12."""

    rule = "S40"
    figure: str
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} gained {price(self.ap, self.cp)}."


@dataclass(frozen=True)
class Stunned(Event):
    rule = "S37"
    figure: str

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} was stunned, and can only advance and make primary attacks."


@dataclass(frozen=True)
class ObjectThrown(Event):
    """The object on `square` became rubble. `at` is the target's square."""

    rule = "S38"
    figure: str
    material: str
    square: str
    at: str

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} threw the {names[self.material]} from {self.square}."


@dataclass(frozen=True)
class TurretEvent(Event):
    """`figure` is the turret's owner."""

    rule = "S39"
    figure: str
    card: str
    square: str


@dataclass(frozen=True)
class TurretSet(TurretEvent):
    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} set a turret on {self.square}."


@dataclass(frozen=True)
class TurretFired(TurretEvent):
    target: str

    def tell(self, names: Names) -> str:
        return f"The turret on {self.square} fired at {names[self.target]}."


@dataclass(frozen=True)
class TurretRemoved(TurretEvent):
    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} lost the turret on {self.square}."


@dataclass(frozen=True)
class Blasted(Event):
    rule = "S30"
    square: str
    radius: int

    def tell(self, names: Names) -> str:
        return f"The blast spread {count(self.radius, 'square')} from {self.square}."


@dataclass(frozen=True)
class Reacted(Event):
    rule = "S18"
    figure: str
    reaction: str
    name: str
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} reacted with {self.name} for {price(self.ap, self.cp)}."

    def facts(self) -> Iterable[Fact]:
        return [Fact("used", self.figure, name=self.reaction)]


@dataclass(frozen=True)
class Passed(Event):
    rule = "S18"
    figure: str

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} did not react."


@dataclass(frozen=True)
class Wounded(Event):
    """A hit landed, even if it did no damage. `cards` are the target's continuous defenses."""

    rule = "S19"
    figure: str
    square: str
    attacker: str
    origin: str
    sum: str
    damage: int
    wounds: int
    health: int
    cards: list[str]

    def tell(self, names: Names) -> str:
        left = max(0, self.health - self.wounds)
        return f"{names[self.figure]} took {self.sum} ({left} of {self.health} health left)."

    def facts(self) -> Iterable[Fact]:
        yield Fact("dealt", self.attacker, self.damage, _place(self.origin))
        yield Fact("taken", self.figure, self.damage, _place(self.square))
        for card in self.cards:
            yield Fact("used", self.figure, name=card)


@dataclass(frozen=True)
class Defeated(Event):
    """`points` are what the side `by` earned for it."""

    rule = "S20"
    figure: str
    square: str
    by: str
    points: int

    def tell(self, names: Names) -> str:
        earned = f": {count(self.points, 'point')} to the {names[self.by]}" if self.points else ""
        return f"{names[self.figure]} was defeated{earned}."

    def facts(self) -> Iterable[Fact]:
        return [Fact("fell", self.figure, at=_place(self.square))]


@dataclass(frozen=True)
class ObjectHit(Event):
    rule = "S21"
    material: str
    square: str
    sum: str
    strength: int
    destroyed: bool

    def tell(self, names: Names) -> str:
        outcome = "turned to rubble" if self.destroyed else "held"
        thing = f"The {names[self.material]} on {self.square}"
        return f"{thing} took {self.sum} against strength {self.strength}, and {outcome}."


@dataclass(frozen=True)
class Respawned(Event):
    rule = "S22"
    figure: str
    square: str

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} respawned on {self.square}, safe for the enemy's next turn."


@dataclass(frozen=True)
class HenchmanRespawned(Respawned):
    rule = "S23"
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} respawned on {self.square} for {price(self.ap, self.cp)}."


@dataclass(frozen=True)
class HeldBack(Event):
    rule = "S23"

    def tell(self, names: Names) -> str:
        return "The Mastermind passed up the chance to respawn."


@dataclass(frozen=True)
class SpawnDestroyed(Event):
    rule = "S24"
    figure: str
    square: str
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        paid = price(self.ap, self.cp)
        return f"{names[self.figure]} destroyed the white point on {self.square} for {paid}."


@dataclass(frozen=True)
class MarkerEvent(Event):
    rule = "S41"
    figure: str
    square: str


@dataclass(frozen=True)
class Freed(MarkerEvent):
    ap: int
    cp: int

    def tell(self, names: Names) -> str:
        paid = price(self.ap, self.cp)
        return f"{names[self.figure]} freed the captive on {self.square} for {paid}."


@dataclass(frozen=True)
class CaseTaken(MarkerEvent):
    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} picked up the case on {self.square}."


@dataclass(frozen=True)
class CaseDropped(MarkerEvent):
    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} dropped a case on {self.square}."


@dataclass(frozen=True)
class CaseDelivered(MarkerEvent):
    def tell(self, names: Names) -> str:
        return f"{names[self.figure]} delivered a case to {self.square}."


@dataclass(frozen=True)
class EscortMoved(Event):
    rule = "S41"
    origin: str
    square: str

    def tell(self, names: Names) -> str:
        return f"The escort went on from {self.origin} to {self.square}."


@dataclass(frozen=True)
class EscortWaited(Event):
    rule = "S41"
    square: str
    why: str

    def tell(self, names: Names) -> str:
        return f"The escort stayed on {self.square}: {self.why}."


@dataclass(frozen=True)
class ObjectiveScored(Event):
    rule = "S34"
    title: str
    heroes: int
    mastermind: int

    def tell(self, names: Names) -> str:
        return f"{self.title} scored: Heroes {self.heroes}, Mastermind {self.mastermind}."


@dataclass(frozen=True)
class GameEnded(Event):
    rule = "S26"
    winner: str
    heroes: int
    mastermind: int

    def tell(self, names: Names) -> str:
        low, high = sorted((self.heroes, self.mastermind))
        if self.winner != DRAW and low == high:
            return f"The {names[self.winner]} won the tie, {high} to {low}."
        if self.winner == DRAW:
            return f"The game was drawn, {high} to {low}."
        return f"The {names[self.winner]} won, {high} to {low}."
