from dataclasses import replace

import pytest

import fireteam
from fireteam.bots.levels import LEVELS
from fireteam.lab.puzzles import grading
from tests.lab.puzzles.support import jump_game, jump_puzzle


def test_a_puzzle_is_found_in_the_middle_of_a_game_file_and_only_once(tmp_path):
    game = jump_game()
    for step in "move red-soldier 9,3", "end", "end", "end":
        game.play(step)
    game.save(path := tmp_path / "tonight.toml")
    found = fireteam.find_puzzles([path, path], workers=1)
    assert [(each.id, each.source) for each in found] == [
        ("arena-1", "tonight.toml, after step 0"),
        ("arena-2", "tonight.toml, after step 3"),
    ]
    assert found[1].game().state()["units"]["red-soldier"] == [9, 3]
    assert fireteam.find_puzzles(path, count=1) == found[:1]


def test_workers_find_and_grade_the_same_puzzles_as_one_process():
    games, seen = (
        fireteam.BotGames("arena", pack="standard", games=200, bots="level-2", map="foundry"),
        [],
    )
    found = fireteam.find_puzzles(games, count=2, workers=1, progress=lambda *n: seen.append(n))
    assert len(found) == 2
    assert seen[0] == (0, 200)
    assert fireteam.find_puzzles(games, count=2, workers=2) == found
    easy = [jump_puzzle(), jump_puzzle(health={"blu-heavy": 29})]
    assert fireteam.grade_puzzles(easy, workers=2) == fireteam.grade_puzzles(easy, workers=1)


def test_a_bad_file_is_refused_before_any_game_is_searched(tmp_path):
    def progress(*_):
        pytest.fail("the search began")

    with pytest.raises(fireteam.BadFile, match=r"missing\.toml: cannot be read"):
        fireteam.find_puzzles([jump_game(), tmp_path / "missing.toml"], progress=progress)


class Scripted:
    """Stands in for the ladder. A level plays its first few tries perfectly, and then gives up."""

    def __init__(self, puzzle, good_tries):
        self.solver = puzzle.solver(puzzle.game())
        self.left = dict(zip(LEVELS, good_tries, strict=True))

    def named(self, level):
        self.left[level] -= 1
        self.is_good = self.left[level] >= 0
        return self

    def seated(self, side, rng):
        return self

    def choose(self, game):
        return self.solver.best_step(game.position) if self.is_good else "end"


@pytest.mark.parametrize(
    ("good_tries", "grade"),
    [([5] * 8, 1), ([0, 3, 3, 4, 0, 5, 5, 5], 4), ([0] * 7 + [4], 8), ([3] * 8, 9)],
)
def test_the_grade_is_the_lowest_level_that_solves_four_tries(monkeypatch, good_tries, grade):
    puzzle = jump_puzzle()
    monkeypatch.setattr(grading, "bot_named", Scripted(puzzle, good_tries).named)
    assert fireteam.grade_puzzles([puzzle]) == [replace(puzzle, grade=grade)]
