"""Whatever is typed, a parser gives a result or a clear error."""

import contextlib
import copy
import datetime
import tomllib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fireteam
from fireteam.files.game_files import parse_game_file
from fireteam.files.judging import verdict_on
from fireteam.files.packs import load_pack, pack_from_data
from fireteam.files.toml_reading import with_normalized_keys
from fireteam.files.toml_writing import toml_text
from fireteam.games import RULESETS
from tests.support import GAMES, PACKS, ROOT, game_after

ODD_WORDS = [
    *["", "0", "-1", "7", "4.0", "1e9", "nan", "inf", "9" * 400, "²", "٣", "\x00", "\ud800"],
    *["a0", "a99", "zz1", "zzzzzzzzzzzzzzzz9", "1,", ",", "1,2,3", "-5,2", "1.234,5", "1e308,1"],
    *["cp=", "cp=-1", "cp=99", "cp=1", "steady", "rest", "resign", "roll", "fire", "pass", "jump"],
]
ODD_VALUES = [
    *[0, -1, 1, 3, 2.5, 20, 64, 10**18, 1e308, float("nan"), True, datetime.date(2000, 1, 1)],
    *["", "x", "cap", "red", "a1", "a1-a3", "G", "red-scout", "\x1b[2J"],
    *[[], [[]], [0, 0], [1e9, 1], ["x"], [[0, 0], [0, 0], [0, 0]], {}, {"x": 1}],
]


@cache
def positions(name):
    return [game_after(name, steps) for steps in (0, 3, 11, 14, 25, 40)]


@cache
def case_tables():
    paths = sorted((ROOT / "tests" / "cases").glob("*/*.toml"))
    return [tomllib.loads(path.read_text()) for path in paths]


def damaged(draw, table):
    """A copy of the table with one value, at any depth, dropped or replaced."""
    table = node = copy.deepcopy(table)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and draw(st.integers(0, 5))):
            break
        node = node[key]
    if draw(st.integers(0, 5)):
        node[key] = draw(st.sampled_from(ODD_VALUES))
    else:
        del node[key]
    return table


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=500)
@given(data=st.data())
def test_a_mangled_step_is_played_or_refused(name, data):
    game = data.draw(st.sampled_from(positions(name))).copy()
    words = str(data.draw(st.sampled_from(game.choices()))).split()
    others = st.sampled_from([*ODD_WORDS, *game.position.names(), *words]) | st.text(max_size=5)
    start = data.draw(st.integers(0, len(words)))
    words[start : start + data.draw(st.integers(0, 2))] = data.draw(st.lists(others, max_size=2))
    before = game.state()
    try:
        game.play(" ".join(words))
    except fireteam.IllegalStep:
        assert game.state() == before


@settings(max_examples=400)
@given(data=st.data())
def test_a_mangled_game_file_is_judged_or_refused(data):
    table = damaged(data.draw, data.draw(st.sampled_from(case_tables())))
    with contextlib.suppress(fireteam.BadFile):
        verdict = verdict_on(parse_game_file(toml_text(table), "case", RULESETS, None))
        assert bool(verdict.game.choices()) == (verdict.game.winner is None)


@pytest.mark.parametrize(("name", "pack"), PACKS)
@settings(max_examples=60)
@given(data=st.data())
def test_a_mangled_pack_is_refused_or_can_be_played(name, pack, data):
    table = damaged(data.draw, load_pack(RULESETS[name], pack).flattened())
    try:
        mangled = pack_from_data(RULESETS[name], with_normalized_keys(table, "mine"), "mine")
    except fireteam.BadFile as error:
        assert all(fault.file and fault.message for fault in error.faults)  # noqa: PT017
    else:
        assert len(game_after(name, 12, mangled).steps) > 0
