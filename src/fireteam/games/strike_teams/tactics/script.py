"""The script behind the rookie, the veteran and the explorers: it plays the best candidate."""

import math
from typing import Final

from fireteam.engine.protocols.tactics import Script
from fireteam.engine.state import State
from fireteam.engine.steps import PASS, Step
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import SIDES, Character, Figure
from fireteam.games.strike_teams.rules.damage import damage
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_cost,
    respawn_squares,
    respawnable_henchmen,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, React, Respawn
from fireteam.games.strike_teams.rules.turn import can_act, is_due, rest_heals
from fireteam.games.strike_teams.tactics.analysis import Analysis
from fireteam.games.strike_teams.tactics.candidates import NO_CANDIDATE, Candidate, CandidateSearch
from fireteam.games.strike_teams.tactics.damage_values import DamageValues
from fireteam.games.strike_teams.tactics.hero_paths import HeroPaths
from fireteam.games.strike_teams.tactics.square_values import SquareValues, savings
from fireteam.games.strike_teams.tactics.weights import Weights


class GreedyScript(Script):
    """Between steps it remembers the action that it has walked up to, and candidates' ranks."""

    def __init__(self, weights: Weights, seed: int) -> None:
        self.weights: Final = weights
        self.seed: Final = seed
        self._turn = 0
        self._ranks: Final[dict[int, float]] = {}
        self._then: Step | None = None
        self._arrival: StrikeState | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Without `_then`, which is set only between two steps in a row of this script's own."""
        return _restored, (self.weights, self.seed, self._turn, self._ranks)

    def choose(self, position: State, seat: str, deadline: float = math.inf) -> Step:
        assert isinstance(position, StrikeState)
        then, arrival = self._then, self._arrival
        self._then = None
        if then is not None and arrival is not None and _same_actions_legal(arrival, position):
            return then
        if position.turns_begun != self._turn:
            self._turn = position.turns_begun
            self._ranks.clear()
        analysis = Analysis(position, self.weights, self.seed, deadline)
        candidate = ScriptDecision(analysis, self._ranks).candidate(seat)
        if candidate.then is not None:
            self._then = candidate.then
            self._arrival = position.copy()
            self._arrival.apply(candidate.first, None)
        return candidate.first


def _restored(weights: Weights, seed: int, turn: int, ranks: dict[int, float]) -> GreedyScript:
    script = GreedyScript(weights, seed)
    script._turn = turn
    script._ranks.update(ranks)
    return script


def _same_actions_legal(first: StrikeState, second: StrikeState) -> bool:
    return (
        first.config is second.config
        and (first.active is second.active and not second.pending)
        and (first.squares == second.squares and first.protected == second.protected)
        and (first.ap == second.ap and first.command == second.command)
        and (first.spent == second.spent and first.attacked == second.attacked)
        and (first.finished == second.finished and first.respawned == second.respawned)
        and (first.spawns is second.spawns and first.rubble is second.rubble)
    )


class ScriptDecision:
    """`ranks` holds what each figure's best candidate was worth when last ranked this turn."""

    def __init__(self, analysis: Analysis, ranks: dict[int, float]) -> None:
        self.analysis: Final = analysis
        self.state: Final = analysis.state
        self.weights: Final = analysis.weights
        self.damage_values: Final = DamageValues(analysis, HeroPaths(analysis))
        self.ranks: Final = ranks

    def candidate(self, seat: str) -> Candidate:
        state = self.state
        pending = state.pending_hit()
        if pending is not None:
            return Candidate(0.0, self._answer(pending))
        if state.pending:
            candidate = self._best_respawn(reinforcements(state))
            return Candidate(0.0, PASS) if candidate is NO_CANDIDATE else candidate
        if state.active is None:
            return Candidate(0.0, self._activation(self._next_character(seat)))
        return self._best_candidate(state.active)

    def _square_values(self, figure: Figure) -> SquareValues:
        return SquareValues(self.damage_values, figure)

    def _answer(self, pending: PendingHit) -> Step:
        """The reaction that saves most, beyond what its points are worth."""
        defender, hit = pending.defender, hit_of(self.state, pending)
        square_values = self._square_values(defender)
        points = budget(self.state, defender.character)
        unanswered = self.damage_values.of_wounds(defender, damage(hit))
        best: Step = PASS
        most = 0.0
        for reaction in usable_reactions(self.state, defender):
            answered = self.damage_values.of_wounds(defender, damage(hit, reaction.defense))
            price = square_values.price(hit.square, points, reaction.cost)
            gain = self.weights.wounds_prevented * (unanswered - answered) - price
            if gain > most:
                best, most = React(reaction.id), gain
        return best

    def _next_character(self, seat: str) -> Character:
        """Any order will do for a script, and search tries them all."""
        state = self.state
        due = [each for each in state.config.characters_by_side[state.turn] if is_due(state, each)]
        if seat != SIDES[state.turn]:
            return state.config.character_by_id[seat]
        return due[int(self.analysis.noise(len(due), 77) * len(due))]

    def _activation(self, character: Character) -> Step:
        figure = character.figures[0]
        square, points = self.state.square_of(figure), budget(self.state, character)
        healed = rest_heals(self.state, figure)
        if character.is_group or (square != NOWHERE and healed == 0):
            return Activate(character.id)
        square_values = self._square_values(figure)
        if square == NOWHERE:
            squares = respawn_squares(self.state, figure)
            worths = [
                square_values.objective_worth(each, points) + square_values.position_worth(each)
                for each in squares
            ]
            return Respawn(figure.id, square_name(squares[worths.index(max(worths))]))
        if self.analysis.is_last_turn(character.side):
            return Activate(character.id)
        safer = square_values.danger(square) - square_values.danger(square, healed)
        healing = self.damage_values.of_healing(figure, healed) + self.weights.wounds_healed * safer
        price = square_values.price(square, points, character.income)
        price += self.weights.income_given_up * character.income
        return Activate(character.id, rest=healing > price)

    def _best_candidate(self, character: Character) -> Candidate:
        state = self.state
        henchmen = respawnable_henchmen(state, character) if character.is_group else []
        best = self._best_respawn(henchmen)
        most = best.rank
        # One figure's step seldom helps another, so a figure that ranked lower is not tried again.
        order = [
            (-self.ranks.get(figure.index, math.inf), int(figure.index))
            for figure in character.figures
            if can_act(state, figure)
        ]
        order.sort()
        for known, index in order:
            figure = state.config.figures[index]
            if best is not NO_CANDIDATE and -known <= most and figure is not state.acting:
                continue
            candidate = CandidateSearch(self._square_values(figure)).best_candidate()
            rank = self.ranks[index] = candidate.rank
            # S8: once another henchman starts, this one can do no more.
            if figure is state.acting:
                rank *= 1.0 + self.weights.acting_henchman
            if rank > most:
                best, most = candidate, rank
        return best

    def _best_respawn(self, henchmen: list[Figure]) -> Candidate:
        best = NO_CANDIDATE
        if not henchmen:
            return best
        figure = henchmen[0]
        square_values = self._square_values(figure)
        cost, points = respawn_cost(figure), budget(self.state, figure.character)
        worth = self.weights.henchman_respawn if self.analysis.rounds else 0.0
        worth += savings(self.analysis, figure.character, points - cost)
        worth -= savings(self.analysis, figure.character, points)
        for square in respawn_squares(self.state, figure):
            gain = worth + square_values.position_worth(square) - square_values.danger(square)
            rank = gain / (cost + self.weights.cost_offset)
            if rank > best.rank:
                best = Candidate(rank, Respawn(figure.id, square_name(square)))
        return best
