"""One unit that is about to act: where it can go, and the candidates gathered for it."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.tactics.candidates.actions import Order, action_for
from fireteam.games.arena.tactics.candidates.regions import Region
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.combat.traps import Traps
from fireteam.games.arena.tactics.ground.grid import NO_CELL, without


class Mover:
    """`walks` has the cells that it can walk to, and `jumps` those that only a jump reaches."""

    def __init__(self, teams: Teams, fighter: Fighter, found: list[Candidate]) -> None:
        tables, unit, here = teams.tables, fighter.unit, fighter.home.spot
        grid, touching = tables.ground.grid, float(2 * teams.state.board.radius)
        taken = grid.disc(here.real_x, here.real_y, 0.0, grid.free)
        for other in teams.state.units:
            if other.on_table and other is not unit:
                grid.add_disc(taken, float(other.x), float(other.y), touching - 1e-3, grid.free)
        walker = tables.stances.of(tables.walkers[unit.index], here)
        walks, threats = tables.stances.moves(walker), teams.threats(fighter)
        traps = Traps(teams, 1 - unit.side)
        jumps = without(tables.stances.moves(fighter.home), walks)
        self.teams: Final = teams
        self.tables: Final = tables
        self.fighter: Final = fighter
        self.unit: Final = unit
        self.here: Final = here
        self.taken: Final = taken
        self.walks: Final = Region(tables.ground, threats, traps, without(walks, taken))
        self.jumps: Final = Region(tables.ground, threats, traps, without(jumps, taken))
        self._threats: Final = threats
        self._traps: Final = traps
        self._found: Final = found
        self._listed = vec[i64]()

    def region(self, cells: vec[i64]) -> Region:
        """Those of the cells that no other base takes up."""
        return Region(self.tables.ground, self._threats, self._traps, without(cells, self.taken))

    def add_move_before(self, cell: i64, step: Step) -> None:
        """A walk, and then a step that takes the attack's place and rolls no dice."""
        spot = self.tables.ground.spot_of(cell)
        order = Order(self.unit, ((spot.x, spot.y),), False, [], False, step)
        self._found.append(action_for(self.teams.state, self.tables.dice, order, False))

    def add(self, points: Path, jump: bool, targets: list[Unit], is_obvious: bool) -> None:
        order = Order(self.unit, points, jump, targets, False)
        self._found.append(action_for(self.teams.state, self.tables.dice, order, is_obvious))

    def add_move(self, cell: i64, jump: bool, is_obvious: bool = False) -> None:
        """A move with no attack, unless there is no such cell or it has been listed."""
        if cell != NO_CELL and cell not in self._listed:
            self._listed = append(self._listed, cell)
            spot = self.tables.ground.spot_of(cell)
            self.add(((spot.x, spot.y),), jump, [], is_obvious)
