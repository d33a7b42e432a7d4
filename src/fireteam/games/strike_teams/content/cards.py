"""Action Cards in a pack. Each kind of effect has its keys, checks and wording in one class here.

Its rule is in `rules/effects.py`. These models are also part of the JSON Schema.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from fireteam.engine.errors import Fault
from fireteam.engine.protocols.workshop import CardLine
from fireteam.files.validation import Id, Model, Normalized, Numeric, Title
from fireteam.games.strike_teams.rules import effects
from fireteam.games.strike_teams.rules.abilities import (
    AttackValues,
    Defense,
    Effect,
    EffectTiming,
    MoveValues,
)

Points = Annotated[int, Field(ge=0, le=12), Numeric]
Strength = Annotated[int, Field(ge=1, le=20), Numeric]
Amount = Annotated[int, Field(ge=0, le=20), Numeric]
Squares = Annotated[int, Field(ge=1, le=8), Numeric]
Bonus = Annotated[int, Field(ge=0, le=6), Numeric]
_USUAL_RANGE = 3


class EffectModel(Model):
    """A `key` is this effect's dotted key in the pack, such as `cards.jet-boots.move`."""

    timings: ClassVar[tuple[str, ...]] = ("action",)
    """Those of the cards that it works on."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        """The effect in play, for a holder whose continuous cards add `bonus` (S33)."""
        raise NotImplementedError

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        """What is printed on the card. Each line can be marked as the rulebook's or ours."""
        raise NotImplementedError

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        """What keeps it from working with the card's other effects."""
        yield from ()


def amounts(values: Model, model: type[Model]) -> dict[str, str]:
    """Such as "2 armor", for each of the model's fields that is not 0."""
    numbers = {name: getattr(values, name) for name in model.model_fields}
    return {name: f"{number} {name}" for name, number in numbers.items() if number}


def _amount_lines(label: str, values: Model, key: str) -> Iterator[CardLine]:
    for name, text in amounts(values, type(values)).items():
        yield CardLine(label, text, (f"{key}.{name}",))


class MovementPower(EffectModel):
    """A movement power. It pays no penalties."""

    squares: Squares
    """How far it goes at most."""
    straight: bool = False
    """Whether it must follow a row, column or diagonal."""
    through_enemies: bool = False
    """Whether it may cross enemies."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return effects.MoveEffect(MoveValues(self.squares, self.straight, self.through_enemies))

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        manner = ", straight" * self.straight + ", through enemies" * self.through_enemies
        yield CardLine("Move", f"up to {self.squares}{manner}", (f"{key}.squares",))


class Heal(EffectModel):
    """Removes wounds from its user or an ally."""

    wounds: Strength
    """How many at most."""
    range: Annotated[int, Field(ge=0, le=8), Numeric] = 0
    """How far away the ally may be; 0 heals only the user."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return effects.HealEffect(self.wounds, self.range)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        whom = f", self or an ally within {self.range}" if self.range else ", self"
        yield CardLine("Heal", f"{self.wounds}{whom}", (key,))

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if self.range and (card.attack or card.area):
            yield Fault(f"{key}.range", "a card that attacks heals only its user; set it to 0")


class Defend(EffectModel):
    """Defense against an attack."""

    timings = ("reaction", "continuous")
    armor: Amount = 0
    """Points of armor."""
    dodge: Amount = 0
    """Points of dodge."""

    def rule(self, card: ActionCard | None, bonus: Modify) -> Effect:
        return effects.DefendEffect(Defense(self.armor, self.dodge))

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        return _amount_lines("Adds", self, key)


class Ignores(Defend):
    """Points of defense that an attack ignores."""

    obstruction: Amount = 0
    """Points of obstruction."""


class TargetedAttack(EffectModel):
    """An attack on one enemy or object."""

    reach: Annotated[Literal["melee", "ranged"], Normalized]
    """Melee hits an adjacent square; ranged hits from 2 squares away up to its range."""
    strength: Strength
    """Wounds dealt to a target with no defense."""
    range: Annotated[int, Field(ge=2, le=8), Numeric] = _USUAL_RANGE
    """The farthest that a ranged attack hits."""
    ignores: Ignores = Ignores()
    """Points of defense that it ignores."""

    def rule(self, card: ActionCard | None, bonus: Modify) -> Effect:
        farthest = self.range + bonus.range if self.reach == "ranged" else 1
        ignores = Defense(self.ignores.armor, self.ignores.dodge, self.ignores.obstruction)
        return effects.AttackEffect(AttackValues(self.strength + bonus.strength, farthest, ignores))

    def lines(self, card: ActionCard | None, key: str, title: str = "Attack") -> Iterator[CardLine]:
        yield CardLine(title, self.reach, (f"{key}.reach",))
        yield CardLine("Strength", str(self.strength), (f"{key}.strength",))
        if self.reach == "ranged" and self.range != _USUAL_RANGE:
            yield CardLine("Range", f"up to {self.range}", (f"{key}.range",))
        yield from _amount_lines("Ignores", self.ignores, f"{key}.ignores")


class Area(EffectModel):
    """A blast round the card's target, or round its user if the card has no attack."""

    radius: Annotated[int, Field(ge=1, le=3), Numeric] = 1
    """How many squares it spreads."""
    strength: Strength
    """Its strength against each enemy caught."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        around_target = card.attack is not None
        return effects.AreaEffect(self.strength + bonus.strength, self.radius, around_target)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        middle = "target" if card.attack else "user"
        text = f"strength {self.strength} within {self.radius} of the {middle}"
        yield CardLine("Area", text, (key,))


class Push(EffectModel):
    """Pushes each figure that the card wounds away from its user."""

    squares: Squares = 1
    """How far."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return effects.PushEffect(self.squares)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        yield CardLine("Push", f"{self.squares}, if wounded", (f"{key}.squares",))

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if not (card.attack or card.area):
            yield Fault(key, "pushes whoever the card wounds; add an attack or an area")


class Modify(EffectModel):
    """Lasting changes to the card's holder."""

    timings = ("continuous",)
    strength: Bonus = 0
    """Added to every attack and area."""
    range: Bonus = 0
    """Added to the range of every ranged attack."""
    income: Bonus = 0
    """Added to AP income."""
    health: Bonus = 0
    """Added to health."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        """Only a record: `game_config.py` adds it to the holder's values once, as `bonus`."""
        return Effect("modify", EffectTiming.ALWAYS)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        return _amount_lines("Adds", self, key)


class ActionCard(Model):
    """An Action Card: a timing, a cost and typed effects."""

    name: Title
    """Its title."""
    owner: Id
    """The character that holds it."""
    shared_with: Annotated[list[Id], Field(max_length=40)] | None = None
    """Other characters that hold it. Each has a copy of her own, and spends only that."""
    timing: Annotated[Literal["action", "reaction", "continuous"], Normalized] = "action"
    """Used in its holder's activation, used when she is attacked, or always at work."""
    cost: Points = 0
    """Its price in AP. A continuous card has none."""
    move: MovementPower | None = None
    """Action: moves its user, before any other effect."""
    heal: Heal | None = None
    """Action: removes wounds."""
    attack: TargetedAttack | None = None
    """Action: attacks one target."""
    area: Area | None = None
    """Action: attacks every enemy in a blast."""
    push: Push | None = None
    """Action: pushes whoever the attack or area wounds."""
    defend: Defend | None = None
    """Reaction or continuous: adds defense."""
    modify: Modify | None = None
    """Continuous: changes its holder's values."""

    def holders(self) -> list[str]:
        return [self.owner, *(self.shared_with or ())]

    def effects(self) -> dict[str, EffectModel]:
        """S29: those that it has, by key, in the order that they take effect."""
        return {key: value for key in EFFECT_MODELS if (value := getattr(self, key)) is not None}


EFFECT_MODELS: dict[str, type[EffectModel]] = {
    key: model
    for key, field in ActionCard.model_fields.items()
    for model in get_args(field.annotation)
    if isinstance(model, type) and issubclass(model, EffectModel)
}
