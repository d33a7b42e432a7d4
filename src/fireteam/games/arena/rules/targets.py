"""A11, A16, A17 and A20 to A22: whom an attack can hit, and with which dice. Nothing here acts."""

from fireteam.engine.errors import IllegalStep
from fireteam.games.arena.rules.config import CRITICAL
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.measuring import gap, is_within, sight, sight_through_units
from fireteam.games.arena.rules.pending import Volley
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import length_text
from fireteam.games.arena.rules.turn import acting_refusal, may_act


def may_attack(state: ArenaState, unit: Unit) -> bool:
    """A4: one attack a turn."""
    return may_act(state, unit) and not unit.attacked


def can_steady(unit: Unit) -> bool:
    """A20, A22: only a unit that has not moved."""
    return unit.kind.steadies and not unit.moved


def line_of_fire(
    state: ArenaState, attacker: Unit, ax: int, ay: int, target: Unit, bx: int, by: int
) -> Sight:
    """A8, A17: flame goes through units, but not through terrain."""
    if attacker.kind.flames:
        return sight_through_units(state, ax, ay, bx, by)
    return sight(state, attacker, ax, ay, target, bx, by)


def line_between(state: ArenaState, attacker: Unit, target: Unit) -> Sight:
    """The line of fire from where they both stand."""
    return line_of_fire(state, attacker, attacker.x, attacker.y, target, target.x, target.y)


def can_hit(
    state: ArenaState, attacker: Unit, ax: int, ay: int, target: Unit, bx: int, by: int
) -> bool:
    """A11: whether the attacker at a would have the target at b in range and in sight."""
    return (
        is_within(state, ax, ay, bx, by, attacker.kind.range)
        and line_of_fire(state, attacker, ax, ay, target, bx, by).is_clear()
    )


def targets_from(state: ArenaState, attacker: Unit, x: int, y: int) -> list[Unit]:
    """Every enemy that it could attack from there, in the roster's order."""
    return [
        enemy
        for enemy in state.units
        if enemy.on_table
        and enemy.side != attacker.side
        and can_hit(state, attacker, x, y, enemy, enemy.x, enemy.y)
    ]


def attack_dice(state: ArenaState, attacker: Unit, ax: int, ay: int, bx: int, by: int) -> int:
    """A11, A21: its dice from a against a target at b."""
    kind = attacker.kind
    is_close = kind.close_dice > 0 and is_within(state, ax, ay, bx, by, kind.close_range)
    return kind.close_dice if is_close else kind.dice


def aim_dice(attacker: Unit, steady: bool) -> int:
    """A21, A22: 0 for a unit that need not aim."""
    kind = attacker.kind
    return kind.scope_dice if steady and kind.scope_dice else kind.aim_dice


def critical_from(attacker: Unit, steady: bool) -> int:
    """A12, A20: the lowest face that adds a die."""
    return attacker.kind.steady_critical if steady else CRITICAL


def ignites(attacker: Unit, victim: Unit) -> bool:
    """A18: a flame sets alight any enemy that has no flame of its own."""
    return attacker.kind.burn > 0 and not victim.kind.flames


def is_splashed(state: ArenaState, attacker: Unit, target: Unit, x: int, y: int) -> bool:
    """A16: whether a hit on the target would splash another enemy at (x, y)."""
    return (
        attacker.kind.splash_dice > 0
        and is_within(state, target.x, target.y, x, y, attacker.kind.splash_range)
        and (
            not state.options.terrain_stops_splash
            or sight_through_units(state, target.x, target.y, x, y).is_clear()
        )
    )


def splash_victims(state: ArenaState, attacker: Unit, targets: list[Unit]) -> list[Unit]:
    """A16: the other enemies within splash range of a target."""
    return [
        enemy
        for enemy in state.units
        if enemy.on_table
        and enemy.side != attacker.side
        and any(is_splashed(state, attacker, target, enemy.x, enemy.y) for target in targets)
        and enemy not in targets
    ]


def volleys(
    state: ArenaState, attacker: Unit, x: int, y: int, targets: list[Unit], steady: bool
) -> list[Volley]:
    """The damage rolls of an attack from (x, y) that hits, in order. No unit is in two."""
    critical = critical_from(attacker, steady)
    cause = "flame" if attacker.kind.flames else "shot"
    groups = [[each] for each in targets] if state.options.flame_rolls_per_target else [targets]
    found = []
    for group in groups:
        dice = min([attack_dice(state, attacker, x, y, each.x, each.y) for each in group])
        found.append(Volley(cause, attacker.index, _indexes(group), dice, critical))
    if attacker.kind.splash_dice:
        splashed = _indexes(splash_victims(state, attacker, targets))
        if splashed:
            dice = attacker.kind.splash_dice
            found.append(Volley("splash", attacker.index, splashed, dice, critical))
    return found


def bat_volley(batter: Unit, victim: Unit) -> Volley:
    """A14: each enemy has its own roll."""
    return Volley("bat", batter.index, (victim.index,), batter.kind.bat_dice, CRITICAL)


def reaction_volley(gunner: Unit, mover: Unit) -> Volley:
    """A19, A20: steady if the gunner did not move in its side's latest turn."""
    critical = critical_from(gunner, gunner.stood_still)
    return Volley("reaction", gunner.index, (mover.index,), gunner.kind.reaction_dice, critical)


def _indexes(units: list[Unit]) -> tuple[int, ...]:
    return tuple([unit.index for unit in units])


def attacker_refusal(state: ArenaState, unit: Unit, steady: bool) -> IllegalStep | None:
    """Why the unit cannot attack at all, or not steady; None if it can."""
    if not may_act(state, unit):
        return acting_refusal(state, unit)
    if unit.attacked:
        return IllegalStep("A4", f"the {unit.name} has already attacked this turn", [unit.id])
    if steady and not unit.kind.steadies:
        return IllegalStep("A20", f"the {unit.name} has no steady attack", [unit.id])
    if steady and not can_steady(unit):
        rule = "A22" if unit.kind.scope_dice else "A20"
        return IllegalStep(rule, f"the {unit.name} has moved, so it is not steady", [unit.id])
    return None


def target_refusal(state: ArenaState, attacker: Unit, target: Unit) -> IllegalStep | None:
    """Why the attacker cannot hit this target; None if it can."""
    if target.side == attacker.side:
        message = f"the {target.name} is no enemy of the {attacker.name}"
        return IllegalStep("A11", message, [target.id])
    if not target.on_table:
        return IllegalStep("A11", f"the {target.name} is out of the game")
    ax, ay, bx, by = attacker.x, attacker.y, target.x, target.y
    if not is_within(state, ax, ay, bx, by, attacker.kind.range):
        away, reach = length_text(gap(state, ax, ay, bx, by)), length_text(attacker.kind.range)
        message = f"the {target.name} is {away} in away, and the {attacker.name}'s range is {reach}"
        return IllegalStep("A7", message + " in", [target.id])
    line = line_between(state, attacker, target)
    if line.is_clear():
        return None
    screens = [state.units[index] for index in line.discs()]
    blockers = (["terrain"] if line.pieces() else []) + [f"the {unit.name}" for unit in screens]
    blocking = " and ".join(blockers) + (" blocks" if len(blockers) == 1 else " block")
    message = f"{blocking} every line from the {attacker.name} to the {target.name}"
    return IllegalStep("A8", message, [target.id] + [unit.id for unit in screens])
