from random import Random

import pytest

from fireteam.lab.statistics.estimates import differ, paired_difference, score_of
from fireteam.lab.statistics.ratings import ratings_from


def test_without_draws_the_interval_is_wilsons():
    score = score_of(81, 0, 182)
    assert (score.low, score.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_sweep_and_a_run_of_draws_still_leave_doubt():
    assert score_of(10, 0, 0).low == pytest.approx(0.7225, abs=1e-4)
    assert score_of(0, 10, 0).low < 0.4


@pytest.mark.parametrize(("win", "draw"), [(0.5, 0), (0.3, 0.4), (0.9, 0.05), (0.05, 0.9)])
def test_the_interval_holds_the_truth_about_19_times_in_20(win, draw):
    rng, held = Random(1), 0
    for _ in range(1000):
        games = rng.choices("wdl", [win, draw, 1 - win - draw], k=200)
        held += score_of(*map(games.count, "wdl")).covers(win + draw / 2)
    assert 930 <= held <= 985


def test_a_paired_interval_holds_the_truth_about_19_times_in_20():
    rng = Random(1)
    samples = (rng.choices([1, 0, -1], [0.2, 0.7, 0.1], k=200) for _ in range(1000))
    assert 930 <= sum(paired_difference(sample).covers(0.1) for sample in samples) <= 975


def test_two_pairs_prove_no_difference_wrong():
    assert paired_difference([0, 0]).high > 0.5


def test_scores_differ_only_beyond_their_doubt():
    assert not differ(score_of(12, 0, 8), score_of(8, 0, 12))
    assert differ(score_of(120, 0, 80), score_of(80, 0, 120))


def test_odds_of_ten_to_one_are_400_rating_points():
    points = {(0, 1): 10_000, (1, 0): 1000, (1, 2): 10_000, (2, 1): 1000}
    assert [rating.value for rating in ratings_from(3, points)] == pytest.approx(
        [1900, 1500, 1100], abs=1
    )


def test_a_ratings_interval_holds_the_truth_about_19_times_in_20():
    rng, truth, held = Random(1), [1400, 1450, 1650], 0
    for _ in range(300):
        points = {}
        for a, b in ((0, 1), (0, 2), (1, 2)):
            chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
            points[a, b] = sum(rng.random() < chance for _ in range(100))
            points[b, a] = 100 - points[a, b]
        rating = ratings_from(3, points)[2]
        held += rating.low <= truth[2] <= rating.high
    assert 274 <= held <= 295


def test_a_ratings_interval_allows_for_unscored_games_going_either_way():
    points = {(0, 1): 60, (1, 0): 40}
    rating = ratings_from(2, points, dict.fromkeys(points, 50))[0]
    assert rating.value == ratings_from(2, points)[0].value
    assert rating.low == ratings_from(2, {(0, 1): 60, (1, 0): 90})[0].low
    assert rating.high == ratings_from(2, {(0, 1): 110, (1, 0): 40})[0].high
