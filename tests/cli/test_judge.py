import json

import pytest
from typer.testing import CliRunner

from fireteam.cli.main import app

SCENE = """\
game = "arena"
pack = "reference"
steps = [{steps}]
map = {{ size = [36, 24], terrain = [[[10, 0], [11, 0], [11, 24], [10, 24]]] }}
position = {{ turn = "red", units = {{ red-sniper = [2, 2], blu-scout = [20, 2] }} }}
"""
LEGAL = SCENE.format(steps='"end"')
ILLEGAL = SCENE.format(steps='"end", "end", "attack red-sniper blu-scout"')


@pytest.fixture
def judge(tmp_path):
    def judge(*texts, flags=()):
        paths = [tmp_path / f"{number}.toml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return CliRunner().invoke(app, ["judge", *map(str, paths), *flags])

    return judge


def test_a_legal_file_passes(judge):
    result = judge(LEGAL)
    assert result.exit_code == 0
    assert result.stdout.endswith("0.toml: 1 legal step; waiting for blu\n")


def test_the_first_illegal_step_is_explained(judge):
    result = judge(LEGAL, ILLEGAL)
    assert result.exit_code == 1
    assert "step 3, 'attack red-sniper blu-scout', is refused\n  A8: " in result.stdout


def test_an_unreadable_file_does_not_stop_the_others(judge):
    result = judge("game = 3", ILLEGAL, flags=["--json"])
    unreadable, illegal = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 2
    assert set(unreadable) == {"file", "error"}
    assert (illegal["refused"]["step"], illegal["refused"]["rule"]) == (3, "A8")
    assert illegal["state"]["waiting"] == "red"


@pytest.mark.parametrize(
    ("text", "expect", "code", "said"),
    [
        (ILLEGAL, 'refused = 3, rule = ["a7", "a8"]', 0, "as expected"),
        (ILLEGAL, 'refused = 3, rule = ["A7"]', 1, "should cite A7, not A8"),
        (ILLEGAL, "refused = 2", 1, "step 2 should be refused"),
        (LEGAL, "refused = 1", 1, "step 1 should be refused"),
        (LEGAL, 'health.blu-scout = 13.0, absent = ["red-pyro"], turn = "BLU"', 0, "as expected"),
        (LEGAL, "health.blu-scout = 12", 1, "health.blu-scout should be 12, but is 13"),
        (LEGAL, 'absent = ["blu-scout"]', 1, "blu-scout should be gone"),
        (LEGAL, 'absent = ["blu-scuot"]', 2, "did you mean 'blu-scout'?"),
        (LEGAL, 'rule = ["A8"]', 1, "but every step is legal"),
        (LEGAL, "format = 1", 2, "move its line above"),
        (LEGAL, "helth = 1", 2, "did you mean 'health'?"),
    ],
)
def test_a_file_is_held_to_what_it_expects(judge, text, expect, code, said):
    result = judge(f"{text}expect = {{ {expect} }}")
    assert result.exit_code == code
    assert said in result.output
