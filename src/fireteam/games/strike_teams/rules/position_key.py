"""A position's key. It leaves out the history that can no longer affect play."""

from fireteam.engine.keys import position_key
from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES, Character, Figure
from fireteam.games.strike_teams.rules.powers import has_attack_left, has_run_left
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, MOST_HENCHMAN_POINTS, score
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.turn import can_act, has_begun_activation

_RESULTS = [None, DRAW, *SIDES]


def key_of(state: StrikeState) -> int:
    config = state.config
    numbers: list[int] = [state.stage, state.round, state.turn, _RESULTS.index(state.result)]
    for values in (state.squares, state.wounds, state.ap, state.command):
        numbers += [value for value in values]  # noqa: C416 - `list` is slow on a `vec`
    parts = [list(state.spawns), sorted(state.rubble), _scoring(state), _activation(state)]
    parts += [_cards(state, character) for character in config.characters]
    parts += [_pending(state)]
    if config.has_stun or config.has_turrets or config.has_markers:
        parts += [[state.stunned, state.newly_stunned], _turrets(state), _markers(state)]
    for part in parts:
        numbers += [len(part), *part]
    return position_key(config.digest(), numbers)


def _scoring(state: StrikeState) -> list[int]:
    """The score, and which defeats would still add to it."""
    config = state.config
    numbers = [score(state, HEROES), score(state, MASTERMIND)]
    numbers.append(min(state.henchman_defeats, DEFEATS_PER_POINT * MOST_HENCHMAN_POINTS))
    numbers += [state.defeated & each.bit for each in config.figures if not each.character.is_group]
    for objective in config.stages[state.stage].objectives:
        figures = objective.figures_to_defeat(config)
        numbers += [state.defeated_this_stage & figure.bit for figure in figures]
    return numbers


def _activation(state: StrikeState) -> list[int]:
    """Who may still activate, act, attack, react and be attacked."""
    team, active = state.config.characters_by_side[state.turn], state.active
    numbers: list[int] = [state.activated & character.bit for character in team]
    numbers.append(state.protected)
    numbers += [
        state.respawned & figure.bit
        for figure in state.config.figures
        if state.is_on_map(figure) and _is_held_back_by_respawning(state, figure)
    ]
    if active is not None:
        able = [figure for figure in active.figures if can_act(state, figure)]
        numbers.append(active.index)
        for figure in able:
            # S8: which henchman is acting matters only while another could start.
            is_acting = figure is state.acting and len(able) > 1
            numbers += [figure.index, int(has_attack_left(state, figure)), int(is_acting)]
            if state.config.has_runs:
                runs = [each for each in active.powers if each.is_run]
                numbers += [int(has_run_left(state, figure, each)) for each in runs]
    return numbers


def _is_held_back_by_respawning(state: StrikeState, figure: Figure) -> bool:
    """S23: whether he could still do something this round, outside an activation now in play."""
    character = figure.character
    if character.reactions or character.triggered:
        return True
    return state.config.respawn_at_any_time and not has_begun_activation(state, character)


def _turrets(state: StrikeState) -> list[int]:
    return [
        number
        for each in state.turrets
        for number in (each.owner.index, each.ability.index, each.square)
    ]


def _markers(state: StrikeState) -> list[int]:
    """The cases of one objective are all alike, so their order is left out."""
    objectives = state.config.stages[state.stage].objectives
    places: list[list[int]] = []
    for each in state.markers:
        carrier = -1 if each.carrier is None else int(each.carrier.index)
        places.append([objectives.index(each.objective), each.square, carrier])
    return [number for place in sorted(places) for number in place]


def _cards(state: StrikeState, character: Character) -> list[int]:
    """S7: a power is ready again by its owner's next activation, whenever it was spent."""
    powers = character.powers if state.active is character else []
    others = character.reactions + character.triggered
    numbers = [int(state.spent & card.bit != 0) for card in powers + others]
    if not has_begun_activation(state, character):
        numbers += [int(state.spent_this_round & card.bit != 0) for card in others]
    return numbers


def _pending(state: StrikeState) -> list[int]:
    numbers: list[int] = []
    for each in state.pending:
        if isinstance(each, PendingHit):
            ability = list(each.attacker.character.abilities).index(each.ability.id)
            effect = each.ability.effects.index(each.effect)
            numbers += [each.attacker.index, ability, effect, each.defender.index]
        else:
            numbers.append(-1)
    return numbers
