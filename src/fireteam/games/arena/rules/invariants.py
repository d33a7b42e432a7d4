"""What is true of every position that play can reach. A `[position]` table is held to it too.

Each fault's key is the key of that table which would have to change.
"""

from collections.abc import Iterator

from fireteam.engine.errors import Fault
from fireteam.games.arena.rules.classes import (
    ENEMY_MOVE,
    ENEMY_STOPS,
    OWN_ATTACK,
    OWN_MOVE,
    TAKES_DAMAGE,
)
from fireteam.games.arena.rules.config import Encounter, side_id
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.interruptions import happens_at
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.movement import path_refusal
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    DamageRoll,
    Moving,
)
from fireteam.games.arena.rules.placement import (
    can_stand,
    deploying_side,
    is_in_spawn_area,
    standing_refusal,
)
from fireteam.games.arena.rules.snapshot import is_finished_by_another
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.support_invariants import support_faults
from fireteam.games.arena.rules.targets import target_refusal


def position_faults(state: ArenaState, is_turn_start: bool = False) -> list[Fault]:
    """`is_turn_start` is for a position on which `begin_turn` has yet to be called."""
    faults = list(_standing_faults(state))
    for unit in state.units:
        faults += _health_faults(state, unit, is_turn_start)
        faults += _action_faults(state, unit)
    faults += support_faults(state)
    if not state.is_drafting():
        faults += _deployment_faults(state) if state.is_deploying() else _end_faults(state)
    for place in range(len(state.stack)):
        # A record is measured against the units and the records below it, so those must be sound.
        if not faults:
            faults += [Fault(f"pending.{place}", why) for why in _pending_faults(state, place)]
    return faults


def _interrupted_move(state: ArenaState) -> Moving | None:
    bottom = state.stack[0] if state.stack else None
    return bottom if isinstance(bottom, Moving) else None


def _standing_faults(state: ArenaState) -> Iterator[Fault]:
    """A6. The units are put down one at a time, so that an overlap is reported once."""
    trial, moving = state.copy(), _interrupted_move(state)
    for unit in trial.units:
        unit.on_table = False
    for unit in trial.units:
        if not state.units[unit.index].on_table or (moving and moving.mover == unit.index):
            continue
        if not can_stand(trial, unit, unit.x, unit.y) and not _stopped_by_the_end(trial, unit):
            refusal = standing_refusal(trial, unit, unit.x, unit.y, "A6", "A6")
            message = f"{refusal.message}; move it"
            yield Fault(f"units.{unit.id}", message, highlight=refusal.highlight)
        unit.on_table = True


def _stopped_by_the_end(state: ArenaState, unit: Unit) -> bool:
    """A19: a game can end in mid-move, at a point that rounding has put just onto terrain."""
    board = state.board
    return (
        state.result is not None
        and unit.index == state.active
        and board.is_on_table(unit.x, unit.y)
        and overlapped(state, unit, unit.x, unit.y) is None
        and board.terrain.piece_under(unit.x, unit.y, board.radius - 1) is None
    )


def _health_faults(state: ArenaState, unit: Unit, is_turn_start: bool) -> Iterator[Fault]:
    name, full = f"the {unit.name}", unit.kind.health
    if unit.health > full:
        yield Fault(f"health.{unit.id}", f"should be at most {full}, its full health")
    is_to_be_placed = state.is_deploying() and unit.picked and not unit.kind.is_built
    if unit.health < 0 or (unit.health > 0) != (unit.on_table or is_to_be_placed):
        yield Fault(f"health.{unit.id}", "should be above 0 if and only if it is in the game")
    if unit.burning and not (unit.kind.can_burn and unit.on_table):
        yield Fault("burning", f"{name} never burns (A18); take it out")
    elif unit.burning and unit.side == state.turn and not is_turn_start:
        yield Fault("burning", f"{name} stopped burning as its turn began (A18); take it out")
    if unit.lit_by != NOBODY:
        source = state.units[unit.lit_by]
        if source.side == unit.side or not source.kind.delayed_damage:
            yield Fault(f"lit_by.{unit.id}", f"the {source.name} cannot set {name} alight (A18)")
        elif unit.burning != source.kind.delayed_damage:
            yield Fault(f"lit_by.{unit.id}", f"{name} is not burning; add it to position.burning")


def _action_faults(state: ArenaState, unit: Unit) -> Iterator[Fault]:
    name, is_active = f"the {unit.name}", unit.index == state.active
    if unit.reacted and (unit.side == state.turn or not unit.kind.by_timing[ENEMY_MOVE]):
        yield Fault("reacted", f"{name} has no reaction in this turn (A19); take it out")
    if unit.side != state.turn or state.is_deploying():
        done = {"moved": unit.moved, "attacked": unit.attacked, "finished": unit.finished}
        for key, is_set in {**done, "active": is_active}.items():
            if is_set:
                yield Fault(key, f"it is not {name}'s turn (A4); take it out")
    elif is_finished_by_another(state, unit) and not unit.finished:
        yield Fault("finished", f"{name} was finished when another unit acted (A4)")
    elif is_active and not (unit.moved or unit.attacked or state.result):
        yield Fault("active", f"{name} has not acted; add it to position.moved or .attacked")
    elif is_active and unit.finished and (unit.moved or not unit.kind.steady_attack.is_available):
        yield Fault("finished", f"{name} is active, so only a steady attack can have finished it")


def _deployment_faults(state: ArenaState) -> Iterator[Fault]:
    """A3."""
    side, first = deploying_side(state), state.config.first
    if side == NOBODY:
        yield Fault("phase", "every unit is placed, so deployment is over; take this key out")
    elif side != state.turn:
        yield Fault("turn", f"should be {side_id(side)}, which has units to place (A3)")
    for unit in state.units:
        if unit.on_table and side == first != unit.side:
            message = f"{side_id(first).upper()} places all of its units first (A3); take it out"
            yield Fault(f"units.{unit.id}", message)
        elif unit.on_table and not is_in_spawn_area(state, unit, unit.x, unit.y):
            yield Fault(f"units.{unit.id}", "is not wholly inside its spawn area (A3); move it")


def _end_faults(state: ArenaState) -> Iterator[Fault]:
    limit, result = state.mode.quiet_limit, state.mode.result(state)
    if 0 < limit < state.quiet_turns:
        yield Fault("quiet_turns", f"should be at most {limit}, where the game is drawn")
    if state.resigned != NOBODY and result is not None:
        yield Fault("resigned", "the game was already over; take this key out")
    elif state.stack and result is not None:
        yield Fault("pending", "the game is over, so nothing is left to resolve; take this out")
    elif state.result != (result if state.resigned == NOBODY else side_id(1 - state.resigned)):
        yield Fault("resigned", f"the winner is {state.result}, but the position gives another")


def _pending_faults(state: ArenaState, place: int) -> Iterator[str]:
    record, is_top = state.stack[place], place == len(state.stack) - 1
    if isinstance(record, Moving):
        if place > 0 or is_top:
            yield "a move comes first in the list, and is followed by what has interrupted it"
        else:
            yield from _move_faults(state, record)
    elif isinstance(record, AwaitingReaction):
        reactor = state.units[record.reactor]
        if not is_top:
            yield "a reaction that is being offered comes last in the list"
        elif state.units[record.mover].cloaked:
            yield f"the {state.units[record.mover].name} is cloaked, and draws no reaction (A32)"
        elif reactor.reacted or not reactor.on_table:
            yield f"the {reactor.name} has no reaction left in this turn (A19)"
        else:
            yield from _encounter_faults(state, place, record.encounter)
    elif isinstance(record, AwaitingAim):
        if len(state.stack) > 1:
            yield "an aiming roll comes before all of its attack's damage, so it is listed alone"
        for roll in record.rolls:
            yield from _roll_faults(state, place, roll)
    elif isinstance(record, AwaitingDamage):
        yield from _roll_faults(state, place, record.roll)
        if record.total and not is_top:
            yield "only the last roll in the list can have a `total` so far"
        elif not _is_possible_total(state, record):
            yield f"its first throw cannot total {record.total} and add {record.dice} dice (A12)"


def _move_faults(state: ArenaState, moving: Moving) -> Iterator[str]:
    mover, (x, y) = state.units[moving.mover], moving.route[0]
    if not (mover.on_table and mover.moved and mover.index == state.active):
        yield f"the {mover.name} should be on the table, `active`, and listed in `moved`"
    elif moving.jump and not mover.kind.jump.is_available:
        yield f"the {mover.name} has no Rocket Jump (A15)"
    elif not state.board.is_on_table(x, y):
        yield "its path starts off the table (A10)"
    elif Leg(moving.route[0], moving.route[1]).point(moving.point) != (mover.x, mover.y):
        yield f"the {mover.name} is not at one of the points of the path's first leg (A19)"
    else:
        before, mover = with_unit_at(state, mover, x, y)
        refusal = path_refusal(before, mover, moving.route[1:], moving.jump)
        if refusal is not None:
            yield f"{refusal.message} ({refusal.rule})"


def encounter_of(state: ArenaState, roll: DamageRoll) -> Encounter | None:
    """The encounter of the interrupted move that makes this roll, if there is one."""
    moving = _interrupted_move(state)
    for each in state.config.encounters[moving.mover] if moving else []:
        if (each.ability, each.owner, [each.victim]) == (roll.trigger, roll.attacker, roll.victims):
            return each
    return None


def _encounter_faults(state: ArenaState, place: int, encounter: Encounter | None) -> Iterator[str]:
    moving = _interrupted_move(state)
    if moving is None or encounter is None or place != 1:
        yield "it should directly follow a move, and be between the mover and one enemy"
        return
    mover, enemy = state.units[moving.mover], state.units[encounter.enemy]
    if not moving.resolved & encounter.bit:
        yield "the move should count it as resolved"
    if not happens_at(state, encounter, mover.x, mover.y, moving.jump):
        yield f"the {mover.name} is not in reach and sight of the {enemy.name}, and off terrain"


def _roll_faults(state: ArenaState, place: int, roll: DamageRoll) -> Iterator[str]:
    attacker, trigger = state.units[roll.attacker], roll.trigger
    victims = [state.units[index] for index in roll.victims]
    for victim in victims:
        if victim.side == attacker.side or not victim.on_table:
            yield f"the {victim.name} is not an enemy on the table"
            return
    if not attacker.on_table and not _can_strike_back(state, 1 - attacker.side):
        yield f"the {attacker.name} is not on the table; add it to position.units"
    elif trigger is None or trigger.timing == OWN_ATTACK:
        yield from _attack_faults(state, place, roll)
    elif trigger.timing == ENEMY_STOPS:
        has_stopped = victims[0].moved and not _interrupted_move(state)
        if roll.victims != [state.active] or not has_stopped:
            yield "its one target should be `active`, listed in `moved`, and not in mid-move (A29)"
    elif trigger.timing in (OWN_MOVE, ENEMY_MOVE):
        yield from _encounter_faults(state, place, encounter_of(state, roll))
        if trigger.timing == ENEMY_MOVE and not attacker.reacted:
            yield f"the {attacker.name} has fired, so it should be listed in `reacted`"
        if trigger.uses_attack and not attacker.attacked:
            yield f"this uses up the {attacker.name}'s attack, so it should be in `attacked`"


def _can_strike_back(state: ArenaState, side: int) -> bool:
    """Only an ability that answers damage can remove a unit whose roll is still waiting."""
    return any(unit.side == side and unit.kind.by_timing[TAKES_DAMAGE] for unit in state.units)


def _attack_faults(state: ArenaState, place: int, roll: DamageRoll) -> Iterator[str]:
    attacker = state.units[roll.attacker]
    way = attacker.kind.attack_type(attacker.finished)
    if not attacker.attacked or attacker.index != state.active or _interrupted_move(state):
        yield f"the {attacker.name} should be `active`, listed in `attacked`, and not in mid-move"
    later = [each.roll for each in state.stack[:place] if isinstance(each, AwaitingDamage)]
    victims = [n for each in [*later, roll] if each.cause == roll.cause for n in each.victims]
    own_rolls = [each for each in later if each.trigger is None]
    if len(set(victims)) < len(victims):
        yield "it names a target twice in one attack"
    elif roll.trigger is not None:
        if own_rolls:
            yield "it is rolled after the attack's own damage, so it comes before that in the list"
    elif any(index in each.victims for each in later for index in roll.victims):
        yield "a target of the attack is not also splashed by it (A16)"
    elif (len(victims) > 1 and not way.hits_many) or (own_rolls and not way.rolls_per_target):
        yield f"the {attacker.name}'s attack has one roll, and a flame alone has several targets"
    elif len(roll.victims) > 1 and way.rolls_per_target:
        yield "by the house rules each target has a roll of its own"
    elif attacker.on_table:
        for index in roll.victims:
            refusal = target_refusal(state, attacker, state.units[index])
            if refusal is not None:
                yield f"{refusal.message} ({refusal.rule})"


def _is_possible_total(state: ArenaState, due: AwaitingDamage) -> bool:
    """A12: each die that is now due was added by a critical."""
    plain, critical = due.roll.dice - due.dice, due.roll.critical_from
    if due.total == 0:
        return plain == 0
    is_too_high = due.total > 6 * due.dice + (critical - 1) * plain
    return (
        plain >= 0
        and due.total >= critical * due.dice + plain
        and (state.config.chain_criticals or not is_too_high)
    )
