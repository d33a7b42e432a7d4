"""Abilities and their effects, as records: what each costs, when it works and what it is like.

What an effect does to a position is in `effects.py`.
"""

from enum import Enum
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


class AbilityTiming(Enum):
    ACTION = "action"
    REACTION = "reaction"
    CONTINUOUS = "continuous"
    TRIGGERED = "triggered"


class Trigger(Enum):
    """S40: what happens to a triggered card's holder, or what she does, to set it off."""

    ACTIVATES = "activates"
    WOUNDED = "wounded"
    DEFEATS = "defeats"


NEVER_FULL: Final = 1 << 20
"""The `full_at` of an ability whose card has no wound slots."""


class EffectTiming(Enum):
    ON_USE = "when the action is used, or the reaction's user has survived the attack"
    ON_WOUND = "when one of the ability's hits wounds a figure without defeating it"
    ON_DEFENSE = "when an attack's damage is worked out"
    ALWAYS = "from the start of the game"


class Target:
    """What an ability is used on. `number` is its place in `GameConfig.targets`."""

    def __init__(self, ident: str) -> None:
        self.id: Final = ident
        self.number: i64 = 0


NO_TARGET: Final = Target("")


class Defense:
    """S19: points of each type."""

    def __init__(self, armor: i64 = 0, dodge: i64 = 0, obstruction: i64 = 0) -> None:
        self.armor: Final = armor
        self.dodge: Final = dodge
        self.obstruction: Final = obstruction


NO_DEFENSE: Final = Defense()


def total_defense(parts: list[Defense]) -> Defense:
    return Defense(sum([part.armor for part in parts]), sum([part.dodge for part in parts]))


class AttackValues:
    """S16: `range` is 1 for melee."""

    def __init__(self, strength: i64, farthest: i64, ignores: Defense) -> None:
        self.strength: Final = strength
        self.range: Final = farthest
        self.ranged: Final = farthest > 1
        self.ignores: Final = ignores

    def in_range(self, distance: i64) -> bool:
        """S16: melee hits at distance 1, and ranged from distance 2."""
        return distance <= self.range and distance > i64(self.ranged)


class MoveValues:
    """S14: how a movement power moves its user.

    S35: with `avoids_penalties`, it takes no step for which an advance would pay a penalty.
    """

    def __init__(
        self, squares: i64, straight: bool, through_enemies: bool, avoids_penalties: bool = False
    ) -> None:
        self.squares: Final = squares
        self.straight: Final = straight
        self.through_enemies: Final = through_enemies
        self.avoids_penalties: Final = avoids_penalties


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """One thing that an ability does. `key` names it in packs and in snapshots.

    Each kind sets the fields that describe it. Bots and previews read them, and never its class.
    """

    def __init__(self, key: str, timing: EffectTiming = EffectTiming.ON_USE) -> None:
        self.key: Final = key
        self.timing: Final = timing
        self.needs_target = False
        self.counts_as_attack = False  # S8: it makes hits, so it is a henchman's one attack
        self.attack: AttackValues | None = None  # what it aims at the target
        self.move: MoveValues | None = None
        self.defense: Defense = NO_DEFENSE
        self.radius: i64 = 0  # how far from the target its hits can fall
        self.push = 0  # how far it moves a figure that is wounded
        self.stuns = False  # S37: whether it stuns a figure that is wounded
        self.heaviest: i64 = 0  # S38: the greatest material strength that it throws
        self.turret: AttackValues | None = None  # S39: its turret's, which also hits at distance 1
        self.gain_ap: i64 = 0  # S40
        self.gain_cp: i64 = 0


class Ability:
    """An Action Card, or the primary attack, Run, March or reaction on a Character Card.

    The primary attack's `id` is empty. `bit` marks a card as spent, and is 0 if it never is.
    Every character who holds a card has an `Ability` of her own for it.
    `cost` is the printed one; `payment.ability_cost` gives the cost in a position.
    """

    def __init__(
        self,
        ident: str,
        name: str,
        timing: AbilityTiming,
        cost: i64,
        bit: int,
        effects: list[Effect],
    ) -> None:
        self.id: Final = ident
        self.name: Final = name
        self.timing: Final = timing
        self.cost: Final = cost
        self.bit: Final = bit
        self.effects: Final = effects
        self.index: i64 = 0  # its place among its character's abilities of that timing
        self.full_at: i64 = NEVER_FULL  # S36: its holder's wounds at which its card is full
        self.slots: i64 = 0  # S36: those of an Action Card
        self.when: Trigger | None = None  # S40
        self.is_run = False  # S35: it is a Run or a March, and a figure has one in a round
        self.is_march = False
        self.is_primary: Final = not ident
        # What the effects say of themselves, taken together.
        self.needs_target: Final = any(effect.needs_target for effect in effects)
        self.counts_as_attack: Final = any(effect.counts_as_attack for effect in effects)
        self.attack: Final = next((each.attack for each in effects if each.attack), None)
        self.move: Final = next((each.move for each in effects if each.move), None)
        self.defense: Final = total_defense([effect.defense for effect in effects])
        self.radius: Final = max([effect.radius for effect in effects])
        self.push: Final = sum([effect.push for effect in effects])
        self.stuns: Final = any(effect.stuns for effect in effects)
        self.heaviest: Final = max([effect.heaviest for effect in effects])
        self.turret: Final = next((each.turret for each in effects if each.turret), None)
        self.gain_ap: Final = sum([effect.gain_ap for effect in effects])
        self.gain_cp: Final = sum([effect.gain_cp for effect in effects])
        self.targeting_effects: Final = vec[Effect]([each for each in effects if not each.move])
        """Those that can limit its targets. A move only changes where they are sought from."""
        self.other_effects: Final = [
            each
            for each in effects
            if not (each.counts_as_attack or each.move or each.push or each.stuns or each.heaviest)
        ]
        """Those that neither move nor go with an attack. Try them on a copy to see the result."""
