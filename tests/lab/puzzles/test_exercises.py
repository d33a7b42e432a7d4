"""Puzzles as the table plays them, and those made from a player's own mistakes."""

from functools import cache
from random import Random

import pytest

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.games import RULESETS
from fireteam.lab.matches.game_loop import play_to_end
from fireteam.lab.matches.settings import RunSettings, match_of, pair_of
from fireteam.lab.puzzles.exercises import ExactExercise, Verdict, line_of
from fireteam.lab.puzzles.own_mistakes import MistakeFinder
from fireteam.lab.puzzles.puzzle_files import load_puzzles

NO_HURRY = 600


@cache
def lost_game(name):
    """The rookie, on the first side, loses it."""
    match = match_of(name, "standard", pair_of("rookie,level-4"), RunSettings())
    game = Game(match.setup(0))
    seats = zip(game.ruleset.sides, match.bots, strict=True)
    play_to_end(game, {side: bot.seated(side, Random(0)) for side, bot in seats}, "0", None, 5000)
    assert game.winner == game.ruleset.sides[1]
    return game


@cache
def missed_in(name):
    game = lost_game(name)
    found, is_complete = finder(game).search(game.ruleset.sides[:1], lambda done, total: None)
    assert is_complete
    return found


def finder(game, seconds=NO_HURRY):
    return MistakeFinder(game, seconds, NO_HURRY)


def attempt(exercise, next_step):
    """The line and its verdict, when `next_step(line)` makes each of the player's decisions."""
    line, verdict = line_of(exercise.start, []), Verdict("unfinished")
    while verdict.status == "unfinished":
        assert line.end.waiting() == exercise.start.waiting
        line.play(next_step(line))
        verdict = exercise.respond(line)
    return line, verdict


@pytest.mark.parametrize("name", RULESETS)
def test_following_the_hints_solves_a_shipped_puzzle_and_reaches_its_goal(name):
    for puzzle in load_puzzles(name)[3::40]:
        exercise = ExactExercise(puzzle, puzzle.game())
        line, verdict = attempt(exercise, lambda line: exercise.hint(line).steps[-1])  # noqa: B023
        assert verdict.status == "solved", puzzle.id
        assert puzzle.solver(exercise.start).chance(line.end) == 1
        with pytest.raises(FireteamError, match="no hint"):
            exercise.hint(line)


@pytest.mark.parametrize("name", RULESETS)
def test_a_lost_game_has_puzzles_that_the_answer_solves_and_the_games_own_steps_fail(name):
    game, found = lost_game(name), missed_in(name)
    assert len(found) >= 2
    for missed in found[:3]:
        exercise, later = missed.exercise, game.steps[missed.at :]
        assert exercise.start.waiting == game.ruleset.sides[0]
        _, verdict = attempt(exercise, lambda line: exercise.hint(line).steps[-1])  # noqa: B023
        assert verdict.status == "solved"
        if not missed.is_exact:
            line, verdict = attempt(exercise, lambda line: later[len(line.steps)])  # noqa: B023
            assert verdict.status == "failed"
            assert f"Your plan has {exercise.mistake.chance_played:.0%} to win" in verdict.text
            assert exercise.hint(line).steps == exercise.answer().steps[: verdict.kept + 1]


def test_an_exactly_judged_puzzle_comes_before_those_that_the_coach_judges():
    first, *others = missed_in("arena")
    assert first.is_exact
    assert first.exercise.brief().targets == first.exercise.puzzle.terms["remove"]
    assert not others[-1].is_exact


def test_a_plan_as_good_as_the_coachs_is_accepted_though_it_differs():
    """Each ends the coach's last move a hundredth of an inch away, where that is legal."""
    verdicts = []
    for missed in (each for each in missed_in("arena") if not each.is_exact):
        steps = [str(step) for step in missed.exercise.answer().steps]
        last = max(index for index, step in enumerate(steps) if step.startswith(("move", "jump")))
        lead, _, y = steps[last].rpartition(",")
        for shift in 0.01, -0.01:
            steps[last] = f"{lead},{float(y) + shift:.2f}"
            try:
                verdicts.append(missed.exercise.respond(line_of(missed.exercise.start, steps)))
                break
            except FireteamError:
                continue
    assert len(verdicts) >= 2
    assert {(each.status, each.text[:13]) for each in verdicts} == {("solved", "Your plan has")}


@pytest.mark.parametrize("name", RULESETS)
def test_a_puzzle_is_made_again_from_its_steps_number(name):
    game, missed = lost_game(name), missed_in(name)[0]
    again = finder(game).missed_at(missed.at)
    assert again.exercise.brief() == missed.exercise.brief()
    assert again.exercise.answer().steps == missed.exercise.answer().steps
    assert finder(game).missed_at(len(game.steps)) is None


def test_a_search_that_runs_out_of_time_says_so():
    game = lost_game("arena")
    assert finder(game, 0).search(game.ruleset.sides, lambda done, total: None) == ([], False)
