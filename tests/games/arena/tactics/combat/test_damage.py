import pytest

from fireteam.engine.dice import at_least, totals
from fireteam.games.arena.tactics.combat.damage import Vitals, odds_of


@pytest.mark.parametrize("chain", [False, True])
def test_a_hit_leaves_the_exact_chance_of_survival_and_the_mean_health_of_survivors(chain):
    vitals = Vitals(13)
    vitals.hit(odds_of(3, 5, chain, 40), 1.0, 0)
    survival = 1 - at_least(3, 5, chain, 13)
    left = sum((13 - total) * chance for total, chance in totals(3, 5, chain, 12).items())
    assert vitals.alive == pytest.approx(survival)
    assert vitals.health == pytest.approx(left / survival)


def test_a_sure_removal_that_may_miss_leaves_the_survivor_unhurt():
    vitals = Vitals(5)
    vitals.hit(odds_of(5, 6, False, 40), 0.75, 0)
    assert (vitals.alive, vitals.health) == (0.25, 5)
