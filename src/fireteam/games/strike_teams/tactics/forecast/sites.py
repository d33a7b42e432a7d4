"""Sites, which the Heroes score by destroying, and the AP that each takes a hero."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure
from fireteam.games.strike_teams.rules.damage import aimed_hit, destroys
from fireteam.games.strike_teams.rules.movement import power_destinations, step_cost
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, LONGEST_RANGE, Walks

# Enemies farther away than this walk will have moved before a hero meets them.
_LONGEST_OPPOSED_WALK: Final = 9
# The AP that going round an enemy is taken to add.
_DETOUR: Final = 2


class Access:
    """One hero destroys one site for `cost` from any of `squares`, and `walks` leads to them."""

    def __init__(self, squares: vec[i64], walks: vec[u8], cost: i64) -> None:
        self.squares: Final = squares
        self.walks: Final = walks
        self.cost: Final = cost


class Site:
    """A white point or an object. Destroying it adds `worth` to the Heroes' lead."""

    def __init__(self, square: i64, worth: i64, is_object: bool) -> None:
        self.square: Final = square
        self.worth: Final = worth
        self.is_object: Final = is_object
        self._accesses: Final[dict[int, Access]] = {}

    def access(self, empty: StrikeState, walks: Walks, hero: Figure) -> Access:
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

    def _breaking_squares(self, empty: StrikeState, hero: Figure, power: Ability) -> vec[i64]:
        board, attack, found = empty.config.board, power.attack, vec[i64]()
        if attack is None or attack.strength < empty.object_strength(self.square):
            return found
        for origin in board.within(self.square, min(attack.range, i64(LONGEST_RANGE))):
            if board.in_reach(attack, origin, self.square) and destroys(
                empty, aimed_hit(empty, hero, power, origin, self.square, None)
            ):
                found = append(found, origin)
        return found


class Approach:
    """By site: the AP that a hero needs to destroy it first, past the enemies where they stand.

    She may begin with `card`, a movement power. A defeated hero starts from a green point.
    """

    def __init__(
        self, state: StrikeState, hero: Figure, card: Ability | None, accesses: list[Access]
    ) -> None:
        board = state.config.board
        self._squares: Final = state.squares[:]
        self._rubble: Final = state.rubble
        self._card: Final = card
        is_on_map = state.is_on_map(hero)
        self.origin: Final[i64] = state.square_of(hero) if is_on_map else board.green[0]
        self.costs: Final = vec[i64]([FAR] * len(accesses))
        is_hindered = vec[u8]([0] * board.size)
        walks = vec[u8]([FAR] * board.size)
        self._is_hindered: Final = is_hindered
        self._walks: Final = walks
        saved: i64 = 0
        if is_on_map:
            self._walk(state, hero, walks, is_hindered)
            if card is not None and card.move is not None:
                saved = max(card.move.squares - card.cost, i64(0))
        for index in range(len(self.costs)):
            access = accesses[index]
            walk, unopposed = i64(FAR), i64(access.walks[self.origin])
            for square in access.squares:
                walk = min(walk, i64(walks[square]))
            if walk == FAR and unopposed < FAR:
                least: i64 = _LONGEST_OPPOSED_WALK + 1 if is_on_map else 0
                walk = max(unopposed - saved, least)
            self.costs[index] = walk + access.cost

    def onward_cost(self, state: StrikeState, first: Access, second: Access) -> i64:
        """The AP for both sites, walking on past the enemies; `FAR` if it finds no such walk."""
        walks, is_hindered, onward = self._walks, self._is_hindered, second.walks
        square, least = i64(NOWHERE), i64(FAR)
        for each in first.squares:
            total = i64(walks[each]) + i64(onward[each]) + i64(is_hindered[each])
            if total < least:
                square, least = each, total
        if square == NOWHERE:
            return FAR
        so_far, card = i64(walks[square]), self._card
        is_card_unused = so_far >= i64(first.walks[self.origin])
        walk = self._walk_on(state, square, onward)
        if card is not None and card.move is not None and is_card_unused and walk < FAR:
            # A straight line covers at least half of most walks.
            saved = (walk - card.cost) >> i64(card.move.straight)
            walk -= max(min(saved, card.move.squares - card.cost), i64(0))
        return min(so_far + first.cost + walk + second.cost, i64(FAR))

    def _walk_on(self, state: StrikeState, square: i64, onward: vec[u8]) -> i64:
        """Step by step, to whichever nearer square looks best. It never goes round a blockade."""
        is_hindered, board = self._is_hindered, state.config.board
        walk: i64 = 0
        while left := i64(onward[square]):
            if walk > _LONGEST_OPPOSED_WALK:
                return walk + left
            leaves_enemy = is_hindered[square] != 0
            best, best_step, least = square, i64(0), i64(FAR)
            for near in board.neighbours(square):
                after = i64(onward[near])
                if after < left and state.side_at(near) != MASTERMIND:
                    step = step_cost(state.has_object(near), leaves_enemy)
                    total = step + after + i64(after > 0 and is_hindered[near] != 0)
                    if total < least:
                        best, best_step, least = near, step, total
            if best == square:
                return walk + left + _DETOUR
            square, walk = best, walk + best_step
        return walk

    def holds_in(self, state: StrikeState, hero: Figure, card: Ability | None) -> bool:
        """Whether all that it was worked out from is the same in that position."""
        if card is not self._card or state.rubble is not self._rubble:
            return False
        squares, others = self._squares, state.squares
        # Allies are in the way only of a card's landing.
        for figure in hero.enemies if card is None else state.config.figures:
            if squares[figure.index] != others[figure.index]:
                return False
        return squares[hero.index] == others[hero.index]

    def _walk(self, state: StrikeState, hero: Figure, walks: vec[u8], is_hindered: vec[u8]) -> None:
        """Fill in both tables. It is `cheapest_routes` without the routes, for speed."""
        board, card = state.config.board, self._card
        for enemy in hero.enemies:
            square = state.square_of(enemy)
            if square != NOWHERE:
                walks[square] = 0  # so that no walk enters it
                for near in board.neighbours(square):
                    is_hindered[near] = 1
        walks[self.origin] = 0
        queue = append(vec[i64](capacity=160), self.origin)
        if card is not None and card.move is not None and card.cost < _LONGEST_OPPOSED_WALK:
            for landing in power_destinations(state, hero, card.move):
                walks[landing] = u8(card.cost)
                queue = append(queue, landing)
        done: i64 = 0
        while done < len(queue):
            square = queue[done]
            done += 1
            leaves_enemy = is_hindered[square] != 0
            so_far = i64(walks[square])
            least = so_far + step_cost(False, leaves_enemy)
            if least > _LONGEST_OPPOSED_WALK:
                continue
            for near in board.neighbours(square):
                if least < i64(walks[near]):
                    cost = so_far + step_cost(state.has_object(near), leaves_enemy)
                    if cost < i64(walks[near]):
                        walks[near] = u8(cost)
                        queue = append(queue, near)
        for enemy in hero.enemies:
            if state.is_on_map(enemy):
                walks[state.square_of(enemy)] = FAR


class HeroSites:
    """A set of sites as one hero sees them."""

    def __init__(self, walks: Walks, hero: Figure, accesses: list[Access]) -> None:
        self.hero: Final = hero
        self.accesses: Final = accesses
        self._walks: Final = walks
        self._onward: Final = vec[vec[u8]]([vec[u8]()] * walks.board.size)
        self._latest: Approach | None = None

    def approach(self, state: StrikeState, card: Ability | None) -> Approach:
        """Positions that are valued together differ little, so the latest is often still right."""
        latest = self._latest
        if latest is None or not latest.holds_in(state, self.hero, card):
            latest = self._latest = Approach(state, self.hero, card, self.accesses)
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
        for index, site in enumerate(sites):
            self._bits[site.square] = 1 << index

    def standing(self, state: StrikeState) -> i64:
        bits: i64 = 0
        for point in state.spawns:
            bits |= self._bits[point]
        for square in self.squares:
            if state.has_object(square):
                bits |= self._bits[square]
        return bits
