"""Sending each step to its rule."""

from fireteam.engine.errors import NOTATION, IllegalStep, quoted
from fireteam.engine.events import Event
from fireteam.engine.steps import End, Pass, Resign, Step
from fireteam.games.strike_teams.rules.actions import actor_of
from fireteam.games.strike_teams.rules.captives import free
from fireteam.games.strike_teams.rules.combat import decline, react, resolve_hits
from fireteam.games.strike_teams.rules.config import Figure, GameConfig
from fireteam.games.strike_teams.rules.movement import advance
from fireteam.games.strike_teams.rules.notation import character_named, figure_named
from fireteam.games.strike_teams.rules.powers import use_power
from fireteam.games.strike_teams.rules.respawn_options import is_time_to_ask
from fireteam.games.strike_teams.rules.scoring import resign
from fireteam.games.strike_teams.rules.spawning import decline_reinforcements, destroy, respawn
from fireteam.games.strike_teams.rules.state import PendingHit, PendingReinforcements, StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    FigureStep,
    Free,
    Move,
    PowerStep,
    React,
    Respawn,
)
from fireteam.games.strike_teams.rules.triggers import trigger_activation
from fireteam.games.strike_teams.rules.turn import (
    activate,
    close_activation,
    end_activation,
)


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
        return
    elif isinstance(step, Move):
        advance(state, _figure(config, step), step, events)
    elif isinstance(step, Activate):
        _activate(state, step, events)
    elif isinstance(step, End):
        end_activation(state, events)
    elif isinstance(step, PowerStep):
        use_power(state, _figure(config, step), step, events)
    elif isinstance(step, Destroy):
        destroy(state, _figure(config, step), step, events)
    elif isinstance(step, Respawn):
        respawn(state, _figure(config, step), step, events)
    elif isinstance(step, Free):
        free(state, _figure(config, step), step, events)
    elif isinstance(step, React | Pass):
        raise IllegalStep("S18", "no attack is waiting for an answer")
    else:
        raise IllegalStep(NOTATION, f"{quoted(str(step))} is not a step of Strike Teams")
    if config.has_triggers or config.respawn_at_any_time:
        _after_step(state, events)


def _activate(state: StrikeState, step: Activate, events: list[Event] | None) -> None:
    character = character_named(state.config, step.character)
    activate(state, character, step.rest, events)
    if len(state.turrets) or len(character.triggered):
        trigger_activation(state, character, events)
        resolve_hits(state, events)


def _after_step(state: StrikeState, events: list[Event] | None) -> None:
    """Once every hit has landed, a defeat ends her activation (S40), and S23's question comes."""
    if state.result is not None or len(state.pending):
        return
    active = state.active
    if active is not None and not active.is_group and not state.is_on_map(active.figures[0]):
        close_activation(state, events)
    if not len(state.pending) and is_time_to_ask(state):
        state.push(PendingReinforcements())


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
