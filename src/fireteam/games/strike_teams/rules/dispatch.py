"""Sending each step to its rule."""

from fireteam.engine.errors import NOTATION, IllegalStep, quoted
from fireteam.engine.events import Event
from fireteam.engine.steps import End, Pass, Resign, Step
from fireteam.games.strike_teams.rules.actions import actor_of
from fireteam.games.strike_teams.rules.combat import decline, react
from fireteam.games.strike_teams.rules.config import Figure, GameConfig
from fireteam.games.strike_teams.rules.movement import advance
from fireteam.games.strike_teams.rules.notation import character_named, figure_named
from fireteam.games.strike_teams.rules.powers import use_power
from fireteam.games.strike_teams.rules.scoring import resign
from fireteam.games.strike_teams.rules.spawning import decline_reinforcements, destroy, respawn
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    FigureStep,
    Move,
    PowerStep,
    React,
    Respawn,
)
from fireteam.games.strike_teams.rules.turn import activate, end_activation


def play(state: StrikeState, step: Step, events: list[Event] | None) -> None:
    """Every rule makes all of its checks before it changes anything."""
    config = state.config
    if state.result is not None:
        raise IllegalStep("S26", "the game is over")
    if isinstance(step, Resign):
        resign(state, step.side, events)
    elif (pending := state.pending_hit()) is not None:
        _answer_hit(state, pending, step, events)
    elif len(state.pending):
        _reinforce(state, step, events)
    elif isinstance(step, Move):
        advance(state, _figure(config, step), step, events)
    elif isinstance(step, Activate):
        activate(state, character_named(config, step.character), step.rest, events)
    elif isinstance(step, End):
        end_activation(state, events)
    elif isinstance(step, PowerStep):
        use_power(state, _figure(config, step), step, events)
    elif isinstance(step, Destroy):
        destroy(state, _figure(config, step), step, events)
    elif isinstance(step, Respawn):
        respawn(state, _figure(config, step), step, events)
    elif isinstance(step, React | Pass):
        raise IllegalStep("S18", "no attack is waiting for an answer")
    else:
        raise IllegalStep(NOTATION, f"{quoted(str(step))} is not a step of Strike Teams")


def _figure(config: GameConfig, step: FigureStep) -> Figure:
    """By the index in a listed step's action; by name for a step that was made anywhere else."""
    index: int = actor_of(step.action)
    if index < len(config.figures) and config.figures[index].id == step.figure:
        return config.figures[index]
    return figure_named(config, step.figure)


def _answer_hit(
    state: StrikeState, pending: PendingHit, step: Step, events: list[Event] | None
) -> None:
    if isinstance(step, React):
        react(state, pending, step, events)
    elif isinstance(step, Pass):
        decline(state, pending, events)
    else:
        defender = pending.defender
        raise IllegalStep("S18", f"{defender.name} must first react or pass", [defender.id])


def _reinforce(state: StrikeState, step: Step, events: list[Event] | None) -> None:
    if isinstance(step, Pass):
        decline_reinforcements(state, events)
    elif isinstance(step, Respawn) and _figure(state.config, step).character.is_group:
        respawn(state, _figure(state.config, step), step, events)
    else:
        raise IllegalStep("S23", "the Mastermind must first respawn a henchman or pass")
