"""The shape of a position: how much time is left, and which hero is heading for which sites."""

from math import inf
from typing import Final

from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.scenario import HEROES, MASTERMIND, Character, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import MOST_POINTS
from fireteam.games.strike_teams.tactics.atlas import FAR
from fireteam.games.strike_teams.tactics.sites import PLENTY, SHORT, Site, Tour, prizes_of
from fireteam.games.strike_teams.tactics.tastes import Tastes

# Planning a tour takes time that doubles with each site.
MOST_SITES_EACH: Final = 5
# A map may have thousands of sites or control squares. Bots heed only this many, the nearest.
MOST_PLACES: Final = 48


class Raid:
    """One hero's share of the sites. `to_come` is the points that she expects yet to get."""

    def __init__(self, hero: Figure, origin: int, points: int, to_come: float) -> None:
        self.hero: Final = hero
        self.origin: Final = origin
        self.points: Final = points
        self.to_come: Final = to_come
        self.sites = 0
        self.count = 0
        self.worth = 0.0


def tour_worth(tour: Tour, square: int, points: float) -> float:
    place = min(PLENTY - 1.001, SHORT + points - tour.walks[square])
    if place <= 0.0:
        return 0.0
    index = int(place)
    low = tour.worth[index]
    return low + (place - index) * (tour.worth[index + 1] - low)


def best_worth(tours: list[Tour], square: int, points: float) -> float:
    best = 0.0
    for tour in tours:
        best = max(best, tour_worth(tour, square, points))
    return best


def by_distance(squares: list[int], origins: list[int]) -> list[int]:
    """The squares' places in their list, nearest to any origin first, whatever the walls."""
    count = len(squares)
    order = [
        min([distance(origin, square) for origin in origins]) * count + index
        for index, square in enumerate(squares)
    ]
    return [key % count for key in sorted(order)]


class Outlook:
    """Made afresh for each decision. `salt` is the script's seed."""

    def __init__(
        self, state: StrikeState, tastes: Tastes, salt: int, deadline: float = inf
    ) -> None:
        scenario = state.scenario
        self.state: Final = state
        self.tastes: Final = tastes
        self.deadline: Final = deadline
        self.salt: Final = salt + 7919 * state.turns_begun
        self.prizes: Final = prizes_of(scenario)[state.stage]
        self.atlas: Final = self.prizes.atlas
        # Whole rounds after this one: in the stage, and in the game.
        self.stage_rounds: Final = scenario.stages[state.stage].rounds - state.round
        self.rounds = self.stage_rounds
        for index in range(state.stage + 1, len(scenario.stages)):
            self.rounds += scenario.stages[index].rounds
        self.unopposed: Final = self.stage_rounds == 0 and state.turn == HEROES
        self.sites: Final = self._standing_sites()
        self.raids: Final = [self._raid(hero) for hero in scenario.forces[HEROES]]
        self._share_sites()

    def noise(self, first: int, second: int) -> float:
        """From 0 to 1, and the same whenever this script asks in this turn."""
        mixed = (self.salt + first * 40503 + second * 977) * 48271 & 0xFFFFFFF
        mixed = (mixed ^ mixed >> 13) * 69621 & 0xFFFFFFF
        return ((mixed ^ mixed >> 15) & 1023) / 1024.0

    def activations(self, character: Character) -> int:
        """How many more she will begin in this game."""
        return self.rounds + (0 if self.state.activated & character.bit else 1)

    def is_last_turn(self, side: int) -> bool:
        """Whether the other side will never attack this one again."""
        return side == HEROES and self.rounds == 0 and self.state.turn == HEROES

    def raid_of(self, figure: Figure) -> Raid | None:
        for raid in self.raids:
            if raid.hero is figure:
                return raid
        return None

    def tours(self, sites: int) -> list[Tour]:
        return self.prizes.tours(sites, self.unopposed)

    def next_site(self, sites: int, square: int, points: float) -> Site | None:
        """Where the best tour starts; the nearest site if none promises anything."""
        best: Site | None = None
        most = -1.0
        for tour in self.tours(sites):
            worth = tour_worth(tour, square, points) - 0.001 * tour.walks[square]
            if worth > most:
                best, most = tour.first, worth
        return best

    def _standing_sites(self) -> list[Site]:
        sites = self.prizes.sites
        if len(sites) <= MOST_PLACES:
            return [site for site in sites if self._stands(site)]
        state, green = self.state, self.state.scenario.board.green[0]
        squares = [state.at[hero.index] for hero in state.scenario.forces[HEROES]]
        origins = [green if square == NOWHERE else square for square in squares]
        standing: list[Site] = []
        for index in by_distance([site.square for site in sites], origins):
            if len(standing) == MOST_PLACES:
                break
            if self._stands(sites[index]):
                standing.append(sites[index])
        return standing

    def _stands(self, site: Site) -> bool:
        if site.is_object:
            return self.state.object_strength(site.square) > 0
        return site.square in self.state.spawns

    def _raid(self, hero: Figure) -> Raid:
        state, character = self.state, hero.character
        origin = state.at[hero.index]
        due = not state.activated & character.bit
        incomes = self.stage_rounds + int(due)
        if origin == NOWHERE:
            origin = state.scenario.board.green[0]
            incomes -= 1
        flying = 0.0
        for power in character.powers:
            if power.move is not None:
                flying = max(flying, (power.move.squares - power.cost) / 2)
        to_come = incomes * (min(MOST_POINTS, character.income) + flying)
        to_come += self.stage_rounds / len(state.scenario.forces[HEROES])
        to_come -= self.tastes.friction * (self.stage_rounds + int(state.turn == MASTERMIND))
        if incomes <= 0 and state.active is not character:
            to_come = -float(FAR)
        return Raid(hero, origin, budget(state, character), to_come)

    def _worth(self, raid: Raid, sites: int) -> float:
        return best_worth(self.tours(sites), raid.origin, raid.points + raid.to_come)

    def _share_sites(self) -> None:
        """Nearest first, each site goes to the hero whose raid it improves most."""
        order = [(self._nearest(site), index) for index, site in enumerate(self.sites)]
        order.sort()
        for _, index in order[: MOST_SITES_EACH * len(self.raids)]:
            self._give(self.sites[index])

    def _nearest(self, site: Site) -> int:
        walks = self.atlas.to_stand_beside(site.square)
        nearest = FAR
        for raid in self.raids:
            nearest = min(nearest, walks[raid.origin])
        return nearest

    def _give(self, site: Site) -> None:
        walks = self.atlas.to_stand_beside(site.square)
        taker: Raid | None = None
        most = -1.0
        for raid in self.raids:
            walk = walks[raid.origin]
            if raid.count == MOST_SITES_EACH or walk == FAR or not site.raiders & raid.hero.bit:
                continue
            if self.noise(site.square, raid.hero.index) < self.tastes.wanderlust:
                continue
            gain = self._worth(raid, raid.sites | site.bit) - raid.worth - 0.003 * walk
            if gain > most:
                taker, most = raid, gain
        if taker is not None:
            taker.sites |= site.bit
            taker.count += 1
            taker.worth = self._worth(taker, taker.sites)
