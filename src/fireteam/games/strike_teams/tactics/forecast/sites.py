"""Sites, where a hero scores by one visit, and the AP that each takes her."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.damage import aimed_hit, destroys
from fireteam.games.strike_teams.rules.marker_objectives import case_of
from fireteam.games.strike_teams.rules.objectives import Task
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.approach import Access, Approach
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, LONGEST_RANGE, Walks

NO_SITE: Final = -1


class Site:
    """A white point or an object to destroy, or a `task`. It adds `worth` to the Heroes' lead.

    S41: a case has the `exit` to carry it to, which is a site too.
    """

    def __init__(
        self,
        square: i64,
        worth: i64,
        is_object: bool,
        task: Task | None = None,
        exit_site: "Site | None" = None,
    ) -> None:
        self.task: Final = task
        self.exit: Final = exit_site
        self.is_exit = False
        self.square: Final = square
        self.worth: Final = worth
        self.is_object: Final = is_object
        self._accesses: Final[dict[int, Access]] = {}

    def access(self, empty: StrikeState, walks: Walks, hero: Figure) -> Access:
        task = self.task
        if task is not None:
            near = walks.board.neighbours(self.square)[:] if task.reach else vec[i64]()
            return Access(append(near, self.square), walks.near(self.square, task.reach), task.cost)
        if not self.is_object:
            beside = walks.board.neighbours(self.square)
            return Access(beside, walks.beside(self.square), DESTROY_COST)
        known = self._accesses.get(hero.index)
        if known is None:
            squares, cost = vec[i64](), i64(0)
            for power in hero.character.powers:
                if len(squares) == 0 or (power.bit != 0 and power.cost < cost):
                    found = self._breaking_squares(empty, hero, power)
                    if len(found):
                        squares, cost = found, power.cost
            known = self._accesses[hero.index] = Access(squares, walks.onto_any(squares), cost)
        return known

    def walks_to_guard(self, walks: Walks) -> vec[u8]:
        task = self.task
        return walks.beside(self.square) if task is None else walks.near(self.square, task.reach)

    def _breaking_squares(self, empty: StrikeState, hero: Figure, power: Ability) -> vec[i64]:
        board, attack, found = empty.config.board, power.attack, vec[i64]()
        if attack is None or power.heaviest or attack.strength < empty.object_strength(self.square):
            return found
        for origin in board.within(self.square, min(attack.range, i64(LONGEST_RANGE))):
            if board.in_reach(attack, origin, self.square) and destroys(
                empty, aimed_hit(empty, hero, power, origin, self.square, None)
            ):
                found = append(found, origin)
        return found


class HeroSites:
    """A set of sites as one hero sees them."""

    def __init__(self, walks: Walks, hero: Figure, accesses: list[Access]) -> None:
        self.hero: Final = hero
        self.accesses: Final = accesses
        self._walks: Final = walks
        self._onward: Final = vec[vec[u8]]([vec[u8]()] * walks.board.size)
        self._latest: Approach | None = None

    def approach(self, state: StrikeState, card: Ability | None, run: Ability | None) -> Approach:
        """Positions that are valued together differ little, so the latest is often still right."""
        latest = self._latest
        if latest is None or not latest.holds_in(state, self.hero, card, run):
            latest = self._latest = Approach(state, self.hero, card, run, self.accesses)
        return latest

    def onward_costs(self, origin: i64) -> vec[u8]:
        """At `first * sites + second`: what the second adds to the first, coming from `origin`."""
        known = self._onward[origin]
        if len(known):
            return known
        count = len(self.accesses)
        walks = self._walks.starting_from(origin)
        costs = vec[u8]([FAR] * (count * count))
        for first, access in enumerate(self.accesses):
            for second, after in enumerate(self.accesses):
                both: i64 = 2 * FAR
                for square in access.squares:
                    both = min(both, i64(walks[square]) + i64(after.walks[square]))
                if both < FAR:
                    added = both - i64(access.walks[origin]) + after.cost
                    costs[first * count + second] = u8(max(min(added, i64(FAR)), i64(0)))
        self._onward[origin] = costs
        return costs


class SiteSet:
    """Sites that are forecast together. A subset of them is an integer, with a bit for each."""

    def __init__(self, empty: StrikeState, walks: Walks, sites: list[Site]) -> None:
        self.sites: Final = sites
        self.squares: Final = vec[i64]([site.square for site in sites])
        self.worths: Final = vec[i64]([site.worth for site in sites])
        self.by_hero: Final = [
            HeroSites(walks, hero, [site.access(empty, walks, hero) for site in sites])
            for hero in empty.config.figures_by_side[HEROES]
        ]
        self._bits: Final = vec[i64]([0] * walks.board.size)
        self.tasks: i64 = 0
        """Those of markers. They all stand, as each state of the markers has a set of its own."""
        self.cases: i64 = 0
        self.exit_of: Final = vec[i64]([NO_SITE] * len(sites))
        self.exits: i64 = 0
        for index, site in enumerate(sites):
            if site.task is None:
                self._bits[site.square] = 1 << index
                continue
            self.tasks |= 1 << index
            if site.is_exit:
                self.exits |= 1 << index
            elif site.exit is not None:
                self.cases |= 1 << index
                self.exit_of[index] = sites.index(site.exit)

    def exit_for(self, state: StrikeState, hero: Figure) -> i64:
        """Where she is to deliver the case that she carries; or `NO_SITE`."""
        case = case_of(state, hero) if self.exits else None
        if case is not None:
            for index in range(len(self.squares)):
                if self.exits >> index & 1 and self.squares[index] == case.objective.exit:
                    return index
        return NO_SITE

    def open_to(self, sites: i64, exit_site: i64) -> i64:
        """Those of `sites` that a hero can score, given the exit of her case if she has one."""
        if exit_site == NO_SITE:
            return sites & ~self.exits
        return sites & ~self.cases & (~self.exits | 1 << exit_site)

    def standing(self, state: StrikeState) -> i64:
        bits = self.tasks
        for point in state.spawns:
            bits |= self._bits[point]
        for square in self.squares:
            if state.has_object(square):
                bits |= self._bits[square]
        return bits
