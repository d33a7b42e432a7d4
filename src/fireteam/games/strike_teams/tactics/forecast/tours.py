"""Which hero could get to which sites before they are scored, and with how many AP to spare."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import HEROES, MOST_POINTS, Figure
from fireteam.games.strike_teams.rules.squares import ROW
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.guards import Guards
from fireteam.games.strike_teams.tactics.forecast.sites import NO_SITE, HeroSites, SiteSet
from fireteam.games.strike_teams.tactics.forecast.walks import FAR

SHORTFALL: Final = 8
"""A tour goes on until it is this many AP short, so that coming nearer always shows."""
# A visit is four numbers in a row.
_HERO: Final = 0
_SITE: Final = 1
_SPENT: Final = 2
_SPARE: Final = 3
_VISIT: Final = 4
_SQUARES: Final = ROW * ROW


def points_to_come(analysis: Analysis, hero: Figure, rounds: i64) -> i64:
    """Her AP for this round and so many more, with what her movement power saves in those.

    It is negative if she will not act in that time.
    """
    state, character = analysis.state, hero.character
    incomes = rounds + i64(analysis.is_yet_to_activate(character)) - i64(not state.is_on_map(hero))
    if incomes <= 0 and state.active is not character:
        return -FAR
    points = state.ap[character.index]
    if incomes > 0:
        income = min(i64(character.income), i64(MOST_POINTS))
        first = income if state.active is character else min(income, MOST_POINTS - points)
        points += first + (incomes - 1) * income
    # Her next activation's use of the power is in her `Approach`. A later one may not line up.
    uses = incomes - i64(state.active is not character and state.is_on_map(hero))
    return points + (3 * uses * analysis.tables.profile_of(hero).squares_saved >> 2)


class Traveller:
    """One hero. The fields that are not final are her progress in the tour being tried."""

    def __init__(
        self, analysis: Analysis, site_set: SiteSet, sites: HeroSites, guards: Guards, rounds: i64
    ) -> None:
        hero = sites.hero
        card = analysis.tables.profile_of(hero).travel_card
        if card is not None and analysis.spent_powers(hero.character) & card.bit:
            card = None
        self.sites: Final = sites
        self.approach: Final = sites.approach(analysis.state, card, analysis.ready_run(hero))
        self._site_set: Final = site_set
        self._guards: Final = guards
        self._first_exit: Final = site_set.exit_for(analysis.state, hero)
        self.exit: i64 = NO_SITE  # of the case that she carries
        self.points: Final = points_to_come(analysis, hero, rounds)
        self.left: i64 = 0
        self.spent: i64 = 0
        self.visits: i64 = 0
        self.origin: i64 = 0  # where she was before her latest site
        self.latest: i64 = NO_SITE
        self.nearest: i64 = NO_SITE
        self.nearest_cost: i64 = FAR

    def restart(self) -> None:
        self.left, self.spent, self.visits = self.points, 0, 0
        self.origin, self.latest, self.nearest = self.approach.origin, NO_SITE, NO_SITE
        self.exit = self._first_exit

    def first_cost(self, site: i64) -> i64:
        """The AP for the site, if she goes there before any other."""
        return self.approach.costs[site] + self._guards.costs[site]

    def hindered_cost(self, state: StrikeState, second: i64, unhindered: i64) -> i64:
        accesses = self.sites.accesses
        both = self.approach.onward_cost(state, accesses[int(self.latest)], accesses[int(second)])
        guards = self._guards.costs[self.latest] + self._guards.costs[second]
        return both + guards - self.spent if both < FAR else unhindered

    def find_nearest(self, sites: i64) -> None:
        costs, guards = self.approach.costs, self._guards.costs
        sites = self._site_set.open_to(sites, self.exit)
        count = len(costs)
        nearest: i64 = NO_SITE
        least: i64 = FAR
        if self.latest == NO_SITE:
            for site in range(count):
                if sites >> site & 1 and costs[site] + guards[site] < least:
                    nearest, least = site, costs[site] + guards[site]
        else:
            onward: vec[u8] = self.sites.onward_costs(self.origin)
            row = self.latest * count
            for site in range(count):
                if sites >> site & 1 and i64(onward[row + site]) + guards[site] < least:
                    nearest, least = site, i64(onward[row + site]) + guards[site]
        self.nearest, self.nearest_cost = nearest, least


class Tours:
    """The best of a few greedy ways to share out the sites, as visits in the order chosen.

    Each way starts with one hero and one of her nearest sites. From then on, whoever would have
    most AP left takes her nearest site. The heroes share their dial. Ties go by their squares, so
    that their order in the pack makes no difference.
    """

    def __init__(self, analysis: Analysis) -> None:
        state = analysis.state
        rounds = analysis.stage_rounds + analysis.goals.rounds_to_sites
        self.site_set: Final = analysis.goals.site_set(state)
        self.standing: Final = self.site_set.standing(state)
        self.dial: Final[i64] = state.command[HEROES] + rounds
        self.travellers: Final[list[Traveller]] = []
        self.count: i64 = 0
        self.guards: Final = Guards(analysis, self.site_set)
        room = _VISIT * len(self.site_set.squares)
        if self.site_set.exits:
            room = 2 * room + _VISIT * len(self.site_set.by_hero)
        self._visits = vec[i64]([0] * room)
        self._trial = vec[i64]([0] * room)
        self._best: i64 = -1
        self._state: Final = state
        if self.standing:
            for sites in self.site_set.by_hero:
                self.travellers.append(
                    Traveller(analysis, self.site_set, sites, self.guards, rounds)
                )
            self._try_starts()

    def hero(self, visit: i64) -> i64:
        """Her place among the heroes."""
        return self._visits[_VISIT * visit + _HERO]

    def site(self, visit: i64) -> i64:
        return self._visits[_VISIT * visit + _SITE]

    def worth(self, visit: i64) -> i64:
        return self.site_set.worths[self.site(visit)]

    def spent(self, visit: i64) -> i64:
        """What the hero's tour has cost, up to and including this site."""
        return self._visits[_VISIT * visit + _SPENT]

    def spare(self, visit: i64) -> i64:
        """The AP and CP that she would have left; negative if she falls short."""
        return self._visits[_VISIT * visit + _SPARE]

    def sites_of(self, hero: i64) -> list[int]:
        return [self.site(visit) for visit in range(self.count) if self.hero(visit) == hero]

    def nearest_site(self, hero: i64, left_out: i64) -> i64:
        """Of those that stand and are not `left_out`; or `NO_SITE`."""
        if not self.standing:
            return NO_SITE
        traveller = self.travellers[int(hero)]
        traveller.restart()
        traveller.find_nearest(self.standing & ~left_out)
        return traveller.nearest

    def _try_starts(self) -> None:
        starts = 3 if len(self.travellers) <= 2 else 1
        for hero, traveller in enumerate(self.travellers):
            tried: i64 = 0
            for _ in range(starts):
                site = self.nearest_site(hero, tried)
                spare = traveller.points + self.dial - traveller.nearest_cost
                if site == NO_SITE or spare < -SHORTFALL:
                    break
                tried |= 1 << site
                self._try(hero, site, False)
        if self.count:
            self._best = -1
            self._try(self.hero(0), self.site(0), True)

    def _try(self, hero: i64, site: i64, is_careful: bool) -> None:
        """If `is_careful`, enemies hinder each hero's walk to her second site too."""
        travellers, trial, site_set = self.travellers, self._trial, self.site_set
        for each in travellers:
            each.restart()
        sites, dial = self.standing, self.dial
        cost = travellers[int(hero)].first_cost(site)
        count: i64 = 0
        merit: i64 = 0
        while True:
            traveller = travellers[int(hero)]
            if is_careful and traveller.visits == 1:
                cost = traveller.hindered_cost(self._state, site, cost)
            traveller.visits += 1
            traveller.left -= cost
            traveller.spent += cost
            spare = traveller.left + dial
            if traveller.left < 0 <= spare:
                traveller.left, dial = 0, spare
            if traveller.latest != NO_SITE:
                traveller.origin = site_set.squares[traveller.latest]
            traveller.latest, traveller.nearest = site, NO_SITE
            if site == traveller.exit or site_set.exit_of[site] != NO_SITE:
                traveller.exit = site_set.exit_of[site]
            sites &= ~(1 << site) | site_set.exits
            at = _VISIT * count
            trial[at + _HERO], trial[at + _SITE] = hero, site
            trial[at + _SPENT], trial[at + _SPARE] = traveller.spent, spare
            count += 1
            # A site that is in reach counts most, and then the AP to spare for it.
            nearness = max(SHORTFALL + min(spare, i64(2 * SHORTFALL)), i64(0))
            merit += site_set.worths[site] * (nearness + 2 * SHORTFALL * i64(spare >= 0))
            hero = self._next_hero(sites, dial) if sites else i64(NO_SITE)
            if hero == NO_SITE:
                break
            site, cost = travellers[int(hero)].nearest, travellers[int(hero)].nearest_cost
        merit = merit * _SQUARES + travellers[int(trial[_HERO])].approach.origin
        if merit > self._best:
            self._best, self.count = merit, count
            self._trial, self._visits = self._visits, trial

    def _next_hero(self, sites: i64, dial: i64) -> i64:
        chosen: i64 = NO_SITE
        most, square = -SHORTFALL - 1 - dial, i64(_SQUARES)
        for hero, traveller in enumerate(self.travellers):
            if traveller.left < most:
                continue
            if traveller.nearest == NO_SITE or sites >> traveller.nearest & 1 == 0:
                traveller.find_nearest(sites)
            left = traveller.left - traveller.nearest_cost
            origin = traveller.approach.origin
            if traveller.nearest != NO_SITE and (left > most or (left == most and origin > square)):
                chosen, most, square = hero, left, origin
        return chosen
