"""A figure's best errand: a walk, an action, or a walk and then an action."""

from typing import Final

from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.steps import END, Step
from fireteam.games.strike_teams.rules.movement import Route, flights, routes
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import healing, is_available, patient_of, targets
from fireteam.games.strike_teams.rules.scenario import AttackEffect, Figure, MoveEffect, Power
from fireteam.games.strike_teams.rules.sight import aim, blast, destroys, is_exposed
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.steps import Destroy, Move, Use
from fireteam.games.strike_teams.tactics.footing import Footing, savings
from fireteam.games.strike_teams.tactics.sites import clear_damage, clear_hit

# Longer walks are made as two errands. A henchman's spends what the whole group shares.
LONGEST_WALK: Final = 8
HENCHMAN_WALK: Final = 4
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


class Stop:
    """A square where she could be: at the end of `route`, or of a movement power used there."""

    def __init__(self, footing: Footing, route: Route, square: int) -> None:
        self.route: Final = route
        self.square: Final = square
        self.ground: Final = footing.ground(square)
        self.danger: Final = footing.danger(square)


class Scout:
    """Weighs everything that one figure could do next against staying as she is."""

    def __init__(self, footing: Footing) -> None:
        outlook, figure = footing.outlook, footing.figure
        start = outlook.state.at[figure.index]
        self.footing: Final = footing
        self.stakes: Final = footing.stakes
        self.tastes: Final = footing.tastes
        self.state: Final = outlook.state
        self.figure: Final = figure
        self.points: Final = budget(outlook.state, figure.character)
        self.savings: Final = [
            savings(outlook, figure.character, points) for points in range(self.points + 1)
        ]
        self.here: Final = Stop(footing, Route(start, None, 0), start)
        self.staying: Final = self._standing(self.here, self.points, 0)
        self.best = NO_ERRAND
        self._known_landings: Final[dict[int, list[Stop]]] = {}

    def best_errand(self) -> Errand:
        """`NO_ERRAND` if nothing gains. A lone figure acts before she only walks."""
        state, figure = self.state, self.figure
        group = figure.character.is_group
        walks = routes(state, figure, min(self.points, HENCHMAN_WALK if group else LONGEST_WALK))
        elsewhere = [Stop(self.footing, route, route.square) for route in walks]
        stops = [self.here, *elsewhere]
        for power in figure.character.powers:
            if is_available(state, figure, power):
                check_time(self.footing.outlook.deadline)
                move = power.move
                self._try_power(power, stops if move is None else self._landings(move, stops))
        if self.footing.raid is not None:
            self._try_destroying(stops)
        if group or self.best is NO_ERRAND:
            for stop in elsewhere:
                cost = stop.route.cost
                gain = self._standing(stop, self.points - cost, 0) - self.staying
                gain -= stop.danger - self.here.danger
                rank = gain / (cost + self.tastes.patience) if group else gain
                if rank > self.best.rank:
                    self.best = Errand(rank, Move(figure.id, stop.route))
        return self.best

    def _standing(self, stop: Stop, left: int, razed: int) -> float:
        """The worth of being there with those points left and that site gone, danger apart."""
        return stop.ground + self.savings[left] + self.footing.prospects(stop.square, left, razed)

    def _rank(self, worth: float, stop: Stop, price: int, razed: int = 0) -> float:
        """The rank of going there for an action of that worth and price; 0 if she cannot pay."""
        cost = stop.route.cost + price
        left = self.points - cost
        if left < 0:
            return 0.0
        peril = stop.danger - self.here.danger
        if left >= POINTS_TO_RETREAT and not self.figure.character.is_group:
            peril *= self.tastes.boldness
        gain = worth + self._standing(stop, left, razed) - self.staying - peril
        return gain / (cost + self.tastes.patience)

    def _keep(self, rank: float, stop: Stop, action: Step) -> None:
        if stop.route.cost:
            self.best = Errand(rank, Move(self.figure.id, stop.route), action)
        else:
            self.best = Errand(rank, action)

    def _try_destroying(self, stops: list[Stop]) -> None:
        state, figure, outlook = self.state, self.figure, self.footing.outlook
        for site in outlook.sites:
            walks = outlook.atlas.to_stand_beside(site.square)
            if site.is_object or walks[self.here.square] + DESTROY_COST > self.points:
                continue
            for stop in stops:
                if walks[stop.square]:
                    continue
                rank = self._rank(site.worth, stop, DESTROY_COST, site.bit)
                if rank > self.best.rank and site.square in destroyable(state, figure, stop.square):
                    self._keep(rank, stop, Destroy(figure.id, site.square))

    def _landings(self, move: MoveEffect, stops: list[Stop]) -> list[Stop]:
        """Worked out once for all the cards that move alike."""
        key = 4 * move.squares + 2 * int(move.straight) + int(move.through_enemies)
        if key in self._known_landings:
            return self._known_landings[key]
        there = self.state.copy()
        landings: list[Stop] = []
        self._known_landings[key] = landings
        for stop in stops:
            if stop.route.cost > (RUN_UP if move.straight else 0):
                break
            there.at[self.figure.index] = stop.square
            for path in flights(there, self.figure, move):
                landings.append(Stop(self.footing, stop.route, path.square))
        return landings

    def _try_power(self, power: Power, stops: list[Stop]) -> None:
        state, figure, attack = self.state, self.figure, power.attack
        if attack is not None:
            for enemy in state.scenario.forces[1 - figure.side]:
                if is_exposed(state, enemy):
                    self._try_attacking(power, attack, enemy, stops)
            if self.footing.raid is not None:
                self._try_demolishing(power, attack, stops)
            return
        for stop in stops:
            if power.heal is None and power.area is None:
                self._try_use(power, stop, "", 0.0)
                continue
            for name in targets(state, figure, power, stop.square):
                worth = self._extras(power, stop.square, stop.square, name)
                if worth > 0.0 or power.area is None:
                    self._try_use(power, stop, name, worth)

    def _try_attacking(
        self, power: Power, attack: AttackEffect, enemy: Figure, stops: list[Stop]
    ) -> None:
        state, figure = self.state, self.figure
        square = state.at[enemy.index]
        walks = self.footing.outlook.atlas.to_strike(square, attack)
        if power.move is None and walks[self.here.square] + power.cost > self.points:
            return
        clear = self.stakes.of_hit(clear_hit(figure, power, enemy), enemy)
        for stop in stops:
            if walks[stop.square]:
                continue
            extras = self._extras(power, stop.square, square, enemy.id)
            # Obstruction only lowers a hit's worth, so most squares need not be aimed from.
            if self._rank(clear + extras, stop, power.cost) > self.best.rank:
                hit = aim(state, figure, power, stop.square, square, enemy)
                worth = self.stakes.of_hit(hit, enemy) + extras
                if worth > 0.0:
                    self._try_use(power, stop, enemy.id, worth)

    def _try_demolishing(self, power: Power, attack: AttackEffect, stops: list[Stop]) -> None:
        state, outlook = self.state, self.footing.outlook
        strength = clear_damage(self.figure, power, None)
        for site in outlook.sites:
            if not site.is_object or strength < state.object_strength(site.square):
                continue
            walks = outlook.atlas.to_strike(site.square, attack)
            for stop in stops:
                if walks[stop.square]:
                    continue
                if destroys(state, aim(state, self.figure, power, stop.square, site.square, None)):
                    self._try_use(power, stop, square_name(site.square), site.worth, site.bit)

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

    def _try_use(self, power: Power, stop: Stop, name: str, worth: float, razed: int = 0) -> None:
        rank = self._rank(worth, stop, power.cost, razed)
        if rank > self.best.rank:
            destination = NOWHERE if power.move is None else stop.square
            self._keep(rank, stop, Use(self.figure.id, power.id, name, destination))
