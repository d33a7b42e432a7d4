import pytest

import fireteam
from fireteam.engine.errors import BadFile
from tests.games.strike_teams.support import (
    DUMMY,
    OPEN,
    pack,
    scene,
)

CARD = {"name": "Trick", "owner": "cap"}
HIT = {"reach": "melee", "strength": 1}


def faults(start):
    with pytest.raises(BadFile) as caught:
        start()
    return {fault.key: fault.message for fault in caught.value.faults}


def stage(**objective):
    return {"tutorial": {"stages": [{"name": "Stage", "objectives": [objective]}]}}


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"cards": {"trick": CARD}}, "cards.trick", "has no effect"),
        (
            {"cards": {"hurl-shield": {"owner": "cpa"}}},
            "cards.hurl-shield.owner",
            "did you mean 'cap'",
        ),
        (
            {"cards": {"hurl-shield": {"defend": {"armor": 1}}}},
            "cards.hurl-shield.defend",
            "timing is action",
        ),
        ({"cards": {"iron-armor": {"cost": 1}}}, "cards.iron-armor.cost", "no cost"),
        ({"cards": {"jet-boots": {"push": {}}}}, "cards.jet-boots.push", "add an attack"),
        (
            {"cards": {"hurl-shield": {"heal": {"wounds": 1, "range": 1}}}},
            "cards.hurl-shield.heal.range",
            "only its user",
        ),
        ({"cards": {"c3": {**CARD, "attack": HIT}}}, "cards.c3", "name of a square"),
        (
            {"cards": {"hydra-2": {**CARD, "attack": HIT}}},
            "cards.hydra-2",
            "used by characters.hydra",
        ),
        (
            {"cards": {"dodge": {**CARD, "attack": HIT}}},
            "characters.cap.reaction.id",
            "used by cards.dodge",
        ),
        ({"characters": {"cap": {"figures": 2}}}, "characters.cap.figures", "has one figure"),
        ({"characters": {"hydra": {"figures": 7}}}, "maps.warehouse.rows", "add 1 more W"),
        (
            {"characters": {f"hero-{n}": {**DUMMY, "role": "hero"} for n in "abc"}},
            "characters",
            "has 5 heroes",
        ),
        ({"objects": {"crate": {"symbol": "W"}}}, "objects.crate.symbol", "already has a meaning"),
        (
            {"missions": stage(kind="defeat", target="hidra")},
            "missions.tutorial.stages.0.objectives.0.target",
            "hydra",
        ),
        (
            {"missions": stage(kind="demolish")},
            "missions.tutorial.stages.0.objectives.0.target",
            "is missing",
        ),
        (
            {"missions": {"tutorial": {"characters": ["cap"]}}},
            "missions.tutorial.characters",
            "0 figures",
        ),
    ],
)
def test_an_unplayable_pack_is_refused_with_its_key_and_fix(changes, key, words):
    assert words in faults(lambda: pack(**changes))[key]


@pytest.mark.parametrize(
    ("start", "key", "words"),
    [
        ({"rows": [*OPEN, "..."]}, "map.rows.6", "make it 8"),
        ({"rows": ["G" * 65]}, "map.rows.0", "limit is 1 to 64"),
        ({"rows": [*OPEN, "?......."]}, "map.rows.6", "unknown symbol '?' on a7"),
        ({"rows": ["........"] * 6}, "map.rows", "no green point"),
        ({"walls": ["a1-b2"]}, "map.walls.0", "share an edge"),
        ({"walls": ["h1-i1"]}, "map.walls.0", "off the map"),
        ({"figures": "hydra-1 a1"}, "position.figures.hydra-1", "cap already stands on a1"),
        ({"figures": "hydra-7 b1"}, "position.figures.hydra-7", "unknown figure"),
        ({"figures": "cap i1"}, "position.figures.cap", "from a1 to h6"),
        ({"rows": ["#G......", *OPEN[1:]]}, "position.figures.cap", "is solid"),
        ({"wounds": {"cap": 14}}, "position.wounds.cap", "less than 14"),
        ({"wounds": {"hydra-1": 1}}, "position.wounds.hydra-1", "not on the map"),
        ({"ap": {"hydra-1": 1}}, "position.ap.hydra-1", "did you mean 'hydra'"),
        ({"round": 5}, "position.round", "at most 4"),
        ({"options": {"wall_corner_block": True}}, "options.wall_corner_block", "did you mean"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_key_and_fix(start, key, words):
    assert words in faults(lambda: scene(**{"figures": "", **start}))[key]


def test_a_map_as_people_type_it_reads_the_same_as_a_clean_one():
    typed = scene("cap A2, iron-man b2", rows=["g B . .", " . . C w"], walls=["A1 - b1"])
    assert str(typed) == str(scene("cap a2, iron-man b2", rows=["Gb..", "..cW"], walls=["a1-b1"]))


def test_a_mission_can_leave_characters_out():
    solo = pack(missions={"tutorial": {"characters": ["hydra", "iron-man"]}})
    assert fireteam.new_game("strike-teams", solo).seats() == ["heroes", "mastermind", "iron-man"]


def test_a_card_shared_with_an_unknown_character_is_refused():
    found = faults(lambda: pack(cards={"jet-boots": {"shared_with": ["cpa"]}}))
    assert "did you mean 'cap'" in found["cards.jet-boots.shared_with.0"]
