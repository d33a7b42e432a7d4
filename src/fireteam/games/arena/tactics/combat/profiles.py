"""A unit class as numbers. Its distances run from centre to centre."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from fireteam.games.arena.rules.classes import ANY_RANGE, CRITICAL, OWN_ATTACK
from fireteam.games.arena.rules.config import GameConfig, RosterEntry
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.rules.triggers import Trigger
from fireteam.games.arena.tactics.combat.damage import Odds, odds_of


class Dice:
    """The odds of a set-up's rolls."""

    def __init__(self, config: GameConfig) -> None:
        self._chain: Final = config.chain_criticals
        # Rounded up, so that most packs share their tables.
        self._highest: Final = max([entry.kind.health for entry in config.roster]) // 40 * 40 + 40

    def odds(self, dice: int, critical_from: int) -> Odds:
        return odds_of(dice, critical_from, self._chain, self._highest)


class Weapon:
    """One way to attack, at one range: its `chance` to hit, its roll, and its `mean` damage."""

    def __init__(self, unit: Unit, dice: Dice, steady: bool, other_dice: i64) -> None:
        """It rolls any `other_dice` in place of the attack's usual ones."""
        way = unit.kind.attack_type(steady and unit.kind.steady_attack.is_available)
        odds = dice.odds(other_dice or way.dice, way.critical_from)
        self.chance: Final = hit_chance(unit, way.steady)
        self.odds: Final = odds
        self.mean: Final = self.chance * (odds.mean + unit.kind.delayed_damage)


class Profile:
    """A class that may use all its ways to move, or with `may_jump` false, only its walk.

    A32: a class has another profile for when it `is_cloaked`, whose near weapon is any backstab,
    and one for shooting at a cloaked unit, whose range is at most `longest_range`.
    """

    def __init__(
        self,
        entry: RosterEntry,
        config: GameConfig,
        dice: Dice,
        slot: i64,
        may_jump: bool,
        is_cloaked: bool,
        longest_range: i64 = ANY_RANGE,
    ) -> None:
        unit, kind, touching = Unit(entry), entry.kind, 2 * config.board.radius
        attack = kind.attack
        backstabs = is_cloaked and attack.cloaked_dice > 0
        near_dice = attack.cloaked_dice if backstabs else attack.near_dice
        near_range = attack.cloaked_range if backstabs else attack.near_range
        areas = [cast(Trigger, each) for each in kind.by_timing[OWN_ATTACK]]
        self.kind: Final = kind
        self.slot: Final = slot
        self.may_jump: Final = may_jump
        self.is_cloaked: Final = is_cloaked
        # `Tables` sets these three.
        self.cloaked: Profile = self
        self.uncloaked: Profile = self
        self.against_cloak: Profile = self
        self.move: Final = float(kind.longest_move if may_jump else kind.walk.distance)
        self.crosses_terrain: Final = (
            kind.can_cross_terrain if may_jump else kind.walk.crosses_terrain
        )
        self.reach: Final = float(min(attack.range, longest_range) + touching)
        self.far: Final = Weapon(unit, dice, False, 0)
        self.near: Final = Weapon(unit, dice, False, near_dice)
        self.steady_far: Final = Weapon(unit, dice, True, 0)
        self.steady_near: Final = Weapon(unit, dice, True, near_dice)
        self.near_reach: Final = float(near_range + touching) if near_dice else 0.0
        self.lobs: Final = attack.unseen_dice > 0
        self.lob: Final = Weapon(unit, dice, False, attack.unseen_dice)
        self.backstab: Final = Weapon(unit, dice, False, attack.cloaked_dice)
        self.heal: Final = 0.0 if kind.heal is None else float(kind.heal.health)
        self.heal_reach: Final = 0.0 if kind.heal is None else float(kind.heal.range + touching)
        self.hits_many: Final = kind.attack.hits_many
        self.burn: Final[i64] = kind.delayed_damage
        # Each of these rolls has no dice in a class without the ability.
        self.passing: Final = dice.odds(kind.passing_dice, CRITICAL)
        self.area: Final = dice.odds(kind.area_dice, CRITICAL)
        self.reaction: Final = dice.odds(kind.reaction_dice, CRITICAL)
        self.trap: Final = dice.odds(0 if kind.traps is None else kind.traps.dice, CRITICAL)
        self.passing_reach: Final = float(kind.passing_reach + touching)
        self.area_reach: Final = float(max([0] + [int(each.reach) for each in areas]) + touching)
        # The mean damage of a turn's attack, and never quite none. A backstab takes two turns.
        self.firepower: Final = max(self.far.mean, 0.5 * self.backstab.mean, 0.5)

    def weapon(self, away: float, steady: bool) -> Weapon:
        if away <= self.near_reach:
            return self.steady_near if steady else self.near
        return self.steady_far if steady else self.far

    def order(self) -> tuple[float, ...]:
        """Sorts classes by their numbers alone, with the greatest firepower first."""
        return (
            *(-self.firepower, self.move, self.reach, self.near.mean, self.near_reach),
            *(self.steady_far.mean, self.passing.mean, self.passing_reach, self.area.mean),
            *(self.area_reach, self.reaction.mean, float(self.hits_many), self.far.chance),
            *(float(self.crosses_terrain), float(self.kind.jump.cost), float(self.kind.health)),
            *(self.lob.mean, self.backstab.mean, self.heal, self.heal_reach, self.trap.mean),
            *(float(self.kind.cloak_range), float(self.kind.build is not None)),
        )
