"""A figure's best errand: a walk, an action, or a walk and then an action."""

from typing import Final

from fireteam.games.strike_teams.rules.movement import Route, flights, routes
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import healing, is_available, patient_of, targets
from fireteam.games.strike_teams.rules.scenario import AttackEffect, MoveEffect, Power
from fireteam.games.strike_teams.rules.sight import aim, blast, destroys, in_reach, is_exposed
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name
from fireteam.games.strike_teams.rules.steps import Destroy, Move, Use
from fireteam.games.strike_teams.tactics.footing import Footing
from fireteam.kernel.steps import END, Step

# Longer walks are made as two errands. A henchman's spends what the whole group shares.
LONGEST_WALK: Final = 9
HENCHMAN_WALK: Final = 5
# How far she will walk to line up a movement power.
RUN_UP: Final = 1
POINTS_TO_RETREAT: Final = 2


class Errand:
    """`then` follows `first`, if both are there. Errands are compared by `rank`."""

    def __init__(self, rank: float, first: Step, then: Step | None = None) -> None:
        self.rank: Final = rank
        self.first: Final = first
        self.then: Final = then


NO_ERRAND: Final = Errand(0.0, END)


class Scout:
    """Weighs everything that one figure could do next against staying as she is."""

    def __init__(self, footing: Footing) -> None:
        state, figure = footing.outlook.state, footing.figure
        self.footing: Final = footing
        self.stakes: Final = footing.stakes
        self.tastes: Final = footing.tastes
        self.state: Final = state
        self.figure: Final = figure
        self.points: Final = budget(state, figure.character)
        self.start: Final = state.at[figure.index]
        self.staying: Final = footing.prospects(self.start, self.points) + footing.ground(
            self.start
        )
        self.danger: Final = footing.danger(self.start)
        self.enemies: Final = [
            each for each in state.scenario.forces[1 - figure.side] if is_exposed(state, each)
        ]
        self.best = NO_ERRAND

    def best_errand(self) -> Errand:
        """`NO_ERRAND` if nothing gains. A lone figure acts before she only walks."""
        state, figure = self.state, self.figure
        group = figure.character.is_group
        walks = routes(state, figure, min(self.points, HENCHMAN_WALK if group else LONGEST_WALK))
        ways = [Route(self.start, None, 0), *walks]
        for power in figure.character.powers:
            if is_available(state, figure, power):
                self._try_power(power, ways)
        if self.footing.raid is not None:
            self._try_destroying(ways)
        if group or self.best is NO_ERRAND:
            for route in walks:
                gain = self._change(route.square, route.cost, 0, False)
                rank = self._rank(gain, route.cost) if group else gain
                if rank > self.best.rank:
                    self.best = Errand(rank, Move(figure.id, route))
        return self.best

    def _change(self, square: int, cost: int, razed: int, acting: bool) -> float:
        """How much better she stands after paying to be there."""
        footing, left = self.footing, self.points - cost
        gain = footing.prospects(square, left, razed) + footing.ground(square) - self.staying
        peril = footing.danger(square) - self.danger
        if acting and left >= POINTS_TO_RETREAT and not self.figure.character.is_group:
            peril *= self.tastes.boldness
        return gain - peril

    def _rank(self, gain: float, cost: int) -> float:
        return gain / (cost + self.tastes.patience)

    def _action_rank(self, worth: float, square: int, cost: int, razed: int = 0) -> float:
        return self._rank(worth + self._change(square, cost, razed, True), cost)

    def _keep(self, rank: float, route: Route, action: Step) -> None:
        if route.cost:
            self.best = Errand(rank, Move(self.figure.id, route), action)
        else:
            self.best = Errand(rank, action)

    def _try_destroying(self, ways: list[Route]) -> None:
        outlook = self.footing.outlook
        for site in outlook.sites:
            if site.is_object:
                continue
            walks = outlook.atlas.to_stand_beside(site.square)
            for route in ways:
                cost = route.cost + DESTROY_COST
                if cost > self.points:
                    break
                if walks[route.square] == 0:
                    rank = self._action_rank(site.worth, route.square, cost, site.bit)
                    if rank > self.best.rank and site.square in destroyable(
                        self.state, self.figure, route.square
                    ):
                        self._keep(rank, route, Destroy(self.figure.id, site.square))

    def _try_power(self, power: Power, ways: list[Route]) -> None:
        move = power.move
        for route in ways:
            if route.cost + power.cost > self.points:
                break
            if move is None:
                self._try_from(power, route, route.square)
            elif route.cost <= (RUN_UP if move.straight else 0):
                for square in self._landings(move, route.square):
                    self._try_from(power, route, square)

    def _landings(self, move: MoveEffect, origin: int) -> list[int]:
        there = self.state.copy()
        there.at[self.figure.index] = origin
        return [path.square for path in flights(there, self.figure, move)]

    def _try_from(self, power: Power, route: Route, origin: int) -> None:
        if power.attack is not None:
            self._try_attacks(power, power.attack, route, origin)
        elif power.heal is None and power.area is None:
            self._try_use(power, route, origin, "", 0.0, 0)
        else:
            for name in targets(self.state, self.figure, power, origin):
                worth = self._extras(power, origin, origin, name)
                if worth > 0.0 or power.area is None:
                    self._try_use(power, route, origin, name, worth, 0)

    def _try_attacks(self, power: Power, attack: AttackEffect, route: Route, origin: int) -> None:
        state, figure, board = self.state, self.figure, self.state.scenario.board
        for enemy in self.enemies:
            square = state.at[enemy.index]
            if distance(origin, square) <= attack.range and in_reach(board, attack, origin, square):
                worth = self.stakes.of_hit(aim(state, figure, power, origin, square, enemy), enemy)
                worth += self._extras(power, origin, square, enemy.id)
                if worth > 0.0:
                    self._try_use(power, route, origin, enemy.id, worth, 0)
        if self.footing.raid is not None:
            for site in self.footing.outlook.sites:
                square = site.square
                if not site.is_object or not in_reach(board, attack, origin, square):
                    continue
                if destroys(state, aim(state, figure, power, origin, square, None)):
                    self._try_use(power, route, origin, square_name(square), site.worth, site.bit)

    def _extras(self, power: Power, origin: int, centre: int, name: str) -> float:
        """The worth of the power's blast and healing."""
        state, worth = self.state, 0.0
        if power.area is not None:
            struck = None if power.attack is None else state.figure_at(centre)
            for hit in blast(state, self.figure, power, origin, centre, struck):
                if hit.target is not None:
                    worth += self.stakes.of_hit(hit, hit.target)
        if power.heal is not None:
            patient = patient_of(state, self.figure, power.heal, origin, name)
            worth += self.stakes.relief(patient, healing(state, power.heal, patient))
        return worth

    def _try_use(
        self, power: Power, route: Route, origin: int, name: str, worth: float, razed: int
    ) -> None:
        rank = self._action_rank(worth, origin, route.cost + power.cost, razed)
        if rank > self.best.rank:
            destination = NOWHERE if power.move is None else origin
            self._keep(rank, route, Use(self.figure.id, power.id, name, destination))
