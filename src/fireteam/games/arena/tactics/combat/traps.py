"""A29: the ground that one side's traps cover."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.tactics.combat.teams import Teams


class Traps:
    """`cells` are those where an enemy would set one off. `damage` is the mean of them all."""

    def __init__(self, teams: Teams, side: i64) -> None:
        state, grid = teams.state, teams.tables.ground.grid
        cells, count, damage = grid.no_cells(), 0, 0.0
        for trap in state.traps:
            if state.units[trap.owner].side == side:
                area, reach = trap.area, float(trap.area.radius + state.board.radius)
                grid.add_disc(cells, float(area.x), float(area.y), reach, grid.free)
                count, damage = count + 1, damage + teams.tables.profiles[trap.owner].trap.mean
        self.cells: Final = cells
        self.count: Final[i64] = count
        self.damage: Final = damage / float(max(count, 1))
