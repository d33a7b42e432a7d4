"""A unit's moves without an attack: one for each purpose, and a few at random."""

from __future__ import annotations

from math import inf
from random import Random
from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.paths.roadmap import NO_NODE
from fireteam.games.arena.paths.tangents import Vector
from fireteam.games.arena.paths.vectors import norm, round_half_up
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.tactics.candidates.mover import Mover
from fireteam.games.arena.tactics.candidates.regions import SAFETY_FIRST
from fireteam.games.arena.tactics.combat.teams import Fighter
from fireteam.games.arena.tactics.ground.grid import NO_CELL, ROW_SHIFT, overlap
from fireteam.games.arena.tactics.ground.health_packs import nearest_health_pack
from fireteam.games.arena.tactics.ground.spots import Ground, Spot

# A bold advance takes on this much exposure to gain a whole move.
_BOLD_EXPOSURE: Final = 25.0
# Rounding its end to hundredths cannot lengthen a move by this much.
_ROUNDING: Final = 2.0


def add_manoeuvres(mover: Mover, is_wide: bool, rng: Random) -> None:
    walks, jumps, move = mover.walks, mover.jumps, mover.fighter.profile.move
    enemies = enemies_by_walk(mover)
    if not enemies:
        return
    goal, point = enemies[0].home.spot, mover.tables.point.centre_for(mover.here)
    if point is not None:
        _add_moves_for_the_point(mover, point, goal)
    _add_advances(mover, goal)
    _add_move_for_health(mover)
    # Retreat, and rejoin the team.
    mover.add_move(walks.furthest(goal.real_x, goal.real_y, walks.cells), False)
    x, y = _centre_of_team(mover)
    mover.add_move(walks.nearest(x, y, walks.cells), False)
    if jumps.least_exposure < walks.least_exposure:
        mover.add_move(jumps.nearest(x, y, jumps.cells), True)
    _add_threats(mover, enemies[: 5 if is_wide else 3], x, y)
    for _ in range(10 if is_wide else 3 if point is None else 2):
        x = mover.here.real_x + move * (2.4 * rng.random() - 1.2)
        y = mover.here.real_y + move * (2.4 * rng.random() - 1.2)
        mover.add_move(walks.nearest(x, y, walks.cells), False)
    for enemy in enemies[1 : 4 if is_wide else 0]:
        mover.add_move(walks.towards(enemy.home.spot, SAFETY_FIRST), False)
    _add_best_ground(mover)


def enemies_by_walk(mover: Mover) -> list[Fighter]:
    """The enemies, nearest first."""
    theirs, ground = mover.teams.theirs, mover.tables.ground
    walks = [(ground.walk(mover.here, each.home.spot), place) for place, each in enumerate(theirs)]
    return [theirs[place] for _, place in sorted(walks)]


def _add_advances(mover: Mover, goal: Spot) -> None:
    """Regardless of danger, boldly, and as far as is safe."""
    ground, walks, move = mover.tables.ground, mover.walks, mover.fighter.profile.move
    nearest, walk = walks.towards(goal, 0.0), ground.walk(mover.here, goal)
    after = inf if nearest == NO_CELL else ground.walk_from_cell(nearest, goal)
    mover.add_move(nearest, False, True)
    mover.add_move(walks.towards(goal, move / _BOLD_EXPOSURE), False)
    mover.add_move(walks.towards(goal, SAFETY_FIRST), False)
    landing = mover.jumps.towards(goal, SAFETY_FIRST)
    if landing != NO_CELL and ground.walk_from_cell(landing, goal) < min(after, walk) - 0.5 * move:
        mover.add_move(landing, True)
    if after > walk - 0.6 * move and walk > move:
        _add_step_along_path(mover, goal)


def _add_moves_for_the_point(mover: Mover, centre: Spot, enemy: Spot) -> None:
    """Onto it: out of harm's way, and in the middle. If it is too far off, towards it."""
    walks, cells = mover.walks, mover.tables.point.cells
    approach = mover.tables.point.approach(mover.fighter.home)
    if overlap(walks.cells, cells):
        mover.add_move(walks.furthest(enemy.real_x, enemy.real_y, cells), False, True)
        mover.add_move(walks.nearest(mover.here.real_x, mover.here.real_y, cells), False)
        mover.add_move(walks.towards(centre, 0.0), False)
    elif overlap(mover.jumps.cells, cells):
        mover.add_move(mover.jumps.furthest(enemy.real_x, enemy.real_y, cells), True, True)
    elif not approach.is_on and approach.moves <= 1.0:
        _add_step_along_path(mover, centre)
    if not approach.is_on:
        _add_advances(mover, centre)


def _add_move_for_health(mover: Mover) -> None:
    """A33: if it is hurt, onto the nearest health pack that is there, or else towards that."""
    state, ground, unit = mover.teams.state, mover.tables.ground, mover.unit
    pack = nearest_health_pack(state, mover.here) if unit.health < unit.kind.health else None
    if pack is not None:
        x, y, reach = float(pack.x), float(pack.y), float(pack.radius + state.board.radius)
        cell = mover.walks.nearest(x, y, ground.grid.disc(x, y, reach, mover.walks.cells))
        if cell == NO_CELL:
            caution = mover.fighter.profile.move / _BOLD_EXPOSURE
            cell = mover.walks.towards(ground.free_spots_near(pack.x, pack.y)[0], caution)
        mover.add_move(cell, False)


def _add_step_along_path(mover: Mover, goal: Spot) -> None:
    """For where the grid is too coarse: in a tight passage, or for a move shorter than a cell."""
    here, left = mover.here, mover.tables.walkers[mover.unit.index].move - _ROUNDING
    x, y = here.real_x, here.real_y
    end: Path = ()
    for to_x, to_y in _path_ahead(mover.tables.ground, here, goal, left):
        length = norm(to_x - x, to_y - y)
        if length > 0.0 and left > 0.0:
            share = min(left / length, 1.0)
            x, y, left = x + share * (to_x - x), y + share * (to_y - y), left - length
            if can_stand(mover.teams.state, mover.unit, round_half_up(x), round_half_up(y)):
                end = ((round_half_up(x), round_half_up(y)),)
    if end:
        mover.add(end, False, [], True)


def _path_ahead(ground: Ground, here: Spot, goal: Spot, length: float) -> list[Vector]:
    """The roadmap's nodes on the way to the goal, until one is further off than that length."""
    paths, node = ground.paths_to(goal), here.node
    if paths.previous(node) == NO_NODE or ground.is_straight(here, goal.x, goal.y):
        return [(goal.real_x, goal.real_y)]
    ahead: list[Vector] = []
    while True:
        site = ground.roadmap.sites[node]
        if len(ahead) == 1 and ground.is_straight(here, site.x, site.y):
            ahead.clear()
        ahead.append((site.real_x, site.real_y))
        is_far = site.squared_distance_to(here.real_x, here.real_y) > length * length
        if is_far or paths.previous(node) == node:
            return ahead
        node = paths.previous(node)


def _centre_of_team(mover: Mover) -> tuple[float, float]:
    """Of its allies; or if it has none, its own spot."""
    x = y = count = 0.0
    for ally in mover.teams.ours:
        if ally is not mover.fighter:
            x, y, count = x + ally.home.spot.real_x, y + ally.home.spot.real_y, count + 1.0
    return (x / count, y / count) if count else (mover.here.real_x, mover.here.real_y)


def _add_threats(mover: Mover, enemies: list[Fighter], x: float, y: float) -> None:
    """For each enemy, the least exposed cell that is one move from a shot at it."""
    stances, profile = mover.tables.stances, mover.fighter.profile
    for enemy in enemies:
        there = enemy.home.spot
        if mover.here.distance_to(there) < profile.reach + 2.0 * profile.move:
            field = stances.field(stances.of(profile, there))
            cells = stances.ground.grid.dilated(field, profile.move, profile.crosses_terrain)
            mover.add_move(mover.walks.nearest(x, y, cells), False)


def _add_best_ground(mover: Mover) -> None:
    """In a mode that keeps a score without a point, the cell that it values most."""
    state, ground, cells = mover.teams.state, mover.tables.ground, mover.walks.cells
    if not state.mode.counters or state.board.point is not None:
        return
    best: i64 = NO_CELL
    most = state.mode.ground_value(state, mover.unit.side, mover.here.x, mover.here.y)
    for row in range(len(cells)):
        bits = cells[row]
        while bits:
            spot = ground.spot_of((row << ROW_SHIFT) + lowest_bit(bits))
            value = state.mode.ground_value(state, mover.unit.side, spot.x, spot.y)
            if value > most:
                best, most = spot.cell, value
            bits &= bits - 1
    mover.add_move(best, False, True)
