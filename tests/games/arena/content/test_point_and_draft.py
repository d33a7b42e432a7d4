"""Packs, teams and positions that break A23 to A33, and the point of a map that has none."""

import pytest
from shapely import LineString

import fireteam
from fireteam.arena import Queries
from fireteam.engine.protocols.workshop import MapSketch
from fireteam.games.arena.content.warnings import warnings
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import box, every_rule_pack, every_rule_table, faults_of, pack_with

TEAM = ["spy", "medic", "engineer", "demoman"]
UNITS = {"red-demoman": [6, 2], "red-spy": [9, 5], "blu-medic": [14, 5]}
TRAP = {"unit": "red-demoman", "at": [8, 8]}


def assert_one_fault(faults, key, cause):
    assert list(faults) == [key]
    assert cause in faults[key]


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        (
            {"draft": 6, "rosters": {"red": TEAM + TEAM}},
            "draft",
            "BLU cannot pick 6 from a roster of 5",
        ),
        ({"rosters": {"red": ["engineer"] * 6}}, "rosters.red", "12 units; the limit is 10"),
        (
            {"rosters": {"red": [*TEAM, "sentry"]}},
            "classes.sentry.move",
            "only for a class that is built",
        ),
        ({"classes": {"sentry": {"move": 1}}}, "classes.engineer.build.unit", "cannot move"),
        ({"classes": {"sentry": {"build": {}}}}, "classes.sentry.build", "cannot build"),
        ({"remove": ["classes.sentry"]}, "classes.engineer.build.unit", "unknown class 'sentry'"),
        ({"remove": ["classes.spy.cloak"]}, "classes.spy.backstab", "add `cloak`"),
        ({"maps": {"room": {"point": {"at": [17, 5]}}}}, "maps.room.point.at", "off the table"),
        (
            {"maps": {"room": {"health_packs": [[1, -1]]}}},
            "maps.room.health_packs.0",
            "off the table",
        ),
    ],
)
def test_an_impossible_pack_is_refused_with_its_cause(changes, key, cause):
    assert_one_fault(faults_of(every_rule_pack, **changes), key, cause)


@pytest.mark.parametrize(
    ("red", "key", "cause"),
    [
        (TEAM[:3], "teams.red", "should have 4 classes, not 3"),
        ([*TEAM[:3], "scout"], "teams.red.3", "unknown class 'scout'"),
        ([*TEAM[:3], "sentry"], "teams.red.3", "unknown class 'sentry'"),
        ([*TEAM[:3], "spy"], "teams.red.3", "RED has only 1 'spy' to pick"),
    ],
)
def test_an_impossible_team_is_refused_with_its_cause(red, key, cause):
    def start():
        fireteam.new_game("arena", every_rule_pack(), teams={"red": red, "blu": TEAM})

    assert_one_fault(faults_of(start), key, cause)


def test_teams_need_a_pack_with_a_draft():
    teams = {"red": ["scout"], "blu": ["scout"]}
    faults = faults_of(lambda: fireteam.new_game("arena", "reference", teams=teams))
    assert_one_fault(faults, "teams", "no draft")


def test_a_saved_game_keeps_its_teams_and_each_engineer_has_a_sentry():
    pack = every_rule_pack(rosters={"red": [*TEAM, "engineer"]})
    teams = {"red": ["engineer", "spy", "engineer", "medic"], "blu": TEAM}
    game = fireteam.loads(fireteam.new_game("arena", pack, teams=teams).snapshot())
    reds = [unit[4:] for unit, side in game.position.roster().items() if side == "red"]
    assert reds == ["spy", "medic", "engineer", "engineer-2", "sentry", "sentry-2"]
    assert game.position.unit("red-engineer-2").entry.builds == 5


@pytest.mark.parametrize(
    ("position", "key", "cause"),
    [
        ({"counters": {"red": 5}}, "counters", "reaches 4 captures"),
        ({"counters": {"red_owns": 1, "blu_owns": 1}}, "counters", "only one side"),
        ({"counters": {"time_up": 1}}, "counters", "not up before turn 20"),
        ({"turn_number": 21}, "turn_number", "at most 20"),
        ({"picked": ["red-spy", "blu-medic"]}, "picked", "RED Demoman takes part"),
        (
            {"picked": [*UNITS, "red-medic", "red-pyro", "red-engineer"]},
            "picked",
            "4 picked, not 5",
        ),
        ({"returns_in": {"red-spy": 1}}, "returns_in.red-spy", "not waiting"),
        ({"returns_in": {"red-pyro": 3}}, "returns_in.red-pyro", "at most 2"),
        ({"cloaked": ["blu-medic"]}, "cloaked", "has no cloak"),
        ({"cloaked": ["red-spy"], "attacked": ["red-spy"]}, "cloaked", "has attacked"),
        ({"traps": [TRAP] * 3}, "traps", "2 at most"),
        ({"traps": [{**TRAP, "at": [4.2, 5]}]}, "traps.0", "on terrain"),
        ({"traps": [{**TRAP, "unit": "red-spy"}]}, "traps.0", "has no traps"),
        ({"health_pack_waits": [1]}, "health_pack_waits", "2 health packs"),
        ({"health_pack_waits": [4, 0]}, "health_pack_waits", "at most 3 turns"),
        ({"units": {**UNITS, "red-sentry": [1, 1]}}, "units.red-sentry", "while the RED Engineer"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, key, cause):
    assert_one_fault(
        faults_of(every_rule_table, **{"units": UNITS, **position}), f"position.{key}", cause
    )


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        ({"point": {"at": [1, 5]}}, "point", "RED can deploy on the point"),
        ({"terrain": [box(5, 2, 11, 8)]}, "point", "no unit can walk to 8,5"),
        ({"health_packs": [[4.25, 5]], "terrain": [box(3.5, 2, 5, 8)]}, "health_packs.0", "walk"),
    ],
)
def test_a_misplaced_point_or_health_pack_draws_a_warning(changes, key, cause):
    found = warnings(every_rule_pack(maps={"room": changes}).values)
    assert_one_fault({each.key: each.message for each in found}, f"maps.room.{key}", cause)


def test_terrain_in_the_middle_moves_the_default_point_aside_and_keeps_it_fair():
    queries = Queries(fireteam.new_game("arena", pack_with(mode="control-point")))
    x, y = queries.point.at
    assert x == 18
    assert 3.5 <= abs(y - 12) < 4.5


def test_an_imported_map_has_its_point_where_units_can_walk():
    pack = every_rule_pack()
    sealed_room = LineString([*box(9, 5, 15, 11), (9, 5)])
    table = RULESET.workshop.map_from(MapSketch(24, 16, [sealed_room]), pack.values)
    found = warnings(every_rule_pack(maps={"new": table}).values)
    assert table["point"]["at"][0] == 12
    assert "maps.new.point" not in [fault.key for fault in found]
