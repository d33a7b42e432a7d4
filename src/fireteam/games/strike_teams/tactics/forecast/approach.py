"""The AP that it takes a hero to get to each site, past the enemies where they stand."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.movement import power_destinations, step_cost
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, walk_with_run

# Enemies farther away than this walk will have moved before a hero meets them.
_LONGEST_OPPOSED_WALK: Final = 9
# The AP that going round an enemy is taken to add.
_DETOUR: Final = 2


class Access:
    """One hero scores one site for `cost` from any of `squares`, and `walks` leads to them."""

    def __init__(self, squares: vec[i64], walks: vec[u8], cost: i64) -> None:
        self.squares: Final = squares
        self.walks: Final = walks
        self.cost: Final = cost


class Approach:
    """By site: the AP that a hero needs to score it first, past the enemies where they stand.

    She may use `card`, a movement power, and her `run`. A defeated hero starts from a green point.
    """

    def __init__(
        self,
        state: StrikeState,
        hero: Figure,
        card: Ability | None,
        run: Ability | None,
        accesses: list[Access],
    ) -> None:
        board = state.config.board
        self._squares: Final = state.squares[:]
        self._rubble: Final = state.rubble
        self._card: Final = card
        self._run: Final = run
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
            if len(access.squares) == 1 and state.side_at(access.squares[0]) == MASTERMIND:
                for square in board.neighbours(access.squares[0]):
                    walk = min(walk, i64(walks[square]) + 1)
            if walk == FAR and unopposed < FAR:
                least: i64 = _LONGEST_OPPOSED_WALK + 1 if is_on_map else 0
                walk = max(unopposed - saved, least)
            self.costs[index] = self._with_run(walk) + access.cost

    def _with_run(self, walk: i64) -> i64:
        """S35: a Run takes no penalty, so it is no help on a short walk away from an enemy."""
        run = self._run
        if run is None or walk == FAR:
            return walk
        away = i64(2) if self._is_hindered[self.origin] else i64(0)
        return walk if walk <= away else away + walk_with_run(walk - away, run)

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
        if so_far + walk >= FAR:
            return FAR
        return min(self._with_run(so_far + walk) + first.cost + second.cost, i64(FAR))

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

    def holds_in(
        self, state: StrikeState, hero: Figure, card: Ability | None, run: Ability | None
    ) -> bool:
        """Whether all that it was worked out from is the same in that position."""
        if card is not self._card or run is not self._run or state.rubble is not self._rubble:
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
