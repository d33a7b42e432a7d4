"""What the mission's objectives are worth from one stage on, in points of the Heroes' lead."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, GameConfig, Objective
from fireteam.games.strike_teams.rules.scoring import score
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.sites import Site, SiteSet
from fireteam.games.strike_teams.tactics.forecast.walks import Walks

# A map may have thousands of sites or control squares. Forecasts use those nearest the Heroes.
MOST_SITES: Final = 12
MOST_CONTROL_SQUARES: Final = 8
_MOST_SITE_SETS: Final = 16


class StageGoals:
    """`empty` is a position with nobody on the map.

    What is destroyed stays so, and counts in later stages too. Control and defeats do not.
    """

    def __init__(self, empty: StrikeState, stage: int, walks: Walks) -> None:
        config = empty.config
        board = config.board
        self._empty: Final = empty
        self._walks: Final = walks
        self.rounds: Final[i64] = config.stages[stage].rounds
        self.later_rounds: Final[i64] = sum([each.rounds for each in config.stages[stage + 1 :]])
        self.destroying_worth: Final = vec[i64]([0] * board.size)  # by square
        self.defeat_worth: Final = vec[i64]([0] * len(config.figures))  # by figure
        self.control_worth: Final = vec[i64]([0, 0])  # by side, for each square held
        self.is_control: Final = vec[u8]([0] * board.size)
        self.lead_at_start: i64 = 0
        """What the objectives come to with every object standing, and no white point."""
        # What later stages' control squares and defeats could pay.
        self.later_control: Final = vec[i64]([0, 0])
        self.later_defeats: Final = vec[i64]([0, 0])
        self.rounds_to_sites: i64 = 0
        """The rounds after this stage until `sites` are scored."""
        squares: dict[int, None] = {}
        rounds = 0
        for index in range(stage, len(config.stages)):
            rounds += config.stages[index].rounds if index > stage else 0
            is_first_with_sites = not squares
            for objective in config.stages[index].objectives:
                self._count(config, objective, index == stage)
                if is_first_with_sites and sum(objective.worth) > 0:
                    squares.update(dict.fromkeys(objective.squares_to_destroy(board)))
                    self.rounds_to_sites = rounds
        for point in board.white:
            self.lead_at_start += self.destroying_worth[point]
        self.sites: Final = [
            Site(square, self.destroying_worth[square], board.strengths[square] > 0)
            for square in self._nearest_first(list(squares))
        ]
        held = [square for square in board.control if self.is_control[square]]
        self.control: Final = vec[i64](self._nearest_first(held)[:MOST_CONTROL_SQUARES])
        self._every_site: Final = SiteSet(empty, walks, self.sites[:MOST_SITES])
        self._site_sets: Final[dict[tuple[int, ...], SiteSet]] = {}

    def _count(self, config: GameConfig, objective: Objective, is_current: bool) -> None:
        worth, board = objective.worth, config.board
        for square in objective.squares_to_destroy(board):
            self.destroying_worth[square] += sum(worth)
            self.lead_at_start -= worth[MASTERMIND]
        held, hunted = objective.squares_to_hold(board), objective.figures_to_defeat(config)
        for side in (HEROES, MASTERMIND):
            if not is_current:
                holders = min(len(held), len(config.figures_by_side[side]))
                self.later_control[side] += worth[side] * holders
                self.later_defeats[side] += worth[side] * len(hunted)
            elif held:
                self.control_worth[side] += worth[side]
        if is_current:
            for square in held:
                self.is_control[square] = 1
            for figure in hunted:
                self.defeat_worth[figure.index] += sum(worth)
                self.lead_at_start -= worth[MASTERMIND]

    def _nearest_first(self, squares: list[int]) -> list[int]:
        walks = self._walks.starting_from(self._walks.board.green[0])
        return [square for _, square in sorted([(int(walks[each]), each) for each in squares])]

    def lead(self, state: StrikeState) -> i64:
        """The Heroes' lead at the end of the game if nothing changed, but for later stages'
        control squares and defeats."""
        worth = self.destroying_worth
        lead = self.lead_at_start + self.control_lead(state)
        lead += score(state, HEROES) - score(state, MASTERMIND)
        for point in state.spawns:
            lead -= worth[point]
        if len(state.rubble):
            for square in state.rubble:
                lead += worth[square]
        if state.defeated_this_stage:
            for index in range(len(self.defeat_worth)):
                lead += self.defeat_worth[index] * (state.defeated_this_stage >> index & 1)
        return lead

    def control_lead(self, state: StrikeState) -> i64:
        lead: i64 = 0
        if len(self.control):
            for figure in state.config.figures:
                square = state.square_of(figure)
                if square != NOWHERE and self.is_control[square]:
                    lead += self.control_worth[figure.side] * (1 - 2 * figure.side)
        return lead

    def site_set(self, state: StrikeState) -> SiteSet:
        """Every site or, if there are too many, the nearest that stand."""
        if len(self.sites) <= MOST_SITES:
            return self._every_site
        spawns = set(state.spawns)
        standing: list[Site] = []
        for site in self.sites:
            square: int = site.square
            if state.has_object(square) if site.is_object else square in spawns:
                standing.append(site)
                if len(standing) == MOST_SITES:
                    break
        key = tuple([int(site.square) for site in standing])
        known = self._site_sets.get(key)
        if known is None:
            if len(self._site_sets) >= _MOST_SITE_SETS:
                self._site_sets.clear()
            known = self._site_sets[key] = SiteSet(self._empty, self._walks, standing)
        return known
