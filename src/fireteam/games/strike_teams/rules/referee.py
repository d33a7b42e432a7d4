"""Sending each step to its rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fireteam.engine.errors import NOTATION, IllegalStep, quoted, unknown
from fireteam.engine.events import Event
from fireteam.engine.steps import End, Pass, Resign, Step
from fireteam.games.strike_teams.rules.combat import decline, react
from fireteam.games.strike_teams.rules.movement import advance
from fireteam.games.strike_teams.rules.notation import character_named, figure_named
from fireteam.games.strike_teams.rules.powers import use
from fireteam.games.strike_teams.rules.scenario import SIDES
from fireteam.games.strike_teams.rules.scoring import resignation
from fireteam.games.strike_teams.rules.spawning import destroy, hold_back, respawn
from fireteam.games.strike_teams.rules.steps import Activate, Destroy, Move, React, Respawn, Use
from fireteam.games.strike_teams.rules.turn import activate, end_activation

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState


def play(state: StrikeState, step: Step, events: list[Event] | None) -> None:
    """Every rule makes all of its checks before it changes anything."""
    scenario = state.scenario
    if state.result is not None:
        raise IllegalStep("S26", "the game is over")
    if isinstance(step, Resign):
        _resign(state, step.side, events)
    elif state.pending:
        _answer(state, step, events)
    elif isinstance(step, Move):
        advance(state, figure_named(scenario, step.figure), step, events)
    elif isinstance(step, Use):
        use(state, figure_named(scenario, step.figure), step, events)
    elif isinstance(step, Activate):
        activate(state, character_named(scenario, step.character), step.rest, events)
    elif isinstance(step, End):
        end_activation(state, events)
    elif isinstance(step, Destroy):
        destroy(state, figure_named(scenario, step.figure), step, events)
    elif isinstance(step, Respawn):
        respawn(state, figure_named(scenario, step.figure), step, events)
    elif isinstance(step, React | Pass):
        raise IllegalStep("S18", "no attack is waiting for an answer")
    else:
        raise IllegalStep(NOTATION, f"{quoted(str(step))} is not a step of Strike Teams")


def _answer(state: StrikeState, step: Step, events: list[Event] | None) -> None:
    awaited = state.awaited_defense()
    if awaited is None:
        _reinforce(state, step, events)
    elif isinstance(step, React):
        react(state, awaited, step, events)
    elif isinstance(step, Pass):
        decline(state, awaited, events)
    else:
        defender = awaited.defender
        raise IllegalStep("S18", f"{defender.name} must first react or pass", [defender.id])


def _reinforce(state: StrikeState, step: Step, events: list[Event] | None) -> None:
    if isinstance(step, Pass):
        hold_back(state, events)
        return
    if isinstance(step, Respawn):
        figure = figure_named(state.scenario, step.figure)
        if figure.character.is_group:
            respawn(state, figure, step, events)
            return
    raise IllegalStep("S23", "the Mastermind must first respawn a henchman or pass")


def _resign(state: StrikeState, side: str, events: list[Event] | None) -> None:
    if side not in SIDES:
        raise IllegalStep(NOTATION, unknown("side", side, SIDES))
    state.result = SIDES[1 - SIDES.index(side)]
    state.resigned = True
    if events is not None:
        events.append(resignation(state, side))
