import io
import json
from random import Random

import numpy as np
import pytest

import fireteam
from fireteam.bots.coach.win_chances import WinChances
from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.weights_file import (
    built_in_network,
    parse_weights,
    weights_bytes,
)
from fireteam.engine.ruleset import MAIN_WEIGHTS
from fireteam.games import RULESETS
from tests.support import GAMES, run_fireteam

ARENA = RULESETS["arena"]


def built_in_bytes(name="arena"):
    return (RULESETS[name].folder / MAIN_WEIGHTS).read_bytes()


def changed(header=None, **arrays):
    """The built-in file, with other arrays or keys of its header. None drops an array."""
    old = dict(np.load(io.BytesIO(built_in_bytes())))
    old["header"] = json.dumps(json.loads(str(old["header"])) | (header or {}))
    file = io.BytesIO()
    np.savez_compressed(file, **{k: v for k, v in (old | arrays).items() if v is not None})
    return file.getvalue()


@pytest.mark.parametrize("name", GAMES)
def test_the_built_in_weights_are_small_and_are_written_back_exactly(name):
    ruleset = RULESETS[name]
    network = built_in_network(ruleset)
    twin = parse_weights(ruleset, weights_bytes(ruleset, network, {}), "twin.npz")
    assert all((twin.weights[key] == each).all() for key, each in network.weights.items())
    assert len(built_in_bytes(name)) < 1_000_000


def test_only_strike_teams_packs_with_the_basic_rules_have_the_other_network():
    ruleset = RULESETS["strike-teams"]
    chances = WinChances(ruleset)
    for pack, is_main in [
        ("standard", False),
        ("quick-start", True),
        ("campaign", True),
        ("clockwork", False),
    ]:
        position = fireteam.new_game(ruleset.id, pack).position
        network = built_in_network(ruleset, position)
        assert (network is built_in_network(ruleset)) == is_main
        [result] = LearnedEvaluator(ruleset.tactics, network).results([position], "heroes")
        assert chances.of(position, "heroes") == pytest.approx(result.score)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is damaged"),
        (lambda: b"extends = 'standard'", "is damaged"),
        (lambda: built_in_bytes()[:-200], "is damaged"),
        (lambda: changed(padding=np.zeros(10**7, np.int8)), "is damaged"),
        (lambda: changed(first=np.array([object()])), "is damaged"),
        (lambda: built_in_bytes("strike-teams"), "for strike-teams, and cannot play arena"),
        (lambda: changed({"format": 2}), "format 2, not 1"),
        (lambda: changed({"inputs": {"position": ["luck"]}}), "other inputs"),
        (lambda: changed(first=None), "wrong shape"),
        (lambda: changed(output_bias=np.zeros(4, "<i2")), "wrong shape"),
        (lambda: changed(output_bias=np.full(3, np.nan)), "wrong shape"),
        (lambda: changed(output_bias=np.full(3, -32768, "<i2")), "wrong shape or size"),
    ],
)
def test_a_bad_file_is_refused_by_name(content, cause):
    with pytest.raises(fireteam.BadFile, match=rf"^mine\.npz: .*{cause}"):
        parse_weights(ARENA, content(), "mine.npz")


def test_a_changed_byte_is_refused_or_changes_no_weight():
    rng, sound = Random(0), built_in_network(ARENA).weights
    refused = 0
    for _ in range(300):
        content = bytearray(built_in_bytes())
        # The ends of a zip file hold its structure.
        content[rng.choice([rng.randrange(len(content)), rng.randrange(-600, 100)])] ^= 255
        try:
            weights = parse_weights(ARENA, bytes(content), "mine.npz").weights
        except fireteam.BadFile:
            refused += 1
        else:
            assert all((weights[key] == each).all() for key, each in sound.items())
    assert refused > 150


@pytest.mark.parametrize("content", [None, b"no weights", "strike-teams"])
def test_a_command_names_the_file_and_plays_no_game(content, tmp_path):
    if content is not None:
        raw = built_in_bytes(content) if isinstance(content, str) else content
        (tmp_path / "mine.npz").write_bytes(raw)
    done = run_fireteam("simulate", "arena", "--bots", "veteran@mine.npz", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "mine.npz: " in done.stderr
