"""Each example, in a short form. tests/server runs the HTTP bot."""

import json
import re
import subprocess
import sys

import fireteam
from tests.support import ROOT, run_fireteam

EXAMPLES = ROOT / "examples"


def percentages(script, *arguments):
    """The first percentage on each line that the script prints."""
    command = [sys.executable, EXAMPLES / script, *map(str, arguments)]
    said = subprocess.check_output(command, text=True)
    return [float(number) for number in re.findall(r"^.*?([\d.]+)%", said, re.MULTILINE)]


def test_the_greedy_bot_beats_random_without_a_fallback():
    bots = f"{EXAMPLES / 'greedy_bot.py'}:Greedy,random"
    done = run_fireteam("simulate", "arena", "--bots", bots, "--games", 4, "--swap", "--json")
    results = json.loads(done.stdout)
    assert results["score"] > 0.5
    assert results["fallbacks"] == 0


def test_the_custom_pack_is_sound_and_has_two_heavies_a_side():
    pack = EXAMPLES / "heavy_metal.toml"
    assert run_fireteam("pack", "check", pack).returncode == 0
    assert "blu-heavy-2" in fireteam.new_game("arena", pack).position.roster()


def test_the_study_finds_that_hydras_income_hurts_the_heroes():
    poor, _, rich = percentages("balance_study.py", 30)
    assert poor > rich


def test_the_learner_soon_beats_random():
    assert percentages("learner.py", 60, 20)[-1] > 70
