"""Action Cards in a pack. Each kind of effect has its keys, checks and wording in one class here.

Its rule is in `rules/`. These models are also part of the JSON Schema.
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
    NO_DEFENSE,
    AttackValues,
    Defense,
    Effect,
    EffectTiming,
    MoveValues,
)
from fireteam.games.strike_teams.rules.status_effects import GainEffect, StunEffect
from fireteam.games.strike_teams.rules.throwing import ThrowEffect
from fireteam.games.strike_teams.rules.turrets import TurretEffect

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

    timings = ("action", "triggered")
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
        elif self.range and card.timing == "triggered":
            yield Fault(f"{key}.range", "a triggered card heals only its holder; set it to 0")


class Gain(EffectModel):
    """Gives its user Action Points or Command Points, to at most 12 of each."""

    timings = ("action", "reaction", "triggered")
    ap: Bonus = 0
    """Added to her Action Points."""
    cp: Bonus = 0
    """Added to her side's Command Dial."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return GainEffect(self.ap, self.cp)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        for name in amounts(self, Gain):
            yield CardLine("Gain", f"{getattr(self, name)} {name.upper()}", (f"{key}.{name}",))

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if not (self.ap or self.cp):
            yield Fault(key, "gains nothing; give it ap or cp")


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

    timings = ("action", "triggered")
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

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if card.timing == "triggered" and card.when not in (None, "wounded"):
            cause = "a triggered card attacks only whoever wounded its holder"
            yield Fault(key, f'{cause}; set when = "wounded", or use an area')


class Throw(EffectModel):
    """The card's attack throws an adjacent object, which becomes rubble."""

    heaviest: Strength = 3
    """The greatest material strength that it can throw."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return ThrowEffect(self.heaviest)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        text = f"an adjacent object of strength {self.heaviest} or less"
        yield CardLine("Throws", text, (f"{key}.heaviest",))

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if not card.attack:
            yield Fault(key, "throws an object at the card's target; add an attack")


class Turret(EffectModel):
    """Sets a turret on its user's square. It attacks at once, and whenever she activates."""

    strength: Strength
    """Wounds dealt to a target with no defense."""
    range: Squares = _USUAL_RANGE
    """How far away the nearest enemy may be for it to attack."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return TurretEffect(AttackValues(self.strength, self.range, NO_DEFENSE))

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        yield CardLine("Turret", f"strength {self.strength}, range {self.range}", (key,))

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if card.attack or card.area:
            yield Fault(key, "makes the card's only attack; remove the attack or the area")


class Area(EffectModel):
    """A blast round the card's target, or round its user if the card has no attack."""

    timings = ("action", "triggered")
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


class WoundEffectModel(EffectModel):
    """An effect on each figure that the card wounds and does not defeat."""

    timings = ("action", "triggered")
    verb: ClassVar[str]

    def faults(self, card: ActionCard, key: str) -> Iterator[Fault]:
        if not (card.attack or card.area or card.turret):
            yield Fault(key, f"{self.verb} whoever the card wounds; add an attack or an area")


class Push(WoundEffectModel):
    """Pushes each figure that the card wounds away from its user."""

    verb = "pushes"
    squares: Squares = 1
    """How far."""

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return effects.PushEffect(self.squares)

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        yield CardLine("Push", f"{self.squares}, if wounded", (f"{key}.squares",))


class Stun(WoundEffectModel):
    """Whoever it wounds can only advance and make primary attacks until her next turn ends."""

    verb = "stuns"

    def rule(self, card: ActionCard, bonus: Modify) -> Effect:
        return StunEffect()

    def lines(self, card: ActionCard, key: str) -> Iterator[CardLine]:
        yield CardLine("Stun", "if wounded", (key,))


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
    timing: Annotated[Literal["action", "reaction", "continuous", "triggered"], Normalized] = (
        "action"
    )
    """Used in its holder's activation, used when she is attacked, always at work, or set off by
    itself."""
    when: Annotated[Literal["activates", "wounded", "defeats"], Normalized] | None = None
    """What sets off a triggered card: its holder activates, is wounded, or defeats an enemy."""
    cost: Points = 0
    """Its price in AP. A continuous or triggered card has none."""
    slots: Annotated[int, Field(ge=0, le=4), Numeric] = 0
    """Wound slots, which add to a hero's or villain's health. A full card costs 1 AP more."""
    build: Annotated[int, Field(ge=0, le=6), Numeric] = 0
    """Its price in build points before a mission; 0 for a starter card."""
    level: Annotated[int, Field(ge=0, le=5), Numeric] = 0
    """The least level at which it can be chosen."""
    move: MovementPower | None = None
    """Action: moves its user, before any other effect."""
    heal: Heal | None = None
    """Action or triggered: removes wounds."""
    gain: Gain | None = None
    """Action, reaction or triggered: gives AP or CP."""
    attack: TargetedAttack | None = None
    """Action: attacks one target. Triggered: attacks whoever wounded its holder."""
    throw: Throw | None = None
    """Action: the attack needs an adjacent object, and uses it up."""
    area: Area | None = None
    """Action or triggered: attacks every enemy in a blast."""
    turret: Turret | None = None
    """Action: sets a turret."""
    push: Push | None = None
    """Action or triggered: pushes whoever the card wounds."""
    stun: Stun | None = None
    """Action or triggered: stuns whoever the card wounds."""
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
