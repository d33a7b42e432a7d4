"""Finding puzzles in Strike Teams, and judging attempts at them."""

from math import inf
from random import Random

import pytest

from fireteam.engine.errors import BadFile
from fireteam.engine.protocols.puzzles import TooHard
from fireteam.games.strike_teams.puzzles import result_solver
from fireteam.games.strike_teams.puzzles.obvious_play import is_obvious
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import pack, played, scene
from tests.games.strike_teams.tactics.solver.small_games import (
    TooLarge,
    brute_force,
    small_game,
)

PUZZLES = RULESET.puzzles
HEROES = ["cap", "iron-man"]
ROWS = ["G........W", "..........", ".........W", "..........", "..........", "G........."]


def race(defeated=("cap",), ap=2, **changes):
    """With 8 AP, Iron Man can destroy both white points only by flying most of the way."""
    keys = {"round": 4, "activated": ["cap"], "ap": {"iron-man": ap}, **changes}
    return scene("iron-man e2", rows=ROWS, defeated_this_stage=list(defeated), **keys)


def blockade():
    """Unless the soldier hinders him, Captain America gets to the white point."""
    rows = ["G....W", "G##.##", "###...", "###...", "###..."]
    slow = pack(characters={"hydra": {"health": 20}}, cards={"jet-boots": {"cost": 12}})
    keys = {"round": 4, "turn": "mastermind", "active": "hydra", "ap": {"cap": 1, "hydra": 2}}
    return scene("hydra-1 e4, hydra-2 f5, iron-man a2", rows=rows, pack=slow, **keys)


@pytest.mark.parametrize(("defeated", "result"), [(["cap"], "win"), (HEROES, "draw")])
def test_the_goal_is_the_best_result_and_the_answer_reaches_it(defeated, result):
    game = race(defeated)
    finding = PUZZLES.find(game.position)
    assert finding.terms == {"result": result}
    assert finding.answer[1] == "use iron-man jet-boots i2"
    assert "only 1 is right" in finding.proof.note
    solver = PUZZLES.solver(game.position, finding.terms)
    assert not solver.is_finished(game.position)
    assert solver.is_finished(played(game, *finding.answer).position)
    assert played(game, "end").winner == ("heroes" if result == "win" else "draw")


@pytest.mark.parametrize(
    "changes",
    [{"ap": 0}, {"ap": 6}, {"spawns": []}, {"round": 3}],
    ids=["lost", "won in many ways", "won already", "too early"],
)
def test_most_positions_are_no_puzzle(changes):
    assert PUZZLES.find(race(**changes).position) is None


def test_points_that_lie_one_after_another_are_no_puzzle():
    keys = {"round": 4, "activated": ["iron-man"], "ap": {"cap": 6}, "defeated_this_stage": HEROES}
    rows = ["G.W.W.W", *["......."] * 4, "G......"]
    game = scene("cap c2", rows=rows, **keys)
    solver = PUZZLES.solver(game.position, {"result": "win"})
    assert solver.chance(game.position) == 1
    assert is_obvious(solver, game.position)
    assert PUZZLES.find(game.position) is None


def test_the_mastermind_has_finished_when_her_turn_is_over():
    game = blockade()
    finding = PUZZLES.find(game.position)
    assert (finding.terms, finding.answer[-1]) == ({"result": "win"}, "end")
    solver = PUZZLES.solver(game.position, finding.terms)
    for steps, chance in [(finding.answer, 1), (["end"], 0)]:
        end = played(game.copy(), *steps).position
        assert (solver.is_finished(end), solver.chance(end)) == (True, chance)


@pytest.mark.parametrize(("side", "chance"), [("heroes", 0), ("mastermind", 1)])
def test_a_resignation_decides_the_result(side, chance):
    game = race()
    solver = PUZZLES.solver(game.position, {"result": "draw"})
    assert solver.chance(played(game, f"resign {side}").position) == chance


@pytest.mark.parametrize("turn", ["heroes", "mastermind"])
def test_chances_and_best_steps_agree_with_brute_force(turn):
    chances = []
    for seed in range(40):
        rng, known = Random(seed), {}
        game, result = small_game(rng, turn, income=2), rng.choice(["win", "draw"])
        if game.waiting != turn:
            continue
        solver = PUZZLES.solver(game.position, {"result": result})
        try:
            brute_force(game.position, known, 200)
        except TooLarge:
            continue
        while game.waiting:
            lead = brute_force(game.position, known, inf) * (1 if turn == "heroes" else -1)
            chance = solver.chance(game.position)
            assert chance == (lead >= (result == "win"))
            chances.append(chance)
            best = played(game.copy(), solver.best_step(game.position))
            assert solver.chance(best.position) == chance
            game.play(rng.choice(game.choices()))
    assert min(chances.count(0), chances.count(1)) >= 10


@pytest.mark.parametrize("terms", [{}, {"result": "triumph"}, {"result": 1}])
def test_wrong_terms_are_refused_by_their_key(terms):
    with pytest.raises(BadFile, match=r"terms\.result"):
        PUZZLES.solver(race().position, terms)


def test_it_says_why_a_position_cannot_be_judged(monkeypatch):
    early, position = race(round=3).position, race().position
    with pytest.raises(TooHard, match="only the last round"):
        PUZZLES.solver(early, {"result": "win"}).chance(early)
    solver = PUZZLES.solver(position, {"result": "win"})
    with monkeypatch.context() as patch:
        patch.setattr(result_solver, "NODES_PER_QUESTION", 1)
        with pytest.raises(TooHard, match="too large"):
            solver.chance(position)
    assert solver.chance(position) == 1
