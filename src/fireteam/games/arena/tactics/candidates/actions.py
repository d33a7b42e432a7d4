"""A unit's move and attack as a candidate: its steps, and estimates of how it may turn out."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate, apply_planned
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.paths.obstacles import SearchBudget
from fireteam.games.arena.rules.cloaks import uncloak_attacker
from fireteam.games.arena.rules.config import Encounter
from fireteam.games.arena.rules.geometry.plane import Path, passes_within, path_length
from fireteam.games.arena.rules.health_packs import take_health_pack
from fireteam.games.arena.rules.interruptions import (
    encounter_roll,
    happens_at,
    is_open,
    starting_move,
)
from fireteam.games.arena.rules.movement import path_refusal
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.pending import AwaitingDamage
from fireteam.games.arena.rules.state import ArenaState, Unit, arena_state, with_unit_at
from fireteam.games.arena.rules.steps import Attack, Move
from fireteam.games.arena.rules.targets import damage_rolls
from fireteam.games.arena.rules.traps import set_off_traps
from fireteam.games.arena.rules.turn import activate
from fireteam.games.arena.tactics.candidates.outcomes import Outcomes, Wounds
from fireteam.games.arena.tactics.combat.profiles import Dice

_SEARCH_BUDGET: Final = 100_000
# A leg is cut into this many parts, to estimate whether an enemy can react to it.
_PARTS: Final = 3


class FixedSteps(Candidate):
    def __init__(
        self, steps: list[Step], outcomes: list[State], chances: list[float], is_obvious: bool
    ) -> None:
        super().__init__(outcomes, chances, is_obvious)
        self._steps: Final = steps

    def steps(self, position: State) -> list[Step]:
        return self._steps


class Order:
    """A unit goes by way of each of `points`, if there are any, and then attacks any `targets`.

    With no targets it may have a step to play `instead`, which rolls no dice.
    """

    def __init__(
        self,
        unit: Unit,
        points: Path,
        jump: bool,
        targets: list[Unit],
        steady: bool,
        instead: Step | None = None,
    ) -> None:
        self.instead: Final = instead
        self.unit: Final = unit
        self.points: Final = points
        self.jump: Final = jump
        self.targets: Final = targets
        self.steady: Final = steady


class Action(Candidate):
    def __init__(self, order: Order, outcomes: Outcomes, is_obvious: bool) -> None:
        super().__init__(outcomes.positions, outcomes.chances, is_obvious)
        self._order: Final = order

    def steps(self, position: State) -> list[Step]:
        order, state = self._order, arena_state(position)
        unit = state.units[order.unit.index]
        steps: list[Step] = []
        if order.points:
            path = _path_through(state, unit, order.points, order.jump)
            if not path or path_refusal(state, unit, path, order.jump) is not None:
                return []
            steps.append(Move(unit.id, path, order.jump, unit.index))
        if order.targets:
            names = tuple([target.id for target in order.targets])
            steps.append(Attack(unit.id, names, order.steady, unit.index))
        if order.instead is not None:
            steps.append(order.instead)
        return steps


def _path_through(state: ArenaState, unit: Unit, points: Path, jump: bool) -> Path:
    """Empty if the unit's move is too short."""
    left, budget = float(unit.kind.move_type(jump).distance), SearchBudget(_SEARCH_BUDGET)
    path: Path = ()
    for x, y in points:
        legs = route(state, unit, x, y, jump, left, budget)
        if legs is None:
            return ()
        path += legs
        left -= path_length(unit.x, unit.y, legs)
        state, unit = with_unit_at(state, unit, x, y)
    return path


def action_for(state: ArenaState, dice: Dice, order: Order, is_obvious: bool) -> Action:
    after, outcomes, wounds = state.copy(), Outcomes(), Wounds(dice)
    unit, chance = after.units[order.unit.index], 1.0
    activate(after, unit)
    if order.points:
        chance = _estimate_move(state, after, order, wounds, outcomes)
    # A14: a hit in passing may have used up the attack.
    if order.targets and not unit.attacked and chance > 0.0:
        unit.attacked, unit.finished = True, order.steady
        targets = [after.units[target.index] for target in order.targets]
        rolls = damage_rolls(after, unit, unit.x, unit.y, targets, order.steady)
        uncloak_attacker(after, None)
        hits = hit_chance(unit, order.steady)
        if hits < 1.0:
            outcomes.add(after.copy(), wounds, chance * (1.0 - hits))
        chance *= hits
        for roll in rolls:
            wounds.add(after, roll)
    elif order.instead is not None and not unit.attacked and chance > 0.0:
        after.apply(order.instead, None)
    elif unit.cloaked:
        uncloak_attacker(after, None)
    outcomes.add(after, wounds, chance)
    return Action(order, outcomes, is_obvious)


def _estimate_move(
    state: ArenaState, after: ArenaState, order: Order, wounds: Wounds, outcomes: Outcomes
) -> float:
    """Make the move in `after`, and return the chance that the unit survives it."""
    unit, reactions = after.units[order.unit.index], Wounds(wounds.dice)
    unit.x, unit.y = order.points[-1]
    unit.moved = True
    unit.health -= unit.kind.move_type(order.jump).cost
    encounters = state.config.encounters[unit.index]
    resolved = starting_move(state, order.unit, order.points, order.jump).resolved
    for encounter in encounters:
        if is_open(state, encounter, resolved) and _is_likely(state, encounter, order):
            if encounter.is_reaction:
                after.units[encounter.enemy].reacted = True
                reactions.add(after, encounter_roll(state, encounter))
            else:
                unit.attacked = unit.attacked or encounter.ability.uses_attack
                wounds.add(after, encounter_roll(state, encounter))
    chance = outcomes.add_removal(after, reactions, 1.0)
    if after.pack_waits:
        take_health_pack(after, unit, None)
    return _estimate_traps(after, unit, wounds.dice, outcomes, chance) if after.traps else chance


def _estimate_traps(
    after: ArenaState, unit: Unit, dice: Dice, outcomes: Outcomes, chance: float
) -> float:
    """A29: the rules put the traps' rolls on the stack, and they are taken off it as wounds."""
    wounds = Wounds(dice)
    set_off_traps(after, unit, None)
    while after.stack:
        wounds.add(after, cast(AwaitingDamage, after.stack.pop()).roll)
    return outcomes.add_removal(after, wounds, chance)


def without_dice(state: ArenaState, steps: list[Step], is_obvious: bool = True) -> Candidate:
    after = state.copy()
    for step in steps:
        apply_planned(after, step)
    return FixedSteps(steps, [after], [1.0], is_obvious)


def _is_likely(state: ArenaState, encounter: Encounter, order: Order) -> bool:
    """A14, A19: as if the unit went straight from each of its points to the next."""
    enemy, reach = state.units[encounter.enemy], encounter.reach + 2 * state.board.radius
    x, y = order.unit.x, order.unit.y
    for point in order.points:
        dx, dy = i64(point[0]) - x, i64(point[1]) - y
        if passes_within(x, y, x + dx, y + dy, enemy.x, enemy.y, reach):
            if not encounter.is_reaction:
                return True
            for part in range(_PARTS + 1):
                at_x, at_y = x + dx * part // _PARTS, y + dy * part // _PARTS
                is_free = not state.board.is_on_terrain(at_x, at_y)
                if is_free and happens_at(state, encounter, at_x, at_y, order.jump):
                    return True
        x, y = x + dx, y + dy
    return False
