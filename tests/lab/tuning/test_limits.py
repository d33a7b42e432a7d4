"""Tuning keeps limits on draws and length, and its verdict is checked."""

from dataclasses import replace

import pytest

import fireteam
from fireteam.lab.tuning.parameters import Parameter
from fireteam.lab.tuning.results import Tuning
from fireteam.lab.tuning.surrogate import SurrogateModel, length_constraint
from fireteam.lab.tuning.trials import Limits, trial_of
from tests.lab.support import duel, made_up


def tuning_of(fresh, limits=None):
    pack, trial = fresh.setup.pack, trial_of({}, 0, [fresh], "red")
    return Tuning(pack, pack, [], "red", 0.5, 0.05, limits or Limits(), [trial], trial, fresh)


@pytest.mark.parametrize(
    ("fresh", "check", "reached", "words"),
    [
        ((470, 430), (160, 140), True, "is met"),
        ((470, 430), (168, 132), True, "is met"),
        ((490, 410), (176, 124), False, "is not confirmed: the score is 54.4% with veteran, but"),
        ((450, 450), (210, 90), False, "is met depends on skill: the score is 50.0% with veteran"),
        ((630, 270), (150, 150), False, "is met depends on skill: the score is 70.0% with veteran"),
        ((630, 270), (240, 60), False, "was not met. Allow more trials, widen"),
        ((450, 450), (0, 0, 300), False, "is not confirmed: with elite, 100.0% of the games stall"),
    ],
)
def test_the_verdict_rests_on_both_bots(fresh, check, reached, words):
    tuning = tuning_of(made_up(*fresh, check=made_up(*check, bot="elite")))
    assert tuning.reached == reached
    assert words in tuning.verdict
    assert tuning.verdict.rstrip(".") in tuning.html()


@pytest.mark.parametrize(
    ("limits", "breach"),
    [
        (Limits(0.1), "20.0% of the games were drawn, and the limit is 10%"),
        (Limits(min_turns=4), "a game lasted 3.0 turns, and the least is 4"),
        (Limits(max_turns=2.5), "a game lasted 3.0 turns, and the most is 2.5"),
    ],
)
def test_an_even_score_outside_a_limit_is_no_success(limits, breach):
    even = made_up(400, 400, 200)
    assert tuning_of(even, Limits(0.2, 3, 3)).reached
    tuning = tuning_of(even, limits)
    assert not tuning.reached
    assert tuning.verdict.endswith(f"was not met within the limits: {breach}.")


def test_stalls_never_help_to_meet_a_target():
    assert not tuning_of(made_up(348, 252, 400)).reached
    assert tuning_of(made_up(324, 276, 400)).reached


def test_a_stronger_bot_that_breaks_a_limit_is_mentioned():
    fresh = made_up(450, 450, check=made_up(100, 100, 100, bot="elite"))
    [caution] = tuning_of(fresh, Limits(0.1)).cautions
    assert caution.startswith("Outside the limits when elite plays: 33.3% of the games were drawn")


def test_default_limits_follow_the_pack_as_it_was_and_give_way_to_given_ones():
    first = replace(trial_of({}, 0, [made_up(200, 100)], "red"), turns=40)
    assert Limits().with_defaults(first, 0.1) == Limits(0.1, 20, 60)
    assert 0.35 < Limits().with_defaults(replace(first, draws=0.3), 0.1).max_draws < 0.4
    assert Limits(0, max_turns=10).with_defaults(first, 0.1) == Limits(0, 5, 10)
    assert Limits(min_turns=80).with_defaults(first, 0.1) == Limits(0.1, 80, 120)
    assert Limits().with_defaults(replace(first, conclusive=False, draws=1), 0.1) == Limits(0.1)


@pytest.mark.parametrize(
    "limits",
    [
        {"max_draws": 2},
        {"max_turns": float("nan")},
        {"min_turns": "9"},
        {"min_turns": 9, "max_turns": 8},
    ],
)
def test_a_bad_limit_is_refused(limits):
    with pytest.raises(fireteam.FireteamError, match=r"draws|turns"):
        fireteam.tune("arena", {"classes.scout.health": (9, 15)}, **limits)


def test_the_model_turns_away_from_values_that_make_the_game_too_long():
    model = SurrogateModel([Parameter(name, 10, tuple(range(21))) for name in "ab"], 0.45, 0.55)
    scores = {(10, 10): (0.7, 900), (12, 10): (0.6, 900), (10, 14): (0.6, 900)}
    lengths = {(10, 10): (40, 900), (12, 10): (70, 900), (10, 14): (40, 900)}
    assert model.next_point(scores, set(scores), None)[0] > 10
    limited = model.next_point(scores, set(scores), None, [length_constraint(lengths, 20, 45)])
    assert limited[0] <= 10 < limited[1]


def test_a_fair_pack_that_takes_too_long_is_not_chosen(tmp_path):
    settings = {"pack": duel(tmp_path, 2), "games": 40, "tolerance": 0.3, "workers": 1}
    vary = {"classes.knight.health": (2, 12, 10)}
    assert fireteam.tune("arena", vary, max_turns=20, check_games=0, **settings).reached
    tuning = fireteam.tune("arena", vary, max_turns=3, check_games=0, **settings)
    assert (tuning.reached, tuning.changes) == (False, {})
    assert "within the limits: with values that meet it, a game lasted" in tuning.verdict
