"""A29 to A31: what a unit may do in place of its attack."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.building import can_build, has_unit_to_build
from fireteam.games.arena.rules.classes import BuildType, TrapType
from fireteam.games.arena.rules.healing import can_heal, heal_targets, needs_healing
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Build, Heal, LayTrap
from fireteam.games.arena.rules.traps import can_lay_trap
from fireteam.games.arena.tactics.candidates.actions import without_dice
from fireteam.games.arena.tactics.candidates.manoeuvres import enemies_by_walk
from fireteam.games.arena.tactics.candidates.mover import Mover
from fireteam.games.arena.tactics.candidates.regions import SAFETY_FIRST
from fireteam.games.arena.tactics.combat.forecast import restored
from fireteam.games.arena.tactics.combat.teams import Fighter
from fireteam.games.arena.tactics.ground.grid import NO_CELL, overlap, shared_by, without
from fireteam.games.arena.tactics.ground.health_packs import nearest_health_pack
from fireteam.games.arena.tactics.ground.spots import Spot

_MOST_PATIENTS: Final = 2


def may_support(state: ArenaState, unit: Unit) -> bool:
    """Whether it might heal, lay a trap or build from where it stands."""
    return (
        unit.kind.traps is not None
        or has_unit_to_build(state, unit)
        or (unit.kind.heal is not None and bool(heal_targets(state, unit, unit.x, unit.y)))
    )


def add_support(mover: Mover, found: list[Candidate]) -> bool:
    """Returns whether any of these costs nothing but the attack, and so beats doing nothing."""
    state, unit, enemies = mover.teams.state, mover.unit, enemies_by_walk(mover)
    traps, build = unit.kind.traps, unit.kind.build
    is_free = unit.kind.heal is not None and _add_heals(mover, found)
    if traps is not None and enemies:
        steps = _traps(mover, traps, enemies[0].home.spot)
        has_spare = len([trap for trap in state.traps if trap.owner == unit.index]) < traps.most
        found += [without_dice(state, [step], has_spare) for step in steps]
        is_free = is_free or (has_spare and bool(steps))
    if build is not None and enemies and has_unit_to_build(state, unit):
        found += [without_dice(state, [step]) for step in _builds(mover, build, enemies[0])]
    return is_free


def _add_heals(mover: Mover, found: list[Candidate]) -> bool:
    """For the allies that gain most. Returns whether it can heal one without moving."""
    state, unit, ours = mover.teams.state, mover.unit, mover.teams.ours
    ranks = [
        (-restored(mover.fighter, ally) * ally.profile.firepower, place)
        for place, ally in enumerate(ours)
        if needs_healing(unit, ally.unit)
    ]
    standing = moving = 0
    for _, place in sorted(ranks):
        ally = ours[place]
        if can_heal(state, unit, unit.x, unit.y, ally.unit):
            standing += 1
            if standing <= _MOST_PATIENTS:
                found.append(without_dice(state, [Heal(unit.id, ally.unit.id)]))
        elif mover.fighter.may_move and moving < _MOST_PATIENTS:
            moving += _add_move_to_heal(mover, ally)
    return standing > 0


def _add_move_to_heal(mover: Mover, ally: Fighter) -> bool:
    """From the least exposed cell in range and in sight, and from one on the point."""
    ground, unit, there = mover.tables.ground, mover.unit, ally.home.spot
    reach, sight = mover.fighter.profile.heal_reach, ground.view_from(there).sight
    cells = ground.grid.disc(there.real_x, there.real_y, reach, sight)
    choices = [cells, shared_by(cells, mover.tables.point.cells)]
    spots = _distinct(mover, [mover.walks.nearest(there.real_x, there.real_y, c) for c in choices])
    spots = [each for each in spots if can_heal(mover.teams.state, unit, each.x, each.y, ally.unit)]
    for spot in spots:
        mover.add_move_before(spot.cell, Heal(unit.id, ally.unit.id))
    return bool(spots)


def _traps(mover: Mover, traps: TrapType, enemy: Spot) -> list[Step]:
    """On the point, on a health pack, and towards the nearest enemy."""
    state, ground, point = mover.teams.state, mover.tables.ground, mover.tables.point
    cells = _trap_cells(mover, traps)
    chosen: list[int] = [mover.region(cells).towards(enemy, 0.0)]
    centre = point.centre_for(enemy)
    if centre is not None and overlap(cells, point.cells):
        on_point = mover.region(shared_by(cells, point.cells))
        chosen += [on_point.towards(centre, 0.0), on_point.towards(enemy, 0.0)]
    pack = nearest_health_pack(state, enemy)
    if pack is not None:
        x, y = float(pack.x), float(pack.y)
        near = ground.grid.disc(x, y, 0.5 * float(traps.radius), cells)
        chosen.append(mover.region(near).nearest(x, y, near))
    return [
        LayTrap(mover.unit.id, spot.x, spot.y)
        for spot in _distinct(mover, chosen)
        if can_lay_trap(state, mover.unit, spot.x, spot.y)
    ]


def _trap_cells(mover: Mover, traps: TrapType) -> vec[i64]:
    """Those within reach that are clear of enemies, and of its side's other traps."""
    state, grid, here = mover.teams.state, mover.tables.ground.grid, mover.here
    barred, radius = grid.no_cells(), float(traps.radius + state.board.radius)
    for enemy in state.team(1 - mover.unit.side):
        grid.add_disc(barred, float(enemy.x), float(enemy.y), radius, grid.free)
    for trap in state.traps:
        if state.units[trap.owner].side == mover.unit.side:
            grid.add_disc(barred, float(trap.area.x), float(trap.area.y), radius, grid.free)
    reach = float(traps.reach + state.board.radius)
    return without(grid.disc(here.real_x, here.real_y, reach, grid.free), barred)


def _builds(mover: Mover, build: BuildType, enemy: Fighter) -> list[Step]:
    """What is built never moves, so it must cover the point or have an enemy near."""
    state, tables, here, there = mover.teams.state, mover.tables, mover.here, enemy.home.spot
    grid, stances, centre = tables.ground.grid, tables.stances, tables.point.centre_for(here)
    built, touching = tables.profiles[mover.unit.entry.builds], float(2 * state.board.radius)
    cells = grid.disc(here.real_x, here.real_y, float(build.reach) + touching, grid.free)
    cells = without(cells, grid.disc(here.real_x, here.real_y, touching - 1e-3, cells))
    chosen: list[int] = []
    if centre is not None:
        covering = mover.region(shared_by(cells, stances.field(stances.of(built, centre))))
        chosen += [covering.towards(centre, 0.0), covering.towards(centre, SAFETY_FIRST)]
    if tables.ground.walk(here, there) <= built.reach + 2.0 * enemy.profile.move:
        region = mover.region(cells)
        chosen += [region.towards(there, 0.0), region.towards(there, SAFETY_FIRST)]
    return [
        Build(mover.unit.id, spot.x, spot.y)
        for spot in _distinct(mover, chosen)
        if can_build(state, mover.unit, spot.x, spot.y)
    ]


def _distinct(mover: Mover, cells: list[int]) -> list[Spot]:
    return [mover.tables.ground.spot_of(cell) for cell in dict.fromkeys(cells) if cell != NO_CELL]
