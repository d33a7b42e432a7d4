"""A position's two teams, as forecasts and candidates see them."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.rules.interruptions import may_react
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage, DamageRoll, Moving
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.tactics.combat.damage import Vitals
from fireteam.games.arena.tactics.combat.stances import Stance
from fireteam.games.arena.tactics.combat.tables import Tables, tables_of
from fireteam.games.arena.tactics.combat.threats import Threats
from fireteam.games.arena.tactics.deployment import spawn_points


class Fighter(Vitals):
    """A unit, less any burning to come. A forecast changes its vitals and its `stance`."""

    def __init__(self, unit: Unit, home: Stance, rank: i64, is_to_play: bool) -> None:
        super().__init__(unit.health - unit.burning)
        self.unit: Final = unit
        self.profile: Final = home.profile
        self.home: Final = home
        self.order: Final[i64] = (rank << 32) + (home.spot.x << 16) + home.spot.y
        # What it may do in its side's present turn, or else in its next.
        self.may_move: Final = not (
            unit.kind.is_built or (is_to_play and (unit.finished or unit.moved))
        )
        self.may_attack: Final = not is_to_play or not (unit.finished or unit.attacked)
        self.stance = home
        self.may_react = may_react(unit)
        self.first_alive = self.alive
        self.first_health = self.health
        self.first_whole: i64 = self.whole

    def start_from_here(self) -> None:
        self.first_alive, self.first_health, self.first_whole = self.alive, self.health, self.whole

    def start_again(self) -> None:
        self.alive, self.health, self.whole = self.first_alive, self.first_health, self.first_whole
        self.stance, self.may_react = self.home, may_react(self.unit)


class Teams:
    """`ours` is the team whose turn it is, or in deployment, the one that will play first.

    Each is sorted by its units' properties and places, so that names and rosters' order count for
    nothing. A move that was interrupted counts as finished, and dice that are due at their odds.
    """

    def __init__(self, state: ArenaState) -> None:
        tables = tables_of(state.config)
        side: i64 = state.config.first if state.is_deploying() else state.turn
        self.state: Final = state
        self.tables: Final = tables
        self.side: Final = side
        self.ours: Final = _team_of(state, tables, side, True)
        self.theirs: Final = _team_of(state, tables, 1 - side, False)
        for record in state.stack:
            if isinstance(record, AwaitingDamage):
                self._count_roll(record.roll, record.dice, 1.0, record.total)
            elif isinstance(record, AwaitingAim):
                attacker = state.units[record.attacker]
                for roll in record.rolls:
                    self._count_roll(roll, roll.dice, hit_chance(attacker, attacker.finished), 0)

    def threats(self, target: Fighter) -> Threats:
        """Those that one of our units faces."""
        enemies = vec[Stance](capacity=len(self.theirs))
        for fighter in self.theirs:
            stance = fighter.home
            if target.profile.is_cloaked:
                stance = self.tables.stances.of(stance.profile.against_cloak, stance.spot)
            enemies = append(enemies, stance)
        return self.tables.threats_of(enemies)

    def _count_roll(self, roll: DamageRoll, dice: int, chance: float, so_far: int) -> None:
        for fighter in list(self.ours) + list(self.theirs):
            if fighter.unit.index in roll.victims:
                fighter.hit(self.tables.dice.odds(dice, roll.critical_from), chance, so_far)
                fighter.start_from_here()


def _team_of(state: ArenaState, tables: Tables, side: i64, is_to_play: bool) -> vec[Fighter]:
    team = vec[Fighter](capacity=len(state.units))
    for unit in state.units:
        if unit.side == side and unit.health > unit.burning:
            if unit.on_table and not state.stack:
                home = tables.stance_at(unit, unit.x, unit.y)
            else:
                x, y = _expected_point(state, unit, len(team))
                home = tables.stance_at(unit, x, y)
            fighter, place = Fighter(unit, home, tables.ranks[unit.index], is_to_play), len(team)
            team = append(team, fighter)
            while place > 0 and team[place - 1].order > fighter.order:
                team[place] = team[place - 1]
                place -= 1
            team[place] = fighter
    return team


def _expected_point(state: ArenaState, unit: Unit, number: int) -> tuple[int, int]:
    """The end of a move that it is making, or a place for it if it has yet to deploy."""
    for record in state.stack:
        if isinstance(record, Moving) and record.mover == unit.index:
            return record.route[-1]
    if unit.on_table:
        return unit.x, unit.y
    points = spawn_points(state.board, unit.side) if state.board.spawns else []
    return points[number % len(points)] if points else (state.board.radius, state.board.radius)
