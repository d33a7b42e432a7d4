"""A comparison is checked with a stronger bot, and by default plays until its answer is clear."""

from dataclasses import replace

import pytest

import fireteam
from fireteam.games import RULESETS
from fireteam.lab.comparison.results import Comparison
from fireteam.lab.matches.study_defaults import study_defaults
from tests.lab.support import Midway, duel, made_up


def compared(main, check):
    """RED's wins in 1,000 games and in 200 of the check, after scoring a half in both."""
    before = made_up(500, 500, check=made_up(100, 100, bot="elite"))
    checked = made_up(check, 200 - check, bot="elite", seed=1)
    return Comparison(before, made_up(main, 1000 - main, check=checked, seed=1))


@pytest.mark.parametrize(
    ("main", "check", "differs", "verdict"),
    [
        (
            420,
            94,
            True,
            "The second pack shifts the balance towards BLU by 8.0 points, and by 3.0 with elite.",
        ),
        (510, 96, False, "No difference was found, to within"),
        (
            280,
            98,
            False,
            "The answer depends on skill: the second pack changes the score of RED by -22.0 "
            "points with veteran, but by -1.0 with elite.",
        ),
        (
            560,
            98,
            False,
            "Not confirmed: the second pack changes the score of RED by +6.0 points with veteran, "
            "but by -1.0 with elite. More games may settle it.",
        ),
    ],
)
def test_the_verdict_rests_on_both_bots(main, check, differs, verdict):
    found = compared(main, check)
    assert found.differs == differs
    assert found.verdict.startswith(verdict)
    assert found.to_json()["check"]["difference"]["value"] == pytest.approx(check / 200 - 0.5)
    for text in (str(found), found.html()):
        assert str(found.check.difference) in text


def test_only_two_clear_answers_end_a_comparison_early():
    assert compared(700, 140).is_settled
    assert not any(compared(*wins).is_settled for wins in [(700, 105), (505, 140), (700, 60)])


@pytest.fixture
def run(tmp_path, monkeypatch):
    few = replace(study_defaults(RULESETS["arena"]), compared_games=160)
    monkeypatch.setattr("fireteam.lab.comparison.compare.study_defaults", lambda _: few)
    weak = duel(tmp_path, 2)

    def run(health, **settings):
        usual = {"check_with": "rookie", "check_games": 80, "workers": 1}
        after = duel(tmp_path, health, "after.toml", "After")
        return fireteam.compare("arena", weak, after, **usual | settings)

    return run


def test_a_plain_change_stops_at_the_first_look_with_a_wider_interval(run):
    early, fixed = run(60), run(60, games=40, check_games=20)
    assert (early.differs, early.after.games, early.check.after.games) == (True, 40, 20)
    assert early.difference.value == fixed.difference.value
    assert early.difference.low < fixed.difference.low


def test_a_copy_plays_every_look_alike_with_any_workers_and_after_an_interruption(run, tmp_path):
    whole = run(2)
    assert (whole.differs, whole.agreement, whole.after.games) == (False, "confirmed", 160)
    assert whole.after.tally == run(2, games=160, check_games=0, check_with=None).after.tally
    midway, folder = Midway(after=130), tmp_path / "runs"
    with pytest.raises(fireteam.Cancelled):
        run(2, resume=folder, progress=midway, cancelled=lambda: midway.reached)
    counts = []
    resumed = run(2, resume=folder, workers=2, progress=lambda *count: counts.append(count))
    assert 130 < resumed.resumed < 480
    assert resumed.to_json() == whole.to_json()
    assert counts[-1] == (480, 480)
