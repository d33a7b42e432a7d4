"""A11, A17 and A20 to A22: declaring an attack, and aiming it."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.damage import checked_sum
from fireteam.games.arena.rules.events import Aimed, Attacked
from fireteam.games.arena.rules.lengths import line_in_inches
from fireteam.games.arena.rules.pending import AwaitingAim, DamageRoll
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack
from fireteam.games.arena.rules.targets import (
    attack_roll,
    attacker_refusal,
    damage_rolls,
    line_between,
    target_refusal,
    targets_from,
)
from fireteam.games.arena.rules.triggers import await_damage
from fireteam.games.arena.rules.turn import activate


def declare(state: ArenaState, step: Attack, events: list[Event] | None) -> None:
    attacker = state.unit(step.unit, step.index)
    refusal = attacker_refusal(state, attacker, step.steady)
    if refusal is not None:
        raise refusal
    targets = checked_targets(state, attacker, step.targets, step.target_index)
    activate(state, attacker)
    attacker.attacked = True
    # A20, A22: a steady attack gives up the move.
    attacker.finished = step.steady
    if events is not None:
        events.append(_attacked(state, attacker, targets, step.steady))
    await_dice(state, attacker, targets, step.steady)


def await_dice(state: ArenaState, attacker: Unit, targets: list[Unit], steady: bool) -> None:
    """Push the attack's aiming roll if it has one, and otherwise its damage rolls."""
    way = attacker.kind.attack_type(steady)
    rolls = damage_rolls(state, attacker, attacker.x, attacker.y, targets, steady)
    if way.aim_dice:
        state.stack.append(AwaitingAim(attacker.index, way.aim_dice, way.aim_needs, rolls))
    else:
        _await_in_order(state, rolls)


def _await_in_order(state: ArenaState, rolls: list[DamageRoll]) -> None:
    for roll in reversed(rolls):
        await_damage(state, roll)


def checked_targets(
    state: ArenaState, attacker: Unit, names: tuple[str, ...], first_index: int = NOBODY
) -> list[Unit]:
    """A11, A17: one enemy, or for a flame any or all that it can reach; else `IllegalStep`."""
    if not attacker.kind.attack.hits_many and len(names) != 1:
        raise IllegalStep("A11", f"name exactly one target for the {attacker.name}", [attacker.id])
    targets = [] if names else targets_from(state, attacker, attacker.x, attacker.y)
    for name in names:
        target = state.unit(name, first_index)
        if target in targets:
            raise IllegalStep("A17", f"the {target.name} is named twice", [target.id])
        refusal = target_refusal(state, attacker, target)
        if refusal is not None:
            raise refusal
        targets.append(target)
    if not targets:
        raise IllegalStep("A17", f"the {attacker.name}'s flame reaches no enemy", [attacker.id])
    return targets


def _attacked(state: ArenaState, attacker: Unit, targets: list[Unit], steady: bool) -> Event:
    lines = [line_in_inches(line_between(state, attacker, each).line()) for each in targets]
    kind = attacker.kind
    abilities = kind.attack.uses + (kind.steady_attack.uses if steady else [])
    cause = attack_roll(state, attacker, attacker.x, attacker.y, targets, steady).cause
    if cause != kind.attack.cause:
        abilities.append(cause)
    return Attacked(attacker.id, [target.id for target in targets], lines, abilities)


def roll_aim(
    state: ArenaState, aim: AwaitingAim, faces: tuple[int, ...], events: list[Event] | None
) -> None:
    """A21: aim dice have no criticals, and a miss spends the attack."""
    total = checked_sum(faces, aim.dice, "A21")
    state.stack.pop()
    hits = total >= aim.needs
    if events is not None:
        events.append(Aimed(state.units[aim.attacker].id, list(faces), aim.needs, hits))
    if hits:
        _await_in_order(state, aim.rolls)
