"""The inputs on one unit's part in the fight. Both teams' rows have the same columns."""

from __future__ import annotations

from math import inf, sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.geometry.plane import INCH
from fireteam.games.arena.tactics.combat.forecast import weapon_of
from fireteam.games.arena.tactics.combat.shots import DIRECT, Shot
from fireteam.games.arena.tactics.combat.stances import Stances
from fireteam.games.arena.tactics.combat.teams import Fighter
from fireteam.games.arena.tactics.ground.grid import count_outside, has_outside
from fireteam.games.arena.tactics.ground.spots import Ground
from fireteam.games.arena.tactics.inputs.coverage import Coverage
from fireteam.games.arena.tactics.inputs.scales import DAMAGE, HEALTH, saturated

CLASS_COLUMNS: Final = [
    "alive",
    "firepower",
    "range",
    "move",
    "crosses_terrain",
    "steady_gain",
    "close_range_change",
    "damage_in_passing",
    "hits_several",
    "reaction_damage",
]
STATE_COLUMNS: Final = [
    "health",
    "share_of_all_firepower",
    "share_of_all_strength",
    "may_move",
    "may_attack",
]
SHOT_COLUMNS: Final = [
    "damage_from_here",
    "damage_after_moving",
    "best_removal_chance",
    "targets",
    "faced_from_where_they_stand",
    "faced_after_they_move",
    "firepower_at_risk",
    "faced_and_cannot_answer",
    "damage_from_safety",
    "damage_from_all_but_one",
    "faced_from_safety",
    "faced_from_all_but_one",
]
PLACE_COLUMNS: Final = [
    "walk_to_nearest_enemy",
    "mean_walk_to_enemies",
    "nearness_to_a_shot",
    "enemies_nearness_to_a_shot",
    "nearness_to_an_ally",
    "distance_from_team",
    "table_in_sight",
    "table_threatened",
    "safe_moves",
    "has_no_safe_move",
]
FORECAST_COLUMNS: Final = [
    f"{measure}_after_{volleys}_if_we_{plan}"
    for plan in ["hold", "advance"]
    for volleys in ["reply", "second_reply"]
    for measure in ["health_lost", "firepower_lost"]
]
COLUMNS: Final = CLASS_COLUMNS + STATE_COLUMNS + SHOT_COLUMNS + PLACE_COLUMNS + FORECAST_COLUMNS

# Lengths are divided by this, which is a usual one.
_LENGTH: Final = 10.0 * INCH
# In measuring how near a unit is to a shot, no range counts as longer than this.
_LONGEST_REACH: Final = 12.0 * INCH


class UnitInputs:
    """What is gathered about one unit, from each enemy in turn and from each forecast."""

    def __init__(self, fighter: Fighter, stances: Stances, enemies: Coverage) -> None:
        safe_moves = float(count_outside(stances.moves(fighter.home), enemies.once))
        cells = max(fighter.profile.move / stances.ground.grid.step, 1.0)
        self.fighter: Final = fighter
        # As a share of the cells that its move would reach on an empty table.
        self.safe_moves: Final = safe_moves / (3.14 * cells * cells)
        # Shots from cells that no enemy threatens, and from those that at most one does.
        self.damage_from_safety = 0.0
        self.damage_from_all_but_one = 0.0
        self.faced_from_safety = 0.0
        self.faced_from_all_but_one = 0.0
        self.damage_from_here = 0.0
        self.damage_after_moving = 0.0
        self.removal = 0.0
        self.targets = 0.0
        self.faced_directly = 0.0
        self.faced = 0.0
        self.unanswered = 0.0
        self.nearest = inf
        self.walks = 0.0
        self.enemies = 0.0
        self.nearness = 0.0
        self.enemies_nearness = 0.0
        self.losses: Final = vec[float]([0.0] * 8)

    def note_shot(self, shot: Shot, victim: UnitInputs, is_answered: bool) -> None:
        """The victim faces it in any case. It is this unit's own only if it may still take it."""
        fighter, weapon = self.fighter, weapon_of(shot, True)
        victim.faced += weapon.mean
        victim.faced_directly += weapon.mean if shot.level == DIRECT else 0.0
        victim.unanswered += 0.0 if is_answered else weapon.mean
        self.targets += 1.0
        if fighter.may_attack and (fighter.may_move or shot.level == DIRECT):
            weapon = weapon_of(shot, fighter.may_move)
            if shot.level == DIRECT:
                self.damage_from_here = max(self.damage_from_here, weapon.mean)
            self.damage_after_moving = max(self.damage_after_moving, weapon.mean)
            removal = weapon.chance * weapon.odds.removal[victim.fighter.first_whole]
            self.removal = max(self.removal, removal)

    def note_firing_cells(
        self, stances: Stances, shot: Shot, victim: UnitInputs, enemies: Coverage
    ) -> None:
        """How exposed the shot would leave it. With no need to move first, it can move after."""
        fighter, damage = self.fighter, shot.weapon.mean
        moves = cells = stances.moves(fighter.home)
        if shot.level != DIRECT:
            cells = stances.field(stances.of(shot.shooter.profile, shot.target))
        own = damage if fighter.may_move and fighter.may_attack else 0.0
        if has_outside(moves, cells, enemies.twice):
            victim.faced_from_all_but_one += damage
            self.damage_from_all_but_one = max(self.damage_from_all_but_one, own)
            if has_outside(moves, cells, enemies.once):
                victim.faced_from_safety += damage
                self.damage_from_safety = max(self.damage_from_safety, own)

    def note_walk(self, walk: float, enemy: UnitInputs) -> None:
        profile = self.fighter.profile
        self.nearest = min(self.nearest, walk)
        self.walks += walk
        self.enemies += 1.0
        if profile.crosses_terrain:
            walk = self.fighter.home.spot.distance_to(enemy.fighter.home.spot)
        # About a half for a unit that is two moves from a shot.
        moves = max(walk - min(profile.reach, _LONGEST_REACH), 0.0) / max(2.0 * profile.move, 1.0)
        nearness = 1.0 / (1.0 + moves * moves)
        self.nearness = max(self.nearness, nearness)
        enemy.enemies_nearness += nearness * profile.firepower

    def note_forecast(self, number: i64) -> None:
        fighter = self.fighter
        self.losses[2 * number] = 1.0 - fighter.alive * fighter.health / fighter.first_health
        self.losses[2 * number + 1] = 1.0 - fighter.alive

    def write(
        self, table: InputTable, ground: Ground, team: vec[Fighter], health: float, firepower: float
    ) -> None:
        """`health` and `firepower` are those of both teams together."""
        fighter = self.fighter
        power = 5.0 * fighter.profile.firepower / firepower
        strength = sqrt(power * 5.0 * fighter.first_health / health)
        _write_class(table, fighter)
        table.add(fighter.first_health / HEALTH)
        table.add(power)
        table.add(strength)
        table.add_flag(fighter.may_move)
        table.add_flag(fighter.may_attack and (fighter.may_move or self.damage_from_here > 0.0))
        self._write_shots(table, power)
        self._write_place(table, ground, team)
        for number in range(0, len(self.losses), 2):
            table.add(2.0 * strength * self.losses[number])
            table.add(2.0 * power * self.losses[number + 1])

    def _write_shots(self, table: InputTable, power: float) -> None:
        health = self.fighter.first_health
        table.add(self.damage_from_here / DAMAGE)
        table.add(self.damage_after_moving / DAMAGE)
        table.add(self.removal)
        table.add(saturated(self.targets))
        table.add(saturated(self.faced_directly / health))
        table.add(saturated(self.faced / health))
        table.add(2.0 * power * min(self.faced / health, 1.0))
        table.add(saturated(self.unanswered / health))
        table.add(self.damage_from_safety / DAMAGE)
        table.add(self.damage_from_all_but_one / DAMAGE)
        table.add(saturated(self.faced_from_safety / health))
        table.add(saturated(self.faced_from_all_but_one / health))

    def _write_place(self, table: InputTable, ground: Ground, team: vec[Fighter]) -> None:
        here, nearest, x, y, count = self.fighter.home.spot, 100.0 * _LENGTH, 0.0, 0.0, 0.0
        for ally in team:
            spot = ally.home.spot
            x, y, count = x + spot.real_x, y + spot.real_y, count + 1.0
            if ally is not self.fighter:
                nearest = min(nearest, spot.distance_to(here))
        table.add(saturated(0.5 * self.nearest / _LENGTH) if self.enemies else 0.0)
        table.add(saturated(0.5 * self.walks / max(self.enemies, 1.0) / _LENGTH))
        table.add(self.nearness)
        table.add(saturated(self.enemies_nearness / (2.0 * DAMAGE)))
        table.add(1.0 / (1.0 + nearest * nearest / (0.09 * _LENGTH * _LENGTH)))
        table.add(saturated(norm(x / count - here.real_x, y / count - here.real_y) / _LENGTH))
        table.add(2.0 * ground.view_from(here).share_in_sight)
        table.add(2.0 * self.fighter.home.share_in_zone)
        table.add(self.safe_moves)
        table.add(1.0 / (1.0 + 20.0 * self.safe_moves))


def _write_class(table: InputTable, fighter: Fighter) -> None:
    profile = fighter.profile
    table.add(fighter.first_alive)
    table.add(profile.firepower / DAMAGE)
    table.add(saturated(profile.reach / _LENGTH))
    table.add(saturated(2.0 * profile.move / _LENGTH))
    table.add_flag(profile.crosses_terrain)
    table.add(3.0 * (profile.steady_far.mean - profile.far.mean) / DAMAGE)
    table.add((profile.near.mean - profile.far.mean) / DAMAGE)
    table.add(2.0 * profile.passing.mean / DAMAGE)
    table.add(2.0 * profile.area.mean / DAMAGE + (1.0 if profile.hits_many else 0.0))
    table.add(0.0 if fighter.unit.reacted else 2.0 * profile.reaction.mean / DAMAGE)
