"""Rounds, turns and activations (S3 to S5, S7, S8, S28)."""

from typing import Final

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import EffectTiming
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    SIDE_NAMES,
    SIDES,
    Character,
    Figure,
)
from fireteam.games.strike_teams.rules.events import (
    Activated,
    ActivationEnded,
    Rested,
    RoundBegan,
    StageBegan,
    TurnBegan,
)
from fireteam.games.strike_teams.rules.markers import set_out_markers
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_rule,
    respawn_squares,
)
from fireteam.games.strike_teams.rules.scoring import end_game, score_objectives
from fireteam.games.strike_teams.rules.state import PendingReinforcements, StrikeState

REST_HEALS: Final = 6


def is_due(state: StrikeState, character: Character) -> bool:
    """S4: she has yet to activate this turn. S22: with nowhere to return to, she misses it."""
    if character.side != state.turn or state.activated & character.bit:
        return False
    figure = character.figures[0]
    if character.is_group or state.is_on_map(figure):
        return True
    return len(respawn_squares(state, figure)) > 0


def has_begun_activation(state: StrikeState, character: Character) -> bool:
    """Whether her activation of this round has begun, or her side's turn has passed."""
    is_past = character.side == MASTERMIND and state.turn == HEROES
    return is_past or state.activated & character.bit != 0


def is_turn_over(state: StrikeState) -> bool:
    """S4: every character of the side has finished, and nothing is pending."""
    if state.active is not None or len(state.pending):
        return False
    return not any(is_due(state, each) for each in state.config.characters_by_side[state.turn])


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
    # S7: cards from earlier rounds turn face up, if the round's start has not done it.
    state.spent &= ~character.card_bits | state.spent_this_round


def income_of(state: StrikeState, character: Character) -> int:
    """S5: the AP that activating would add."""
    return min(character.income, MOST_POINTS - int(state.ap[character.index]))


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
    elif not state.is_on_map(figure):
        raise _defeated_error(figure)
    begin_activation(state, character)
    if rest:
        healed = rest_heals(state, figure)
        state.wounds[figure.index] -= healed
        if events is not None:
            events.append(Rested(character.id, healed, state.wounds[figure.index]))
        return
    saved = state.ap[character.index]
    ap = saved + income_of(state, character)
    state.ap[character.index] = ap
    if events is not None:
        cards = character.continuous_cards(EffectTiming.ALWAYS)
        events.append(Activated(character.id, saved, character.income, ap, cards))


def _defeated_error(figure: Figure) -> IllegalStep:
    rule = "S20" if figure.character.is_group else respawn_rule(figure)
    return IllegalStep(rule, f"{figure.name} is defeated, and can only respawn")


def can_act(state: StrikeState, figure: Figure) -> bool:
    """Whether a figure of the active character may still move or use a power (S8, S23, S35)."""
    return state.is_on_map(figure) and not (state.finished | state.respawned) & figure.bit


def check_can_act(state: StrikeState, figure: Figure) -> None:
    if figure.side == state.turn:
        if not state.is_on_map(figure):
            raise _defeated_error(figure)
        if (state.respawned | state.protected) & figure.bit:
            cause = f"{figure.name} respawned this round, and takes no actions"
            raise IllegalStep(respawn_rule(figure), cause, [figure.id])
    check_active(state, figure.character)
    if can_act(state, figure):
        return
    if state.acting is None and state.ran & figure.bit and figure.character.can_march:
        cause = f"{figure.name} has marched, and takes no other action this round"
        raise IllegalStep("S35", cause, [figure.id])
    cause = f"{figure.name} finished acting when another henchman started"
    raise IllegalStep("S8", cause, [figure.id])


def check_not_stunned(state: StrikeState, figure: Figure) -> None:
    if state.is_stunned(figure):
        cause = f"{figure.name} is stunned, and can only advance and make the primary attack"
        raise IllegalStep("S37", cause, [figure.id])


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
        events.append(ActivationEnded(active.id, state.ap[active.index]))
    close_activation(state, events)


def close_activation(state: StrikeState, events: list[Event] | None) -> None:
    state.active = None
    state.acting = None
    if is_turn_over(state):
        _pass_turn(state, events)
    elif state.turn == HEROES and state.config.respawn_between_activations:
        offer_reinforcements(state)


def offer_reinforcements(state: StrikeState) -> None:
    if reinforcements(state):
        state.push(PendingReinforcements())


def pass_turn_if_over(state: StrikeState, events: list[Event] | None) -> None:
    if state.result is None and is_turn_over(state):
        _pass_turn(state, events)


def _pass_turn(state: StrikeState, events: list[Event] | None) -> None:
    for figure in state.config.figures_by_side[1 - state.turn]:
        state.protected &= ~figure.bit
    if state.stunned:
        _recover_from_stun(state)
    if state.turn == MASTERMIND:
        state.turn = HEROES
    else:
        _end_round(state, events)
        if state.result is not None:
            return
        state.turn = MASTERMIND
    state.turns_begun += 1
    if events is not None:
        events.append(TurnBegan(SIDES[state.turn]))
    pass_turn_if_over(state, events)


def _recover_from_stun(state: StrikeState) -> None:
    """S37: a stun lasts until the end of the next turn of the figure's side."""
    for figure in state.config.figures_by_side[state.turn]:
        state.stunned &= ~figure.bit
    state.stunned |= state.newly_stunned
    state.newly_stunned = 0


def _end_round(state: StrikeState, events: list[Event] | None) -> None:
    stages = state.config.stages
    ends_stage = state.round == stages[state.stage].rounds
    if len(state.markers):
        for objective in stage_objectives(state):
            objective.on_round_end(state, events)
    score_objectives(state, ends_stage, events)
    if ends_stage:
        if state.stage == len(stages) - 1:
            end_game(state, events)
            return
        state.stage += 1
        state.round = 0
        state.defeated_this_stage = 0
        if events is not None:
            events.append(StageBegan(state.stage + 1, stages[state.stage].name))
    begin_round(state, events)


def begin_round(state: StrikeState, events: list[Event] | None) -> None:
    """S3: each dial gains 1 CP. S41: a stage's first round sets out its markers."""
    state.round += 1
    for side in range(2):
        state.command[side] = min(MOST_POINTS, state.command[side] + 1)
    state.activated = state.finished = state.attacked = state.respawned = state.ran = 0
    state.spent_this_round = 0
    if not state.config.cards_ready_at_activation:
        state.spent = 0
    if events is not None:
        events.append(RoundBegan(state.round, state.command[HEROES], state.command[MASTERMIND]))
    if state.round == 1 and state.config.has_markers:
        set_out_markers(state, events)
