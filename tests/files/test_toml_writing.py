"""Whatever Fireteam writes, it can read."""

import pickle
import tomllib
import tracemalloc
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fireteam
from fireteam.engine import limits
from fireteam.files.packs import load_pack, pack_from_data
from fireteam.files.toml_writing import pack_text, toml_text
from fireteam.games import RULESETS
from fireteam.games.start_or_load import read_game_file
from tests import heavy
from tests.support import PACKS, maps_of

ARENA, STRIKE = RULESETS["arena"], RULESETS["strike-teams"]
ENDLESS = {
    "map": {"size": [200, 200]},
    "options": {"quiet_turns": 0, "chain_criticals": True},
    "position": {"units": {"red-heavy": [150.11, 150.11], "blu-heavy": [155.11, 150.11]}},
}
_SCALARS = st.booleans() | st.integers(-9, 9) | st.floats(allow_nan=False) | st.text()
_VALUES = st.recursive(
    _SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8
)


@given(st.dictionaries(st.text(), _VALUES, max_size=3), st.booleans())
def test_any_tables_read_back_as_they_were_written(data, compact):
    assert tomllib.loads(toml_text(data, compact)) == data


def scene(game):
    return game.ruleset.previews.scene(game.position, game.setup.pack)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_a_saved_game_carries_one_map_and_shows_the_same_cards_and_marks(name, pack):
    for map_id in maps_of(name, pack):
        game = fireteam.new_game(name, pack, map=map_id)
        content = tomllib.loads(game.dumps())["content"]
        assert list(content["maps"]) == [map_id]
        twin = fireteam.loads(game.dumps())
        assert (scene(twin), str(twin), twin.dumps()) == (scene(game), str(game), game.dumps())


def test_a_saved_game_leaves_out_other_missions_and_those_who_take_no_part():
    duel = {"name": "Duel", "characters": ["cap", "hydra"], "stages": [{"name": "Fight"}]}
    missions = {"tutorial": {}, "duel": duel}
    pack = pack_from_data(STRIKE, {"extends": "reference", "missions": missions}, "mine")
    game = fireteam.new_game("strike-teams", pack, mission=" DUEL", map={"rows": ["G.WWWWWW"]})
    content = tomllib.loads(game.dumps())["content"]
    assert (list(content["missions"]), content["maps"]) == (["duel"], {})
    assert list(content["characters"]) == ["cap", "hydra"]
    assert {card["owner"] for card in content["cards"].values()} == {"cap", "hydra"}
    assert "characters.cap.health" in content["rulebook"]
    assert not [mark for mark in content["rulebook"] if "iron" in mark or "tutorial" in mark]
    twin = fireteam.loads(game.dumps())
    assert scene(pickle.loads(pickle.dumps(twin))) == scene(game)


def test_a_mark_on_a_value_left_at_its_default_is_kept():
    marked = {"extends": "reference", "rulebook": ["characters.cap.attack.range", "nothing"]}
    game = fireteam.new_game("strike-teams", pack_from_data(STRIKE, marked, "mine"))
    marks = fireteam.loads(game.dumps()).setup.pack.rulebook
    assert ("characters.cap.attack.range" in marks, "nothing" in marks) == (True, False)


def test_padding_and_repeats_in_a_set_up_are_not_saved():
    padded = {"extends": "reference", "classes": {"scout": {"name": "Scout" + " " * 99_999}}}
    position = {**ENDLESS["position"], "burning": ["blu-heavy"] * 99_999}
    pack = pack_from_data(ARENA, padded, "mine")
    game = fireteam.new_game("arena", pack, map=ENDLESS["map"], position=position)
    assert len(game.dumps()) < 3000
    assert fireteam.loads(game.dumps()).state() == game.state()


@pytest.mark.parametrize("stem", ["my\x1bpack", " ", "caf\udce9"])
def test_a_pack_named_after_an_odd_file_gives_a_game_that_reads_back(stem):
    game = fireteam.new_game(
        "arena", pack_from_data(ARENA, {"extends": "reference"}, stem + ".toml")
    )
    assert fireteam.loads(game.dumps().encode()).state() == game.state()


def test_a_pack_needs_a_map():
    with pytest.raises(fireteam.BadFile, match="maps: is empty; add a map"):
        pack_from_data(ARENA, {"extends": "reference", "remove": ["maps.yard"]}, "mine")


@pytest.fixture(scope="module")
def many_maps(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "many.toml"
    path.write_text(heavy.many_maps_pack())
    return load_pack(ARENA, path)


def test_a_game_on_one_of_99_large_maps_is_small_to_write(many_maps):
    game = fireteam.new_game("arena", many_maps, map="posts-50")
    game.play(game.choices()[0])
    tracemalloc.start()
    text = game.dumps()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(text) < 60_000, peak < 10_000_000) == (True, True)
    twin = fireteam.loads(text)
    assert (twin.state(), scene(twin)) == (game.state(), scene(game))


def test_a_file_that_carries_all_99_maps_opens(many_maps):
    text = toml_text({"game": "arena", "map": "posts-98", "content": many_maps.flattened()})
    assert len(text) > limits.FILE_BYTES
    assert fireteam.loads(text).waiting == "red"


def test_a_whole_pack_is_written_within_the_limit_or_refused(many_maps):
    whole = many_maps.flattened()
    assert len(pack_text(whole)) <= limits.FILE_BYTES < len(toml_text(whole))
    with pytest.raises(fireteam.FireteamError, match="larger than the limit of 4 MB"):
        pack_text({**whole, "description": "x" * 1_000_000})


def saved_with_entropy(game, path):
    """As a server writes it, when every step came with all the entropy that it may."""
    steps = [str(step) for step in game.steps]
    entropy = dict.fromkeys(range(1, len(steps) + 1), "f" * 32)
    path.write_text(game.setup.game_file(steps, {"dice": {"entropy": entropy}}))
    return path


def test_the_last_step_gets_its_rolls_and_then_a_side_can_only_resign(tmp_path):
    game = fireteam.new_game("arena", "reference", **ENDLESS)
    end = game.parse("end")
    for _ in range(limits.STEPS - 1):
        game.play(end)
    game.play("attack blu-heavy red-heavy")
    settled = game.copy()
    settled.play("roll 1 1 1 1")
    game.play("roll 6 1 1 1")
    for _ in range(limits.LATE_ROLLS - 1):
        game.play("roll 6")
    for stopped, step in [(settled, "end"), (game, "roll 6")]:
        before = stopped.state()
        with pytest.raises(fireteam.IllegalStep, match="limit of 100,000 steps"):
            stopped.play(step)
        assert stopped.state() == before
        stopped.play("resign red")
    path = saved_with_entropy(game, tmp_path / "long.toml")
    assert path.stat().st_size > limits.FILE_BYTES
    twin = fireteam.load(path)
    assert (twin.winner, len(twin.steps)) == ("blu", limits.STEPS + limits.LATE_ROLLS + 1)


def test_a_game_of_long_steps_stops_while_its_file_can_be_read(tmp_path):
    position = {"units": {"red-scout": [150.11, 150.11], "blu-pyro": [1, 1]}}
    game = fireteam.new_game("arena", "reference", **{**ENDLESS, "position": position})
    pacing = "move red-scout" + " 150.11,150.12 150.11,150.11" * 32
    steps = cycle([game.parse(step) for step in (pacing, "end", "end")])
    letters = 0
    while letters < limits.GAME_LETTERS:
        letters += len(str(game.play(next(steps))))
    with pytest.raises(fireteam.IllegalStep, match="limit of 8,000,000 characters"):
        game.play(next(steps))
    game.play("resign blu")
    file = read_game_file(saved_with_entropy(game, tmp_path / "long.toml"))
    assert limits.GAME_LETTERS <= sum(map(len, file.steps)) < limits.GAME_LETTERS + 1000


def test_the_limits_on_a_game_leave_room_for_its_set_up():
    steps = limits.STEPS + limits.LATE_ROLLS + 1
    layout = len(f'    "",\n{steps} = "{"f" * 32}"\n')
    late = limits.STEP_LETTERS + limits.LATE_ROLLS * len("roll" + " 6" * limits.DICE)
    assert limits.GAME_FILE_BYTES - limits.GAME_LETTERS - late - steps * layout > 3_000_000
