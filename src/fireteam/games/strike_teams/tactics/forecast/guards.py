"""Which of the Mastermind's figures keep the heroes from a captive, a case or an exit (S41)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.sites import SiteSet

_MOST_AP: Final = 14


class Guards:
    def __init__(self, analysis: Analysis, site_set: SiteSet) -> None:
        state = analysis.state
        self.costs: Final = vec[i64]([0] * len(site_set.squares))
        """By site: about how many AP it would take to defeat its guards."""
        self.worths: Final = vec[i64]([0] * len(state.squares))
        """By figure: the worth of the sites that he guards."""
        self.guarded_worth: i64 = 0
        if site_set.tasks == 0:
            return
        for index, site in enumerate(site_set.sites):
            task = site.task
            if task is None:
                continue
            for enemy in state.config.figures_by_side[MASTERMIND]:
                square = state.square_of(enemy)
                if square == NOWHERE or distance(square, site.square) > task.reach:
                    continue
                if square == site.square or state.config.board.adjacent(square, site.square):
                    cost = self.costs[index] + ap_to_remove(analysis, enemy)
                    self.costs[index] = min(cost, i64(_MOST_AP))
                    self.worths[enemy.index] += site.worth
            self.guarded_worth += site.worth * i64(self.costs[index] > 0)


def ap_to_remove(analysis: Analysis, enemy: Figure) -> i64:
    """Roughly, by the heroes' best primary attack. Each wound shows, though it saves no attack."""
    most: i64 = 1
    for hero in enemy.enemies:
        most = max(most, analysis.tables.profile_of(hero).against(enemy).primary.damage)
    return 1 + (PRIMARY_ATTACK_COST * analysis.health_left(enemy) + most - 1) // most
