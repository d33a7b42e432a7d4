"""Proposing moves: to objectives, towards a fight, out of danger, and into the heroes' way."""

from random import Random
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.state import NOBODY
from fireteam.games.strike_teams.tactics.candidates.movers import Destination, Mover
from fireteam.games.strike_teams.tactics.candidates.shortlists import Proposal, Shortlist
from fireteam.games.strike_teams.tactics.forecast.escorts import Escort
from fireteam.games.strike_teams.tactics.forecast.tours import Tours

# A henchman usually walks no farther than this towards a goal, to leave AP for the others.
_HENCHMAN_STRIDE: Final = 3
# The henchman who is acting gets no other chance to move (S8), so his moves rank higher.
_LAST_CHANCE: Final = 2.5
_LONGEST_RETREAT: Final = 4


def _offer(shortlist: Shortlist, mover: Mover, destination: Destination, rank: float) -> None:
    if destination is not mover.here:
        factor = _LAST_CHANCE if mover.analysis.state.acting is mover.figure else 1.0
        shortlist.offer(Proposal(mover.figure, destination, rank * factor))


def _offer_arrival(shortlist: Shortlist, mover: Mover, arrival: Destination, weight: float) -> None:
    """She may go on to attack from there, if an enemy is near and she can pay."""
    if arrival is not mover.here:
        factor = _LAST_CHANCE if mover.analysis.state.acting is mover.figure else 1.0
        proposal = Proposal(mover.figure, arrival, factor * 2.0 * weight / float(2 + arrival.cost))
        can_pay = mover.points - arrival.cost >= PRIMARY_ATTACK_COST
        proposal.goes_on = can_pay and mover.danger(arrival) > 0
        shortlist.offer(proposal)


def _offer_place(shortlist: Shortlist, mover: Mover, walks: vec[u8], weight: float) -> bool:
    """A move that arrives where the table leads. Returns whether she has one."""
    best = mover.towards(walks, mover.points)
    if walks[best.square] == 0:
        _offer_arrival(shortlist, mover, best, weight)
    return walks[best.square] == 0


def _offer_towards(shortlist: Shortlist, mover: Mover, walks: vec[u8], weight: float) -> None:
    """A walk that may not arrive is paid in AP, and in CP only if she has none."""
    character, walk = mover.figure.character, i64(walks[mover.here.square])
    ap = mover.analysis.state.ap[character.index] or mover.points
    rank = weight / float(2 + walk)
    if walk == 0:
        return
    if character.can_march and walk > _HENCHMAN_STRIDE:
        _offer(shortlist, mover, mover.marching(walks), 0.95 * rank)
    if character.is_group and ap > _HENCHMAN_STRIDE:
        _offer(shortlist, mover, mover.towards(walks, _HENCHMAN_STRIDE), rank)
        rank *= 0.7
    _offer(shortlist, mover, mover.towards(walks, ap), rank)


def propose_control(mover: Mover, shortlist: Shortlist) -> None:
    """Onto each control square that her side does not hold, or else towards it."""
    analysis = mover.analysis
    state = analysis.state
    weight = 0.3 if analysis.goals.is_control[mover.here.square] else 1.0
    for square in analysis.goals.control:
        if state.side_at(square) == mover.figure.side:
            continue
        walks = analysis.walks.onto(square)
        if not _offer_place(shortlist, mover, walks, weight):
            is_free = state.side_at(square) == NOBODY
            _offer_towards(shortlist, mover, walks, weight if is_free else 0.5 * weight)


def propose_escorting(mover: Mover, escort: Escort, shortlist: Shortlist) -> None:
    """S41: a hero goes beside it and an enemy onto it, or else either to its next checkpoint."""
    walks, is_hero = mover.analysis.walks, mover.figure.side == HEROES
    beside, onward = walks.near(escort.task.square, 1), walks.onto(escort.next_square)
    can_block = not is_hero and _offer_place(shortlist, mover, walks.onto(escort.task.square), 2.0)
    if not (can_block or _offer_place(shortlist, mover, beside, 1.5)):
        _offer_towards(shortlist, mover, beside, 1.5)
    if escort.checkpoints == 1 or mover.analysis.stage_rounds == 0:
        return
    if is_hero:
        ahead = mover.here
        for each in mover.destinations:
            is_nearer = ahead is mover.here or onward[each.square] < onward[ahead.square]
            if beside[each.square] == 0 and is_nearer:
                ahead = each
        _offer_arrival(shortlist, mover, ahead, 1.0)
    _offer_towards(shortlist, mover, onward, 0.7)


def propose_wrecking(mover: Mover, shortlist: Shortlist) -> None:
    """S39: onto each of the enemy's turrets."""
    for turret in mover.analysis.state.turrets:
        if turret.owner.side != mover.figure.side:
            _offer_place(shortlist, mover, mover.analysis.walks.onto(turret.square), 1.0)


def propose_setting_off(mover: Mover, shortlist: Shortlist) -> None:
    """Towards the next stage's objectives."""
    walks = mover.analysis.goals.later.walks
    if len(walks):
        _offer_towards(shortlist, mover, walks, 1.0)


def propose_closing(mover: Mover, shortlist: Shortlist) -> None:
    """Towards where she could attack each enemy, the nearer and the more valuable first."""
    analysis = mover.analysis
    for enemy in mover.figure.enemies:
        if analysis.state.is_on_map(enemy):
            walks = analysis.walks_to_fight(mover.figure, enemy)
            _offer_towards(shortlist, mover, walks, float(1 + analysis.defeat_worth(enemy)))


def propose_guarding(mover: Mover, tours: Tours, shortlist: Shortlist) -> None:
    """Towards the sites that the heroes could reach in time, and those with no guard first."""
    for visit in range(tours.count):
        if tours.spare(visit) < 0:
            continue
        site = tours.site_set.sites[int(tours.site(visit))]
        walks = site.walks_to_guard(mover.analysis.walks)
        weight = 0.5 if tours.guards.costs[tours.site(visit)] else 1.0
        if site.task is None or not _offer_place(shortlist, mover, walks, weight):
            _offer_towards(shortlist, mover, walks, weight)


def propose_retreat(mover: Mover, shortlist: Shortlist) -> None:
    danger, health = mover.danger(mover.here), mover.analysis.health_left(mover.figure)
    most: i64 = 1
    while danger and most <= _LONGEST_RETREAT:
        best = mover.safest(most)
        _offer(shortlist, mover, best, float(danger - best.danger) / float(health + best.cost))
        most *= 2


def propose_hindering(mover: Mover, shortlist: Shortlist) -> None:
    """To where he slows the heroes most for his AP, where he slows them most, and a near second."""
    thrifty = most = second = mover.here
    thrifty_rank = most_rank = second_rank = 0.0
    for each in mover.destinations:
        if each is mover.here:
            continue
        added = mover.gain_at(each)
        rank = added / float(1 + each.cost)
        if rank > thrifty_rank:
            second, second_rank = thrifty, thrifty_rank
            thrifty, thrifty_rank = each, rank
        elif rank > second_rank:
            second, second_rank = each, rank
        if (rank := added / float(8 + each.cost)) > most_rank:
            most, most_rank = each, rank
    _offer(shortlist, mover, thrifty, thrifty_rank)
    _offer(shortlist, mover, most, mover.gain_at(most) / float(1 + most.cost))
    _offer(shortlist, mover, second, 0.7 * second_rank)


def propose_any(mover: Mover, rng: Random, count: int, shortlist: Shortlist) -> None:
    """So many moves at random, most of them short, for what the other proposals overlook."""
    for _ in range(count):
        share = rng.random()
        each = mover.destinations[int(share * share * len(mover.destinations))]
        _offer(shortlist, mover, each, rng.random())
