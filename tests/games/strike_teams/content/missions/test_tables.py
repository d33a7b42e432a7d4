"""The faults and warnings of a pack's tables for drawing missions."""

import pytest

from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.content.missions.support import (
    PACK,
    card,
    only_fault,
    scenario,
    small_pack,
)


def tile(rows, *walls):
    return {"tiles": {"new": {"rows": rows.split(), "walls": list(walls)}}}


def objective(kind, **keys):
    return {"scenarios": {"new": scenario(1, {"kind": kind, **keys})}}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"levels": {"points": [0, 0]}}, "levels.points: should start at 0 and rise"),
        ({"levels": {"build": [2]}}, "levels.build: has 1 numbers; give it 2"),
        ({"scaling": {"tiles": [4]}}, "scaling.tiles: should have at least 4 items"),
        ({"scaling": {"groups": [1, 1, 1, 3]}}, "characters: a drawn mission needs 3 with"),
        (tile("... ... ..."), "tiles.new.rows: should be 4 rows of 4 squares"),
        (tile(".... ..?. .... ...."), "tiles.new.rows.1: unknown symbol '?' on c2"),
        (tile(".... .... .... ....", "d1-e1"), "tiles.new.walls.0: 'd1-e1' is off the map"),
        (tile(".... .... .... GG.."), "tiles.new.rows: an entrance needs 4 green points"),
        ({"tiles": {"door": {"rows": ["...."] * 4}}}, "tiles: has no entrance"),
        ({"scenarios": {"hunt": {"stage": 2}}}, "scenarios: has no card for stage 3"),
        (objective("rescue"), "objectives.0.place: is missing"),
        (objective("steal", place={}), "objectives.0.exit: is missing"),
        (objective("spawn-points", place={}), "a spawn-points objective has no place"),
        (objective("escort", place={}, exit={}), "an escort needs at least 2 checkpoints"),
        (objective("defeat", target="boss"), "unknown target 'boss'; use villain, henchmen, hero"),
        (objective("demolish", place={}), "objectives.0.target: is missing; use one of barrels"),
    ],
)
def test_tables_that_cannot_make_a_mission_are_refused(changes, fault):
    assert fault in only_fault(small_pack, **changes)


def test_sound_tables_have_no_warning():
    assert RULESET.content.warnings(PACK.values) == []


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        (tile("W#.. ##.W .... W..."), "tiles.new.rows: a1: cut off from the rest of the tile"),
        (tile("#### W..W .... W..."), "tiles.new.rows: its top side is solid"),
        (tile("W... .... .... GGGG"), "tiles.new.rows: white points this near"),
        ({"cards": {"new": card("cap", level=2)}}, "cards.new.level: no loadout can hold"),
        ({"cards": {"new": card("cap", build=6)}}, "cards.new.build: no loadout can hold"),
        ({"scaling": {"white_points": [1, 24, 1, 1]}}, "tiles: for a team of 2, no map can be"),
        ({"balance": {"characters": {"x": [0] * 4}}}, "balance.characters.x: is not among"),
    ],
)
def test_a_flaw_of_design_is_a_warning(changes, warning):
    found, *_ = RULESET.content.warnings(small_pack(**changes).values)
    assert found.warning
    assert str(found).startswith(warning)
