"""The finite sample of legal steps that `choices()` lists, each in a slot that names its purpose.

Slots are counted from the side that decides, with n the larger roster's size:

    0, 1, 2        end, fire, pass
    then, for each of the side's n units:
      12           place it on one of its spawn points
      n, n, 1      attack an enemy; attack it steady; attack all that it can at once
      1 *          pick it
      n *          heal an ally
      8, 1, n *    lay a trap in each heading; towards the point; towards an enemy
      8 *          build in each heading
      n, n, n      move to engage an enemy; to approach it; to hide from it
      1, 1, 8      move to cover; in retreat; in each heading
      5, 8 *       move to the point's centre and to four places on its rim; to each health pack
      as many      the same moves by a jump

A line with a star has slots only in a game with that rule; the last, with a point or a health pack.
A step that would serve several purposes is listed once, in the first of their slots.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.steps import END, PASS, Step
from fireteam.games.arena.rules.board import MOST_HEALTH_PACKS
from fireteam.games.arena.rules.config import GameConfig
from fireteam.games.arena.rules.draft import may_pick
from fireteam.games.arena.rules.healing import heal_targets
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.movement import can_use, may_move
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import FIRE, Attack, Heal, Pick, Place
from fireteam.games.arena.rules.targets import can_steady, may_attack, targets_from
from fireteam.games.arena.tactics.deployment import open_spawn_points
from fireteam.games.arena.tactics.listed.destinations import is_near_unit
from fireteam.games.arena.tactics.listed.moves import COVER, GOAL, HEADINGS, Selection, select
from fireteam.games.arena.tactics.listed.placings import listed_builds, listed_traps
from fireteam.games.arena.tactics.listed.unit_lookups import (
    POINT_GOALS,
    LocatedUnit,
    Locator,
    locator_of,
)

PLACE_SLOTS: Final = 12
_SHARED_SLOTS: Final = 3


def choices(state: ArenaState) -> list[Step]:
    return _Listing(state, None).fill()


def choices_by_slot(state: ArenaState) -> dict[int, Step]:
    """In rising order of slot."""
    by_slot: dict[int, Step] = {}
    _Listing(state, by_slot).fill()
    return by_slot


def slot_count(state: ArenaState) -> int:
    """The same throughout a game, and for every map of a pack.

    In a mode without a point, though, a map with health packs has more than one without.
    """
    layout = _layout_of(state.config)
    return _SHARED_SLOTS + layout.size * layout.per_unit


class _UnitMoves:
    """A unit's candidates, and all about the unit that they depend on."""

    def __init__(self, unit: Unit, candidates: Selection) -> None:
        self.candidates: Final = candidates
        self.x: Final[i64] = unit.x
        self.y: Final[i64] = unit.y
        self.can_jump: Final = can_use(unit, unit.kind.jump)


class _MoveCache:
    """One side's candidate moves, which hold until an enemy moves or falls: for most of a turn."""

    def __init__(self, state: ArenaState) -> None:
        self.locator: Final[Locator] = locator_of(state.config)
        self.enemies: Final[vec[LocatedUnit]] = self.locator.team(state, 1 - state.turn)
        self.by_unit: Final = vec[_UnitMoves | None]([None] * len(state.units))

    def holds(self, state: ArenaState) -> bool:
        enemies, count = self.enemies, i64(0)
        for unit in state.units:
            if unit.side != state.turn and unit.on_table:
                if count == len(enemies):
                    return False
                enemy = enemies[count]
                if enemy.index != unit.index or enemy.site.x != unit.x or enemy.site.y != unit.y:
                    return False
                count += 1
        return count == len(enemies)

    def candidates(self, state: ArenaState, unit: Unit) -> Selection:
        known = self.by_unit[unit.index]
        if (
            known is None
            or known.x != unit.x
            or known.y != unit.y
            or known.can_jump != can_use(unit, unit.kind.jump)
        ):
            known = _UnitMoves(unit, select(state, self.locator, unit, self.enemies, False))
            self.by_unit[unit.index] = known
        return known.candidates


class _Layout:
    """A set-up's slot arithmetic, and each side's latest moves."""

    def __init__(self, config: GameConfig) -> None:
        reds = len([entry for entry in config.roster if entry.side == 0])
        size = max(reds, len(config.roster) - reds)
        self.reds: Final[i64] = reds
        self.size: Final[i64] = size
        kinds = [entry.kind for entry in config.roster]
        heals = size if any(kind.heal is not None for kind in kinds) else 0
        builds = HEADINGS if any(kind.build is not None for kind in kinds) else 0
        goals = POINT_GOALS + MOST_HEALTH_PACKS if config.board.has_objectives() else 0
        # Where each kind of slot starts, among those of one unit.
        self.pick: Final[i64] = PLACE_SLOTS + 2 * size + 1
        self.heal: Final[i64] = self.pick + (1 if config.draft else 0)
        self.trap: Final[i64] = self.heal + heals
        self.build: Final[i64] = self.trap + (HEADINGS + 1 + size if config.has_traps else 0)
        self.before_moves: Final[i64] = self.build + builds
        self.per_gait: Final[i64] = 3 * size + 2 + HEADINGS + goals
        # The number of the goal that is the first health pack.
        self.first_pack: Final[i64] = 0 if config.board.point is None else POINT_GOALS
        self.per_unit: Final = self.before_moves + 2 * self.per_gait
        self.caches: Final = vec[_MoveCache | None]([None] * 2)

    def rank(self, index: i64) -> i64:
        """A unit's place in its own side's roster."""
        return index if index < self.reds else index - self.reds

    def first_slot(self, unit: Unit) -> i64:
        return _SHARED_SLOTS + self.rank(unit.index) * self.per_unit

    def move_slot(self, candidates: Selection, number: i64) -> i64:
        purpose, about = i64(candidates.purposes[number]), i64(candidates.abouts[number])
        start = self.before_moves + (self.per_gait if candidates.moves[number].jump else 0)
        if purpose < COVER:
            return start + purpose * self.size + self.rank(about)
        if purpose == GOAL:
            return start + 3 * self.size + 2 + HEADINGS + POINT_GOALS - self.first_pack + about
        return start + 3 * self.size + purpose - COVER + about

    def move_cache(self, state: ArenaState) -> _MoveCache:
        cache = self.caches[state.turn]
        if cache is None or not cache.holds(state):
            cache = _MoveCache(state)
            self.caches[state.turn] = cache
        return cache


@lru_cache(8)
def _layout_of(config: GameConfig) -> _Layout:
    return _Layout(config)


class _Listing:
    def __init__(self, state: ArenaState, by_slot: dict[int, Step] | None) -> None:
        self.state: Final = state
        self.layout: Final = _layout_of(state.config)
        self.by_slot: Final = by_slot
        self.steps: Final[list[Step]] = []

    def add(self, slot: i64, step: Step) -> None:
        self.steps.append(step)
        if self.by_slot is not None:
            self.by_slot[slot] = step

    def fill(self) -> list[Step]:
        state = self.state
        if state.is_reaction():
            self.add(1, FIRE)
            self.add(2, PASS)
        if state.stack or state.result is not None:
            return self.steps
        if state.is_drafting():
            for unit in state.units:
                if may_pick(state, unit):
                    self.add(self.layout.first_slot(unit) + self.layout.pick, Pick(unit.id))
            return self.steps
        if state.is_deploying():
            self.add_placements()
            return self.steps
        self.add(0, END)
        cache = self.layout.move_cache(state)
        for unit in state.units:
            if may_attack(state, unit):
                self.add_attacks(unit)
                if self.layout.before_moves > self.layout.heal:
                    self.add_steps_instead_of_attacks(unit)
            if may_move(state, unit):
                self.add_moves(unit, cache.candidates(state, unit))
        return self.steps

    def add_placements(self) -> None:
        """On each of the first points that is free, or failing that on one of the later ones."""
        state = self.state
        waiting = state.undeployed(state.turn)
        free: list[tuple[int, int, int]] = []
        for number, (x, y) in enumerate(open_spawn_points(state)):
            if number >= PLACE_SLOTS and free:
                break
            if overlapped(state, waiting[0], x, y) is None:
                free.append((number % PLACE_SLOTS, x, y))
        for unit in waiting:
            for slot, x, y in free:
                self.add(self.layout.first_slot(unit) + slot, Place(unit.id, x, y, unit.index))

    def add_attacks(self, unit: Unit) -> None:
        targets, size = targets_from(self.state, unit, unit.x, unit.y), self.layout.size
        start = self.layout.first_slot(unit) + PLACE_SLOTS
        for target in targets:
            self.add(start + self.layout.rank(target.index), _attack(unit, target, False))
        if can_steady(unit):
            for target in targets:
                slot = start + size + self.layout.rank(target.index)
                self.add(slot, _attack(unit, target, True))
        if unit.kind.attack.hits_many and len(targets) > 1:
            self.add(start + 2 * size, Attack(unit.id, ()))

    def add_steps_instead_of_attacks(self, unit: Unit) -> None:
        state, layout, start = self.state, self.layout, self.layout.first_slot(unit)
        if unit.kind.heal is not None:
            for ally in heal_targets(state, unit, unit.x, unit.y):
                self.add(start + layout.heal + layout.rank(ally.index), Heal(unit.id, ally.id))
        for number, trap in enumerate(listed_traps(state, unit)):
            if trap is not None:
                self.add(start + layout.trap + number, trap)
        for number, build in enumerate(listed_builds(state, unit)):
            if build is not None:
                self.add(start + layout.build + number, build)

    def add_moves(self, unit: Unit, candidates: Selection) -> None:
        state, layout, moves = self.state, self.layout, candidates.moves
        is_alone = not is_near_unit(state, unit, unit.x, unit.y, unit.kind.longest_move, True)
        for number in range(i64(len(moves))):
            move = moves[number]
            if candidates.purposes[number] == GOAL:
                pack = i64(candidates.abouts[number]) - layout.first_pack
                if pack >= 0 and (unit.health == unit.kind.health or state.pack_waits[pack] > 0):
                    continue
            if not is_alone:
                x, y = move.corners[-1]
                if overlapped(state, unit, x, y) is not None:
                    continue
            self.steps.append(move)
            if self.by_slot is not None:
                self.by_slot[layout.first_slot(unit) + layout.move_slot(candidates, number)] = move


def _attack(unit: Unit, target: Unit, steady: bool) -> Attack:
    return Attack(unit.id, (target.id,), steady, unit.index, target.index)
