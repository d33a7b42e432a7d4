"""A23 to A26: the inputs on the race for the point, and on units that are to return."""

from __future__ import annotations

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.rules.modes.control_point import leader_on_time
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.inputs.scales import saturated
from fireteam.games.arena.tactics.strength import Strength, lead_of

_FOR_EACH_SIDE: Final = [
    *["captures", "nearness_to_winning", "needs_one_capture", "owns_point"],
    *["on_point", "units_on_point", "health_on_point", "stays_on_point"],
    *["may_be_on_point", "units_within_a_move", "nearness_to_point"],
    *["captures_unless_answered", "captures_regardless", "wins_unless_answered", "wins_regardless"],
    *["firepower_returning_next", "firepower_returning_later"],
]
COLUMNS: Final = [
    *["has_point", "keeps_owner", "units_return", "length_of_race"],
    *["nearness_of_opening", "open_in_their_next_turn", "open_in_our_next_turn"],
    *["capture_lead", "strength_lead_with_point", "strength_lead_if_units_return"],
    *["strength_lead_counting_returns", "strength_lead_as_race_ends"],
    *["nearness_of_time_limit", "lead_as_time_nears", "lead_in_last_turn", "lead_in_turn_before"],
    *[f"{side}_{column}" for side in ["our", "their"] for column in _FOR_EACH_SIDE],
]

# The time limit is out of sight until it is so many turns off.
_TURNS_IN_SIGHT: Final = 12.0


class _Runners:
    """One side in the race. `may_be_on` counts the moves that it has left, or will have next."""

    def __init__(self, teams: Teams, team: vec[Fighter], side: i64) -> None:
        state = teams.state
        self.team: Final = team
        self.side: Final = side
        self.captures: Final[i64] = state.mode.captures(state, side)
        self.needs: Final[i64] = max(state.mode.captures_to_win - self.captures, 1)
        self.owns = state.mode.owner(state) == side
        self.on = self.health = self.within_move = self.nearness = 0.0
        self.may_be_on = False
        for fighter in team:
            approach = teams.tables.point.approach(fighter.home)
            self.nearness = max(self.nearness, 1.0 / (1.0 + approach.moves))
            if approach.is_on:
                self.on, self.health = self.on + 1.0, self.health + fighter.health
            if approach.is_within_move:
                self.within_move += 1.0
                self.may_be_on = self.may_be_on or approach.is_on or fighter.may_move
        self.returning_next = self.returning_later = self.returning_health = 0.0
        for unit in state.units:
            if unit.returns_in and unit.side == side:
                firepower = teams.tables.profiles[unit.index].firepower
                self.returning_next += firepower if unit.returns_in == 1 else 0.0
                self.returning_later += firepower if unit.returns_in > 1 else 0.0
                self.returning_health += unit.kind.health
        # The chance that one of those on the point outlasts the enemy's next volley.
        self.stays = 0.0

    def chance_of_staying(self, teams: Teams) -> float:
        all_gone = 1.0
        for fighter in self.team:
            if teams.tables.point.approach(fighter.home).is_on:
                all_gone *= 1.0 - fighter.alive
        return 1.0 - all_gone

    def strength_with_returns(self, now: Strength) -> float:
        firepower = now.firepower + self.returning_next + self.returning_later
        return sqrt((now.health + self.returning_health) * firepower)


class Race:
    """Made before any forecast, and then told of each."""

    def __init__(self, teams: Teams) -> None:
        state = teams.state
        self._teams: Final = teams
        self._ours: Final = _Runners(teams, teams.ours, teams.side)
        self._theirs: Final = _Runners(teams, teams.theirs, 1 - teams.side)
        self._theirs.stays = 1.0
        self._turn: Final[i64] = max(state.turns_begun, 1)
        is_alone = self._ours.on > 0.0 and self._theirs.on == 0.0
        # A26: ownership as it will be when this turn ends.
        if state.mode.keeps_owner and is_alone and self._is_open_in(0):
            self._ours.owns, self._theirs.owns = True, False

    def note_our_volley(self) -> None:
        self._theirs.stays = min(self._theirs.stays, self._theirs.chance_of_staying(self._teams))

    def note_their_reply(self) -> None:
        self._ours.stays = max(self._ours.stays, self._ours.chance_of_staying(self._teams))

    def _is_open_in(self, turns: i64) -> bool:
        mode, turn = self._teams.state.mode, self._turn + turns
        return mode.point_opens <= turn <= mode.turn_limit

    def _is_set_to_capture(self, side: _Runners, enemy: _Runners, turns: i64) -> bool:
        """Whether it gains a capture as its next turn starts, if nothing changes."""
        has_claim = side.owns if self._teams.state.mode.keeps_owner else side.on > 0.0
        return has_claim and enemy.on == 0.0 and self._is_open_in(turns)

    def write(self, table: InputTable, our_strength: Strength, their_strength: Strength) -> None:
        mode, ours, theirs = self._teams.state.mode, self._ours, self._theirs
        lead = 3.0 * lead_of(our_strength.total, their_strength.total)
        with_returns = lead_of(
            ours.strength_with_returns(our_strength), theirs.strength_with_returns(their_strength)
        )
        table.add_flag(True)
        table.add_flag(mode.keeps_owner)
        table.add_flag(mode.respawn_turns > 0)
        table.add(saturated(0.25 * float(min(ours.needs, theirs.needs))))
        table.add(2.0 / (2.0 + float(max(mode.point_opens - self._turn, 0))))
        table.add_flag(self._is_open_in(1))
        table.add_flag(self._is_open_in(2))
        table.add(3.0 * lead_of(float(theirs.needs), float(ours.needs)))
        table.add(lead)
        table.add(lead if mode.respawn_turns else 0.0)
        table.add(3.0 * with_returns if mode.respawn_turns else 0.0)
        table.add(lead / float(min(ours.needs, theirs.needs)))
        self._write_time(table)
        self._write_side(table, ours, theirs, 2)
        self._write_side(table, theirs, ours, 1)

    def _write_time(self, table: InputTable) -> None:
        state = self._teams.state
        left = state.mode.turn_limit - self._turn
        nearness, lead = max(1.0 - float(left) / _TURNS_IN_SIGHT, 0.0), 0.0
        if nearness > 0.0:
            lead = 1.0 if leader_on_time(state)[0] == self._ours.side else -1.0
        table.add(nearness)
        table.add(lead * nearness)
        table.add(2.0 * lead if left == 0 else 0.0)
        table.add(2.0 * lead if left == 1 else 0.0)

    def _write_side(self, table: InputTable, side: _Runners, enemy: _Runners, turns: i64) -> None:
        """Its next turn starts in so many `turns`."""
        mode, is_set = self._teams.state.mode, self._is_set_to_capture(side, enemy, turns)
        regardless = 0.0
        if is_set and not enemy.may_be_on:
            regardless = 1.0 if mode.keeps_owner else side.stays
        table.add(float(side.captures) / float(mode.captures_to_win))
        table.add(1.0 / float(side.needs))
        table.add_flag(side.needs == 1)
        table.add_flag(side.owns)
        table.add_flag(side.on > 0.0)
        table.add(saturated(0.5 * side.on))
        table.add(saturated(side.health / 30.0))
        table.add(side.stays)
        table.add_flag(side.may_be_on)
        table.add(saturated(0.5 * side.within_move))
        table.add(side.nearness)
        table.add_flag(is_set)
        table.add(regardless)
        table.add_flag(is_set and side.needs == 1)
        table.add(2.0 * regardless if side.needs == 1 else 0.0)
        table.add(side.returning_next / 20.0)
        table.add(side.returning_later / 20.0)
