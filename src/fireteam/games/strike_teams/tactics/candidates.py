"""A figure's best candidate: a walk, an action, or a walk and then an action."""

from typing import Final

from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.steps import END, Step
from fireteam.games.strike_teams.rules.abilities import Ability, AttackValues, MoveValues, Target
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import aimed_hit, destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule, try_other_effects
from fireteam.games.strike_teams.rules.movement import cheapest_routes, power_destinations
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import is_available, targets
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.steps import Destroy, Move, Route, power_step
from fireteam.games.strike_teams.tactics.objective_values import (
    unobstructed_damage,
    unobstructed_hit,
)
from fireteam.games.strike_teams.tactics.square_values import SquareValues, savings

# Longer walks are made as two candidates. A henchman's is short, as his group shares its AP.
LONGEST_WALK: Final = 8
HENCHMAN_WALK: Final = 4
# How far she will walk to line up a movement power.
WALK_BEFORE_POWER: Final = 1
POINTS_TO_RETREAT: Final = 2


class Candidate:
    """`then` follows `first`, if both are there. Candidates are compared by `rank`."""

    def __init__(self, rank: float, first: Step, then: Step | None = None) -> None:
        self.rank: Final = rank
        self.first: Final = first
        self.then: Final = then


NO_CANDIDATE: Final = Candidate(0.0, END)


class MoveEnd:
    """A square where she could be: at the end of `route`, or of a movement power used there."""

    def __init__(self, values: SquareValues, route: Route, square: int) -> None:
        self.route: Final = route
        self.cost: Final = int(route.cost)
        self.square: Final = square
        self.position_worth: Final = values.position_worth(square)
        self.danger: Final = values.danger(square)


class CandidateSearch:
    """Weighs everything that one figure could do next against staying as she is."""

    def __init__(self, values: SquareValues) -> None:
        analysis, figure = values.analysis, values.figure
        start = analysis.state.square_of(figure)
        self.values: Final = values
        self.damage_values: Final = values.damage_values
        self.weights: Final = values.weights
        self.state: Final = analysis.state
        self.figure: Final = figure
        self.points: Final = int(budget(analysis.state, figure.character))
        self.savings: Final = [
            savings(analysis, figure.character, points) for points in range(self.points + 1)
        ]
        self.here: Final = MoveEnd(values, Route(start, None), start)
        self.staying: Final = self._worth_at(self.here, self.points, 0)
        self.best = NO_CANDIDATE
        self._known_landings: Final[dict[int, list[MoveEnd]]] = {}
        self._trials: Final[dict[int, float]] = {}

    def best_candidate(self) -> Candidate:
        """`NO_CANDIDATE` if nothing gains. A hero or villain only walks if no action gains."""
        state, figure = self.state, self.figure
        group = figure.character.is_group
        longest = min(self.points, HENCHMAN_WALK if group else LONGEST_WALK)
        walks = cheapest_routes(state, figure, longest)
        elsewhere = [MoveEnd(self.values, route, route.square) for route in walks]
        ends = [self.here, *elsewhere]
        for power in figure.character.powers:
            if is_available(state, figure, power):
                check_time(self.values.analysis.deadline)
                move = power.move
                self._try_power(power, ends if move is None else self._landings(move, ends))
        if self.values.plan is not None:
            self._try_destroying(ends)
        if group or self.best is NO_CANDIDATE:
            for end in elsewhere:
                cost = end.cost
                gain = self._worth_at(end, self.points - cost, 0) - self.staying
                gain -= end.danger - self.here.danger
                rank = gain / (cost + self.weights.cost_offset) if group else gain
                if rank > self.best.rank:
                    self.best = Candidate(rank, Move(figure.id, end.route))
        return self.best

    def _worth_at(self, end: MoveEnd, left: int, destroyed: int) -> float:
        """Without danger: the worth of being there with those points, and those sites destroyed."""
        ahead = self.values.objective_worth(end.square, left, destroyed)
        return end.position_worth + self.savings[left] + ahead

    def _rank(self, worth: float, end: MoveEnd, price: int, destroyed: int = 0) -> float:
        """The rank of going there for an action of that worth and price; 0 if she cannot pay."""
        cost = end.cost + price
        left = self.points - cost
        if left < 0:
            return 0.0
        danger = end.danger - self.here.danger
        if left >= POINTS_TO_RETREAT and not self.figure.character.is_group:
            danger *= self.weights.danger_with_retreat
        gain = worth + self._worth_at(end, left, destroyed) - self.staying - danger
        return gain / (cost + self.weights.cost_offset)

    def _keep(self, rank: float, end: MoveEnd, action: Step) -> None:
        if end.cost:
            self.best = Candidate(rank, Move(self.figure.id, end.route), action)
        else:
            self.best = Candidate(rank, action)

    def _try_destroying(self, ends: list[MoveEnd]) -> None:
        state, figure, analysis = self.state, self.figure, self.values.analysis
        for site in analysis.sites:
            walks = analysis.distances.to_stand_beside(site.square)
            if site.is_object or walks[self.here.square] + DESTROY_COST > self.points:
                continue
            for end in ends:
                if walks[end.square]:
                    continue
                rank = self._rank(site.worth, end, DESTROY_COST, site.bit)
                if rank > self.best.rank and site.square in destroyable(state, figure, end.square):
                    self._keep(rank, end, Destroy(figure.id, square_name(site.square)))

    def _landings(self, move: MoveValues, ends: list[MoveEnd]) -> list[MoveEnd]:
        """Worked out once for all the cards that move alike."""
        key = 4 * move.squares + 2 * int(move.straight) + int(move.through_enemies)
        if key in self._known_landings:
            return self._known_landings[key]
        there = self.state.copy()
        landings: list[MoveEnd] = []
        self._known_landings[key] = landings
        for end in ends:
            if end.cost > (WALK_BEFORE_POWER if move.straight else 0):
                break
            there.place(self.figure, end.square)
            for square in power_destinations(there, self.figure, move):
                landings.append(MoveEnd(self.values, end.route, square))
        return landings

    def _try_power(self, power: Ability, ends: list[MoveEnd]) -> None:
        state, figure, attack = self.state, self.figure, power.attack
        if attack is not None:
            for enemy in figure.enemies:
                if state.can_be_attacked(enemy):
                    self._try_attacking(power, attack, enemy, ends)
            if self.values.plan is not None:
                self._try_demolishing(power, attack, ends)
            return
        for end in ends:
            for target in targets(state, figure, power, end.square):
                worth = self._side_effects(power, end, target)
                if worth > 0.0 or not power.counts_as_attack:
                    self._try_use(power, end, target.id, worth)

    def _try_attacking(
        self, power: Ability, attack: AttackValues, enemy: Figure, ends: list[MoveEnd]
    ) -> None:
        state, figure = self.state, self.figure
        square = state.square_of(enemy)
        walks = self.values.analysis.distances.to_attack(square, attack)
        if power.move is None and walks[self.here.square] + power.cost > self.points:
            return
        unobstructed = self.damage_values.of_hit(unobstructed_hit(figure, power, enemy), enemy)
        for end in ends:
            if walks[end.square]:
                continue
            side_effects = self._side_effects(power, end, enemy)
            # Obstruction only lowers a hit's worth, so most squares need not be aimed from.
            if self._rank(unobstructed + side_effects, end, power.cost) > self.best.rank:
                hit = aimed_hit(state, figure, power, end.square, square, enemy)
                worth = self.damage_values.of_hit(hit, enemy) + side_effects
                if worth > 0.0:
                    self._try_use(power, end, enemy.id, worth)

    def _try_demolishing(self, power: Ability, attack: AttackValues, ends: list[MoveEnd]) -> None:
        state, analysis = self.state, self.values.analysis
        strength = unobstructed_damage(self.figure, power, None)
        for site in analysis.sites:
            if not site.is_object or strength < state.object_strength(site.square):
                continue
            walks = analysis.distances.to_attack(site.square, attack)
            for end in ends:
                if walks[end.square]:
                    continue
                hit = aimed_hit(state, self.figure, power, end.square, site.square, None)
                if destroys(state, hit):
                    self._try_use(power, end, square_name(site.square), site.worth, site.bit)

    def _side_effects(self, power: Ability, end: MoveEnd, target: Target) -> float:
        """The worth of all that the power does besides moving its user and attacking its target."""
        if len(power.effects) == 1 and (power.attack is not None or power.move is not None):
            return 0.0
        state, worth = self.state, 0.0
        use = AbilityUse(self.figure, power, end.square, target)
        for effect in power.effects:
            if effect.counts_as_attack and effect.attack is None:
                rule = as_rule(effect)
                for victim in rule.victims(state, use):
                    if isinstance(victim, Figure):
                        worth += self.damage_values.of_hit(rule.hit(state, use, victim), victim)
        return worth + self._trial(use) if power.other_effects else worth

    def _trial(self, use: AbilityUse) -> float:
        """The worth of the power's other effects, tried on a copy once for each target."""
        key = use.ability.index * len(self.state.config.targets) + use.target.number
        if key not in self._trials:
            before = self.state.copy()
            before.place(use.user, use.origin)
            after = try_other_effects(self.state, use, None)
            self._trials[key] = self.damage_values.of_change(before, after, use.user.side)
        return self._trials[key]

    def _try_use(
        self, power: Ability, end: MoveEnd, name: str, worth: float, destroyed: int = 0
    ) -> None:
        rank = self._rank(worth, end, power.cost, destroyed)
        if rank > self.best.rank:
            square = NOWHERE if power.move is None else end.square
            self._keep(rank, end, power_step(self.figure.id, power.id, name, square))
