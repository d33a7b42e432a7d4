"""Playing a step: each kind goes to its rule, and then the stack is resolved."""

from fireteam.engine import dice
from fireteam.engine.errors import NOTATION, IllegalStep, quoted
from fireteam.engine.events import Event
from fireteam.engine.steps import End, Pass, Resign, Roll, Step
from fireteam.games.arena.rules.attack import declare, roll_aim
from fireteam.games.arena.rules.building import build
from fireteam.games.arena.rules.cloaks import uncloak_attacker
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.damage import lowest_critical, roll_damage
from fireteam.games.arena.rules.draft import pick
from fireteam.games.arena.rules.ending import resign
from fireteam.games.arena.rules.healing import heal
from fireteam.games.arena.rules.interruptions import react
from fireteam.games.arena.rules.movement import move, resume
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    Moving,
    Pending,
)
from fireteam.games.arena.rules.placement import place
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.steps import Attack, Build, Fire, Heal, LayTrap, Move, Pick, Place
from fireteam.games.arena.rules.traps import lay_trap
from fireteam.games.arena.rules.turn import end_turn


def apply_step(state: ArenaState, step: Step, events: list[Event] | None) -> None:
    if state.result is not None:
        raise IllegalStep(state.mode.rule, "the game is over")
    if isinstance(step, Resign):
        resign(state, step.side, events)
        return
    if state.stack:
        _answer(state, state.stack[-1], step, events)
    elif isinstance(step, Roll):
        raise IllegalStep("A11", "no dice are due")
    elif isinstance(step, (Fire, Pass)):
        raise IllegalStep("A19", "nobody is being asked to react")
    elif isinstance(step, Pick):
        pick(state, state.unit(step.unit), events)
    elif state.is_drafting():
        raise IllegalStep("A27", f"{side_id(state.turn).upper()} has a unit to pick first")
    elif state.is_deploying():
        if not isinstance(step, Place):
            raise IllegalStep("A3", f"{side_id(state.turn).upper()} has units to place first")
        place(state, state.unit(step.unit, step.index), step.x, step.y, events)
    else:
        _act(state, step, events)
    _resolve_stack(state, events)
    if state.config.has_cloaks:
        uncloak_attacker(state, events)


def _act(state: ArenaState, step: Step, events: list[Event] | None) -> None:
    if isinstance(step, Move):
        move(state, state.unit(step.unit, step.index), step.corners, step.jump, events)
    elif isinstance(step, Attack):
        declare(state, step, events)
    elif isinstance(step, End):
        end_turn(state, events)
    elif isinstance(step, Heal):
        heal(state, state.unit(step.unit), state.unit(step.target), events)
    elif isinstance(step, LayTrap):
        lay_trap(state, state.unit(step.unit, step.index), step.x, step.y, events)
    elif isinstance(step, Build):
        build(state, state.unit(step.unit, step.index), step.x, step.y, events)
    elif isinstance(step, Place):
        raise IllegalStep("A3", "deployment is over")
    else:
        raise IllegalStep(NOTATION, f"{quoted(str(step))} is not a step of Arena")


def _answer(state: ArenaState, top: Pending, step: Step, events: list[Event] | None) -> None:
    if isinstance(top, AwaitingReaction):
        if not isinstance(step, (Fire, Pass)):
            reactor = state.units[top.reactor]
            raise IllegalStep("A19", f"the {reactor.name} must first fire or pass", [reactor.id])
        react(state, top, isinstance(step, Fire), events)
    elif not isinstance(step, Roll):
        raise IllegalStep("A11", f"the dice come first: roll {top.dice} of them")
    elif isinstance(top, AwaitingAim):
        roll_aim(state, top, step.faces, events)
    elif isinstance(top, AwaitingDamage):
        roll_damage(state, top, step.faces, events)


def _resolve_stack(state: ArenaState, events: list[Event] | None) -> None:
    """Take records off the stack until one needs a player or the dice; all, if the game is over."""
    while state.stack and (isinstance(state.stack[-1], Moving) or state.result is not None):
        top = state.stack.pop()
        if isinstance(top, Moving):
            resume(state, top, events)


def outcomes(state: ArenaState) -> list[tuple[Roll, float]]:
    top = state.pending() if state.result is None else None
    if isinstance(top, AwaitingAim):
        return list(dice.rolls_against(top.dice, top.needs))
    if isinstance(top, AwaitingDamage):
        return list(dice.distinct_rolls(top.dice, lowest_critical(state, top)))
    return []
