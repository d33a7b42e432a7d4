import pickle

import pytest

from tests.games.arena.support import refusal, table


@pytest.fixture
def game():
    return table(red_scout=(5, 5), blu_pyro=(30, 5))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  MOVE Red-Scout 4.0, 5.50   .5,+10.", "move red-scout 4,5.5 0.5,10"),
        ("jump red-soldier 100,0.050", "jump red-soldier 100,0.05"),
        ("place red-scout 0,20", "place red-scout 0,20"),
        ("attack red-heavy blu-scout STEADY", "attack red-heavy blu-scout steady"),
        ("roll 6.0 3", "roll 6 3"),
        ("Fire", "fire"),
    ],
)
def test_a_step_has_one_spelling_however_it_was_typed(game, typed, written):
    step = game.parse(typed)
    assert str(step) == written
    assert pickle.loads(pickle.dumps(step)) == step


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        ("mvoe red-scout 4,5", "did you mean 'move'"),
        ("move red-scuot 4,5", "did you mean 'red-scout'"),
        ("move red-scout 4 5", "write x,y"),
        ("move red-scout 4,5,6", "write x,y"),
        ("move red-scout nan,1e9", "write x,y"),
        ("move red-scout 4.001,5", "whole hundredths"),
        ("move red-scout", "its path"),
        ("attack steady", "who attacks"),
        ("attack red-heavy steady blu-pyro", "last word"),
        ("end now", "alone"),
    ],
)
def test_a_malformed_step_is_told_how_to_fix_it(game, step, fix):
    assert fix in refusal(game, step).message
