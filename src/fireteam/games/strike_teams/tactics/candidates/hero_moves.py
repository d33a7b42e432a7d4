"""Proposing that a hero score a site, or walk towards one."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import NO_TARGET, Ability, Target
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.captives import freeable
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.damage import aimed_hit, destroys
from fireteam.games.strike_teams.rules.objectives import Task
from fireteam.games.strike_teams.rules.powers import targets
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.candidates.movers import Destination, Mover
from fireteam.games.strike_teams.tactics.candidates.shortlists import CandidateList, Proposal
from fireteam.games.strike_teams.tactics.forecast.sites import NO_SITE, Site
from fireteam.games.strike_teams.tactics.forecast.tours import Tours

# A square on the way counts as safer only if it loses no more than this many AP.
_SAFE_DETOUR: Final = 1
_MOST_BREAKING_POWERS: Final = 2


class SiteRun:
    """The active hero's sites, in `order`: the first of her tour, and then the nearest."""

    def __init__(self, mover: Mover, tours: Tours, count: int) -> None:
        place = mover.analysis.state.config.figures_by_side[HEROES].index(mover.figure)
        self._mover: Final = mover
        self._sites: Final = tours.site_set.sites
        self._accesses: Final = tours.site_set.by_hero[place].accesses
        self._tour: Final = tours.sites_of(place)
        self.order: Final = self._tour[:1]
        listed: i64 = 1 << self.order[0] if self.order else 0
        while len(self.order) < count and (site := tours.nearest_site(place, listed)) != NO_SITE:
            self.order.append(site)
            listed |= 1 << site
        if self.order:
            walks = self._accesses[self.order[0]].walks
            mover.progress = vec[float]([0.0] * len(walks))
            for square in range(len(walks)):
                mover.progress[square] = -float(i64(walks[square]))

    def propose_scoring(self, candidates: CandidateList) -> None:
        mover = self._mover
        state = mover.analysis.state
        for index in self.order:
            site = self._sites[index]
            later = [each for each in self._tour + self.order if each != index]
            onward = self._accesses[later[0] if later else index].walks
            if site.is_object:
                self._propose_breaking(candidates, site, onward)
            elif site.task is not None:
                self._propose_task(candidates, site.task, self._accesses[index].walks, onward)
            elif not state.is_stunned(mover.figure):
                walks, most = self._accesses[index].walks, mover.points - DESTROY_COST
                squares = [
                    each
                    for each in mover.destinations
                    if each.cost <= most and walks[each.square] == 0
                ]
                self._propose_from(candidates, squares, onward, None, NO_TARGET, site.square)
        # Even a white point that scores nothing is one fewer to respawn on.
        if mover.points >= DESTROY_COST:
            for point in destroyable(state, mover.figure, mover.here.square)[:2]:
                candidates.add(Proposal(mover.figure, mover.here, point=point), False)

    def _propose_task(
        self, candidates: CandidateList, task: Task, walks: vec[u8], onward: vec[u8]
    ) -> None:
        """S41: freeing a captive is a step. A case needs only a move that ends on its square."""
        mover = self._mover
        most = mover.points - task.cost
        squares = [
            each for each in mover.destinations if each.cost <= most and walks[each.square] == 0
        ]
        if not squares:
            return
        if task.cost:
            if task.square in freeable(mover.analysis.state, mover.figure, squares[0].square):
                self._propose_from(candidates, squares, onward, None, NO_TARGET, task.square, True)
            return
        for each in squares:
            proposal = Proposal(mover.figure, each)
            proposal.goes_on = True
            candidates.add(proposal, True)

    def _propose_breaking(self, candidates: CandidateList, site: Site, onward: vec[u8]) -> None:
        mover, square = self._mover, site.square
        state = mover.analysis.state
        board, tried = state.config.board, 0
        for power in mover.powers:
            attack = power.attack
            if attack is None or power.heaviest or attack.strength < state.object_strength(square):
                continue
            most = mover.points - mover.cost_of(power) if power.move is None else mover.points
            squares = [
                each
                for each in (mover.destinations if power.move is None else mover.landings(power))
                if each.cost <= most
                and board.in_reach(attack, each.square, square)
                and _breaks(mover, power, each.square, square)
            ]
            self._propose_from(candidates, squares, onward, power, board.objects[square], NOWHERE)
            tried += 1
            if tried == _MOST_BREAKING_POWERS:
                return

    def _propose_from(
        self,
        candidates: CandidateList,
        squares: list[Destination],
        onward: vec[u8],
        power: Ability | None,
        target: Target,
        point: i64,
        frees: bool = False,
    ) -> None:
        """From the cheapest square, the best for going on, and the cheapest with no card."""
        if not squares:
            return
        mover = self._mover
        cheapest = best = plain = squares[0]
        for each in squares:
            if (each.cost, mover.danger(each)) < (cheapest.cost, mover.danger(cheapest)):
                cheapest = each
            total = each.cost + i64(onward[each.square])
            if (total, each.cost) < (best.cost + i64(onward[best.square]), best.cost):
                best = each
        for each in [cheapest, best] if cheapest.card is None else [cheapest, best, plain]:
            proposal = Proposal(mover.figure, each, 0.0, power, target, point)
            proposal.frees = frees
            candidates.add(proposal, each is cheapest or each is plain)

    def propose_walking(self, candidates: CandidateList, is_wide: bool) -> None:
        """Towards her first site by every length of walk, and towards the others by one or two."""
        mover = self._mover
        ap = mover.analysis.state.ap[mover.figure.character.index]
        for rank, index in enumerate(self.order):
            walks = self._accesses[index].walks
            most = mover.points
            while most > 0:
                is_usual = most == ap or (most == mover.points and ap == 0)
                if is_usual or is_wide or rank == 0 or (rank == 1 and most == ap - 2):
                    self._propose_walk(candidates, mover.towards(walks, most), is_usual)
                if is_usual:
                    self._propose_walk(candidates, mover.towards(walks, most, False), True)
                most -= 1
            if rank < 2 or is_wide:
                self._propose_walk(candidates, mover.marching(walks), True)
                self._propose_walk(candidates, self._safest_on_the_way(walks), False)

    def _propose_walk(self, candidates: CandidateList, to: Destination, is_usual: bool) -> None:
        """In the last round, only a card's move can lead to anything more."""
        if self._mover.analysis.rounds or to.card is not None:
            candidates.add(Proposal(self._mover.figure, to), is_usual)

    def _safest_on_the_way(self, walks: vec[u8]) -> Destination:
        mover = self._mover
        best, start = mover.here, i64(walks[mover.here.square])
        for each in mover.destinations:
            left = i64(walks[each.square])
            is_on_the_way = left < start and each.cost + left <= start + _SAFE_DETOUR
            if is_on_the_way and (best is mover.here or mover.danger(each) <= mover.danger(best)):
                best = each
        return best


def propose_clearing(mover: Mover, candidates: CandidateList, count: int) -> None:
    """Destroying so many objects from where she stands, as they give cover and slow walks."""
    state, figure, origin = mover.analysis.state, mover.figure, mover.here.square
    primary = figure.character.powers[0]
    if primary not in mover.powers:
        return
    for target in targets(state, figure, primary, origin):
        if (
            count
            and isinstance(target, MapObject)
            and _breaks(mover, primary, origin, target.square)
        ):
            candidates.add(Proposal(figure, mover.here, 0.0, primary, target), False)
            count -= 1


def _breaks(mover: Mover, power: Ability, origin: i64, square: i64) -> bool:
    state = mover.analysis.state
    return destroys(state, aimed_hit(state, mover.figure, power, origin, square, None))
