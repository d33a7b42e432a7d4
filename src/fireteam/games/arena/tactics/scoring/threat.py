"""The damage that a unit could deal, in its next turn, to whoever stands at a given point."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from fireteam.engine.dice import average
from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.rules.classes import CRITICAL
from fireteam.games.arena.rules.config import GameConfig, RosterEntry
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.tactics.tables.unit_lookups import LocatedUnit, Locator


class Firepower:
    """A unit's mean damage by each means, misses included, and a `rating` of them all together."""

    def __init__(self, entry: RosterEntry, config: GameConfig) -> None:
        unit, kind, chain = Unit(entry), entry.kind, config.chain_criticals
        plain, steady = kind.attack, kind.steady_attack
        die = average(1, CRITICAL, chain)
        shot = hit_chance(unit, False) * float(plain.dice) * average(1, plain.critical_from, chain)
        shot += kind.delayed_damage
        aimed = (
            hit_chance(unit, True) * float(steady.dice) * average(1, steady.critical_from, chain)
        )
        passing = kind.passing_dice * die
        self.shot: Final = shot
        self.steady_shot: Final = aimed + kind.delayed_damage
        self.near_shot: Final = (
            shot * float(plain.near_dice) / float(plain.dice) if plain.near_dice else shot
        )
        self.in_passing: Final = max(passing - shot, 0.0) if kind.passing_uses_attack else passing
        extras = 0.5 * passing + 0.3 * (kind.area_dice + kind.reaction_dice) * die
        # A gun that reaches further is fired in more turns.
        reach = float(min(plain.range + kind.longest_move, 2000)) / 2000.0
        self.rating: Final = (shot + extras) * (0.6 + 0.6 * reach)


@lru_cache(64)
def firepower_of(config: GameConfig) -> list[Firepower]:
    """By unit index."""
    return [Firepower(entry, config) for entry in config.roster]


class Threat:
    """A unit on the table, as a danger to its enemies."""

    def __init__(
        self, state: ArenaState, unit: Unit, at: LocatedUnit, firepower: Firepower
    ) -> None:
        kind, touching = unit.kind, 2 * state.board.radius
        self.unit: Final = unit
        self.at: Final = at
        self.firepower: Final = firepower
        self._move: Final = float(kind.longest_move)
        self._near: Final = float(kind.attack.near_range + touching)
        self._passing_reach: Final = float(kind.longest_move + kind.passing_reach + touching)
        # The chance that it shoots the unit now being scored, and not one of that unit's allies.
        self.attention = 1.0

    def damage_at(self, site: Site, after_moving: float) -> float:
        """Its mean damage there. A shot that it must move for counts `after_moving` times."""
        if not self.at.threatens(site.real_x, site.real_y, site.node):
            return 0.0
        firepower, away = self.firepower, self.at.site.distance_to(site)
        damage = firepower.near_shot if away + self._move <= self._near else firepower.shot
        if away <= self._passing_reach:
            damage += firepower.in_passing
        if self.at.has_shot_at(site.real_x, site.real_y, site.node):
            return damage if away <= self._near else max(damage, firepower.steady_shot)
        return after_moving * damage


def threats_of(state: ArenaState, locator: Locator, side: int) -> list[Threat]:
    firepower = firepower_of(state.config)
    team = state.team(side)
    return [Threat(state, unit, locator.locate(unit), firepower[unit.index]) for unit in team]


def rough_removal_chance(damage: float, health: float) -> float:
    """About the chance that dice with this mean, from several guns, take all this health."""
    return min(max(0.5 + (damage - health + 0.5) / (0.7 * damage + 2.0), 0.0), 1.0)
