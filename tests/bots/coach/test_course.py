from math import inf

import pytest

from fireteam import new_game
from fireteam.bots.coach.course import course_of
from fireteam.engine.errors import OutOfTime
from tests.bots.coach.claims import NOTATION
from tests.bots.coach.test_coach import standoff
from tests.support import GAMES, game_after


def test_the_turning_point_is_the_turn_that_threw_the_win_away():
    game = standoff("end", "attack blu-soldier red-heavy", "roll 1 1 1")
    course = course_of(game, inf)
    assert game.winner == "blu"
    assert len(course.chances) == 4
    assert course.turning_point.at == 0
    assert "The win chance for BLU rose from" in course.turning_point.text


def test_an_action_that_changed_nothing_is_not_blamed_for_a_wasted_activation():
    figures = {"iron-man": "b1", "cap": "a2"}
    position = {"turn": "heroes", "round": 4, "figures": figures}
    game = new_game("strike-teams", "reference", map={"rows": ["G.W.", "G..."]}, position=position)
    for step in ("activate cap rest", "end", "activate iron-man", "end"):
        game.play(step)
    text = course_of(game, inf).turning_point.text
    assert "Iron Man" in text
    assert "Captain America" not in text


def test_a_resignation_is_no_turning_point():
    course = course_of(standoff("resign red"), inf)
    assert course.chances[0] > 0.5
    assert course.chances[1] == 0
    assert course.turning_point is None


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_told_without_notation_or_stops_at_its_deadline(name):
    game = game_after(name, 400)
    course = course_of(game, inf)
    assert len(course.chances) == len(game.steps) + 1
    assert not NOTATION.search(course.turning_point.text)
    with pytest.raises(OutOfTime):
        course_of(game, 0)
