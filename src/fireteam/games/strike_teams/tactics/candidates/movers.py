"""A figure who can act, and the squares that she can get to."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.movement import cheapest_routes, power_destinations
from fireteam.games.strike_teams.rules.payment import ability_cost, budget
from fireteam.games.strike_teams.rules.powers import is_available
from fireteam.games.strike_teams.rules.steps import Route
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.profiles import is_travel_card
from fireteam.games.strike_teams.tactics.forecast.walks import FAR

# A henchman's walk is short, as his group shares its AP.
_LONGEST_WALK: Final = 13
_LONGEST_HENCHMAN_WALK: Final = 7
# How far she walks to line up a movement power.
_WALK_BEFORE_CARD: Final = 3
# A Run cannot begin beside an enemy, and this is one step away from him.
_WALK_BEFORE_RUN: Final = 2
_MOST_TRAVEL_CARDS: Final = 3
# An enemy who must walk this far to attack is no danger.
_SAFE_WALK: Final = 7


class Destination:
    """A square that she gets to by a `route`, a `card`, both in that order, or neither."""

    def __init__(self, square: i64, cost: i64, route: Route | None, card: Ability | None) -> None:
        self.square: Final = square
        self.cost: Final = cost
        self.route: Final = route
        self.card: Final = card
        self.danger: i64 = -1  # until `Mover.danger` works it out


class Mover:
    """`destinations` has her own square, her walks cheapest first, then those with a card or Run.

    Those of a March are kept apart, as nothing can follow one (S35).
    """

    def __init__(self, analysis: Analysis, figure: Figure) -> None:
        state, character = analysis.state, figure.character
        self.analysis: Final = analysis
        self.figure: Final = figure
        self.points: Final = budget(state, character)
        self.here: Final = Destination(state.square_of(figure), 0, None, None)
        self.powers: Final = [
            power for power in character.powers if is_available(state, figure, power)
        ]
        longest: i64 = _LONGEST_HENCHMAN_WALK if character.is_group else _LONGEST_WALK
        self._walks: Final = [self.here]
        if self.points:
            for route in cheapest_routes(state, figure, min(self.points, longest)):
                self._walks.append(Destination(route.square, route.cost, route, None))
        self.destinations = self._walks
        self.progress: vec[float] = vec[float]()
        """By square, if she has a goal: about how many AP it is worth to stand there."""
        cards = [power for power in self.powers if is_travel_card(power) and not power.is_march]
        if cards:
            self._add_travel(cards[:_MOST_TRAVEL_CARDS])
        self._marches: list[Destination] | None = None

    def cost_of(self, power: Ability) -> i64:
        return ability_cost(self.analysis.state, self.figure, power)

    def _add_travel(self, cards: list[Ability]) -> None:
        cheapest = vec[u8]([FAR] * self.analysis.walks.board.size)
        for each in self._walks:
            cheapest[each.square] = u8(each.cost)
        self.destinations = self._walks.copy()
        for card in cards:
            for each in self.landings(card):
                if each.cost < i64(cheapest[each.square]):
                    self.destinations.append(each)

    def landings(self, card: Ability) -> list[Destination]:
        """Where a card that moves her can stop, after a short walk or none. Costs include it."""
        move = card.move
        assert move is not None
        longest: i64 = _WALK_BEFORE_CARD if move.straight else 1
        longest >>= i64(self.figure.character.is_group)
        if card.is_run:
            is_engaged = self.analysis.engaged & self.figure.bit != 0
            longest = _WALK_BEFORE_RUN * i64(is_engaged and not card.is_march)
        cost = self.cost_of(card)
        longest = min(longest, self.points - cost)
        state = self.analysis.state.copy()
        is_found = vec[u8]([0] * state.config.board.size)
        found: list[Destination] = []
        for start in self._walks:
            if start.cost > longest:
                break
            state.place(self.figure, start.square)
            for square in power_destinations(state, self.figure, move):
                if is_found[square] == 0:
                    is_found[square] = 1
                    found.append(Destination(square, start.cost + cost, start.route, card))
        return found

    def gain_at(self, destination: Destination) -> float:
        progress = self.progress
        return progress[destination.square] - progress[self.here.square] if len(progress) else 0.0

    def danger(self, destination: Destination) -> i64:
        """Larger where more enemies, and stronger ones, have a shorter walk to attack her."""
        if destination.danger < 0:
            analysis, figure = self.analysis, self.figure
            danger: i64 = 0
            for enemy in figure.enemies:
                if analysis.state.is_on_map(enemy):
                    matchups = analysis.tables.profile_of(enemy).against(figure)
                    walk = analysis.walk_to_use(matchups.primary, enemy, destination.square)
                    danger += (1 + matchups.primary.damage) * max(_SAFE_WALK - walk, i64(0))
            destination.danger = danger
        return destination.danger

    def towards(self, walks: vec[u8], most: i64, may_use_card: bool = True) -> Destination:
        """The nearest to the table's goal for that many AP; then the cheapest, then the safest."""
        return self._nearest(self.destinations if may_use_card else self._walks, walks, most)

    def marching(self, walks: vec[u8]) -> Destination:
        """The same, by a March. It is `here` if she can make none that helps."""
        marches = self._marches
        if marches is None:
            marches = [
                each for power in self.powers if power.is_march for each in self.landings(power)
            ]
            self._marches = marches
        return self._nearest(marches, walks, self.points)

    def _nearest(self, destinations: list[Destination], walks: vec[u8], most: i64) -> Destination:
        best = self.here
        for each in destinations:
            if each.cost > most or walks[each.square] > walks[best.square]:
                continue
            is_better = walks[each.square] < walks[best.square] or each.cost < best.cost
            if is_better or (each.cost == best.cost and self.danger(each) < self.danger(best)):
                best = each
        return best

    def safest(self, most: i64) -> Destination:
        """For that many AP; then the cheapest, less what it gains."""
        best = self.here
        for each in self.destinations:
            if each.cost <= most and self.danger(each) <= self.danger(best):
                is_level = each.danger == best.danger
                if not is_level or self.net_cost(each) < self.net_cost(best):
                    best = each
        return best

    def net_cost(self, destination: Destination) -> float:
        return float(destination.cost) - self.gain_at(destination)
