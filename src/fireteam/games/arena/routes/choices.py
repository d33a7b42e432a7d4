"""The finite sample of legal steps that `choices()` lists."""

from fireteam.games.arena.routes.deployment import berths
from fireteam.games.arena.rules.movement import is_leg_clear, may_move
from fireteam.games.arena.rules.notation import FIRE, Attack, Move, Place
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.targets import may_attack, targets_from
from fireteam.games.arena.rules.turn import can_place, can_stand
from fireteam.kernel.steps import END, PASS, Step


def choices(state: ArenaState) -> list[Step]:
    if state.result is not None or state.stack:
        return [FIRE, PASS] if state.is_reaction() else []
    steps: list[Step] = [] if state.is_deploying() else [END]
    for unit in state.units:
        if state.is_deploying():
            if unit.side == state.turn and not unit.on_table:
                free = [at for at in berths(state.board, unit.side) if can_place(state, unit, *at)]
                steps += [Place(unit.id, x, y) for x, y in free[:4]]
            continue
        if may_attack(state, unit):
            steps += [Attack(unit.id, (e.id,)) for e in targets_from(state, unit, unit.x, unit.y)]
        if may_move(state, unit):
            for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                x, y = unit.x + dx * unit.kind.stride, unit.y + dy * unit.kind.stride
                clear = is_leg_clear(state, unit, unit.x, unit.y, x, y, False)
                if clear and can_stand(state, unit, x, y):
                    steps.append(Move(unit.id, ((x, y),)))
    return steps
