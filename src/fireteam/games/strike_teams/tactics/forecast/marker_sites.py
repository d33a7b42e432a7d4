"""The sites that a stage's markers make: captives, cases, and the exits for those (S41)."""

from typing import Final

from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule, Task
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.sites import Site


class MarkerSites:
    """Those of one objective. A square always has the same `Site`, so that sets can be kept."""

    def __init__(self, objective: ObjectiveRule) -> None:
        self._objective: Final = objective
        self._known: Final[dict[int, Site]] = {}
        self._exit: Site | None = None
        if objective.exit != NOWHERE:
            worth = objective.worth[HEROES]
            site = Site(objective.exit, worth, False, Task("deliver", objective.exit, 0, worth, 0))
            site.is_exit = True
            self._exit = site

    def standing(self, state: StrikeState) -> list[Site]:
        """Any exit comes first. A task that only counts while a hero stays is no site."""
        tasks = [task for task in self._objective.tasks(state, HEROES) if not task.stays]
        exit_site = self._exit
        sites = [exit_site] if tasks and exit_site is not None else []
        for task in tasks:
            square: int = task.square
            if square == self._objective.exit or task.swing == 0:
                continue
            if square not in self._known:
                self._known[square] = Site(square, task.swing, False, task, exit_site)
            sites.append(self._known[square])
        return sites
