"""A11, A12, A14 and A16 to A22: declaring attacks, and what their dice do."""

from fireteam.engine.dice import NO_CRITICALS
from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules import events as told
from fireteam.games.arena.rules import targets as aiming
from fireteam.games.arena.rules.config import CRITICAL
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    Volley,
)
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, in_inches, inches
from fireteam.games.arena.rules.turn import activate, check_victory, harm


def declare(state: ArenaState, step: Attack, events: list[Event] | None) -> None:
    attacker = state.unit(step.unit)
    refusal = aiming.attacker_refusal(state, attacker, step.steady)
    if refusal is not None:
        raise refusal
    targets = checked_targets(state, attacker, step.targets)
    activate(state, attacker)
    attacker.attacked = True
    # A20, A22: a steady attack gives up the move.
    attacker.finished = step.steady
    volleys = aiming.volleys(state, attacker, attacker.x, attacker.y, targets, step.steady)
    if events is not None:
        events.append(_declared(state, attacker, targets, step.steady))
    dice = aiming.aim_dice(attacker, step.steady)
    if dice:
        state.stack.append(AwaitingAim(attacker.index, dice, attacker.kind.aim_needs, volleys))
    else:
        _await_damage(state, volleys)


def checked_targets(state: ArenaState, attacker: Unit, names: tuple[str, ...]) -> list[Unit]:
    """A11, A17: one enemy, or for a flame any or all that it can reach; else `IllegalStep`."""
    if not attacker.kind.flames and len(names) != 1:
        raise IllegalStep("A11", f"name exactly one target for the {attacker.name}", [attacker.id])
    targets = [] if names else aiming.targets_from(state, attacker, attacker.x, attacker.y)
    for name in names:
        target = state.unit(name)
        if target in targets:
            raise IllegalStep("A17", f"the {target.name} is named twice", [target.id])
        refusal = aiming.target_refusal(state, attacker, target)
        if refusal is not None:
            raise refusal
        targets.append(target)
    if not targets:
        raise IllegalStep("A17", f"the {attacker.name}'s flame reaches no enemy", [attacker.id])
    return targets


def _declared(state: ArenaState, attacker: Unit, targets: list[Unit], steady: bool) -> Event:
    lines = [told.segment(aiming.line_between(state, attacker, each).line()) for each in targets]
    kind = attacker.kind
    used = {
        "flame": kind.flames,
        "aim": kind.aim_dice > 0,
        "scope": steady and kind.scope_dice > 0,
        "steady": aiming.critical_from(attacker, steady) < CRITICAL,
    }
    abilities = [ability for ability in used if used[ability]]
    return told.Attacked(attacker.id, [target.id for target in targets], lines, abilities)


def swing(state: ArenaState, batter: Unit, victim: Unit, events: list[Event] | None) -> None:
    """A14: the bat hits."""
    if state.options.bat_replaces_shotgun:
        batter.attacked = True
    if events is not None:
        events.append(told.Swung(batter.id, victim.id))
    _await_damage(state, [aiming.bat_volley(batter, victim)])


def react(
    state: ArenaState, asked: AwaitingReaction, fires: bool, events: list[Event] | None
) -> None:
    """A19: passing keeps the shot for a later mover."""
    state.stack.pop()
    gunner, mover = state.units[asked.gunner], state.units[asked.mover]
    if fires:
        gunner.reacted = True
        _await_damage(state, [aiming.reaction_volley(gunner, mover)])
    if events is not None:
        events.append(
            told.Fired(gunner.id, mover.id) if fires else told.Passed(gunner.id, mover.id)
        )


def _await_damage(state: ArenaState, volleys: list[Volley]) -> None:
    for volley in reversed(volleys):
        state.stack.append(AwaitingDamage(volley, volley.dice, 0))


def roll_aim(
    state: ArenaState, aim: AwaitingAim, faces: tuple[int, ...], events: list[Event] | None
) -> None:
    """A21: aim dice have no criticals, and a miss spends the attack."""
    total = _checked_sum(faces, aim.dice, "A21")
    state.stack.pop()
    hits = total >= aim.needs
    if events is not None:
        events.append(told.Aimed(state.units[aim.attacker].id, list(faces), aim.needs, hits))
    if hits:
        _await_damage(state, aim.volleys)


def live_critical(state: ArenaState, due: AwaitingDamage) -> int:
    """A12: the lowest face that adds a die now. Added dice add no more, unless they chain."""
    is_first = due.total == 0
    return due.volley.critical_from if is_first or state.options.chain_criticals else NO_CRITICALS


def roll_damage(
    state: ArenaState, due: AwaitingDamage, faces: tuple[int, ...], events: list[Event] | None
) -> None:
    """A11, A12: damage lands after the last die that criticals add."""
    total = due.total + _checked_sum(faces, due.dice, "A11")
    volley, critical = due.volley, live_critical(state, due)
    added = len([face for face in faces if face >= critical])
    state.stack.pop()
    if events is not None:
        attacker = state.units[volley.attacker]
        events.append(
            told.Rolled(attacker.id, volley.cause, list(faces), critical, due.total, added)
        )
    if added:
        state.stack.append(AwaitingDamage(volley, added, total))
    else:
        _land(state, volley, total, events)


def _land(state: ArenaState, volley: Volley, damage: int, events: list[Event] | None) -> None:
    attacker = state.units[volley.attacker]
    if events is not None and volley.cause == "splash":
        victims = [state.units[index].id for index in volley.victims]
        events.append(told.Splashed(attacker.id, victims, inches(attacker.kind.splash_range)))
    for index in volley.victims:
        victim = state.units[index]
        harm(state, victim, damage, volley.cause, attacker.index, events)
        if volley.cause == "flame" and victim.on_table and aiming.ignites(attacker, victim):
            if attacker.kind.burn > victim.burning:
                victim.burning, victim.lit_by = attacker.kind.burn, attacker.index
            if events is not None:
                events.append(told.Ignited(victim.id, in_inches(victim.x, victim.y)))
    check_victory(state, events)


def _checked_sum(faces: tuple[int, ...], due: int, rule: str) -> int:
    if len(faces) != due:
        raise IllegalStep(rule, f"roll exactly {told.dice_text(due)}, not {len(faces)}")
    total = 0
    for face in faces:
        if not 1 <= face <= 6:
            raise IllegalStep(rule, f"a die shows 1 to 6, not {face}")
        total += face
    return total
