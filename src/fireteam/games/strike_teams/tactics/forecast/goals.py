"""What the mission's objectives are worth from one stage on, in points of the Heroes' lead."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, ObjectiveTiming
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule
from fireteam.games.strike_teams.rules.scoring import objective_points, score
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import Marker, StrikeState
from fireteam.games.strike_teams.tactics.forecast.later_stages import (
    LaterStages,
    with_first_markers,
)
from fireteam.games.strike_teams.tactics.forecast.marker_sites import MarkerSites
from fireteam.games.strike_teams.tactics.forecast.sites import Site, SiteSet
from fireteam.games.strike_teams.tactics.forecast.walks import Walks

# A map may have thousands of sites or control squares. Forecasts use those nearest the Heroes.
MOST_SITES: Final = 12
MOST_CONTROL_SQUARES: Final = 8
_MOST_SITE_SETS: Final = 32


class StageGoals:
    """`empty` is a position with nobody on the map.

    What is destroyed stays so, and counts in later stages too. Control, defeats and markers do not.
    """

    def __init__(self, empty: StrikeState, stage: int, walks: Walks) -> None:
        config = empty.config
        board = config.board
        self._empty: Final = empty
        self._walks: Final = walks
        self.rounds: Final[i64] = config.stages[stage].rounds
        self.destroying_worth: Final = vec[i64]([0] * board.size)  # by square
        self.defeat_worth: Final = vec[i64]([0] * len(config.figures))  # by figure
        self.is_control: Final = vec[u8]([0] * board.size)
        # At `2 * square + side`: for holding it as the stage ends, and as any earlier round does.
        self._final_worth: Final = vec[i64]([0] * (2 * board.size))
        self._round_worth: Final = vec[i64]([0] * (2 * board.size))
        self.lead_at_start: i64 = 0
        """What the objectives come to with every object standing, and no white point."""
        self.escorts: Final[list[ObjectiveRule]] = []
        """The objectives with a marker that a hero must stay beside."""
        self._tallied: Final[list[ObjectiveRule]] = []  # those that no table here fully counts
        self._marker_sites: Final[list[MarkerSites]] = []
        for objective in config.stages[stage].objectives:
            self._count(cast(ObjectiveRule, objective))
        self.rounds_to_sites: i64 = 0
        """The rounds after this stage until `sites` are scored."""
        squares = self._count_destroying(stage)
        self.later: Final = LaterStages(empty, stage, walks, set(squares))
        self.lead_at_start += self.later.lead
        self.sites: Final = [
            Site(square, self.destroying_worth[square], board.strengths[square] > 0)
            for square in self._nearest_first(squares)
        ]
        held = [square for square in range(board.size) if self.is_control[square]]
        self.control: Final = vec[i64](self._nearest_first(held)[:MOST_CONTROL_SQUARES])
        self._every_site: Final = SiteSet(empty, walks, self.sites[:MOST_SITES])
        self._site_sets: Final[dict[tuple[Site, ...], SiteSet]] = {}
        # The latest markers that were asked about, and their sites.
        self._markers: tuple[Marker, ...] = ()
        self._tasks: list[Site] = []

    def _count(self, objective: ObjectiveRule) -> None:
        """An objective of this stage, but for what it has to destroy."""
        config, worth = self._empty.config, objective.worth
        is_repeated = objective.timing is ObjectiveTiming.ROUND_END
        held = objective.squares_to_hold(config.board)
        for square in held:
            self.is_control[square] = 1
            for side in (HEROES, MASTERMIND):
                self._final_worth[2 * square + side] += worth[side]
                self._round_worth[2 * square + side] += worth[side] if is_repeated else 0
        for figure in objective.figures_to_defeat(config):
            self.defeat_worth[figure.index] += sum(worth)
            self.lead_at_start += worth[HEROES] if figure.side == HEROES else -worth[MASTERMIND]
        if objective.first_markers():
            self._tallied.append(objective)
            tasks = objective.tasks(with_first_markers(self._empty, objective), HEROES)
            if any(task.stays for task in tasks):
                self.escorts.append(objective)
            else:
                self._marker_sites.append(MarkerSites(objective))
        elif is_repeated and not held:
            self._tallied.append(objective)

    def _count_destroying(self, stage: int) -> list[int]:
        """Returns the squares of the first stage that has any, unless this one has markers."""
        config = self._empty.config
        squares: dict[int, None] = {}
        has_markers = bool(self.escorts or self._marker_sites)
        rounds = 0
        for index in range(stage, len(config.stages)):
            rounds += config.stages[index].rounds if index > stage else 0
            is_first = index == stage or not (squares or has_markers)
            for objective in config.stages[index].objectives:
                worth, destroyed = objective.worth, objective.squares_to_destroy(config.board)
                for square in destroyed:
                    self.destroying_worth[square] += sum(worth)
                    self.lead_at_start -= worth[MASTERMIND]
                if is_first and sum(worth) > 0:
                    squares.update(dict.fromkeys(destroyed))
                    self.rounds_to_sites = rounds
        for point in config.board.white:
            self.lead_at_start += self.destroying_worth[point]
        return list(squares)

    def _nearest_first(self, squares: list[int]) -> list[int]:
        walks = self._walks.starting_from(self._walks.board.green[0])
        return [square for _, square in sorted([(int(walks[each]), each) for each in squares])]

    def lead(self, state: StrikeState) -> i64:
        """The Heroes' lead at the end of the game if nothing changed in this stage.

        Of later stages it has what is destroyed, and `LaterStages.lead`.
        """
        worth, rounds = self.destroying_worth, self.rounds - state.round
        lead = self.lead_at_start + self.control_lead(state, rounds)
        lead += score(state, HEROES) - score(state, MASTERMIND)
        for point in state.spawns:
            lead -= worth[point]
        if len(state.rubble):
            for square in state.rubble:
                lead += worth[square]
        if state.defeated_this_stage:
            for figure in state.config.figures:
                if state.defeated_this_stage & figure.bit:
                    lead += self.defeat_worth[figure.index] * (2 * figure.side - 1)
        for objective in self._tallied:
            heroes, mastermind = objective_points(state, objective)
            times = rounds if objective.timing is ObjectiveTiming.ROUND_END else i64(0)
            lead += (heroes - mastermind) * (times + i64(objective.marker_kind() != ""))
        return lead

    def hold_worth(self, side: i64, square: i64, rounds: i64) -> i64:
        """The side's points for holding the square as the stage ends, and so many rounds before."""
        return self._final_worth[2 * square + side] + rounds * self._round_worth[2 * square + side]

    def control_lead(self, state: StrikeState, rounds: i64) -> i64:
        """By the squares that are held now, with `rounds` as for `hold_worth`."""
        lead: i64 = 0
        if len(self.control):
            for figure in state.config.figures:
                square = state.square_of(figure)
                if square != NOWHERE and self.is_control[square]:
                    lead += self.hold_worth(figure.side, square, rounds) * (1 - 2 * figure.side)
        return lead

    def site_set(self, state: StrikeState) -> SiteSet:
        """Every site or, if there are too many, those of markers and the nearest that stand."""
        if not self._marker_sites and len(self.sites) <= MOST_SITES:
            return self._every_site
        if state.markers is not self._markers:
            self._markers = state.markers
            self._tasks = [site for each in self._marker_sites for site in each.standing(state)]
        sites = self._tasks[:MOST_SITES]
        spawns = set(state.spawns)
        for site in self.sites:
            if len(sites) == MOST_SITES:
                break
            square: int = site.square
            if state.has_object(square) if site.is_object else square in spawns:
                sites.append(site)
        key = tuple(sites)
        known = self._site_sets.get(key)
        if known is None:
            if len(self._site_sets) >= _MOST_SITE_SETS:
                self._site_sets.clear()
            known = self._site_sets[key] = SiteSet(self._empty, self._walks, sites)
        return known
