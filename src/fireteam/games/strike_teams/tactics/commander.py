"""The script behind the rookie, the veteran and the explorers: it runs the best errand, in turn."""

import math
from typing import Final

from fireteam.engine.protocols.tactics import Script
from fireteam.engine.state import State
from fireteam.engine.steps import PASS, Step
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.pending import AwaitingDefense
from fireteam.games.strike_teams.rules.returning import (
    reinforcements,
    respawn_cost,
    respawn_squares,
    returnable,
)
from fireteam.games.strike_teams.rules.scenario import SIDES, Character, Figure
from fireteam.games.strike_teams.rules.sight import damage
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, React, Respawn
from fireteam.games.strike_teams.rules.turn import REST_HEALS, can_act, is_due
from fireteam.games.strike_teams.tactics.errands import NO_ERRAND, Errand, Scout
from fireteam.games.strike_teams.tactics.footing import Footing, savings
from fireteam.games.strike_teams.tactics.lanes import Lanes
from fireteam.games.strike_teams.tactics.outlook import Outlook
from fireteam.games.strike_teams.tactics.stakes import Stakes
from fireteam.games.strike_teams.tactics.tastes import Tastes


class Commander(Script):
    """Between steps it remembers the action that it has walked up to, and its errands' ranks."""

    def __init__(self, tastes: Tastes, salt: int) -> None:
        self.tastes: Final = tastes
        self.salt: Final = salt
        self._turn = 0
        self._ranks: Final[dict[int, float]] = {}
        self._then: Step | None = None
        self._arrival: StrikeState | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """Without `_then`, which is set only between two steps in a row of this script's own."""
        return _restored, (self.tastes, self.salt, self._turn, self._ranks)

    def choose(self, position: State, seat: str, deadline: float = math.inf) -> Step:
        assert isinstance(position, StrikeState)
        then, arrival = self._then, self._arrival
        self._then = None
        if then is not None and arrival is not None and _alike(arrival, position):
            return then
        if position.turns_begun != self._turn:
            self._turn = position.turns_begun
            self._ranks.clear()
        errand = Decision(Outlook(position, self.tastes, self.salt, deadline), self._ranks).errand(
            seat
        )
        if errand.then is not None:
            self._then = errand.then
            self._arrival = position.copy()
            self._arrival.apply(errand.first, None)
        return errand.first


def _restored(tastes: Tastes, salt: int, turn: int, ranks: dict[int, float]) -> Commander:
    commander = Commander(tastes, salt)
    commander._turn = turn
    commander._ranks.update(ranks)
    return commander


def _alike(first: StrikeState, second: StrikeState) -> bool:
    """Whether the same action is legal in both."""
    return (
        first.scenario is second.scenario
        and (first.active is second.active and not second.pending)
        and (first.at == second.at and first.ap == second.ap and first.command == second.command)
        and (first.spent == second.spent and first.attacked == second.attacked)
        and (first.finished == second.finished and first.returned == second.returned)
        and (first.spawns is second.spawns and first.rubble is second.rubble)
        and first.guarded == second.guarded
    )


class Decision:
    """`ranks` holds what each figure's best errand was worth when last weighed this turn."""

    def __init__(self, outlook: Outlook, ranks: dict[int, float]) -> None:
        self.outlook: Final = outlook
        self.state: Final = outlook.state
        self.tastes: Final = outlook.tastes
        self.stakes: Final = Stakes(outlook, Lanes(outlook))
        self.ranks: Final = ranks

    def errand(self, seat: str) -> Errand:
        state = self.state
        awaited = state.awaited_defense()
        if awaited is not None:
            return Errand(0.0, self._answer(awaited))
        if state.pending:
            errand = self._best_return(reinforcements(state))
            return Errand(0.0, PASS) if errand is NO_ERRAND else errand
        if state.active is None:
            return Errand(0.0, self._activation(self._next_character(seat)))
        return self._best_errand(state.active)

    def _footing(self, figure: Figure) -> Footing:
        return Footing(self.stakes, figure)

    def _answer(self, awaited: AwaitingDefense) -> Step:
        """The reaction that saves most, beyond what its points are worth."""
        defender, hit = awaited.defender, awaited.hit
        footing = self._footing(defender)
        points = budget(self.state, defender.character)
        unanswered = self.stakes.harm(defender, damage(hit))
        best: Step = PASS
        most = 0.0
        for reaction in usable_reactions(self.state, defender):
            saved = unanswered - self.stakes.harm(defender, damage(hit, reaction.defense))
            gain = self.tastes.parry * saved - footing.price(hit.square, points, reaction.cost)
            if gain > most:
                best, most = React(reaction.id), gain
        return best

    def _next_character(self, seat: str) -> Character:
        """Any order will do for a script, and search tries them all."""
        state = self.state
        due = [each for each in state.scenario.teams[state.turn] if is_due(state, each)]
        if seat != SIDES[state.turn]:
            return state.scenario.character_by_id[seat]
        return due[int(self.outlook.noise(len(due), 77) * len(due))]

    def _activation(self, character: Character) -> Step:
        figure = character.figures[0]
        square, points = self.state.at[figure.index], budget(self.state, character)
        healed = min(REST_HEALS, self.state.wounds[figure.index])
        if character.is_group or (square != NOWHERE and healed == 0):
            return Activate(character.id)
        footing = self._footing(figure)
        if square == NOWHERE:
            squares = respawn_squares(self.state, figure)
            worths = [footing.prospects(each, points) + footing.ground(each) for each in squares]
            return Respawn(figure.id, squares[worths.index(max(worths))])
        if self.outlook.is_last_turn(character.side):
            return Activate(character.id)
        safer = footing.danger(square) - footing.danger(square, healed)
        relief = self.stakes.relief(figure, healed) + self.tastes.rest * safer
        price = footing.price(square, points, character.income)
        return Activate(character.id, relief > price + self.tastes.vigour * character.income)

    def _best_errand(self, character: Character) -> Errand:
        state = self.state
        best = self._best_return(returnable(state, character)) if character.is_group else NO_ERRAND
        most = best.rank
        # Errands seldom gain from another's, so one that ranked below the best need not be redone.
        order = [
            (-self.ranks.get(figure.index, math.inf), figure.index)
            for figure in character.figures
            if can_act(state, figure)
        ]
        order.sort()
        for known, index in order:
            figure = state.scenario.figures[index]
            if best is not NO_ERRAND and -known <= most and figure is not state.acting:
                continue
            errand = Scout(self._footing(figure)).best_errand()
            rank = self.ranks[index] = errand.rank
            # S8: once another henchman starts, this one can do no more.
            if figure is state.acting:
                rank *= 1.0 + self.tastes.follow_through
            if rank > most:
                best, most = errand, rank
        return best

    def _best_return(self, henchmen: list[Figure]) -> Errand:
        best = NO_ERRAND
        if not henchmen:
            return best
        figure = henchmen[0]
        footing = self._footing(figure)
        cost, points = respawn_cost(figure), budget(self.state, figure.character)
        worth = self.tastes.respawn if self.outlook.rounds else 0.0
        worth += savings(self.outlook, figure.character, points - cost)
        worth -= savings(self.outlook, figure.character, points)
        for square in respawn_squares(self.state, figure):
            gain = worth + footing.ground(square) - footing.danger(square)
            rank = gain / (cost + self.tastes.patience)
            if rank > best.rank:
                best = Errand(rank, Respawn(figure.id, square))
        return best
