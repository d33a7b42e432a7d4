"""A bot's file of weights is an input of the run, as a pack is."""

import pytest

import fireteam
from fireteam.bots.evaluation.weights_file import built_in_network, weights_bytes
from fireteam.games import RULESETS
from fireteam.lab.matches import checkpoints
from tests.lab.support import Midway, duel
from tests.support import run_fireteam

ARENA = RULESETS["arena"]


def write_weights(path, note=""):
    path.write_bytes(weights_bytes(ARENA, built_in_network(ARENA), {"note": note}))
    return path


@pytest.fixture
def run(tmp_path):
    bots = f"veteran@{write_weights(tmp_path / 'mine.npz')}"
    usual = {"pack": duel(tmp_path), "workers": 1, "resume": tmp_path / "runs"}
    return lambda **settings: fireteam.simulate("arena", bots, 8, **usual | settings)


def test_the_check_plays_with_the_same_weights(run):
    results = run()
    assert results.check.match.bots[0].weights == results.match.bots[0].weights
    assert results.check.bots[0].endswith("mine.npz")


@pytest.mark.parametrize("note", ["", "trained again"])
def test_a_run_resumes_only_with_the_weights_that_it_began_with(run, tmp_path, note):
    midway = Midway()
    with pytest.raises(fireteam.Cancelled):
        run(progress=midway, cancelled=lambda: midway.reached)
    if note:
        write_weights(tmp_path / "mine.npz", note)
    assert (run().resumed == 0) == bool(note)


def test_built_in_weights_are_part_of_what_saved_progress_rests_on(tmp_path, monkeypatch):
    monkeypatch.setattr(fireteam, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / "games").mkdir()
    digests = set()
    for content in (b"old", b"new"):
        (tmp_path / "games" / "weights.npz").write_bytes(content)
        digests.add(checkpoints._source.__wrapped__())
    assert len(digests) == 2


def test_no_output_replaces_the_weights(run, tmp_path):
    with pytest.raises(fireteam.BadFile, match="this run reads it"):
        run().save_csv(tmp_path / "mine.npz")
    options = ("--check-with", "veteran@mine.npz", "--csv", "mine.npz", "--fresh")
    assert "reads it" in run_fireteam("simulate", "arena", *options, cwd=tmp_path).stderr


@pytest.mark.parametrize(
    "study",
    [
        lambda bad, **rest: fireteam.simulate("arena", check_with=bad, **rest),
        lambda bad, **rest: fireteam.compare(
            "arena", "standard", "reference", check_with=bad, **rest
        ),
        lambda bad, **rest: fireteam.tune("arena", {"base": (1, 1.1)}, check_with=bad, **rest),
        lambda bad, **rest: fireteam.tournament("arena", ["random", "rookie", bad], **rest),
    ],
)
def test_a_bad_file_is_refused_by_name_before_the_first_game(tmp_path, study):
    (tmp_path / "bad.npz").write_text("not weights")
    with pytest.raises(fireteam.BadFile, match=r"bad\.npz.*damaged"):
        study(f"veteran@{tmp_path / 'bad.npz'}", workers=1, cancelled=lambda: True)
