"""Users' control characters never reach a terminal through a message."""

import pickle

import pytest

import fireteam
from fireteam.files.game_files import parse_game_file
from fireteam.files.judging import verdict_on
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS

CLEAR = r"\u001b[2J\u009b\u202e"
SHOWN = r"\x1b[2j\x9b\u202e"
UNITS = "units = { red-scout = [1, 1], blu-scout = [9, 1] }"


def judge(text, name):
    file = parse_game_file(text, name, RULESETS, None)
    problems = verdict_on(file).problems
    file.game()
    return problems


def test_a_path_in_extends_is_escaped(tmp_path):
    (tmp_path / "mine.toml").write_text(f'game = "arena"\nextends = "{CLEAR}\\nx.toml"')
    with pytest.raises(fireteam.BadFile) as refused:
        load_pack(RULESETS["arena"], tmp_path / "mine.toml")
    assert rf"{SHOWN}\nx.toml: cannot be read" in str(refused.value).lower()


@pytest.mark.parametrize(
    "line",
    [
        f'"{CLEAR}" = 1',
        f'"{CLEAR}" = 0x{"f" * 20}',
        f'content = {{ extends = "reference", game = "{CLEAR}" }}',
        f'expect = {{ "{CLEAR}" = 1 }}',
        f'steps = ["{CLEAR}"]',
    ],
)
def test_a_key_or_value_in_a_game_file_is_escaped(line):
    with pytest.raises(fireteam.BadFile) as refused:
        judge(f'game = "arena"\n{line}', "a\ab.toml")
    message = str(pickle.loads(pickle.dumps(refused.value)))
    assert message.isprintable()
    assert message.startswith(r"a\x07b.toml: ")
    assert SHOWN in message.lower()


def test_an_unmet_expectation_is_escaped():
    text = f'game = "arena"\nposition.{UNITS}\nexpect.health."{CLEAR}" = 1'
    problems = judge(text, "mine.toml")
    assert problems == [f"health.{SHOWN} should be 1, but is absent"]


def test_any_error_keeps_its_lines_and_its_letters():
    assert str(fireteam.FireteamError("é\u200c\x1b\nb")) == "é\u200c\\x1b\nb"
    assert fireteam.IllegalStep("A1", "a\x1b").message == r"a\x1b"
