"""A unit's attacks: from where it stands, after a move, and in passing."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate
from fireteam.games.arena.paths.vectors import unit_vector
from fireteam.games.arena.rules.geometry.plane import Path, distance
from fireteam.games.arena.rules.interruptions import passing_rolls
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.rules.targets import can_hit, can_steady, is_lob, targets_from
from fireteam.games.arena.tactics.candidates.actions import Order, action_for
from fireteam.games.arena.tactics.candidates.mover import Mover
from fireteam.games.arena.tactics.candidates.regions import Region
from fireteam.games.arena.tactics.combat.shots import DIRECT, Shot
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.ground.grid import (
    NO_CELL,
    ROW_SHIFT,
    bit_of,
    overlap,
    shared_by,
    without,
)
from fireteam.games.arena.tactics.ground.spots import Spot

# The tables know nothing of bases that block sight, so this many cells are put to the rules.
_TRIES: Final = 5


def standing_attacks(teams: Teams, fighter: Fighter, most: int) -> list[Candidate]:
    """On up to that many targets. One that can hit many loses nothing by taking them all.

    Only the plain attack on the nearest of them is obvious.
    """
    state, unit, dice = teams.state, fighter.unit, teams.tables.dice
    targets = targets_from(state, unit, unit.x, unit.y)
    groups = [[each.unit] for each in ranked_targets(teams, fighter) if each.unit in targets][:most]
    if targets and (fighter.profile.hits_many or not groups):
        groups = [targets if fighter.profile.hits_many else targets[:1]]
    aways = [distance(unit.x, unit.y, group[0].x, group[0].y) for group in groups]
    return [
        action_for(
            state, dice, Order(unit, (), False, group, steady), away == min(aways) and not steady
        )
        for group, away in zip(groups, aways, strict=True)
        for steady in ([False, True] if can_steady(unit) else [False])
    ]


def ranked_targets(teams: Teams, fighter: Fighter) -> list[Fighter]:
    """The enemies within its move and range, by how much of their firepower a hit would remove."""
    profile, here = fighter.profile, fighter.home.spot
    ranks = [
        (-profile.far.odds.progress[enemy.whole] * enemy.profile.firepower, place)
        for place, enemy in enumerate(teams.theirs)
        if here.distance_to(enemy.home.spot)
        <= profile.move + max(profile.reach, profile.passing_reach)
    ]
    return [teams.theirs[place] for _, place in sorted(ranks)]


def add_moving_attacks(mover: Mover, most: int, is_wide: bool) -> None:
    """A move and then an attack, on up to that many targets."""
    count, ranked = 0, ranked_targets(mover.teams, mover.fighter)
    for enemy in ranked:
        if count < most and mover.fighter.may_attack and _add_attack_on(mover, enemy, is_wide):
            count += 1
    count = 0
    for enemy in ranked:
        if count < most - 1 and _add_passing(mover, enemy, ranked, is_wide):
            count += 1


def _add_attack_on(mover: Mover, enemy: Fighter, is_wide: bool) -> bool:
    profile = mover.fighter.profile
    shot = mover.tables.shots.at(mover.fighter.home, enemy.home)
    if shot is None:
        return False
    # It is better to shoot first and move after, unless moving brings more dice or more targets.
    if (
        shot.after is shot.shooter
        and not profile.hits_many
        and _has_shot_in_sight(mover, mover.here, enemy)
    ):
        return False
    cells = _firing_cells(mover, enemy, mover.walks.cells)
    spot = _firing_spot(mover, mover.walks, enemy, cells, None)
    has_lob = profile.lobs and shot.level != DIRECT and _add_lob(mover, enemy, shot)
    if spot is not None:
        _add_attack(mover, ((spot.x, spot.y),), False, enemy)
        _add_attack_from_the_point(mover, enemy, cells, spot)
        if is_wide or profile.reach > 3.0 * profile.move:
            other = _firing_spot(mover, mover.walks, enemy, cells, mover.here)
            if other is not None and other is not spot:
                _add_attack(mover, ((other.x, other.y),), False, enemy)
    if spot is None or is_wide:
        cells = _firing_cells(mover, enemy, mover.jumps.cells)
        landing = _firing_spot(mover, mover.jumps, enemy, cells, None)
        if landing is not None:
            _add_attack(mover, ((landing.x, landing.y),), True, enemy)
        elif spot is None and not has_lob:
            return not shot.is_lob and _add_attack_between_cells(mover, enemy, shot.x, shot.y)
    return True


def _add_attack_from_the_point(mover: Mover, enemy: Fighter, cells: vec[i64], listed: Spot) -> None:
    point = mover.tables.point.cells
    if overlap(cells, point) and not mover.teams.state.board.is_on_point(listed.x, listed.y):
        spot = _firing_spot(mover, mover.walks, enemy, shared_by(cells, point), None)
        if spot is not None:
            _add_attack(mover, ((spot.x, spot.y),), False, enemy)


def _add_lob(mover: Mover, enemy: Fighter, shot: Shot) -> bool:
    """A28: from the least exposed cell in range, if that is out of the enemy's sight."""
    ground, there = mover.tables.ground, enemy.home.spot
    cells = ground.grid.disc(
        there.real_x, there.real_y, shot.shooter.profile.reach, mover.walks.cells
    )
    cell = mover.walks.furthest(
        there.real_x, there.real_y, without(cells, ground.view_from(there).sight)
    )
    if cell == NO_CELL:
        return False
    spot = ground.spot_of(cell)
    if not can_hit(mover.teams.state, mover.unit, spot.x, spot.y, enemy.unit, there.x, there.y):
        return False
    _add_attack(mover, ((spot.x, spot.y),), False, enemy)
    return True


def _has_shot_in_sight(mover: Mover, spot: Spot, enemy: Fighter) -> bool:
    state, unit, there = mover.teams.state, mover.unit, enemy.home.spot
    return can_hit(state, unit, spot.x, spot.y, enemy.unit, there.x, there.y) and not is_lob(
        state, unit, spot.x, spot.y, enemy.unit, there.x, there.y
    )


def _add_attack_between_cells(mover: Mover, enemy: Fighter, x: i64, y: i64) -> bool:
    state, unit, there = mover.teams.state, mover.unit, enemy.home.spot
    if not can_stand(state, unit, x, y) or not can_hit(
        state, unit, x, y, enemy.unit, there.x, there.y
    ):
        return False
    jump = mover.fighter.profile.may_jump
    _add_attack(
        mover, ((x, y),), jump and not mover.tables.ground.is_straight(mover.here, x, y), enemy
    )
    return True


def _add_attack(mover: Mover, points: Path, jump: bool, enemy: Fighter) -> None:
    targets: list[Unit] = [enemy.unit]
    if mover.fighter.profile.hits_many:
        targets = targets_from(mover.teams.state, mover.unit, points[-1][0], points[-1][1])
    mover.add(points, jump, targets, False)


def _firing_cells(mover: Mover, enemy: Fighter, moves: vec[i64]) -> vec[i64]:
    """Those of the moves that give the best dice against the enemy, and hit most others too."""
    stances, profile, there = mover.tables.stances, mover.fighter.profile, enemy.home.spot
    if enemy.profile.is_cloaked:
        profile = profile.against_cloak
    cells = shared_by(moves, stances.field(stances.of(profile, there)))
    if profile.near_reach > 0.0:
        near = stances.ground.grid.disc(there.real_x, there.real_y, profile.near_reach, cells)
        _prefer(cells, near if profile.near.mean > profile.far.mean else without(cells, near))
    if profile.hits_many:
        for other in mover.teams.theirs:
            _prefer(cells, stances.field(stances.of(profile, other.home.spot)))
    return cells


def _prefer(cells: vec[i64], better: vec[i64]) -> None:
    """Keep only the better ones, if there are any."""
    if overlap(cells, better):
        for row in range(len(cells)):
            cells[row] &= better[row]


def _firing_spot(
    mover: Mover, region: Region, enemy: Fighter, cells: vec[i64], near: Spot | None
) -> Spot | None:
    """The least exposed with a real shot: `near` that spot, or else furthest from the enemy."""
    there = enemy.home.spot
    for _ in range(_TRIES):
        if near is None:
            cell = region.furthest(there.real_x, there.real_y, cells)
        else:
            cell = region.nearest(near.real_x, near.real_y, cells)
        if cell == NO_CELL:
            break
        spot = mover.tables.ground.spot_of(cell)
        if _has_shot_in_sight(mover, spot, enemy):
            return spot
        cells[cell >> ROW_SHIFT] &= ~bit_of(cell & 63)
    return None


def _add_passing(mover: Mover, enemy: Fighter, ranked: list[Fighter], is_wide: bool) -> bool:
    """A14: straight to where it hits the enemy, and on to a shot or to cover."""
    ground, walker = mover.tables.ground, mover.tables.walkers[mover.unit.index]
    here, there = mover.here, enemy.home.spot
    run = max(here.distance_to(there) - walker.passing_reach + 3.0, 0.0)
    if walker.passing.mean == 0.0 or run > walker.move:
        return False
    dx, dy = unit_vector(there.real_x - here.real_x, there.real_y - here.real_y)
    x, y = here.x + i64(dx * run), here.y + i64(dy * run)
    if not (
        passing_rolls(mover.teams.state, mover.unit, enemy.unit)
        and ground.roadmap.is_free(x, y)
        and (walker.crosses_terrain or ground.is_straight(here, x, y))
        and ground.sees_point(there, x, y)
    ):
        return False
    turn = ground.spot_at(x, y)
    via: Path = () if turn is here else ((x, y),)
    ahead = ground.grid.free if walker.crosses_terrain else ground.view_from(turn).straight
    cells = ground.grid.disc(turn.real_x, turn.real_y, walker.move - run - 0.01, ahead)
    region = mover.region(cells)
    shots = 0
    if mover.fighter.may_attack and not mover.unit.kind.passing_uses_attack:
        for target in ranked:
            if target is enemy or shots < (3 if is_wide else 1):
                cells = _firing_cells(mover, target, region.cells)
                spot = _firing_spot(mover, region, target, cells, None)
                if spot is not None:
                    shots += 1
                    _add_attack(mover, (*via, (spot.x, spot.y)), False, target)
    if shots == 0 or region.least_exposure == 0.0:
        cell = region.furthest(there.real_x, there.real_y, region.cells)
        end = turn if cell == NO_CELL else ground.spot_of(cell)
        if end is not here and can_stand(mover.teams.state, mover.unit, end.x, end.y):
            mover.add(via if end is turn else (*via, (end.x, end.y)), False, [], False)
    return True
