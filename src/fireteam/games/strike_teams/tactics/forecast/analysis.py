"""What every forecast of one position starts from: the time left, and who can spend what."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import MASTERMIND, MOST_POINTS, Character, Figure
from fireteam.games.strike_teams.rules.marker_objectives import case_of
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, MOST_HENCHMAN_POINTS
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import has_begun_activation
from fireteam.games.strike_teams.tactics.forecast.profiles import Matchup
from fireteam.games.strike_teams.tactics.forecast.setup_tables import tables_for
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, walk_with_run


class Analysis:
    def __init__(self, state: StrikeState) -> None:
        tables = tables_for(state.config)
        goals = tables.goals[state.stage]
        self.state: Final = state
        self.tables: Final = tables
        self.walks: Final = tables.walks
        self.goals: Final = goals
        # Whole rounds after this one: in the stage, and in the game.
        self.stage_rounds: Final[i64] = goals.rounds - state.round
        self.rounds: Final[i64] = self.stage_rounds + goals.later.rounds
        self._has_runs: Final = state.config.has_runs
        self.engaged: Final = _engaged(state)
        """The figures that are adjacent to an enemy."""

    def is_yet_to_activate(self, character: Character) -> bool:
        return not has_begun_activation(self.state, character)

    def points_this_round(self, character: Character) -> i64:
        """The AP and CP that she can still spend in this round's activation."""
        state = self.state
        if state.active is character:
            return budget(state, character)
        return self._with_income(character) if self.is_yet_to_activate(character) else i64(0)

    def points_next_round(self, character: Character) -> i64:
        return self._with_income(character) + 1 if self.rounds else i64(0)

    def _with_income(self, character: Character) -> i64:
        state = self.state
        ap = min(state.ap[character.index] + character.income, i64(MOST_POINTS))
        return ap + state.command[character.side]

    def spent_powers(self, character: Character) -> int:
        """S7, S37: the cards that she cannot use in this round's activation."""
        state = self.state
        if not character.is_group and state.is_stunned(character.figures[0]):
            return character.card_bits
        return state.spent if state.active is character else 0

    def ready_run(self, figure: Figure) -> Ability | None:
        """S35, S37: her Run, if she has one for her present or her next activation."""
        state, run = self.state, self.tables.profile_of(figure).run
        if run is None or state.is_stunned(figure):
            return None
        return None if state.active is figure.character and state.ran & figure.bit else run

    def defeats_to_next_point(self) -> i64:
        """S25: of henchmen; 0 if they can score no more."""
        defeats = self.state.henchman_defeats
        if defeats >= DEFEATS_PER_POINT * MOST_HENCHMAN_POINTS:
            return 0
        return DEFEATS_PER_POINT - defeats % DEFEATS_PER_POINT

    def defeat_worth(self, figure: Figure) -> i64:
        """How far her defeat would move the lead, apart from the count of henchmen."""
        state = self.state
        worth = i64(not figure.character.is_group and state.defeated & figure.bit == 0)
        return worth + self._objectives_lost_with(figure)

    def is_hunted(self, figure: Figure) -> bool:
        """Whether an objective rewards her defeat."""
        return self._objectives_lost_with(figure) > 0

    def _objectives_lost_with(self, figure: Figure) -> i64:
        state = self.state
        worth: i64 = 0
        if state.defeated_this_stage & figure.bit == 0:
            worth += self.goals.defeat_worth[figure.index]
        if len(state.markers) and figure.side != MASTERMIND:
            case = case_of(state, figure)
            worth += 0 if case is None else sum(case.objective.worth)
        return worth

    def health_left(self, figure: Figure) -> i64:
        return figure.character.health - self.state.wounds[figure.index]

    def walk_to_use(self, matchup: Matchup, attacker: Figure, target: i64) -> i64:
        """The AP that brings the target's square in reach. Only the first step is hindered."""
        origin = self.state.square_of(attacker)
        walk = i64(self.walks.to_attack(target, matchup.reach)[origin])
        if matchup.free_walk:
            return max(walk - matchup.free_walk, i64(0))
        if walk and self.engaged & attacker.bit:
            return walk + 1
        run = self.ready_run(attacker) if self._has_runs and walk < FAR else None
        return walk if run is None else walk_with_run(walk, run)

    def walks_to_fight(self, attacker: Figure, target: Figure) -> vec[u8]:
        """A table that leads her to where her primary attack reaches the target, however far."""
        square = self.state.square_of(target)
        walks = self.walks.to_attack(square, self.tables.profile_of(attacker).reach)
        is_far = walks[self.state.square_of(attacker)] == FAR
        return self.walks.beside(square) if is_far else walks


def comes_first(state: StrikeState, figure: Figure, other: Figure) -> bool:
    """On the map. Ties are broken so, as figures' order in the pack should make no difference."""
    return state.square_of(figure) < state.square_of(other)


def _engaged(state: StrikeState) -> i64:
    squares: vec[i64] = state.squares
    engaged: i64 = 0
    for figure in state.config.figures_by_side[MASTERMIND]:
        square = squares[figure.index]
        if square == NOWHERE:
            continue
        for hero in figure.enemies:
            other = squares[hero.index]
            is_near = other != NOWHERE and distance(square, other) == 1
            if is_near and state.config.board.adjacent(square, other):
                engaged |= figure.bit | hero.bit
    return engaged
