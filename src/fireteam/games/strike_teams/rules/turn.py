"""Rounds, turns and activations (S3 to S5, S7, S8, S28)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.pending import AwaitingReinforcements
from fireteam.games.strike_teams.rules.returning import reinforcements, respawn_squares
from fireteam.games.strike_teams.rules.scenario import (
    HEROES,
    MASTERMIND,
    SIDE_NAMES,
    SIDES,
    Character,
    Figure,
)
from fireteam.games.strike_teams.rules.scoring import end_game, score_stage
from fireteam.games.strike_teams.rules.squares import NOWHERE

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState

MOST_POINTS: Final = 12
"""S3, S5: the most that a dial or a character holds."""
REST_HEALS: Final = 6


def is_due(state: StrikeState, character: Character) -> bool:
    """S4: she has yet to activate this turn. S22: with nowhere to return to, she misses it."""
    if character.side != state.turn or state.activated & character.bit:
        return False
    figure = character.figures[0]
    if character.is_group or state.at[figure.index] != NOWHERE:
        return True
    return len(respawn_squares(state, figure)) > 0


def _anyone_due(state: StrikeState) -> bool:
    return any(is_due(state, character) for character in state.scenario.teams[state.turn])


def _check_turn(state: StrikeState, character: Character) -> None:
    if character.side != state.turn:
        turn = SIDE_NAMES[state.turn]
        raise IllegalStep("S4", f"{character.name} cannot act in the turn of {turn}")
    active = state.active
    if active is not None and active is not character:
        raise IllegalStep("S4", f"the activation of {active.name} must end first")


def check_due(state: StrikeState, character: Character) -> None:
    _check_turn(state, character)
    if state.activated & character.bit:
        raise IllegalStep("S4", f"{character.name} already activated this round")


def check_active(state: StrikeState, character: Character) -> None:
    _check_turn(state, character)
    if state.active is None:
        check_due(state, character)
        raise IllegalStep("S4", f"{character.name} must activate first: activate {character.id}")


def begin_activation(state: StrikeState, character: Character) -> None:
    state.active = character
    state.activated |= character.bit
    # S7: cards from earlier rounds are still spent only under the house rule.
    state.spent &= ~character.card_bits | state.spent_this_round


def income_of(state: StrikeState, character: Character) -> int:
    """S5: the AP that activating would add."""
    return min(character.income, MOST_POINTS - state.ap[character.index])


def rest_heals(state: StrikeState, figure: Figure) -> int:
    return min(REST_HEALS, state.wounds[figure.index])


def activate(
    state: StrikeState, character: Character, rest: bool, events: list[Event] | None
) -> None:
    """S5: she gains her income, or rests."""
    check_due(state, character)
    figure = character.figures[0]
    if character.is_group:
        if rest:
            raise IllegalStep("S5", "henchmen cannot rest")
    elif state.at[figure.index] == NOWHERE:
        raise _defeated(figure)
    begin_activation(state, character)
    if rest:
        healed = rest_heals(state, figure)
        state.wounds[figure.index] -= healed
        if events is not None:
            events.append(told.Rested(character.id, healed, state.wounds[figure.index]))
        return
    saved = state.ap[character.index]
    ap = saved + income_of(state, character)
    state.ap[character.index] = ap
    if events is not None:
        cards = list(character.modifier_cards)
        events.append(told.Activated(character.id, saved, character.income, ap, cards))


def return_rule(figure: Figure) -> str:
    """The rule that says how this figure comes back."""
    if figure.character.is_group:
        return "S23"
    return "S22" if figure.side == HEROES else "S27"


def _defeated(figure: Figure) -> IllegalStep:
    rule = "S20" if figure.character.is_group else return_rule(figure)
    return IllegalStep(rule, f"{figure.name} is defeated, and can only respawn")


def can_act(state: StrikeState, figure: Figure) -> bool:
    """Whether a figure of the active character may still move or use a power (S8, S23)."""
    return state.at[figure.index] != NOWHERE and not (state.finished | state.returned) & figure.bit


def check_can_act(state: StrikeState, figure: Figure) -> None:
    if figure.side == state.turn:
        if state.at[figure.index] == NOWHERE:
            raise _defeated(figure)
        if (state.returned | state.guarded) & figure.bit:
            cause = f"{figure.name} respawned this round, and takes no actions"
            raise IllegalStep(return_rule(figure), cause, [figure.id])
    check_active(state, figure.character)
    if not can_act(state, figure):
        cause = f"{figure.name} finished acting when another henchman started"
        raise IllegalStep("S8", cause, [figure.id])


def start_acting(state: StrikeState, figure: Figure) -> None:
    """S8: each figure finishes its actions before another starts."""
    acting = state.acting
    if acting is not None and acting is not figure:
        state.finished |= acting.bit
    state.acting = figure


def end_activation(state: StrikeState, events: list[Event] | None) -> None:
    active = state.active
    if active is None:
        raise IllegalStep("S4", "nobody is active; a turn passes when each character has activated")
    if events is not None:
        events.append(told.ActivationEnded(active.id, state.ap[active.index]))
    close_activation(state, events)


def close_activation(state: StrikeState, events: list[Event] | None) -> None:
    """S4: the turn passes when all have finished."""
    state.active = None
    state.acting = None
    if not _anyone_due(state):
        pass_turn(state, events)
    elif state.turn == HEROES and state.scenario.respawn_between_activations:
        offer_reinforcements(state)


def offer_reinforcements(state: StrikeState) -> None:
    state.pending = (AwaitingReinforcements(),) if reinforcements(state) else ()


def pass_idle_turn(state: StrikeState, events: list[Event] | None) -> None:
    """Move on if nobody is left to activate, and nobody is in the middle of it."""
    if state.result is None and not _anyone_due(state):
        pass_turn(state, events)


def pass_turn(state: StrikeState, events: list[Event] | None) -> None:
    for figure in state.scenario.forces[1 - state.turn]:
        state.guarded &= ~figure.bit
    if state.turn == MASTERMIND:
        state.turn = HEROES
    else:
        _end_round(state, events)
        if state.result is not None:
            return
        state.turn = MASTERMIND
    state.turns_begun += 1
    if events is not None:
        events.append(told.TurnBegan(SIDES[state.turn]))
    pass_idle_turn(state, events)


def _end_round(state: StrikeState, events: list[Event] | None) -> None:
    stages = state.scenario.stages
    if state.round == stages[state.stage].rounds:
        score_stage(state, events)
        if state.stage == len(stages) - 1:
            end_game(state, events)
            return
        state.stage += 1
        state.round = 0
        state.fallen_this_stage = 0
        if events is not None:
            events.append(told.StageBegan(state.stage + 1, stages[state.stage].name))
    begin_round(state, events)


def begin_round(state: StrikeState, events: list[Event] | None) -> None:
    """S3: each dial gains 1 CP. S7: every card is ready again."""
    state.round += 1
    for side in range(2):
        state.command[side] = min(MOST_POINTS, state.command[side] + 1)
    state.activated = state.finished = state.attacked = state.returned = 0
    state.spent_this_round = 0
    if not state.scenario.cards_ready_at_activation:
        state.spent = 0
    if events is not None:
        heroes, mastermind = state.command
        events.append(told.RoundBegan(state.round, heroes, mastermind))
