"""Listing legal steps, with each way to pay for them.

An advance is listed one step at a time, or across allies to the next free square. That reaches
every outcome, and is several times quicker than listing `movement.cheapest_routes`.

A pack of hundreds of cards can allow millions of steps. Past `limits.CHOICES`, each figure's
powers and respawns get an equal share of the list, nearest squares first, and are paid AP first.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fireteam.engine import limits
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.rules import actions
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.actions import pack, prepare_cache, step_of
from fireteam.games.strike_teams.rules.captives import freeable
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    Character,
    Figure,
)
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST
from fireteam.games.strike_teams.rules.movement import (
    is_beside_enemy,
    power_destinations,
    routes_across_allies,
    step_cost,
)
from fireteam.games.strike_teams.rules.payment import ability_cost, budget, least_cp, most_cp
from fireteam.games.strike_teams.rules.powers import is_available, targets
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_cost,
    respawn_squares,
    respawnable_henchmen,
)
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState
from fireteam.games.strike_teams.rules.steps import FigureStep, Move, React, Route
from fireteam.games.strike_teams.rules.turn import can_act, is_due

_UNLIMITED: Final = 0
"""The `share` that lists every step, but gives up once the list is past `limits.CHOICES`."""
_RESERVED: Final = 2000
"""Room kept for advances, destroying and ending, which are always listed in full."""
_MOST_PAYMENTS: Final = MOST_POINTS + 1
"""How many ways there can be to pay for one step."""


def list_choices(state: StrikeState) -> list[Step]:
    steps = _ChoiceList(state, True, _UNLIMITED).build()
    if len(steps) <= limits.CHOICES:
        return steps
    active = state.active
    figures = active.figures if active is not None else state.config.figures
    parts = len(figures) * (1 if active is None else len(active.powers) + 1)
    share = (limits.CHOICES - _RESERVED) // parts
    # Advances across a crowd of allies can outgrow the room that is kept for them.
    while len(steps := _ChoiceList(state, True, share).build()) > limits.CHOICES and share > 1:
        share = share * 3 // 4
    return steps


def list_ap_first_choices(state: StrikeState) -> list[Step]:
    """Those of `list_choices` that pay AP first."""
    steps = _ChoiceList(state, False, _UNLIMITED).build()
    if len(steps) * _MOST_PAYMENTS <= limits.CHOICES:
        return steps
    # With every payment they may pass the limit, and then `list_choices` leaves some of these out.
    every = list_choices(state)
    return [each for each in every if not isinstance(each, FigureStep | React) or each.cp is None]


@mypyc_attr(free_list_len=1)
class _ChoiceList:
    """`share` is the most steps that one figure's power or respawn may add."""

    def __init__(self, state: StrikeState, every_payment: bool, share: i64) -> None:
        self.state: Final = state
        self.config: Final = state.config
        self.every_payment: Final = every_payment
        self.share: Final = share
        self.steps: Final[list[Step]] = []
        # What the steps being added can be paid from. With no dial, each has one way to pay.
        self.ap: i64 = 0
        self.dial: i64 = 0

    def build(self) -> list[Step]:
        state, active = self.state, self.state.active
        prepare_cache(self.config)
        if state.result is not None:
            return self.steps
        if len(state.pending):
            self._add_answers()
        elif active is None:
            self._add_activations()
            if self._may_respawn_anyone():
                self._add_respawns(reinforcements(state))
        else:
            self._set_payer(active)
            is_anyone_defeated = False
            for figure in active.figures:
                if can_act(state, figure):
                    self._add_actions(figure)
                elif not state.is_on_map(figure):
                    is_anyone_defeated = True
            if self._may_respawn_anyone():
                self._add_respawns(reinforcements(state))
            elif active.is_group and is_anyone_defeated:
                self._add_respawns(respawnable_henchmen(state, active))
            self.steps.append(END)
        return self.steps

    def _may_respawn_anyone(self) -> bool:
        """S23: in her own turn the Mastermind need not wait for a group's activation."""
        return self.config.respawn_at_any_time and self.state.turn == MASTERMIND

    def _set_payer(self, character: Character) -> None:
        self.ap = self.state.ap[character.index]
        if self.every_payment:
            self.dial = self.state.command[character.side]

    def _add(self, action: i64, cost: i64) -> None:
        """The action, with each way to pay for it."""
        self.steps.append(step_of(self.config, action))
        if self.dial:
            for cp in range(least_cp(self.ap, cost) + 1, most_cp(self.dial, cost) + 1):
                self.steps.append(step_of(self.config, action + cp))

    def _end_of_share(self) -> i64:
        """The length of the list at which to stop adding one power's or respawn's steps."""
        if self.share == _UNLIMITED:
            return limits.CHOICES + 1
        return len(self.steps) + self.share

    def _add_to_share(self, action: i64, cost: i64) -> None:
        if self.share == _UNLIMITED:
            self._add(action, cost)
        else:
            self.steps.append(step_of(self.config, action))

    def _add_answers(self) -> None:
        pending = self.state.pending_hit()
        if pending is None:
            self._add_respawns(reinforcements(self.state))
        else:
            defender = pending.defender
            self._set_payer(defender.character)
            for reaction in usable_reactions(self.state, defender):
                action = pack(actions.REACT, defender.index, NOWHERE, reaction.index)
                self._add(action, ability_cost(self.state, defender, reaction))
        self.steps.append(PASS)

    def _add_activations(self) -> None:
        state = self.state
        for character in state.config.characters_by_side[state.turn]:
            if not is_due(state, character):
                continue
            if not character.is_group and not state.is_on_map(character.figures[0]):
                self._add_respawns(character.figures)
                continue
            self.steps.append(step_of(self.config, pack(actions.ACTIVATE, character.index)))
            if not character.is_group:
                self.steps.append(step_of(self.config, pack(actions.REST, character.index)))

    def _add_respawns(self, figures: list[Figure]) -> None:
        for figure in figures:
            self._set_payer(figure.character)
            end = self._end_of_share()
            for square in respawn_squares(self.state, figure):
                if len(self.steps) >= end:
                    break
                action = pack(actions.RESPAWN, figure.index, square)
                self._add_to_share(action, respawn_cost(figure))

    def _add_actions(self, figure: Figure) -> None:
        """All that a figure who can act may do from where she stands."""
        state = self.state
        for power in figure.character.powers:
            if not is_available(state, figure, power):
                continue
            end, move = self._end_of_share(), power.move
            if move is None:
                self._add_uses(figure, power, NOWHERE, end)
            elif len(self.steps) < end:
                for square in power_destinations(state, figure, move):
                    self._add_uses(figure, power, square, end)
        points = budget(state, figure.character)
        if points >= DESTROY_COST and figure.side == HEROES:
            for point in destroyable(state, figure, state.square_of(figure)):
                self._add(pack(actions.DESTROY, figure.index, point), DESTROY_COST)
        if len(state.markers) and points >= FREE_COST:
            for captive in freeable(state, figure, state.square_of(figure)):
                self._add(pack(actions.FREE, figure.index, captive), FREE_COST)
        if points:
            self._add_advances(figure, points)

    def _add_uses(self, figure: Figure, power: Ability, destination: i64, end: i64) -> None:
        if len(self.steps) >= end:
            return
        origin = self.state.square_of(figure) if destination == NOWHERE else destination
        for target in targets(self.state, figure, power, origin):
            if len(self.steps) >= end:
                break
            action = pack(actions.POWER, figure.index, destination, power.index, target.number)
            self._add_to_share(action, ability_cost(self.state, figure, power))

    def _add_advances(self, figure: Figure, points: i64) -> None:
        state = self.state
        origin = state.square_of(figure)
        leaves_enemy = is_beside_enemy(state, figure.side, origin)
        is_beside_ally = False
        for square in self.config.board.neighbours(origin):
            side = state.side_at(square)
            if side == NOBODY:
                cost = step_cost(state.has_object(square), leaves_enemy)
                if cost <= points:
                    self._add(pack(actions.MOVE, figure.index, square), cost)
            elif side == figure.side:
                is_beside_ally = True
        if is_beside_ally and points > 1:
            for route in routes_across_allies(state, figure, points):
                self._add_route(figure, route)

    def _add_route(self, figure: Figure, route: Route) -> None:
        """An action holds only a route's last square, so these steps are not cached."""
        move = Move(figure.id, route)
        move.action = pack(actions.MOVE, figure.index, route.square)
        self.steps.append(move)
        for cp in range(least_cp(self.ap, route.cost) + 1, most_cp(self.dial, route.cost) + 1):
            self.steps.append(Move(figure.id, route, cp))
