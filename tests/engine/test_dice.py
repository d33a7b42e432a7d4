import json
from fractions import Fraction
from itertools import product

import pytest

from fireteam.engine import dice
from tests.support import ROOT

TABLES = ROOT.parent / "shared" / "data" / "dice.json"


@pytest.mark.skipif(not TABLES.exists(), reason="../shared/data/dice.json is not in the repository")
def test_odds_equal_the_published_tables_exactly():
    for row in json.loads(TABLES.read_text()):
        roll = row["dice"], row["critical_from"], row["chain"]
        expected = {int(total): Fraction(chance) for total, chance in row["totals"].items()}
        assert dice.totals(*roll, max(expected)) == expected
        assert dice.at_least(*roll, max(expected) + 1) == Fraction(row["higher"])
        assert dice.mean(*roll) == Fraction(row["mean"])


def test_the_figures_in_the_rules_hold():
    means = [dice.mean(1, critical, chain) for chain in (False, True) for critical in (6, 5)]
    assert means == [Fraction(49, 12), Fraction(14, 3), Fraction(21, 5), Fraction(21, 4)]
    assert dice.at_least(2, dice.NO_CRITICALS, False, 6) == Fraction(13, 18)
    assert dice.at_least(3, dice.NO_CRITICALS, False, 6) == Fraction(103, 108)


def test_a_capped_average_counts_overkill_as_the_cap():
    assert dice.average_up_to(1, 6, False, 3) == 2.5
    assert dice.average_up_to(20, 2, True, 200) == pytest.approx(200, abs=0.2)


def test_distinct_rolls_group_every_throw_by_its_sum_and_criticals():
    def effect(faces):
        return sum(faces), sum(face >= 5 for face in faces)

    throws = [effect(faces) for faces in product(range(1, 7), repeat=3)]
    grouped = {effect(roll.faces): chance for roll, chance in dice.distinct_rolls(3, 5)}
    assert grouped == {each: throws.count(each) / 216 for each in throws}


def test_a_roll_that_cannot_fail_has_one_outcome():
    assert [chance for _, chance in dice.rolls_against(2, 2)] == [1]
    assert [chance for _, chance in dice.rolls_against(2, 6)] == [5 / 18, 13 / 18]
