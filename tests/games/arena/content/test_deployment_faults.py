"""A game in which a side could not deploy is refused, unless it was saved."""

import pickle
from random import Random

import pytest

import fireteam
from fireteam.files.toml_writing import toml_text
from fireteam.games.arena.content.warnings import warnings
from tests.games.arena.support import box, pack_with

CORNER, WHOLE = box(0, 0, 3, 2), box(0, 0, 24, 12)


def plan(red, blu):
    return {"size": [24, 12], "spawns": {"red": red, "blu": blu}}


@pytest.mark.parametrize("red", [CORNER, WHOLE, box(1, 0, 6, 2)])
def test_a_pack_whose_first_side_can_crowd_out_the_second_is_refused(red):
    with pytest.raises(fireteam.BadFile) as refused:
        pack_with(maps={"cramped": plan(red, CORNER)})
    [fault] = refused.value.faults
    assert fault.key == "maps.cramped.spawns.blu"
    assert "overlap, so if RED deploys first it can leave BLU room for" in fault.message


@pytest.mark.parametrize(
    ("red", "blu"),
    [
        (WHOLE, WHOLE),
        (CORNER, box(3, 0, 6, 2)),
        (box(0, 0, 5, 4), box(4, 0, 9, 4)),
        (CORNER, WHOLE),
    ],
)
def test_areas_may_touch_or_overlap_if_both_sides_can_deploy(red, blu):
    game = fireteam.new_game("arena", pack_with(maps={"shared": plan(red, blu)}))
    rng = Random(1)
    for _ in range(10):
        game.play(rng.choice(game.choices()))
    assert game.position.turns() == 1


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"map": plan(CORNER, CORNER)}, "map.spawns.blu: the areas overlap"),
        ({"map": plan(CORNER, WHOLE), "first": "blu"}, "map.spawns.red: the areas overlap"),
        ({"map": plan(box(0, 0, 2, 2), WHOLE)}, "map.spawns.red: it is too small"),
        ({"map": plan(CORNER, box(30, 0, 40, 9))}, "map.spawns.blu: .* room for 0 of 5"),
        ({"map": {**plan(CORNER, WHOLE), "terrain": [CORNER]}}, "red: .* room for 0 of 5"),
    ],
)
def test_a_new_game_on_such_a_map_of_its_own_is_refused(keys, cause):
    with pytest.raises(fireteam.BadFile, match=cause):
        fireteam.new_game("arena", "reference", **keys)
    with pytest.raises(fireteam.BadFile, match=cause):
        fireteam.loads(toml_text({"game": "arena", **keys}))


def test_a_crowded_map_that_is_not_the_default_spoils_only_its_own_games():
    pack = pack_with(maps={"yard": {}, "cramped": plan(CORNER, CORNER)})
    assert fireteam.new_game("arena", pack).waiting == "red"
    assert any("the areas overlap" in fault.message for fault in warnings(pack.values))
    with pytest.raises(fireteam.BadFile, match=r"maps\.cramped\.spawns\.blu: the areas overlap"):
        fireteam.new_game("arena", pack, map="cramped")


@pytest.mark.parametrize(
    "stored",
    [
        {"content": {"extends": "reference", "maps": {"cramped": plan(CORNER, CORNER)}}},
        {"content": {"extends": "reference"}, "map": plan(box(0, 0, 1, 1), CORNER)},
        {"steps": ["place red-scout 0.5,0.5"], "map": plan(CORNER, CORNER)},
    ],
)
def test_a_saved_game_on_such_a_map_opens_and_can_be_resigned(stored):
    game = pickle.loads(pickle.dumps(fireteam.loads(toml_text({"game": "arena", **stored}))))
    game.play("resign blu")
    assert fireteam.loads(game.dumps()).winner == "red"


def test_on_every_overlapping_map_that_is_accepted_both_sides_bots_deploy():
    rng, accepted = Random(2), 0

    def area():
        left, top = rng.choice([0, 0.5, 1, 2]), rng.choice([0, 0.3, 1])
        return box(
            left, top, left + rng.choice([3.7, 4, 5, 6, 7]), top + rng.choice([2.5, 3, 4, 5])
        )

    for _ in range(16):
        try:
            opening = fireteam.new_game("arena", "reference", map=plan(area(), area()))
        except fireteam.BadFile:
            continue
        accepted += 1
        for name in ["random", "rookie", "veteran"] * 3:
            game = opening.copy()
            for _ in range(10):
                game.play(fireteam.bot_named(name).seated(game.waiting, rng).choose(game))
            assert game.position.turns() == 1
    assert accepted > 3
