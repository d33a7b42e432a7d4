import pickle
from itertools import pairwise
from random import Random

import pytest

import fireteam
from fireteam.bots.levels import LEVELS, NAMED_LEVELS, SEARCHING_LEVELS, skill_of
from fireteam.engine.errors import FireteamError
from fireteam.games import RULESETS
from tests.support import GAMES, game_after

SKIRMISH = {
    "turn": "red",
    "units": {"red-soldier": [8, 8], "red-scout": [8, 12], "blu-heavy": [18, 10]},
}


def seated(seat, seed=0, budget=150, seconds=None):
    return fireteam.bot_named(f"elite:{budget}").seated(seat, Random(seed), seconds)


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


@pytest.mark.parametrize("name", ["rookie", "veteran", "elite:3000"])
@pytest.mark.parametrize("hero", ["cap", "iron-man"])
@pytest.mark.parametrize("last_round", [False, True])
def test_one_heros_seat_plays_only_her_steps(name, hero, last_round):
    game = under_way("strike-teams")
    while game.waiting != "heroes" or (last_round and game.state()["round"] < 4):
        game.play(next((step for step in game.choices() if str(step) == "end"), game.choices()[0]))
    bot = fireteam.bot_named(name).seated(hero, Random(0))
    assert str(game.play(bot.choose(game))).startswith(f"activate {hero}")
    while game.choices(hero) or game.position.is_reaction():
        if game.waiting == "mastermind":
            game.play("pass")
        else:
            step = bot.choose(game)
            assert game.position.owner(step) == hero
            game.play(step)


def whole_game(name, bots, seed):
    game, dice = fireteam.new_game(name, "standard"), Random(seed)
    players = {
        side: fireteam.bot_named(bot).seated(side, Random(f"{seed}{side}"))
        for side, bot in zip(game.ruleset.sides, bots, strict=True)
    }
    while game.waiting:
        game.roll(dice) if game.waiting == "dice" else game.play(players[game.waiting].choose(game))
    return game


@pytest.mark.parametrize("name", ["rookie", "veteran"])
def test_a_named_level_plays_as_its_number_does(name):
    by_name, by_number = (
        whole_game("strike-teams", [each, each], 0).steps for each in (name, NAMED_LEVELS[name])
    )
    assert by_name == by_number


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("stronger", "weaker"), [("level-1", "random"), ("veteran", "rookie")])
def test_a_much_higher_level_wins_most_games(name, stronger, weaker):
    results = fireteam.simulate(name, [stronger, weaker], 30, swap=True, workers=1)
    assert results.score.value > 0.7


@pytest.mark.parametrize("name", GAMES)
def test_every_level_has_a_skill_and_none_is_below_the_one_before(name):
    skills = [skill_of(RULESETS[name], level) for level in LEVELS]
    for lower, higher in pairwise(skills):
        assert lower != higher
        assert lower.budget <= higher.budget
        assert lower.greed >= higher.greed
        assert lower.attention <= higher.attention
    assert [level for level, skill in zip(LEVELS, skills, strict=True) if skill.budget] == list(
        SEARCHING_LEVELS
    )


@pytest.mark.parametrize("name", GAMES)
def test_veterans_vary_their_openings(name):
    variety = fireteam.simulate(name, "veteran", 40, workers=1, check_games=0).to_json()["variety"]
    assert variety["distinct_games"] >= 38
    assert variety["commonest_opening"] <= 14


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_made_in_mid_turn_plays_on_alike(name):
    game = under_way(name)
    elite = seated(game.waiting, budget=2000)
    game.play(elite.choose(game))
    while game.waiting == "dice":
        game.roll(Random(0))
    assert pickle.loads(pickle.dumps(elite)).choose(game) == elite.choose(game)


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
