from collections import Counter
from math import sqrt
from random import Random

import pytest

from fireteam.lab.comparison.compare import LOOKS
from fireteam.lab.statistics.agreement import Answer, checked_answer
from fireteam.lab.statistics.estimates import Estimate, Z


def about(value, reach):
    return Estimate(float(value), value - reach, value + reach)


@pytest.mark.parametrize(
    ("main", "check", "answer"),
    [
        (8, None, Answer(1, None)),
        (2, None, Answer(0, None)),
        (-25, -8, Answer(-1, "confirmed")),
        (5, 1, Answer(1, "confirmed")),
        (2, 7, Answer(1, "confirmed")),
        (2, -3, Answer(0, "confirmed")),
        (4, -1, Answer(0, "unconfirmed")),
        (4, 0, Answer(0, "unconfirmed")),
        (-22, -2, Answer(0, "depends on skill")),
        (-6, 9, Answer(0, "depends on skill")),
        (1, 12, Answer(0, "depends on skill")),
    ],
)
def test_a_check_confirms_holds_back_or_contradicts(main, check, answer):
    checked = None if check is None else about(check, 6)
    assert checked_answer(about(main, 3), checked, 0) == answer


def answers(main_truth, check_truth):
    """Of 4,000 studies, in which the check's standard error is twice the other's."""
    rng = Random(1)
    return Counter(
        checked_answer(
            about(rng.gauss(main_truth, 1), Z), about(rng.gauss(check_truth, 2), 2 * Z), 0
        )
        for _ in range(4000)
    )


def test_where_there_is_nothing_a_check_adds_no_false_findings():
    found = answers(0, 0)
    assert found[Answer(1, "confirmed")] + found[Answer(-1, "confirmed")] <= 0.05 * 4000


def test_a_check_with_little_power_is_seldom_taken_to_disagree():
    found = answers(3.5, 3.5)
    assert found[Answer(1, "confirmed")] > 0.85 * 4000
    assert found[Answer(0, "depends on skill")] < 0.05 * 4000


def test_the_intervals_of_all_looks_hold_together_19_times_in_20():
    rng, held = Random(1), 0
    for _ in range(20_000):
        total = played = 0.0
        holds = True
        for share, z in LOOKS:
            total += rng.gauss(0, sqrt(share - played))
            played = share
            holds &= abs(total) / sqrt(share) <= z
        held += holds
    assert 0.947 <= held / 20_000 <= 0.96
