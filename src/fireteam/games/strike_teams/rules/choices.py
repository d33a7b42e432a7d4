"""Listing legal steps, with each way to pay for them.

Advances are listed a stride at a time. That reaches every outcome, and is several times
quicker than listing the cheapest move to each square, which `movement.routes` gives.

A pack of hundreds of cards can allow millions of steps. Past `limits.CHOICES`, each figure's
powers and respawns get an equal share of the list, nearest squares first, and are paid AP first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine import limits
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.movement import DEAREST_STEP, flights, strides
from fireteam.games.strike_teams.rules.payment import budget, splits
from fireteam.games.strike_teams.rules.powers import is_available, targets
from fireteam.games.strike_teams.rules.returning import (
    reinforcements,
    respawn_cost,
    respawn_squares,
    returnable,
)
from fireteam.games.strike_teams.rules.scenario import Figure, Power, Scenario
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.steps import (
    AP_FIRST,
    Activate,
    Destroy,
    Move,
    Path,
    React,
    Respawn,
    Use,
)
from fireteam.games.strike_teams.rules.turn import can_act, is_due

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState


_ALL: Final = 0
"""As a share: every step, with each way to pay."""
_PLAIN_STEPS: Final = 2000
"""Room kept for advances, destroying and ending, which are always listed in full."""
_AP_FIRST_ONLY: Final = [AP_FIRST]


def list_choices(state: StrikeState) -> list[Step]:
    steps = _listed(state, _ALL)
    if len(steps) <= limits.CHOICES:
        return steps
    active = state.active
    figures = active.figures if active is not None else state.scenario.figures
    parts = len(figures) * (1 if active is None else len(active.powers) + 1)
    return _listed(state, (limits.CHOICES - _PLAIN_STEPS) // parts)


def _listed(state: StrikeState, share: int) -> list[Step]:
    """`share` is the most for one figure's power or respawn. `_ALL` gives up past the limit."""
    steps: list[Step] = []
    if state.result is not None:
        return steps
    active = state.active
    if state.pending:
        _add_answers(state, steps, share)
    elif active is None:
        _add_activations(state, steps, share)
    else:
        for figure in active.figures:
            if can_act(state, figure):
                _add_actions(state, figure, steps, share)
                _add_moves(state, figure, steps)
        if active.is_group:
            _add_respawns(state, returnable(state, active), steps, share)
        steps.append(END)
    return steps


def _end_of_share(steps: list[Step], share: int) -> int:
    """The length of the list at which to stop adding one power's or respawn's steps."""
    return limits.CHOICES + 1 if share == _ALL else len(steps) + share


def _payments(state: StrikeState, figure: Figure, cost: int, share: int) -> list[int]:
    return splits(state, figure.character, cost) if share == _ALL else _AP_FIRST_ONLY


def _add_answers(state: StrikeState, steps: list[Step], share: int) -> None:
    awaited = state.awaited_defense()
    if awaited is None:
        _add_respawns(state, reinforcements(state), steps, share)
    else:
        for reaction in usable_reactions(state, awaited.defender):
            for cp in splits(state, awaited.defender.character, reaction.cost):
                steps.append(React(reaction.id, cp))
    steps.append(PASS)


def _add_activations(state: StrikeState, steps: list[Step], share: int) -> None:
    for character in state.scenario.teams[state.turn]:
        if not is_due(state, character):
            continue
        if character.is_group:
            steps.append(Activate(character.id))
        elif state.at[character.figures[0].index] == NOWHERE:
            _add_respawns(state, character.figures, steps, share)
        else:
            steps.append(Activate(character.id))
            steps.append(Activate(character.id, True))


def _add_respawns(state: StrikeState, figures: list[Figure], steps: list[Step], share: int) -> None:
    for figure in figures:
        ways = _payments(state, figure, respawn_cost(figure), share)
        end = _end_of_share(steps, share)
        for square in respawn_squares(state, figure):
            if len(steps) >= end:
                break
            for cp in ways:
                steps.append(Respawn(figure.id, square, cp))


def _add_actions(state: StrikeState, figure: Figure, steps: list[Step], share: int) -> None:
    """Everything but advancing that a figure who can act may do from where she stands."""
    character, origin = figure.character, state.at[figure.index]
    for power in character.powers:
        end = _end_of_share(steps, share)
        if len(steps) >= end or not is_available(state, figure, power):
            continue
        if power.move is None:
            _add_uses(state, figure, power, NOWHERE, steps, share, end)
        else:
            for path in flights(state, figure, power.move):
                if len(steps) >= end:
                    break
                _add_uses(state, figure, power, path.square, steps, share, end)
    if budget(state, character) >= DESTROY_COST:
        for point in destroyable(state, figure, origin):
            for cp in splits(state, character, DESTROY_COST):
                steps.append(Destroy(figure.id, point, cp))


def _add_uses(
    state: StrikeState,
    figure: Figure,
    power: Power,
    destination: int,
    steps: list[Step],
    share: int,
    end: int,
) -> None:
    origin = state.at[figure.index] if destination == NOWHERE else destination
    for target in targets(state, figure, power, origin):
        if len(steps) >= end:
            break
        for cp in _payments(state, figure, power.cost, share):
            steps.append(Use(figure.id, power.id, target, destination, cp))


def _add_moves(state: StrikeState, figure: Figure, steps: list[Step]) -> None:
    points = budget(state, figure.character)
    if points == 0:
        return
    cost = 0
    ways: list[int] = []
    for route in strides(state, figure, points):
        if route.cost != cost:
            cost = route.cost
            ways = splits(state, figure.character, cost)
        if route.before is None:
            moves = _single_steps(state.scenario, figure, route)
            for cp in ways:
                steps.append(moves[cp - AP_FIRST])
        else:
            for cp in ways:
                steps.append(Move(figure.id, route, cp))


def _single_steps(scenario: Scenario, figure: Figure, step: Path) -> list[Move]:
    """The move onto one square with each `cp`, from `AP_FIRST` up. Every position shares them."""
    place = figure.index * scenario.board.size + step.square
    moves = scenario.single_steps[place]
    if moves is None:
        moves = [Move(figure.id, step, cp) for cp in range(AP_FIRST, DEAREST_STEP + 1)]
        scenario.single_steps[place] = moves
    return moves
