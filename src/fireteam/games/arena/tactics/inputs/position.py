"""The row of inputs for the whole position, and the forecasts that all three tables draw on."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.tactics.combat.forecast import Forecast
from fireteam.games.arena.tactics.combat.stances import Stances
from fireteam.games.arena.tactics.combat.tables import tables_of
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.combat.traps import Traps
from fireteam.games.arena.tactics.draft import finish_draft
from fireteam.games.arena.tactics.inputs import race, roles, units
from fireteam.games.arena.tactics.inputs.coverage import Coverage
from fireteam.games.arena.tactics.inputs.race import Race
from fireteam.games.arena.tactics.inputs.scales import DAMAGE
from fireteam.games.arena.tactics.inputs.units import UnitInputs
from fireteam.games.arena.tactics.strength import Strength, lead_of, objective_lead

PATIENCE: Final = 20
"""Where a draw is further off than this, bots act as if one came after so many quiet turns."""

_VOLLEYS: Final = ["volley", "reply", "answer", "second_reply"]
_COLUMNS: Final = [
    *["strength_lead", "health_lead", "firepower_lead", "lead_in_units"],
    *["our_units", "their_units", "volleys_to_remove_them", "volleys_to_remove_us"],
    *["table_we_threaten", "table_they_threaten", "table_two_of_ours_threaten"],
    *["table_two_of_theirs_threaten"],
    *["quiet_turns_left", "nearness_of_draw", "draw_after_this_turn", "draw_after_next_turn"],
    *["our_turn_is_last", "lead_as_draw_nears", "harm_done"],
    *[
        f"{measure}_gain_after_{volley}_if_we_{plan}"
        for plan in ["hold", "advance"]
        for volley in _VOLLEYS
        for measure in ["strength", "firepower"]
    ],
    *[f"best_strength_lead_after_{volley}" for volley in _VOLLEYS],
    *["our_trap_damage", "our_traps_on_point", "their_trap_damage", "their_traps_on_point"],
    *race.COLUMNS,
]
_UNIT_COLUMNS: Final = units.COLUMNS + roles.COLUMNS
INPUT_NAMES: Final = {"position": _COLUMNS, "ours": _UNIT_COLUMNS, "theirs": _UNIT_COLUMNS}

# Leads are small numbers, and changes in them are smaller.
_LEAD_SCALE: Final = 3.0
_GAIN_SCALE: Final = 5.0


def row_counts(state: ArenaState) -> list[int]:
    rows = tables_of(state.config).largest_team
    return [1, rows, rows]


def describe(state: ArenaState, tables: list[InputTable]) -> str:
    """A draft counts as finished in the rosters' order."""
    if state.is_drafting():
        state = state.copy()
        finish_draft(state, list(range(len(state.units))))
    description = _Description(Teams(state))
    description.write_position(tables[0])
    description.write_units(tables[1], tables[2])
    return side_id(description.teams.side)


class _Description:
    def __init__(self, teams: Teams) -> None:
        self.teams: Final = teams
        stances = teams.tables.stances
        self.our_coverage: Final = Coverage(stances, teams.ours)
        self.their_coverage: Final = Coverage(stances, teams.theirs)
        self.ours: Final = _inputs_for(teams.ours, stances, self.their_coverage)
        self.theirs: Final = _inputs_for(teams.theirs, stances, self.our_coverage)
        self.our_strength: Final = Strength(teams.ours)
        self.their_strength: Final = Strength(teams.theirs)
        has_point, has_traps = teams.tables.point.exists, len(teams.state.traps) > 0
        self.race: Final = Race(teams) if has_point else None
        # The race for the point has inputs of its own. Any other objective adds to the leads.
        self.objectives: Final = 0.0 if has_point else objective_lead(teams)
        self.our_traps: Final = Traps(teams, teams.side) if has_traps else None
        self.their_traps: Final = Traps(teams, 1 - teams.side) if has_traps else None
        # By plan and then by volley, our lead in strength and in firepower.
        self.leads: Final = vec[float]([0.0] * 16)
        self.note_pairs()
        forecast = Forecast(teams)
        self.note_forecast(forecast, 0)
        if self.has_a_shot():
            forecast.start_again()
            self.note_forecast(forecast, 1)
        else:
            self.repeat_forecast()
        forecast.start_again()

    def note_pairs(self) -> None:
        tables = self.teams.tables
        shots, ground, stances = tables.shots, tables.ground, tables.stances
        for ours in self.ours:
            for theirs in self.theirs:
                here, there = ours.fighter.home, theirs.fighter.home
                given, taken = shots.at(here, there), shots.at(there, here)
                if given is not None:
                    ours.note_shot(given, theirs, taken is not None)
                    ours.note_firing_cells(stances, given, theirs, self.their_coverage)
                if taken is not None:
                    theirs.note_shot(taken, ours, given is not None)
                    theirs.note_firing_cells(stances, taken, ours, self.our_coverage)
                walk = ground.walk(here.spot, there.spot)
                ours.note_walk(walk, theirs)
                theirs.note_walk(walk, ours)

    def has_a_shot(self) -> bool:
        """Whether any of ours that may move or is cloaked has one. If not, the plans are alike."""
        count: i64 = 0
        for ours in self.ours:
            fighter = ours.fighter
            if ours.damage_after_moving > 0.0 and (fighter.may_move or fighter.profile.is_cloaked):
                count += 1
        return count > 0

    def note_forecast(self, forecast: Forecast, plan: i64) -> None:
        forecast.finish_turn(plan == 1)
        self.note_leads(4 * plan)
        if self.race is not None:
            self.race.note_our_volley()
        has_replied = forecast.their_volley()
        if self.race is not None:
            self.race.note_their_reply()
        self.note_leads(4 * plan + 1)
        self.note_losses(2 * plan)
        has_answered = forecast.our_volley()
        self.note_leads(4 * plan + 2)
        if has_replied or has_answered:
            forecast.their_volley()
        self.note_leads(4 * plan + 3)
        self.note_losses(2 * plan + 1)

    def note_leads(self, number: i64) -> None:
        ours, theirs = Strength(self.teams.ours), Strength(self.teams.theirs)
        self.leads[2 * number] = lead_of(ours.total, theirs.total)
        self.leads[2 * number + 1] = lead_of(ours.firepower, theirs.firepower)

    def note_losses(self, number: i64) -> None:
        for inputs in self.ours:
            inputs.note_forecast(number)
        for inputs in self.theirs:
            inputs.note_forecast(number)

    def repeat_forecast(self) -> None:
        _repeat_first_half(self.leads)
        for inputs in self.ours:
            _repeat_first_half(inputs.losses)
        for inputs in self.theirs:
            _repeat_first_half(inputs.losses)

    def write_position(self, table: InputTable) -> None:
        ours, theirs, leads = self.our_strength, self.their_strength, self.leads
        lead = lead_of(ours.total, theirs.total)
        firepower_lead = lead_of(ours.firepower, theirs.firepower)
        table.add(_LEAD_SCALE * (lead + self.objectives))
        table.add(_LEAD_SCALE * (lead_of(ours.health, theirs.health) + self.objectives))
        table.add(_LEAD_SCALE * (firepower_lead + self.objectives))
        table.add(_LEAD_SCALE * (lead_of(ours.units, theirs.units) + self.objectives))
        table.add(0.25 * ours.units)
        table.add(0.25 * theirs.units)
        table.add(2.0 * theirs.health / (theirs.health + 2.0 * ours.firepower + 1e-3))
        table.add(2.0 * ours.health / (ours.health + 2.0 * theirs.firepower + 1e-3))
        grid = self.teams.tables.ground.grid
        table.add(2.0 * grid.share_of(self.our_coverage.once))
        table.add(2.0 * grid.share_of(self.their_coverage.once))
        table.add(2.0 * grid.share_of(self.our_coverage.twice))
        table.add(2.0 * grid.share_of(self.their_coverage.twice))
        self.write_quiet_turns(table, lead)
        for number in range(0, len(leads), 2):
            table.add(_GAIN_SCALE * (leads[number] - lead))
            table.add(_GAIN_SCALE * (leads[number + 1] - firepower_lead))
        for number in range(0, 8, 2):
            table.add(_LEAD_SCALE * (max(leads[number], leads[number + 8]) + self.objectives))
        self.write_traps(table, self.our_traps)
        self.write_traps(table, self.their_traps)
        if self.race is not None:
            self.race.write(table, ours, theirs)
        else:
            for _ in range(len(race.COLUMNS)):
                table.add_flag(False)

    def write_traps(self, table: InputTable, traps: Traps | None) -> None:
        table.add(0.0 if traps is None else 0.5 * float(traps.count) * traps.damage / DAMAGE)
        table.add(0.0 if traps is None else 2.0 * self.teams.tables.point.share_in(traps.cells))

    def write_quiet_turns(self, table: InputTable, lead: float) -> None:
        """A5: how many turns, counting this one, must end in quiet for the game to be drawn."""
        state = self.teams.state
        limit, quiet = state.mode.quiet_limit, -1 if state.harm_done else state.quiet_turns
        left = PATIENCE - max(quiet, 0) % PATIENCE
        if self.race is not None:
            left = PATIENCE
        elif limit:
            left = min(left, limit - quiet)
        nearness = 4.0 / (left + 3)
        table.add(left / 10)
        table.add(nearness)
        table.add_flag(left == 1)
        table.add_flag(left == 2)
        table.add(nearness if left % 2 else 0.0)
        table.add(_LEAD_SCALE * lead * nearness)
        table.add_flag(state.harm_done and limit > 0)

    def write_units(self, our_table: InputTable, their_table: InputTable) -> None:
        self.write_team(our_table, self.ours, self.teams.ours, self.their_traps)
        self.write_team(their_table, self.theirs, self.teams.theirs, self.our_traps)

    def write_team(
        self, table: InputTable, rows: vec[UnitInputs], team: vec[Fighter], traps: Traps | None
    ) -> None:
        health = self.our_strength.health + self.their_strength.health + 1e-3
        firepower = self.our_strength.firepower + self.their_strength.firepower + 1e-3
        for inputs in rows:
            inputs.write(table, self.teams.tables.ground, team, health, firepower)
            roles.write_role(table, self.teams, inputs.fighter, team, traps)
        for _ in range(self.teams.tables.largest_team - len(rows)):
            table.add_empty_row()


def _inputs_for(team: vec[Fighter], stances: Stances, enemies: Coverage) -> vec[UnitInputs]:
    rows = vec[UnitInputs](capacity=len(team))
    for fighter in team:
        rows = append(rows, UnitInputs(fighter, stances, enemies))
    return rows


def _repeat_first_half(values: vec[float]) -> None:
    half = len(values) >> 1
    for number in range(half):
        values[half + number] = values[number]
