from random import Random

import pytest

from fireteam.games.strike_teams.content.missions.loadouts import (
    default_loadout,
    level_for,
    loadout_faults,
)
from tests.games.strike_teams.content.missions.support import PACK

STARTERS = ("character", "hurl-shield", "shield-block")


def test_a_level_begins_at_its_points_and_the_last_never_ends():
    assert [level_for(PACK.values, points) for points in (0, 4, 5, 999)] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("level", "bought"),
    [(0, {"cheap", "dear"}), (1, {"cheap dear", "cheap late", "dear late"})],
)
def test_a_default_loadout_is_the_starter_cards_and_any_that_fill_it(level, bought):
    found = {tuple(default_loadout(PACK.values, "cap", level, Random(n))) for n in range(30)}
    assert found == {(*STARTERS, *each.split()) for each in bought}


@pytest.mark.parametrize(
    ("cards", "key", "words"),
    [
        (["cheep"], "x.0", "did you mean 'cheap'?"),
        (["jet-boots"], "x.0", "Jet Boots is not a card of Captain America"),
        (["cheap", "cheap"], "x.1", "listed twice"),
        (["character", "character"], "x.1", "listed twice"),
        (["late"], "x.0", "needs level 1, and the side has 0"),
        (["cheap", "dear"], "x", "cost 3 build points, and level 0 gives 2"),
    ],
)
def test_an_impossible_loadout_is_refused_with_its_cause(cards, key, words):
    [fault] = loadout_faults(PACK.values, "cap", 0, cards, "x")
    assert fault.key == key
    assert words in fault.message


def test_starter_cards_count_toward_the_limit_and_may_be_left_out():
    bought = ["cheap", "dear", "late"]
    [fault] = loadout_faults(PACK.values, "cap", 1, [*STARTERS, *bought], "x")
    assert "has 5 cards, and level 1 allows 4" in fault.message
    assert loadout_faults(PACK.values, "cap", 1, [*bought, "character", "hurl-shield"], "x") == []
