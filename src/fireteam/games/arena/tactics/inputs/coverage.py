"""The ground that a team threatens."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec

from fireteam.games.arena.tactics.combat.stances import Stances
from fireteam.games.arena.tactics.combat.teams import Fighter


class Coverage:
    """The cells that it could fire on in its next turn: with one unit, and with two or more."""

    def __init__(self, stances: Stances, team: vec[Fighter]) -> None:
        once, twice = stances.ground.grid.no_cells(), stances.ground.grid.no_cells()
        for fighter in team:
            zone = stances.zone(fighter.home)
            for row in range(len(zone)):
                twice[row] |= once[row] & zone[row]
                once[row] |= zone[row]
        self.once: Final = once
        self.twice: Final = twice
