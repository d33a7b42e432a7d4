"""Search with evaluators that know one thing each, as a bot author would plug them in."""

from math import inf
from random import Random

import pytest

import fireteam
from fireteam.bots.search.plans import best_plans
from fireteam.bots.search.rating import RatedCandidate, Rater, noisy_best_of
from fireteam.engine.protocols.tactics import Candidate

ROWS = ["G.....W", ".......", "W......", ".......", "W.....W"]
FIGURES = {"cap": "d3", "iron-man": "a2", "hydra-1": "g2", "hydra-2": "g4"}
DUEL = {"turn": "red", "units": {"red-soldier": [8, 8], "blu-heavy": [17, 8]}}


class Scores:
    """Values the first side's `state()` by a function, and records what it is asked about."""

    def __init__(self, score):
        self.score, self.batches = score, []

    def values(self, games, side):
        self.batches.append([game.winner for game in games])
        scores = [self.score(game.state()) for game in games]
        return scores if side == games[0].ruleset.sides[0] else [1 - each for each in scores]


def strike(**position):
    position = {"round": 1, "turn": "heroes", "figures": FIGURES, **position}
    return fireteam.new_game("strike-teams", "reference", map={"rows": ROWS}, position=position)


def duel(**position):
    return fireteam.new_game("arena", "reference", map={"size": [24, 20]}, position=DUEL | position)


def play_turn(game, evaluator, budget=300):
    """The steps of the waiting side, up to the first roll or the turn's end. Nobody reacts."""
    side, turn, start = game.waiting, game.position.turns(), len(game.steps)
    bot = fireteam.SearchBot(evaluator, budget)
    bot.start(side, Random(0), None)
    while game.waiting not in (None, "dice") and game.position.turns() == turn:
        game.play(bot.choose(game) if game.waiting == side else "pass")
    return [str(step) for step in game.steps[start:]]


@pytest.mark.parametrize("wanted", [2, 3, 4])
def test_it_plays_for_what_the_evaluator_likes(wanted):
    game = strike()
    play_turn(game, Scores(lambda state: 0.9 - 0.2 * abs(len(state["spawns"]) - wanted)))
    assert len(game.state()["spawns"]) == wanted


def test_a_wider_search_finds_what_only_pays_as_a_whole():
    def spawns_left(budget):
        game = strike()
        values = {4: 0.5, 3: 0.45, 2: 0.9}
        play_turn(game, Scores(lambda state: values.get(len(state["spawns"]), 0.9)), budget)
        return len(game.state()["spawns"])

    assert (spawns_left(1), spawns_left(200_000) <= 2) == (4, True)


def test_a_finished_game_is_scored_without_the_evaluator():
    evaluator = Scores(lambda state: 0.5)
    game = duel(health={"blu-heavy": 12}, units={"red-soldier": [4, 8], "blu-heavy": [17, 8]})
    assert "attack" in play_turn(game, evaluator)[-1]
    assert {winner for batch in evaluator.batches for winner in batch} == {None}
    assert max(map(len, evaluator.batches)) > 3


@pytest.mark.parametrize("wants_wounds", [False, True])
def test_a_reaction_follows_the_evaluator_too(wants_wounds):
    game = strike(turn="mastermind", figures=FIGURES | {"hydra-1": "e3"}, ap={"cap": 6})
    game.play("activate hydra")
    game.play("use hydra-1 trench-knife cap")
    sign = 1 if wants_wounds else -1
    evaluator = Scores(lambda state: 0.5 + sign * state["wounds"].get("cap", 0) / 30)
    bot = fireteam.SearchBot(evaluator)
    assert (str(bot.choose(game)) == "pass") == wants_wounds


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (lambda games, side: [], "gave 0 values for"),
        (lambda games, side: [7 for _ in games], "gave 7.0, and a value is from 0 to 1"),
        (lambda games, side: [float("nan") for _ in games], "gave nan"),
    ],
)
def test_a_faulty_evaluator_is_told_why(values, cause):
    evaluator = Scores(None)
    evaluator.values = values
    with pytest.raises(fireteam.FireteamError, match=cause):
        fireteam.SearchBot(evaluator).choose(strike())


class Health:
    def values(self, positions, side):
        health = [position.describe()["health"] for position in positions]
        return [0.5 + (each.get("red-soldier", 0) - each["blu-heavy"]) / 100 for each in health]


def test_no_plan_counts_on_good_dice():
    game = duel(health={"blu-heavy": 12})
    values = set()
    for seed in range(12):
        rater = Rater(game.ruleset.tactics, Health(), 0.0, Random(seed), inf)
        best = best_plans(rater, game.position, "red", 1, False)[0]
        values.add((round(best.value, 9), best.position.winner()))
    assert {winner for _, winner in values} == {"red", None}
    assert len({value for value, _ in values}) == 1


def rated(values, chances=()):
    outcomes = [strike().position for _ in values]
    return RatedCandidate(Candidate(outcomes, list(chances), True), [9.0, *values], 1)


def test_dice_are_averaged_and_a_reaction_is_the_worst():
    assert rated([0.0, 0.5, 1.0], [0.25, 0.25, 0.5]).value == 0.625
    assert rated([0.7, 0.2, 0.9]).value == 0.2
    assert rated([0.7, 0.2, 0.9]).outcome_at(0.99) == 1


def test_each_outcome_is_sampled_in_proportion_to_its_chance():
    roll = rated([0.0, 0.5, 1.0], [0.25, 0.5, 0.25])
    assert [roll.outcome_at((index + 0.5) / 8) for index in range(8)] == [0, 0, 1, 1, 1, 1, 2, 2]


def test_noise_varies_the_choice_only_among_close_candidates():
    options, rng = [rated([value]) for value in (0.47, 0.5, 0.49)], Random(0)
    assert {noisy_best_of(options, 0.02, rng).value for _ in range(200)} == {0.49, 0.5}
    assert {noisy_best_of(options, 0.0, rng).value for _ in range(20)} == {0.5}
