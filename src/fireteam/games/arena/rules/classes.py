"""A unit class: its abilities, and the ways to move and to attack that they add up to."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fireteam.games.arena.rules.geometry.plane import INCH

ANY_RANGE: Final = 300 * INCH
"""Longer than the diagonal of the largest table."""
CRITICAL: Final = 6

# Timings: when an ability takes effect. One with any timing but ALWAYS is a `triggers.Trigger`.
ALWAYS: Final = 0
OWN_MOVE: Final = 1
ENEMY_MOVE: Final = 2
OWN_ATTACK: Final = 3
DEALS_DAMAGE: Final = 4
TAKES_DAMAGE: Final = 5
ENEMY_STOPS: Final = 6


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability:
    """Each kind is a subclass in `abilities.py`. `key` is its entry in `WORDING`.

    An ability that rolls damage of its own has `dice`, and `reach` is the widest gap it crosses.
    """

    def __init__(self, key: str, timing: int = ALWAYS, dice: i64 = 0, reach: i64 = 0) -> None:
        self.key: Final = key
        self.timing: Final = timing
        self.dice: Final = dice
        self.reach: Final = reach
        # Whether only terrain blocks the sight that it needs.
        self.through_units = False
        # Whether it takes the place of the unit's attack in that turn.
        self.uses_attack = False
        # Whether events tell of its use, so that reports can count it.
        self.is_reported = True

    def modify(self, kind: UnitClass) -> None:
        """Make its lasting changes to the class that has it, once, as a game is set up."""

    def reach_for(self, kind: UnitClass) -> i64:
        """Its reach in a class, once all of that class's abilities have made their changes."""
        return self.reach

    def rewards_standing_still(self, kind: UnitClass) -> bool:
        """Whether it reads `Unit.stood_still` in this class. If none does, keys leave that out."""
        return False


class MoveType:
    """A9, A10: one way to move. `jump` tells whether its step is written `jump` or `move`."""

    def __init__(self, jump: bool, distance: i64) -> None:
        self.jump: Final = jump
        self.is_available = not jump
        self.distance = distance
        self.crosses_terrain = False
        self.crosses_enemies = False
        # The health that it costs.
        self.cost = 0
        # Its entry in `WORDING`.
        self.gait = "jump" if jump else "walk"


class AttackType:
    """A11: one way to attack.

    The `steady` way gives up that turn's move, and may take the same targets as the plain way.
    """

    def __init__(self, steady: bool, reach: i64, dice: i64) -> None:
        self.steady: Final = steady
        self.is_available = not steady
        self.range = reach
        self.dice = dice
        self.critical_from = CRITICAL
        # If there are any `near_dice`, they replace `dice` against a target within `near_range`.
        self.near_range: i64 = 0
        self.near_dice: i64 = 0
        # A28: if there are any `unseen_dice`, it needs no sight, and rolls those without it.
        self.unseen_dice: i64 = 0
        # A32: if there are any `cloaked_dice`, a cloaked unit rolls those within `cloaked_range`.
        self.cloaked_range: i64 = 0
        self.cloaked_dice: i64 = 0
        # If there are any `aim_dice`, the attack misses unless they add up to `aim_needs`.
        self.aim_dice = 0
        self.aim_needs = 0
        self.through_units = False
        self.hits_many = False
        self.rolls_per_target = False
        # Entries in `WORDING`: for its damage, for the attack itself, and for the abilities that
        # it uses. A steady attack also uses those of the plain one.
        self.cause = "shot"
        self.key = "steady" if steady else "shot"
        self.uses: Final[list[str]] = []


class HealType:
    """A30: in place of an attack, it restores `health` to an ally within `range`."""

    def __init__(self, reach: i64, health: int) -> None:
        self.range: Final = reach
        self.health: Final = health


class TrapType:
    """A29: in place of an attack, it lays a trap whose centre is within `reach` of its base."""

    def __init__(self, trigger: Ability, radius: i64, most: int) -> None:
        self.trigger: Final = trigger
        self.reach: Final = trigger.reach
        self.dice: Final = trigger.dice
        self.radius: Final = radius
        self.most: Final = most


class BuildType:
    """A31: in place of an attack, it sets down a unit of the class `unit` within `reach`."""

    def __init__(self, unit: str, reach: i64) -> None:
        self.unit: Final = unit
        self.reach: Final = reach


class UnitClass:
    """A unit card. Nothing changes it once its abilities have.

    Bots and previews read its ways to move and attack and its totals, and name no ability.
    """

    def __init__(
        self,
        key: str,
        name: str,
        health: int,
        move: i64,
        reach: i64,
        dice: i64,
        abilities: list[Ability],
    ) -> None:
        self.key: Final = key
        self.name: Final = name
        self.health: Final = health
        self.abilities: Final = abilities
        self.walk: Final = MoveType(False, move)
        self.jump: Final = MoveType(True, move)
        self.attack: Final = AttackType(False, reach, dice)
        self.steady_attack: Final = AttackType(True, reach, dice)
        # A18: the damage that those whom it hits take when their turn starts.
        self.delayed_damage = 0
        self.can_burn = True
        # What it may do in place of an attack.
        self.heal: HealType | None = None
        self.traps: TrapType | None = None
        self.build: BuildType | None = None
        # A32: while it is cloaked, it is a target only from within `cloak_range`.
        self.can_cloak = False
        self.cloak_range: i64 = 0
        # A31: a class that cannot move is one that units build, such as the sentry.
        self.is_built: Final = move == 0
        for ability in abilities:
            ability.modify(self)
        self.moves: Final = [way for way in (self.walk, self.jump) if way.is_available]
        self.attacks: Final = [way for way in (self.attack, self.steady_attack) if way.is_available]
        self.longest_move: Final[i64] = max([way.distance for way in self.moves])
        self.can_cross_terrain: Final = any(way.crosses_terrain for way in self.moves)
        self.by_timing: Final = [
            [ability for ability in abilities if ability.timing == timing]
            for timing in range(ENEMY_STOPS + 1)
        ]
        passing = self.by_timing[OWN_MOVE]
        self.passing_dice: Final[int] = sum([each.dice for each in passing])
        self.passing_reach: Final[i64] = max([0] + [each.reach_for(self) for each in passing])
        self.passing_uses_attack: Final = any(each.uses_attack for each in passing)
        self.area_dice: Final[int] = sum([each.dice for each in self.by_timing[OWN_ATTACK]])
        self.reaction_dice: Final[int] = sum([each.dice for each in self.by_timing[ENEMY_MOVE]])
        self.rewards_standing_still: Final = any(a.rewards_standing_still(self) for a in abilities)

    def move_type(self, jump: bool) -> MoveType:
        return self.jump if jump else self.walk

    def attack_type(self, steady: bool) -> AttackType:
        return self.steady_attack if steady else self.attack
