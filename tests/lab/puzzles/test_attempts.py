from fractions import Fraction

import pytest

import fireteam
from tests.lab.puzzles.support import JUMP, ROCKET, STEADY, jump_puzzle, played

TO_THE_LAST_ROLL = [STEADY, "roll 4 4 4 4", JUMP, "fire", "roll 2", ROCKET]


@pytest.fixture(scope="module")
def puzzle():
    return jump_puzzle()


def judged(puzzle, *steps):
    return puzzle.judge(played(puzzle, *steps))


def test_the_answer_solves_it(puzzle):
    assert str(judged(puzzle, *puzzle.answer)) == "Solved."


def test_so_does_another_move_that_is_as_good(puzzle):
    assert JUMP not in puzzle.answer
    assert str(judged(puzzle, *TO_THE_LAST_ROLL, "roll 5 5 5")) == "Solved."


def test_a_right_plan_solves_it_whatever_the_dice(puzzle):
    judgement = judged(puzzle, *TO_THE_LAST_ROLL, "roll 1 1 1", "end")
    assert (judgement.status, judgement.given_up) == ("solved", 0)
    assert "the dice were against it" in judgement.text


def test_a_wrong_plan_fails_whatever_the_dice(puzzle):
    steps = ["move red-soldier 8,2", STEADY, "roll 6 6 6 6", "roll 5 5 5 5"]
    assert played(puzzle, *steps).winner == "red"
    judgement = judged(puzzle, *steps)
    mistake = judgement.mistake
    assert (judgement.status, mistake.number, mistake.played) == ("failed", 1, steps[0])
    assert (mistake.before, mistake.after) == (puzzle.proof.chance, puzzle.proof.obvious)
    assert mistake.better == puzzle.answer[0]


def test_a_later_mistake_is_named_by_its_number(puzzle):
    judgement = judged(puzzle, STEADY, "roll 4 4 4 4", "end", "end")
    assert judgement.text.startswith("Not solved: step 3, `end`, lowers the chance from 36%")
    assert "to 0%. Better was to " in judgement.text
    assert "RED Soldier" in judgement.text
    assert "(`jump red-soldier" in judgement.text


def test_a_small_loss_is_allowed_and_reported(puzzle):
    steps = [JUMP, "pass", ROCKET, "roll 6 6 2", "roll 3 3"]
    judgement = judged(puzzle, *steps, "attack red-heavy blu-heavy", "roll 4 4 4 4")
    assert judgement.status == "solved"
    assert 0 < judgement.given_up < Fraction(1, 20)
    assert "a little more chance" in judgement.text


@pytest.mark.parametrize("count", range(len(TO_THE_LAST_ROLL) + 1))
def test_part_of_a_right_plan_is_unfinished(puzzle, count):
    assert judged(puzzle, *TO_THE_LAST_ROLL[:count]).status == "unfinished"


def test_a_wrong_step_fails_before_its_run_is_over(puzzle):
    assert judged(puzzle, "move red-soldier 8,2").status == "failed"


def test_resigning_solves_nothing(puzzle):
    assert judged(puzzle, "resign blu").status == "unfinished"
    assert judged(puzzle, "resign red").status == "failed"
    assert judged(puzzle, STEADY, "resign red").status == "failed"


def test_a_game_from_another_position_is_refused(puzzle):
    with pytest.raises(fireteam.FireteamError, match=r"does not start from .* arena-1"):
        puzzle.judge(fireteam.new_game("arena", "standard"))


def test_an_attempt_in_play_gives_the_defence_and_survives_an_illegal_step(puzzle):
    attempt = puzzle.attempt()
    with pytest.raises(fireteam.IllegalStep):
        attempt.play(ROCKET)
    attempt.play(JUMP)
    assert (attempt.status, str(attempt.best_step())) == ("unfinished", "fire")
    for step in "pass", "end":
        attempt.play(step)
    assert (attempt.status, attempt.judgement().mistake.number) == ("failed", 3)
