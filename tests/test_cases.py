"""The rules' cases: game files that say what should come of them."""

import json
import os

import pytest

from fireteam.engine.compilation import is_compiled
from fireteam.files.judging import verdict_on
from fireteam.games.start_or_load import read_game_file
from tests.support import ROOT, run_fireteam

CASES = sorted((ROOT / "tests" / "cases").glob("*/*.toml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_does_what_it_expects(path):
    file = read_game_file(path)
    assert file.expect
    assert verdict_on(file).problems == []


def test_the_interpreted_engine_judges_every_case_as_this_one_does():
    source = {**os.environ, "PYTHONPATH": str(ROOT / "src")}
    assert "interpreted" in run_fireteam("--version", env=source).stdout
    judged = run_fireteam("judge", "--json", *CASES, env=source)
    here = [json.dumps(verdict_on(read_game_file(path)).to_json()) for path in CASES]
    assert len(here) > 100
    assert judged.stdout.splitlines() == here
    assert judged.returncode == 0


def test_the_engine_is_in_the_form_that_the_build_was_asked_for():
    asked = os.environ.get("FIRETEAM_COMPILE")
    if asked is None:
        pytest.skip("FIRETEAM_COMPILE is not set, so either form will do")
    assert is_compiled() == (asked == "1")
