"""A team's strength by Lanchester's law, and the measures of a game that follow from it."""

from __future__ import annotations

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.state import DRAW
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.geometry.plane import INCH
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.tactics.combat.shots import DIRECT
from fireteam.games.arena.tactics.combat.tables import tables_of
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams

STALLED_SHARE: Final = 0.3
"""How much of a lead counts as the margin of a drawn game."""
# The strength that is left after a win by half the greatest margin.
_HALF_MARGIN: Final = 40.0
# The share of a margin that is the lead in captures, where there is a point.
_CAPTURES_SHARE: Final = 0.3
# What a beginner sees in a lead, and in being near the enemy.
_LEAD_GAIN: Final = 0.45
_NEARNESS_GAIN: Final = 0.05
_CAPTURES_GAIN: Final = 0.2
# A unit on the point is worth this much damage, and one beside it half as much.
_ON_THE_POINT: Final = 8.0
_HALF_WAY: Final = 20.0 * INCH


class Strength:
    """A team's expected health, firepower and number of units. `total` joins the first two."""

    def __init__(self, team: vec[Fighter]) -> None:
        health = firepower = units = 0.0
        for fighter in team:
            health += fighter.alive * fighter.health
            firepower += fighter.alive * fighter.profile.firepower
            units += fighter.alive
        self.health: Final = health
        self.firepower: Final = firepower
        self.units: Final = units
        self.total: Final = sqrt(health * firepower)


def lead_of(ours: float, theirs: float) -> float:
    """From -1 to 1."""
    return (ours - theirs) / (ours + theirs + 1e-3)


def objective_lead(teams: Teams) -> float:
    """Our lead in the mode's own objectives, with what the ground that our units hold is worth."""
    state, side = teams.state, teams.side
    lead = -state.mode.lead(state) if side else state.mode.lead(state)
    ground = 0.0
    for fighter in teams.ours:
        ground += state.mode.ground_value(state, side, fighter.home.spot.x, fighter.home.spot.y)
    return lead if ground == 0.0 else lead + ground / (abs(ground) + Strength(teams.theirs).health)


def _capture_lead(state: ArenaState, side: i64) -> float:
    """From -1 to 1."""
    mode = state.mode
    return (mode.captures(state, side) - mode.captures(state, 1 - side)) / mode.captures_to_win


def _point_lead(teams: Teams) -> float:
    """What a beginner sees in our captures, and in how near our units are to the point."""
    ground = 0.0
    for fighter in teams.ours:
        approach = teams.tables.point.approach(fighter.home)
        ground += _ON_THE_POINT if approach.is_on else _ON_THE_POINT / (2.0 + approach.moves)
    share = ground / (ground + Strength(teams.theirs).health + _ON_THE_POINT)
    return _CAPTURES_GAIN * _capture_lead(teams.state, teams.side) + share


def margin(state: ArenaState, side: str) -> float:
    """The strength that the winner has left, or in a draw, a part of the lead.

    With a point, the loser may have units left. They count against it, and captures count too.
    """
    red, blu = _strength_left(state, 0), _strength_left(state, 1)
    if state.result == DRAW:
        for_red = STALLED_SHARE * (red - blu)
    elif state.board.point is not None:
        sign = 1.0 if state.result == side_id(0) else -1.0
        strength = max(red - 0.5 * blu if sign > 0.0 else blu - 0.5 * red, 0.0)
        captures = max(sign * _capture_lead(state, 0), 0.0)
        for_red = sign * (strength + _CAPTURES_SHARE * (captures - strength))
    else:
        for_red = red if state.result == side_id(0) else -blu
    return for_red if side == side_id(0) else -for_red


def _strength_left(state: ArenaState, side: i64) -> float:
    """From 0 to 1. It is no share of the roster, as the network cannot see units that have gone."""
    profiles = tables_of(state.config).profiles
    health = firepower = 0.0
    for unit in state.team(side):
        health += unit.health
        firepower += profiles[unit.index].firepower
    strength = sqrt(health * firepower)
    return strength / (strength + _HALF_MARGIN)


def immediate_gain(state: ArenaState, side: str) -> float:
    if state.result is not None:
        return 1.0 if state.result == side else 0.5 if state.result == DRAW else 0.0
    teams = Teams(state)
    lead = lead_of(Strength(teams.ours).total, Strength(teams.theirs).total)
    if state.board.point is None:
        lead = min(max(lead + objective_lead(teams), -1.0), 1.0)
    else:
        # It is squeezed and not cut off, so that a side far ahead still sees what it can gain.
        lead += _point_lead(teams)
        lead /= sqrt(1.0 + lead * lead)
    if side == side_id(teams.side):
        return 0.5 + _LEAD_GAIN * lead + _NEARNESS_GAIN * _nearness(teams, teams.ours, teams.theirs)
    return 0.5 - _LEAD_GAIN * lead + _NEARNESS_GAIN * _nearness(teams, teams.theirs, teams.ours)


def _nearness(teams: Teams, team: vec[Fighter], enemies: vec[Fighter]) -> float:
    """From 0 to nearly 1, which is when every unit has an enemy in range and in sight."""
    tables, total = teams.tables, 0.0
    for fighter in team:
        nearness = 0.0
        for enemy in enemies:
            shot = tables.shots.at(fighter.home, enemy.home)
            is_direct = shot is not None and shot.level == DIRECT
            walk = tables.ground.walk(fighter.home.spot, enemy.home.spot)
            walk = min(walk, 0.1 * _HALF_WAY) if is_direct else walk
            nearness = max(nearness, _HALF_WAY / (_HALF_WAY + walk))
        total += nearness
    return total / float(max(len(team), 1))
