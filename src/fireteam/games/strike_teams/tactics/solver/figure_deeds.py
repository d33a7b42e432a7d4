"""Listing what one figure of the active character can do next.

Nothing happens in the course of a walk, and more points never hurt, so only the cheapest walk to
each square is tried.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules import actions
from fireteam.games.strike_teams.rules.abilities import Ability, MoveValues, Target
from fireteam.games.strike_teams.rules.actions import pack
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.config import MASTERMIND, Character, Figure
from fireteam.games.strike_teams.rules.damage import aimed_hit, damage, destroys
from fireteam.games.strike_teams.rules.movement import (
    cheapest_routes,
    is_beside_enemy,
    power_destinations,
    step_cost,
)
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import is_available, targets
from fireteam.games.strike_teams.rules.respawn_options import respawnable_henchmen
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Route
from fireteam.games.strike_teams.rules.turn import can_act
from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE, steps_saved
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.deeds import (
    ENDS,
    FINISHES,
    WAITS,
    Deed,
    first_steps,
    may_be_interrupted,
    ranked,
    respawns,
)
from fireteam.games.strike_teams.tactics.solver.hero_bound import HeroBound

# Deeds that leave the most to spare are tried first. Among those, the order is:
_SCORING: Final = 0
_MOVING: Final = 1
_WOUNDING: Final = 2  # plus the health that is left
_OTHER: Final = 63


class FigureDeeds:
    """`stops` are the squares worth walking to, cheapest first, beginning with her own.

    A hero's `bound` leaves out the squares and deeds after which the Heroes could not succeed.
    """

    def __init__(
        self, context: Context, state: StrikeState, figure: Figure, bound: HeroBound | None
    ) -> None:
        self._context: Final = context
        self._state: Final = state
        self._figure: Final = figure
        self._bound: Final = bound
        self._points: Final = budget(state, figure.character)
        self._deeds: Final[list[Deed]] = []
        self.is_interruptible: Final = may_be_interrupted(state)
        """If so, a deed with a walk cannot be played whole: see `first_steps`."""
        walking = self._points if bound is None else bound.walking_points()
        routes = cheapest_routes(state, figure, walking) if walking else []
        context.budget.spend(2 + context.facts.position_ticks + 3 * len(routes) // 2)
        self.stops: Final = [Route(state.square_of(figure), None)]
        for route in routes:
            if self._spare(route.square, route.cost, 0)[0] >= 0:
                self.stops.append(route)

    def _spare(self, square: i64, spent: i64, saving_used: i64) -> tuple[i64, i64]:
        left, bound = self._points - spent, self._bound
        return (left, left) if bound is None else bound.spare(square, left, saving_used)

    def deeds(self) -> list[Deed]:
        """Each walk to a stop that is followed by a power, or by destroying a white point."""
        state, figure = self._state, self._figure
        for power in figure.character.powers:
            if not is_available(state, figure, power):
                continue
            if power.move is not None:
                self._add_moves(power, power.move)
            elif power.counts_as_attack or self._heals(power):
                for stop in self.stops:
                    self._add_uses(power, stop, NOWHERE)
        if figure.side != MASTERMIND:
            for stop in self.stops:
                if stop.cost + DESTROY_COST <= self._points:
                    self._add_destroying(stop)
        return self._deeds

    def _heals(self, power: Ability) -> bool:
        """A hero's wounds no longer matter in the Heroes' last turn."""
        return self._figure.side == MASTERMIND and len(power.other_effects) > 0

    def _add(self, stop: Route, action: i64, spare: i64, order: i64) -> None:
        if spare >= 0:
            self._context.budget.spend(2)
            rank = order - spare * (_OTHER + 1)
            self._deeds.append(Deed(action, rank, self._figure, stop if stop.cost else None))

    def _add_destroying(self, stop: Route) -> None:
        state, figure = self._state, self._figure
        self._context.budget.spend(1 + len(state.spawns) // 8)
        for point in destroyable(state, figure, stop.square):
            action = pack(actions.DESTROY, figure.index, point)
            spare = self._spare(stop.square, stop.cost, 0)[0]
            if point in self._context.facts.destroy_swings:
                self._add(stop, action, spare, _SCORING)
            elif self._context.facts.has_reinforcements:
                # With no points at stake, it matters only if a henchman could still return there.
                self._add(stop, action, spare - DESTROY_COST, _OTHER)

    def _add_moves(self, power: Ability, move: MoveValues) -> None:
        """Its result depends only on where it lands, so it starts from the cheapest stop."""
        figure, moved = self._figure, self._state.copy()
        costs = vec[i64]([UNAFFORDABLE] * moved.config.board.size)  # of landing, by square
        self._context.budget.spend(4 + 2 * self._context.facts.position_ticks)
        landings: list[tuple[Route, i64]] = []
        for stop in self.stops:
            if stop.cost + power.cost > self._points:
                break
            moved.place(figure, stop.square)
            squares = power_destinations(moved, figure, move)
            self._context.budget.spend(2 + len(squares) // 3)
            for square in squares:
                if costs[square] == UNAFFORDABLE:
                    costs[square] = stop.cost + power.cost
                    landings.append((stop, square))
        if power.counts_as_attack or self._heals(power):
            for stop, square in landings:
                self._add_uses(power, stop, square)
            return
        for stop in self.stops:
            if stop.cost <= costs[stop.square]:
                costs[stop.square] = -1
        for stop, square in landings:
            self._add_plain_move(power, stop, square, costs)

    def _add_plain_move(self, power: Ability, stop: Route, square: i64, costs: vec[i64]) -> None:
        """Unless walking there costs no more, with or without landing on another square first.

        In `costs`, a square that is as cheap to walk to is negative.
        """
        state, figure, cost = self._state, self._figure, costs[square]
        spare = self._spare(square, cost, steps_saved(power))[0] if cost >= 0 else i64(-1)
        if spare < 0:
            return
        self._context.budget.spend(2)
        for near in state.config.board.neighbours(square):
            if 0 <= costs[near] < cost and not self.is_interruptible:
                leaves_enemy = is_beside_enemy(state, figure.side, near)
                if costs[near] + step_cost(state.has_object(square), leaves_enemy) <= cost:
                    return
        for target in targets(state, figure, power, square)[:1]:
            action = pack(actions.POWER, figure.index, square, power.index, target.number)
            self._add(stop, action, spare, _MOVING)

    def _add_uses(self, power: Ability, stop: Route, landing: i64) -> None:
        if stop.cost + power.cost > self._points:
            return
        state, figure = self._state, self._figure
        origin = stop.square if landing == NOWHERE else landing
        to_waste, to_attack = self._spare(origin, stop.cost, steps_saved(power))
        spare = min(to_waste, to_attack - power.cost)
        if to_waste < 0 or (spare < 0 and not self._context.facts.has_objects_at_stake):
            return
        self._context.budget.spend(1 + len(figure.enemies) // 4)
        is_plain = landing == NOWHERE and power.radius == 0 and not self._heals(power)
        for target in targets(state, figure, power, origin):
            self._context.budget.spend(2)
            action = pack(actions.POWER, figure.index, landing, power.index, target.number)
            order = self._order(power, origin, target)
            if order == _SCORING:
                self._add(stop, action, to_waste, order)
            elif not is_plain:
                self._add(stop, action, spare, _OTHER if order < 0 else order)
            elif order >= 0:
                is_fight = isinstance(target, Figure)
                self._add(stop, action, spare if is_fight else to_waste - power.cost, order)

    def _order(self, power: Ability, origin: i64, target: Target) -> i64:
        """Negative if the power's attack would change nothing, or if it has none."""
        state, figure = self._state, self._figure
        if power.attack is None:
            return -1
        if isinstance(target, Figure):
            dealt = damage(aimed_hit(state, figure, power, origin, state.square_of(target), target))
            left: i64 = target.character.health - state.wounds[target.index] - dealt
            return min(_WOUNDING + max(i64(0), left), i64(_OTHER)) if dealt else i64(-1)
        assert isinstance(target, MapObject)
        if not destroys(state, aimed_hit(state, figure, power, origin, target.square, None)):
            return -1
        return _SCORING if target.square in self._context.facts.destroy_swings else _OTHER


def characters_deeds(context: Context, state: StrikeState, active: Character) -> list[Deed]:
    """All of the active character's, with no bound, but for ending where she stands."""
    returning = respawnable_henchmen(state, active) if active.is_group else []
    if active.side == MASTERMIND and state.config.respawn_at_any_time:
        # A henchman may yet walk off the only free white point, so none needs to be free now.
        groups = [each for each in state.config.characters_by_side[MASTERMIND] if each.is_group]
        returning = [figure for each in groups for figure in respawnable_henchmen(state, each)]
    after_walk = FINISHES if active.is_group else ENDS
    deeds: list[Deed] = []
    walks: list[Deed] = []
    pauses: list[Deed] = []
    for figure in active.figures:
        if not can_act(state, figure):
            continue
        listed = FigureDeeds(context, state, figure, None)
        context.budget.spend(2 * len(listed.stops))
        deeds += listed.deeds()
        stops = listed.stops[1:]
        walks += [Deed(after_walk, stop.cost, figure, stop) for stop in stops]
        # S23: he may go on acting after another's return. That can as well come before his walk,
        # unless it is to the white point that he walks off.
        if returning and state.square_of(figure) in state.spawns:
            pauses += [Deed(WAITS, stop.cost, figure, stop) for stop in stops]
    found = ranked(deeds) + respawns(state, returning) + ranked(walks) + pauses
    return first_steps(found) if may_be_interrupted(state) else found
