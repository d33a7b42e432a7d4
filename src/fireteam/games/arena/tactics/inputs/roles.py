"""The end of a unit's row: its place by the point, and what it does besides shooting."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec

from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.rules.health_packs import health_regained
from fireteam.games.arena.rules.state import NOBODY
from fireteam.games.arena.tactics.combat.forecast import neediest, restored
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.combat.traps import Traps
from fireteam.games.arena.tactics.ground.grid import count_of, count_outside, has_outside
from fireteam.games.arena.tactics.ground.health_packs import distance_to, nearest_health_pack
from fireteam.games.arena.tactics.inputs.scales import DAMAGE, HEALTH, saturated

POINT_COLUMNS: Final = [
    *["has_point", "returns_if_removed", "on_point", "health_on_point", "within_a_move_of_point"],
    *["may_be_on_point", "nearness_to_point", "moves_to_point", "fire_on_point", "threat_to_point"],
]
SUPPORT_COLUMNS: Final = [
    *["is_built", "firepower_to_build", "firepower_built", "damage_without_sight", "trap_damage"],
    *["healing", "health_to_restore", "is_cloaked", "ends_turn_cloaked", "backstab_gain"],
    *["health_missing", "health_from_a_pack", "damage_from_traps", "trap_damage_to_reach_point"],
]
COLUMNS: Final = POINT_COLUMNS + SUPPORT_COLUMNS


def write_role(
    table: InputTable, teams: Teams, fighter: Fighter, team: vec[Fighter], traps: Traps | None
) -> None:
    """The fighter must be as it was before any forecast. `traps` are its enemies'."""
    _write_point(table, teams, fighter)
    _write_building(table, teams, fighter)
    profile, kind = fighter.profile, fighter.profile.kind
    table.add(profile.lob.mean / DAMAGE if profile.lobs else 0.0)
    table.add(profile.trap.mean / DAMAGE)
    table.add(profile.heal / DAMAGE)
    patient = neediest(fighter, team, fighter.may_move) if profile.heal > 0.0 else None
    to_restore = restored(fighter, patient) if patient is not None and fighter.may_attack else 0.0
    table.add(to_restore / DAMAGE)
    table.add_flag(profile.is_cloaked)
    table.add_flag(kind.can_cloak and not fighter.unit.attacked)
    table.add((profile.backstab.mean - profile.far.mean) / DAMAGE)
    _write_health(table, teams, fighter, team)
    _write_traps(table, teams, fighter, traps)


def _write_point(table: InputTable, teams: Teams, fighter: Fighter) -> None:
    if not teams.tables.point.exists:
        for _ in range(len(POINT_COLUMNS)):
            table.add_flag(False)
        return
    approach, profile = teams.tables.point.approach(fighter.home), fighter.profile
    table.add_flag(True)
    table.add_flag(teams.state.mode.respawn_turns > 0 and not profile.kind.is_built)
    table.add_flag(approach.is_on)
    table.add(fighter.health / HEALTH if approach.is_on else 0.0)
    table.add_flag(approach.is_within_move)
    table.add_flag(approach.is_on or (approach.is_within_move and fighter.may_move))
    table.add(1.0 / (1.0 + approach.moves))
    table.add(0.0 if profile.kind.is_built else saturated(0.5 * approach.moves))
    table.add(approach.share_in_field * profile.firepower / DAMAGE)
    table.add(approach.share_in_zone * profile.firepower / DAMAGE)


def _write_building(table: InputTable, teams: Teams, fighter: Fighter) -> None:
    built, firepower, is_standing = fighter.unit.entry.builds, 0.0, False
    if built != NOBODY:
        firepower = teams.tables.profiles[built].firepower / DAMAGE
        is_standing = teams.state.units[built].on_table
    table.add_flag(fighter.profile.kind.is_built)
    table.add(0.0 if is_standing else firepower)
    table.add(firepower if is_standing else 0.0)


def _write_health(table: InputTable, teams: Teams, fighter: Fighter, team: vec[Fighter]) -> None:
    """Missing health counts only where an ally or a health pack could restore it."""
    state, unit, here = teams.state, fighter.unit, fighter.home.spot
    has_help, from_pack = len(state.pack_waits) > 0, 0.0
    if unit.health < unit.kind.health and not unit.kind.is_built:
        pack = nearest_health_pack(state, here) if has_help else None
        if pack is not None:
            moves = distance_to(here, pack) / fighter.profile.move
            from_pack = health_regained(unit, state.config.health_pack) / (1.0 + moves * moves)
        for ally in team:
            has_help = has_help or restored(ally, fighter) > 0.0
    table.add((unit.kind.health - unit.health) / HEALTH if has_help else 0.0)
    table.add(from_pack / DAMAGE)


def _write_traps(table: InputTable, teams: Teams, fighter: Fighter, traps: Traps | None) -> None:
    """The mean damage over its moves, and the damage if traps cover all its ways onto the point."""
    over_moves = to_point = 0.0
    if traps is not None and traps.count:
        moves, point = teams.tables.stances.moves(fighter.home), teams.tables.point
        count, approach = count_of(moves), point.approach(fighter.home)
        share = float(count - count_outside(moves, traps.cells)) / float(max(count, 1))
        over_moves = 4.0 * share * traps.damage
        is_barred = approach.is_within_move and not has_outside(moves, point.cells, traps.cells)
        to_point = traps.damage if is_barred and not approach.is_on else 0.0
    table.add(over_moves / DAMAGE)
    table.add(to_point / DAMAGE)
