"""Proposing attacks and other powers, each from the best one or two squares."""

from time import monotonic
from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.abilities import NO_TARGET, Ability, AttackValues, Target
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import Hit, aimed_hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of, try_other_effects
from fireteam.games.strike_teams.rules.powers import targets
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.throwing import thrown_object
from fireteam.games.strike_teams.tactics.candidates.movers import Destination, Mover
from fireteam.games.strike_teams.tactics.candidates.shortlists import Proposal, Shortlist
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.profiles import is_travel_card

# A defeat, a stun and a new turret each rank as this many more wounds.
_DEFEAT_WOUNDS: Final = 2.0
_STUN_WOUNDS: Final = 1.5
_TURRET_WOUNDS: Final = 2.0
# Squares that take this many more AP than the first good one are not aimed from.
_LONGEST_DETOUR: Final = 2
# How far she walks to heal, or to set a turret.
_LONGEST_WALK_TO_SUPPORT: Final = 3


class _BestSquares:
    """For one use of a power: where it does most for its cost, and for its net cost."""

    def __init__(self, mover: Mover, power: Ability, target: Target) -> None:
        self._mover: Final = mover
        self._power: Final = power
        self._target: Final = target
        self._cheapest = self._on_the_way = mover.here
        self._rank = self._net_rank = 0.0

    def offer(self, destination: Destination, worth: float) -> None:
        cost = float(_cost_from(self._mover, destination, self._power) + 1)
        gain = self._mover.gain_at(destination)
        # What she gains by standing there only breaks ties for the first.
        rank = worth / max(0.5, cost - 0.1 * gain)
        net_rank = worth / max(0.5, cost - min(1.1 * gain, 0.7 * cost))
        if rank > self._rank or (rank == self._rank and self._is_safer(destination)):
            self._cheapest, self._rank = destination, rank
        if net_rank > self._net_rank:
            self._on_the_way, self._net_rank = destination, net_rank

    def _is_safer(self, destination: Destination) -> bool:
        return self._mover.danger(destination) < self._mover.danger(self._cheapest)

    def propose(self, shortlist: Shortlist) -> None:
        if self._rank == 0.0:
            return
        figure, power, target = self._mover.figure, self._power, self._target
        shortlist.offer(Proposal(figure, self._cheapest, self._rank, power, target))
        if self._on_the_way is not self._cheapest:
            rank = min(0.99 * self._rank, 0.8 * self._net_rank)
            shortlist.offer(Proposal(figure, self._on_the_way, rank, power, target))


def _cost_from(mover: Mover, destination: Destination, power: Ability) -> i64:
    return destination.cost + (i64(0) if destination.card is power else mover.cost_of(power))


def propose_powers(movers: list[Mover], each_use: int, best: Shortlist, deadline: float) -> None:
    """Offer `best` so many proposals for each power and target, from all the figures together."""
    for power in movers[0].figure.character.powers:
        users = [mover for mover in movers if power in mover.powers]
        if not users or (is_travel_card(power) and not power.other_effects):
            continue
        if monotonic() >= deadline:
            return
        squares = [
            mover.destinations if power.move is None else mover.landings(power) for mover in users
        ]
        attack = power.attack
        for target in _likely_targets(users[0], power):
            uses = Shortlist(each_use + int(power.bit == 0 and len(movers) > 1))
            for index, mover in enumerate(users):
                found = _BestSquares(mover, power, target)
                if attack is not None and isinstance(target, Figure):
                    _aim(mover, power, attack, target, squares[index], found)
                elif power.counts_as_attack:
                    _place_area(mover, power, squares[index], found)
                elif power.turret is not None:
                    _place_turret(mover, power, target, squares[index], found)
                else:
                    _try_support(mover, power, target, squares[index], found)
                found.propose(uses)
            for proposal in uses.proposals:
                best.offer(proposal)


def _likely_targets(mover: Mover, power: Ability) -> list[Target]:
    state, figure = mover.analysis.state, mover.figure
    if power.attack is not None:
        return [enemy for enemy in figure.enemies if state.can_be_attacked(enemy)]
    if power.needs_target:
        allies = state.config.figures_by_side[int(figure.side)]
        return [ally for ally in allies if state.is_on_map(ally)]
    return [NO_TARGET]


def _worth_of(analysis: Analysis, hit: Hit) -> float:
    target = hit.target
    if target is None:
        return 0.0
    dealt, health = damage(hit), analysis.health_left(target)
    worth = float(dealt) if dealt < health else float(health) + _DEFEAT_WOUNDS
    if hit.ability.stuns and 0 < dealt < health:
        worth += _STUN_WOUNDS
    # Wounds count for more on a figure who is near defeat, or whose defeat scores.
    return worth * (1.0 + float(1 + analysis.defeat_worth(target)) / float(2 + health))


def _worth_of_use(mover: Mover, power: Ability, square: i64, target: Target) -> float:
    worth = 0.0
    for hit in hits_of(mover.analysis.state, AbilityUse(mover.figure, power, square, target)):
        worth += _worth_of(mover.analysis, hit)
    return worth


def _aim(
    mover: Mover,
    power: Ability,
    attack: AttackValues,
    enemy: Figure,
    destinations: list[Destination],
    found: _BestSquares,
) -> None:
    state = mover.analysis.state
    square, most = state.square_of(enemy), mover.points
    for each in destinations:
        cost = _cost_from(mover, each, power)
        if cost > most or not state.config.board.in_reach(attack, each.square, square):
            continue
        if power.heaviest and thrown_object(state, power.heaviest, each.square, enemy) == NOWHERE:
            continue
        hit = aimed_hit(state, mover.figure, power, each.square, square, enemy)
        if power.radius or power.heaviest:
            worth = _worth_of_use(mover, power, each.square, enemy)
        else:
            worth = _worth_of(mover.analysis, hit)
        if worth > 0.0:
            found.offer(each, worth)
        if hit.figures_crossed + hit.cover == 0:
            most = min(most, cost + _LONGEST_DETOUR)


def _place_area(
    mover: Mover, power: Ability, destinations: list[Destination], found: _BestSquares
) -> None:
    state = mover.analysis.state
    for each in destinations:
        if _cost_from(mover, each, power) <= mover.points and any(
            state.is_on_map(enemy) and distance(each.square, state.square_of(enemy)) <= power.radius
            for enemy in mover.figure.enemies
        ):
            worth = _worth_of_use(mover, power, each.square, NO_TARGET)
            if worth > 0.0:
                found.offer(each, worth)


def _place_turret(
    mover: Mover,
    power: Ability,
    target: Target,
    destinations: list[Destination],
    found: _BestSquares,
) -> None:
    """S39: where it hits at once or, if she has none yet, where an enemy may soon come."""
    state, figure = mover.analysis.state, mover.figure
    is_new = state.turret_of(power) is None and mover.analysis.rounds > 0
    most = min(mover.points, mover.cost_of(power) + _LONGEST_WALK_TO_SUPPORT)
    for each in destinations:
        if _cost_from(mover, each, power) > most:
            continue
        worth = _worth_of_use(mover, power, each.square, target)
        if is_new and mover.danger(each) > 0:
            worth += _TURRET_WOUNDS
        if worth > 0.0 and target in targets(state, figure, power, each.square):
            found.offer(each, worth)


def _try_support(
    mover: Mover,
    power: Ability,
    target: Target,
    destinations: list[Destination],
    found: _BestSquares,
) -> None:
    """A power that makes no attack is tried on a copy, and ranks by the health or points gained."""
    state, figure = mover.analysis.state, mover.figure
    after = try_other_effects(state, AbilityUse(figure, power, mover.here.square, target), None)
    gained = after.command[figure.side] - state.command[figure.side]
    for index in range(len(state.wounds)):
        gained += state.wounds[index] - after.wounds[index]
    for index in range(len(state.ap)):
        gained += after.ap[index] - state.ap[index]
    if gained <= 0:
        return
    most = min(mover.points, mover.cost_of(power) + _LONGEST_WALK_TO_SUPPORT)
    for each in destinations:
        cost = _cost_from(mover, each, power)
        if cost <= most and target in targets(state, figure, power, each.square):
            found.offer(each, float(gained))
            most = cost
