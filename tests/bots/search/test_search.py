"""Search with a toy evaluator and toy candidates, and none of a game's scripts."""

from random import Random

import pytest

import fireteam
from fireteam.bots.old_search.bot import SearchBot
from fireteam.bots.old_search.config import SearchConfig
from fireteam.bots.old_search.context import roll_at
from fireteam.bots.old_search.plans import Plan
from fireteam.engine.steps import Roll

ROWS = ["G.....W", ".......", "W......", ".......", "W.....W"]
FIGURES = {"cap": "d3", "iron-man": "a2", "hydra-1": "g2", "hydra-2": "g4"}
NEIGHBOURS = ["c2", "c3", "c4", "d2", "d4", "e2", "e3", "e4"]


class Likes:
    """An evaluator that knows one thing, and records the batches that it is asked about."""

    def __init__(self, is_good):
        self.is_good, self.batches = is_good, []

    def values(self, positions, side):
        self.batches.append([position.winner() for position in positions])
        return [0.9 if self.is_good(position.describe()) else 0.1 for position in positions]


class Listed:
    """Candidates from a fixed list of plans."""

    def __init__(self, game, plans):
        self.game, self.plans = game, plans

    def steps(self, context):
        return iter(context.legal_steps(context.root))

    def default_plan(self, context, start):
        return self.parsed(self.plans[0])

    def random_plan(self, context):
        return self.parsed(context.rng.choice(self.plans))

    def variation(self, context, start):
        return self.random_plan(context)

    def parsed(self, steps):
        plan = Plan()
        for step in steps:
            plan.add(self.game.parse(step), len(self.game.position.standing()))
        return plan


class Idle:
    """A policy that ends its turn as soon as it can."""

    def __init__(self, rng):
        pass

    def choose(self, position, seat, deadline):
        choices = position.choices()
        return next((step for step in choices if str(step) in ("end", "pass")), choices[0])


def searched(game, evaluator, plans, horizon=0):
    config = SearchConfig(evaluator, Listed(game, plans), Idle, horizon, budget=2000)
    bot = SearchBot(lambda ruleset: config)
    bot.start(game.waiting, Random(0), None)
    return [str(step) for step in bot.plan(game)]


def caps_turn():
    position = {"round": 2, "turn": "heroes", "figures": FIGURES}
    return fireteam.new_game("strike-teams", "reference", map={"rows": ROWS}, position=position)


def walks(squares):
    return [["activate cap", f"move cap {square}", "end"] for square in squares]


def cap_on(square):
    return Likes(lambda state: state["figures"]["cap"] == square)


@pytest.mark.parametrize("square", NEIGHBOURS)
def test_it_finds_the_candidate_that_the_evaluator_likes(square):
    assert [searched(caps_turn(), cap_on(square), walks(NEIGHBOURS))] == walks([square])


def test_it_plays_only_what_is_proposed_and_a_tie_goes_to_the_default_plan():
    assert [searched(caps_turn(), cap_on("e4"), walks(["c3", "c2", "c4"]))] == walks(["c3"])


def test_a_rollouts_turn_ends_are_evaluated_in_one_batch():
    evaluator = cap_on("c2")
    searched(caps_turn(), evaluator, walks(NEIGHBOURS), horizon=2)
    assert {len(batch) for batch in evaluator.batches} == {3}


def test_a_finished_game_is_scored_without_the_evaluator():
    evaluator = Likes(lambda state: False)
    assert [searched(caps_turn(), evaluator, [["resign heroes"], *walks(["c2"])])] == walks(["c2"])
    assert {winner for batch in evaluator.batches for winner in batch} == {None}


def test_all_outcomes_of_a_roll_are_evaluated_in_one_batch():
    position = {"turn": "red", "units": {"red-soldier": [8, 8], "blu-heavy": [12, 8]}}
    game = fireteam.new_game("arena", "reference", map={"size": [24, 20]}, position=position)
    attack = next(str(step) for step in game.choices() if step.kind not in ("move", "end"))
    health = game.state()["health"]["blu-heavy"]
    evaluator = Likes(lambda state: state["health"]["blu-heavy"] < health)
    assert searched(game, evaluator, [["end"], [attack]]) == [attack]
    assert max(map(len, evaluator.batches)) > 5


@pytest.mark.parametrize("wants_wounds", [False, True])
def test_a_reaction_follows_the_evaluator_too(wants_wounds):
    position = {"round": 2, "figures": FIGURES | {"hydra-1": "e3"}, "ap": {"cap": 6}}
    game = fireteam.new_game("strike-teams", "reference", map={"rows": ROWS}, position=position)
    game.play("activate hydra")
    game.play(next(step for step in game.choices() if step.kind == "attack" and "cap" in str(step)))
    assert game.position.is_reaction()
    unanswered = game.copy()
    unanswered.play("pass")
    wounds = unanswered.state()["wounds"]
    evaluator = Likes(lambda state: (state["wounds"] == wounds) == wants_wounds)
    assert (searched(game, evaluator, []) == ["pass"]) == wants_wounds


def test_each_outcome_is_sampled_in_proportion_to_its_chance():
    outcomes = [(Roll((1,)), 0.25), (Roll((2,)), 0.5), (Roll((3,)), 0.25)]
    faces = [roll_at(outcomes, (index + 0.5) / 8).faces[0] for index in range(8)]
    assert faces == [1, 1, 2, 2, 2, 2, 3, 3]
