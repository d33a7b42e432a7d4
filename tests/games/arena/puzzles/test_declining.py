"""Puzzles are found in games with a point, but not where the search would be inexact."""

import pytest

import fireteam
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import WALL
from tests.games.arena.tactics.support import point_table

PUZZLES = RULESET.puzzles


def jump_game(position=None, **others):
    """The Soldier must jump a wall to add his shot to the Heavy's."""
    units = {"red_soldier": (9, 2), "red_heavy": (21, 2), "blu_heavy": (15, 2)}
    return point_table([WALL], position=position, **units, **others)


def test_a_puzzle_is_found_in_a_game_with_a_point():
    assert PUZZLES.find(jump_game().position).answer[0].startswith(("jump", "attack"))


@pytest.mark.parametrize("position", [{"counters": {"blu": 2}}, {"turn_number": 30}])
def test_none_is_found_when_the_point_may_end_the_game(position):
    assert PUZZLES.find(jump_game(position).position) is None


@pytest.mark.parametrize(
    ("cause", "position", "others"),
    [
        ("the RED Medic to play", {}, {"red_medic": (2, 16)}),
        ("the RED Demoman to play", {}, {"red_demoman": (2, 16)}),
        ("the cloaked BLU Spy", {"cloaked": ["blu-spy"]}, {"blu_spy": (2, 16)}),
        ("the BLU Sentry", {}, {"blu_engineer": (2, 16), "blu_sentry": (4, 16)}),
        ("trap", {"traps": [{"unit": "blu-demoman", "at": [4, 16]}]}, {"blu_demoman": (2, 16)}),
    ],
)
def test_what_the_search_does_not_try_is_declined_by_name(cause, position, others):
    game = jump_game(position, **others)
    assert PUZZLES.find(game.position) is None
    with pytest.raises(fireteam.BadFile, match=cause):
        PUZZLES.solver(game.position, {"remove": ["blu-heavy"]})
