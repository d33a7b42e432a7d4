from random import Random

import pytest

import fireteam
from fireteam.bots.elite import elite_config
from fireteam.bots.old_search.bot import SearchBot
from fireteam.engine.errors import FireteamError
from tests.support import GAMES, game_after

SKIRMISH = {
    "turn": "red",
    "units": {"red-soldier": [8, 8], "red-scout": [8, 12], "blu-heavy": [18, 10]},
}


def seated(seat, seed=0, budget=150, seconds=None):
    elite = SearchBot(elite_config, seconds)
    elite.start(seat, Random(seed), budget)
    return elite


def under_way(name):
    if name == "arena":
        return fireteam.new_game(name, "reference", map={"size": [24, 20]}, position=SKIRMISH)
    return fireteam.new_game(name, "reference")


def two_turns(name, seed):
    game, dice = under_way(name), Random(0)
    bots = {side: seated(side, seed) for side in game.ruleset.sides}
    last = game.position.turns() + 1
    while game.waiting and game.position.turns() <= last:
        game.roll(dice) if game.waiting == "dice" else game.play(bots[game.waiting].choose(game))
    return game.steps


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_a_budget_repeat_the_same_play(name):
    assert two_turns(name, 1) == two_turns(name, 1)


@pytest.mark.parametrize(
    ("name", "budget", "second_step", "next_bits"),
    [
        ("strike-teams", 5000, "move hydra-6 i9", 10601),
        ("arena", 2000, "attack red-scout blu-heavy", 39956),
    ],
)
def test_a_search_long_enough_for_variations_has_not_changed(name, budget, second_step, next_bits):
    """The signatures' budgets are too small for those. Another draw would change `next_bits`."""
    game, rng = under_way(name), Random(0)
    plan = fireteam.bot_named(f"elite:{budget}").seated(game.waiting, rng).plan(game)
    assert (str(plan[1]), rng.getrandbits(16)) == (second_step, next_bits)


def test_other_seeds_play_otherwise():
    assert len({tuple(two_turns("strike-teams", seed)) for seed in range(3)}) > 1


@pytest.mark.parametrize("name", GAMES)
def test_thinking_leaves_the_game_as_it_was(name):
    game = under_way(name)
    before = game.state()
    seated(game.waiting).choose(game)
    assert game.state() == before


@pytest.mark.parametrize("name", GAMES)
def test_a_deadline_ends_a_search_that_its_budget_would_not(name):
    game = under_way(name)
    game.play(seated(game.waiting, budget=10**9, seconds=0.0).choose(game))


@pytest.mark.parametrize("name", GAMES)
def test_a_budget_of_one_node_still_gives_a_legal_step(name):
    game = under_way(name)
    game.play(seated(game.waiting, budget=1).choose(game))


def test_a_plan_runs_to_the_end_of_the_turn():
    game = under_way("strike-teams")
    plan = seated("mastermind").plan(game)
    assert (str(plan[0]), str(plan[-1])) == ("activate hydra", "end")


@pytest.mark.parametrize("hero", ["cap", "iron-man"])
def test_one_heros_seat_plans_only_her_activation(hero):
    game = under_way("strike-teams")
    game.play("activate hydra")
    game.play("end")
    plan = [str(step) for step in seated(hero).plan(game)]
    assert plan[0].startswith(f"activate {hero}")
    assert plan.index("end") == len(plan) - 1


def test_a_plan_is_dropped_when_its_steps_are_taken_back():
    game = under_way("strike-teams")
    elite = seated("mastermind")
    elite.choose(game)
    assert str(elite.choose(game)) == "activate hydra"


def test_it_deploys_a_whole_team():
    game = fireteam.new_game("arena", "reference")
    bots = {side: seated(side) for side in game.ruleset.sides}
    while game.position.turns() == 0:
        game.play(bots[game.waiting].choose(game))
    assert len(game.state()["units"]) == len(game.position.roster())


def test_a_finished_game_is_refused_in_words():
    with pytest.raises(FireteamError, match="nothing to decide"):
        seated("heroes").choose(game_after("strike-teams", 10_000))
