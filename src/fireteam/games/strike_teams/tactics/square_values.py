"""What it is worth to a figure to stand on a square with some points left."""

from typing import Final

from fireteam.games.strike_teams.rules.config import MOST_POINTS, Character, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.analysis import (
    MOST_PLACES,
    Analysis,
    best_worth,
    by_distance,
)
from fireteam.games.strike_teams.tactics.damage_values import DamageValues
from fireteam.games.strike_teams.tactics.distances import FAR
from fireteam.games.strike_teams.tactics.objective_values import Tour
from fireteam.games.strike_teams.tactics.threats import expected_wounds, threats_to

# Every point has this worth, so that none is spent on nothing.
BASE_POINT_WORTH: Final = 0.004


def savings(analysis: Analysis, character: Character, points: int) -> float:
    """The worth of having that many points left: for later activations, and for reactions."""
    state, weights = analysis.state, analysis.weights
    command = min(points, int(state.command[character.side]))
    worth = BASE_POINT_WORTH * points
    if analysis.activations(character):
        kept = command + min(points - command, max(0, MOST_POINTS - character.income))
        worth += kept * weights.saved_point(character.side)
    worth += weights.saved_cp * command
    if analysis.is_last_turn(character.side):
        return worth
    best = 0.0
    for reaction in character.reactions:
        if reaction.cost > points:
            continue
        if character.is_group:
            again = weights.second_group_reaction if 2 * reaction.cost <= points else 0.0
            best = max(best, weights.first_group_reaction + again)
        else:
            defense = int(reaction.defense.armor + reaction.defense.dodge)
            best = max(best, weights.reaction_affordable * defense / max(1, int(reaction.cost)))
    return worth + best


class SquareValues:
    """What each square is worth to one figure, for one decision."""

    def __init__(self, damage_values: DamageValues, figure: Figure) -> None:
        analysis = damage_values.analysis
        self.damage_values: Final = damage_values
        self.analysis: Final = analysis
        self.weights: Final = analysis.weights
        self.figure: Final = figure
        self.threats: Final = threats_to(analysis, figure)
        self.plan: Final = analysis.plan_of(figure)
        self.tours: Final[list[Tour]] = [] if self.plan is None else analysis.tours(self.plan.sites)
        self.most_kept: Final = self._most_kept()
        self.hero_paths: Final = damage_values.hero_paths
        self.objective_weight = self.weights.objectives_ahead
        if analysis.unopposed:
            self.objective_weight = self.weights.objectives_ahead_unopposed
        self.control_walks: Final = self._free_control_squares()
        self.goals: Final = self._goals()
        self.slowed: Final[list[float]] = [] if self.plan else self.hero_paths.slowed_by(figure)

    def objective_worth(self, square: int, points: int, without: int = 0) -> float:
        """What her plan can score from there with those points, leaving out a set of sites."""
        plan = self.plan
        if plan is None:
            return 0.0
        tours = self.analysis.tours(plan.sites & ~without) if without else self.tours
        to_spend = min(points, self.most_kept) + plan.to_come
        return self.objective_weight * best_worth(tours, square, to_spend)

    def price(self, square: int, points: int, cost: int) -> float:
        """What losing that many points would cost her, outside her activation."""
        character, weights = self.figure.character, self.weights
        price = BASE_POINT_WORTH * cost
        if self.analysis.activations(character):
            price += cost * weights.saved_point(character.side)
        left = points - cost
        return price + self.objective_worth(square, points) - self.objective_worth(square, left)

    def position_worth(self, square: int) -> float:
        """The worth of standing there, not counting danger or the points that she has left."""
        weights = self.weights
        worth = weights.square_noise * self.analysis.noise(square, self.figure.index)
        nearest = FAR
        for walks in self.goals:
            nearest = min(nearest, walks[square])
        if nearest < FAR:
            per_step = weights.nearer_hero_goal if self.plan is None else weights.nearer_objective
            worth -= nearest * (per_step if self.analysis.sites else weights.nearer_enemy)
        if self.plan is None:
            share = min(1.0, self.hero_paths.shares[square])
            blocking = weights.blocking_path * share * share
            worth += blocking + weights.slowing_path * self.slowed[square]
        return worth + self._control_worth(square) if self.control_walks else worth

    def danger(self, square: int, healed: int = 0) -> float:
        """What she stands to lose there in the other side's next turn."""
        figure, weights = self.figure, self.weights
        coming = expected_wounds(self.threats, square)
        health, defeat = figure.character.health, self.damage_values.defeat[figure.index]
        if figure.character.is_group:
            return weights.expected_henchman_defeat * defeat * coming / (coming + 2 * health)
        wounds = int(self.analysis.state.wounds[figure.index]) - healed
        defeat_chance = max(0.0, min(1.0, 0.5 + (coming + wounds - health) / (0.7 * health)))
        per_wound = self.damage_values.per_wound(figure, float(wounds))
        worth = weights.expected_wounds * coming * per_wound
        return worth + weights.expected_defeat * defeat * min(defeat_chance, coming)

    def _most_kept(self) -> int:
        """The most points that she can stop with and lose none to her next income (S5)."""
        state, character = self.analysis.state, self.figure.character
        if self.analysis.stage_rounds == 0 and state.activated & character.bit:
            return FAR
        return state.command[character.side] + max(0, MOST_POINTS - character.income)

    def _control_worth(self, square: int) -> float:
        """Control squares count only as a stage ends, so they are worth more as that nears."""
        analysis = self.analysis
        nearest = FAR
        for walks in self.control_walks:
            nearest = min(nearest, walks[square])
        worth = self.weights.control_square * analysis.objectives.control
        worth /= 1 + analysis.stage_rounds
        if nearest and analysis.stage_rounds == 0:
            return 0.0
        return worth * (1.0 if nearest == 0 else 0.8 - 0.08 * min(nearest, 30))

    def _free_control_squares(self) -> list[bytes]:
        state = self.analysis.state
        control_walks: list[bytes] = []
        if self.analysis.objectives.control:
            squares = list(self.analysis.objectives.control_squares)
            if len(squares) > MOST_PLACES:
                origin = max(int(state.square_of(self.figure)), 0)
                squares = [squares[n] for n in by_distance(squares, [origin])[:MOST_PLACES]]
            for square in squares:
                holder = state.figure_at(square)
                if holder is None or holder is self.figure or holder.side != self.figure.side:
                    control_walks.append(self.analysis.distances.to_stand_on(square))
        return control_walks

    def _goals(self) -> list[bytes]:
        """Distances to where she should head: her next site, the heroes' sites, or the enemy."""
        analysis, state = self.analysis, self.analysis.state
        squares = [
            goal
            for index, goal in enumerate(self.hero_paths.goals)
            if goal != NOWHERE and (self.plan is None or analysis.plans[index] is self.plan)
        ]
        if self.plan is None or not (squares or self.control_walks):
            enemies = self.figure.enemies
            wanted = [each for each in enemies if analysis.objectives.defeats[each.index]]
            squares += [state.square_of(enemy) for enemy in wanted or enemies]
        return [analysis.distances.to_stand_beside(each) for each in squares if each != NOWHERE]
