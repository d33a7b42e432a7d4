"""The puzzles that come with Fireteam."""

import pytest

import fireteam
from fireteam.games import RULESETS
from tests.support import run_fireteam

pytestmark = pytest.mark.parametrize("name", RULESETS)


def answered(puzzle):
    game = puzzle.game()
    for step in puzzle.answer:
        game.play(step)
    return game


def test_there_are_a_hundred_of_several_grades_on_built_in_packs(name):
    puzzles = fireteam.load_puzzles(name)
    grades = {puzzle.grade for puzzle in puzzles}
    assert len({puzzle.game().key() for puzzle in puzzles}) == len(puzzles) >= 100
    assert None not in grades
    assert len(grades) >= 4
    assert not any("content" in puzzle.start for puzzle in puzzles)


def test_the_referee_accepts_every_answer_and_it_finishes_the_puzzle(name):
    for puzzle in fireteam.load_puzzles(name):
        assert puzzle.solver(puzzle.game()).is_finished(answered(puzzle).position), puzzle.id


def test_every_twentieth_is_proved_again(name):
    for puzzle in fireteam.load_puzzles(name)[::20]:
        found = puzzle.ruleset.puzzles.find(puzzle.game().position)
        assert (found.goal, found.terms) == (puzzle.goal, puzzle.terms), puzzle.id
        assert found.proof.chance == puzzle.proof.chance, puzzle.id
        assert str(puzzle.judge(answered(puzzle))) == "Solved.", puzzle.id


def test_the_command_lists_them_all(name):
    words = run_fireteam("puzzles", "list").stdout.split()
    assert {puzzle.id for puzzle in fireteam.load_puzzles(name)} <= set(words)
