"""A11: whom an attack can hit, and with which dice. Nothing here changes the position."""

from typing import cast

from mypy_extensions import i64

from fireteam.engine import limits
from fireteam.engine.errors import IllegalStep
from fireteam.games.arena.rules.classes import OWN_ATTACK
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.lengths import length_text
from fireteam.games.arena.rules.measuring import gap, is_within, sight, sight_through_units
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import AreaTrigger
from fireteam.games.arena.rules.turn import absence_refusal, acting_refusal, may_act
from fireteam.games.arena.rules.wording import WORDING


def may_attack(state: ArenaState, unit: Unit) -> bool:
    """A4: one attack a turn."""
    return may_act(state, unit) and not unit.attacked


def can_steady(unit: Unit) -> bool:
    """A20, A22: only a unit that has not moved."""
    return unit.kind.steady_attack.is_available and not unit.moved


def line_of_fire(
    state: ArenaState, attacker: Unit, ax: i64, ay: i64, target: Unit, bx: i64, by: i64
) -> Sight:
    """A8, A17: flame goes through units, but not through terrain."""
    if attacker.kind.attack.through_units:
        return sight_through_units(state, ax, ay, bx, by)
    return sight(state, attacker, ax, ay, target, bx, by)


def line_between(state: ArenaState, attacker: Unit, target: Unit) -> Sight:
    """The line of fire from where they both stand."""
    return line_of_fire(state, attacker, attacker.x, attacker.y, target, target.x, target.y)


def range_against(attacker: Unit, target: Unit) -> i64:
    """A32: a cloak shortens the range of every attack but a flame."""
    way = attacker.kind.attack
    if target.cloaked and not way.hits_many:
        return min(way.range, target.kind.cloak_range)
    return way.range


def can_hit(
    state: ArenaState, attacker: Unit, ax: i64, ay: i64, target: Unit, bx: i64, by: i64
) -> bool:
    """A11, A28: whether the attacker at a has the target at b in range, and sees it or can lob."""
    return is_within(state, ax, ay, bx, by, range_against(attacker, target)) and (
        attacker.kind.attack.unseen_dice > 0
        or line_of_fire(state, attacker, ax, ay, target, bx, by).is_clear()
    )


def targets_from(state: ArenaState, attacker: Unit, x: i64, y: i64) -> list[Unit]:
    """Every enemy that it could attack from there, in the roster's order."""
    return [
        enemy
        for enemy in state.units
        if enemy.on_table
        and enemy.side != attacker.side
        and can_hit(state, attacker, x, y, enemy, enemy.x, enemy.y)
    ]


def is_lob(
    state: ArenaState, attacker: Unit, ax: i64, ay: i64, target: Unit, bx: i64, by: i64
) -> bool:
    """A28: whether an attack from a on the target at b would be made without sight."""
    return (
        attacker.kind.attack.unseen_dice > 0
        and not line_of_fire(state, attacker, ax, ay, target, bx, by).is_clear()
    )


def is_backstab(state: ArenaState, attacker: Unit, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
    """A32: whether an attack from a on a target that it sees at b would be one."""
    way = attacker.kind.attack
    return (
        attacker.cloaked
        and way.cloaked_dice > 0
        and is_within(state, ax, ay, bx, by, way.cloaked_range)
    )


def attack_dice(
    state: ArenaState, attacker: Unit, ax: i64, ay: i64, bx: i64, by: i64, steady: bool = False
) -> int:
    """A11, A21, A32: its dice from a against a target that it sees at b."""
    way = attacker.kind.attack_type(steady)
    if is_backstab(state, attacker, ax, ay, bx, by):
        return way.cloaked_dice
    is_near = way.near_dice > 0 and is_within(state, ax, ay, bx, by, way.near_range)
    return way.near_dice if is_near else way.dice


def is_in_area(state: ArenaState, attacker: Unit, target: Unit, x: i64, y: i64) -> bool:
    """A16: whether an attack on the target would also damage another enemy at (x, y)."""
    for ability in attacker.kind.by_timing[OWN_ATTACK]:
        if cast(AreaTrigger, ability).covers(state, target, x, y):
            return True
    return False


def damage_rolls(
    state: ArenaState, attacker: Unit, x: i64, y: i64, targets: list[Unit], steady: bool
) -> list[DamageRoll]:
    """The rolls of an attack from (x, y) that hits, in order."""
    if attacker.kind.attack_type(steady).rolls_per_target:
        rolls = [attack_roll(state, attacker, x, y, [target], steady) for target in targets]
    else:
        rolls = [attack_roll(state, attacker, x, y, targets, steady)]
    for ability in attacker.kind.by_timing[OWN_ATTACK]:
        area = cast(AreaTrigger, ability)
        victims = _area_victims(state, area, targets)
        if victims:
            rolls.append(area.roll(attacker, victims, steady))
    return rolls


def attack_roll(
    state: ArenaState, attacker: Unit, x: i64, y: i64, targets: list[Unit], steady: bool
) -> DamageRoll:
    """A17: a roll that several targets share has the fewest dice that any of them calls for."""
    way = attacker.kind.attack_type(steady)
    dice, lobs, backstabs = limits.DICE, 0, 0
    for target in targets:
        if is_lob(state, attacker, x, y, target, target.x, target.y):
            dice, lobs = min(dice, way.unseen_dice), lobs + 1
        else:
            dice = min(dice, attack_dice(state, attacker, x, y, target.x, target.y, steady))
            backstabs += is_backstab(state, attacker, x, y, target.x, target.y)
    cause = "lob" if lobs else "backstab" if backstabs == len(targets) else way.cause
    victims = [target.index for target in targets]
    return DamageRoll(cause, attacker.index, victims, dice, way.critical_from, None)


def _area_victims(state: ArenaState, area: AreaTrigger, targets: list[Unit]) -> list[int]:
    """A16: the other enemies that it covers, chosen before any damage."""
    victims = []
    for enemy in state.units:
        if enemy.on_table and enemy.side == targets[0].side and enemy not in targets:
            for target in targets:
                if area.covers(state, target, enemy.x, enemy.y):
                    victims.append(enemy.index)
                    break
    return victims


def attacker_refusal(state: ArenaState, unit: Unit, steady: bool) -> IllegalStep | None:
    """Why the unit cannot attack at all, or not steady; None if it can."""
    if not may_act(state, unit):
        return acting_refusal(state, unit)
    if unit.attacked:
        return IllegalStep("A4", f"the {unit.name} has already attacked this turn", [unit.id])
    if steady and not unit.kind.steady_attack.is_available:
        return IllegalStep("A20", f"the {unit.name} has no steady attack", [unit.id])
    if steady and not can_steady(unit):
        rule = WORDING[unit.kind.steady_attack.key].rule
        return IllegalStep(rule, f"the {unit.name} has moved, so it is not steady", [unit.id])
    return None


def target_refusal(state: ArenaState, attacker: Unit, target: Unit) -> IllegalStep | None:
    """Why the attacker cannot hit this target; None if it can."""
    if target.side == attacker.side:
        message = f"the {target.name} is no enemy of the {attacker.name}"
        return IllegalStep("A11", message, [target.id])
    if not target.on_table:
        return absence_refusal(target, "A11")
    ax, ay, bx, by = attacker.x, attacker.y, target.x, target.y
    if not is_within(state, ax, ay, bx, by, attacker.kind.attack.range):
        away = length_text(gap(state, ax, ay, bx, by))
        reach = length_text(attacker.kind.attack.range)
        message = f"the {target.name} is {away} in away, and the {attacker.name}'s range is {reach}"
        return IllegalStep("A7", message + " in", [target.id])
    if not is_within(state, ax, ay, bx, by, range_against(attacker, target)):
        away, reach = length_text(gap(state, ax, ay, bx, by)), length_text(target.kind.cloak_range)
        message = f"the {target.name} is cloaked and {away} in away; come within {reach} in"
        return IllegalStep("A32", message, [target.id])
    if attacker.kind.attack.unseen_dice > 0:
        return None
    return sight_refusal(state, line_between(state, attacker, target), attacker, target)


def sight_refusal(state: ArenaState, line: Sight, unit: Unit, target: Unit) -> IllegalStep | None:
    """A8: what blocks the line between the two; None if it is clear."""
    if line.is_clear():
        return None
    in_the_way = [state.units[index] for index in line.discs()]
    blockers = (["terrain"] if line.pieces() else []) + [f"the {each.name}" for each in in_the_way]
    blocking = " and ".join(blockers) + (" blocks" if len(blockers) == 1 else " block")
    message = f"{blocking} every line from the {unit.name} to the {target.name}"
    return IllegalStep("A8", message, [target.id] + [each.id for each in in_the_way])
