"""How the levels play Strike Teams, where any competent player would do the same."""

from random import Random

import pytest

import fireteam
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import played, scene
from tests.games.strike_teams.tactics.support import TACTICS
from tests.support import PACKS, ROOT, maps_of

SET_UPS = [
    (pack, name) for game, pack in PACKS if game == "strike-teams" for name in maps_of(game, pack)
]
HOUSE_RULES = {
    "cards_ready_at_activation": True,
    "respawn_between_activations": True,
    "wall_corners_block": True,
}
PLANS = ROOT / "benchmarks" / "simple_plans" / "strike_teams.py"


def finished(heroes, mastermind, seed, game=None):
    game = game or fireteam.new_game("strike-teams", "standard")
    bots = {
        side: fireteam.bot_named(name).seated(side, Random(f"{side} {seed}"))
        for side, name in zip(RULESET.sides, (heroes, mastermind), strict=True)
    }
    while game.waiting:
        game.play(bots[game.waiting].choose(game))
    return game


@pytest.mark.parametrize(("pack", "name"), SET_UPS)
def test_bots_finish_a_game_on_every_map_with_every_house_rule(pack, name):
    game = fireteam.new_game("strike-teams", pack, map=name, options=HOUSE_RULES)
    assert finished("veteran", "rookie", 0, game).position.broken_invariants() == []


def test_a_bot_copes_when_other_steps_are_played_than_its_own():
    game, rng = fireteam.new_game("strike-teams", "reference", options=HOUSE_RULES), Random(2)
    seats = ("cap", "iron-man", "mastermind")
    bots = {seat: fireteam.bot_named("veteran").seated(seat, rng) for seat in seats}
    while game.waiting:
        seat = rng.choice(game.position.deciders())
        step = bots[seat].choose(game)
        assert game.position.owner(step) == seat
        game.copy().play(step)
        game.play(step if rng.random() < 0.6 else rng.choice(game.choices()))


@pytest.mark.parametrize("seed", range(2))
def test_the_veteran_beats_random_play_from_either_side(seed):
    assert finished("veteran", "random", seed).winner == "heroes"
    assert finished("random", "veteran", seed).winner == "mastermind"


def test_veterans_vary_by_seed_and_use_every_card():
    games = [finished("veteran", "veteran", seed) for seed in range(8)]
    assert len({tuple(game.steps) for game in games}) == len(games)
    words = {word for game in games for step in game.steps for word in str(step).split()}
    cards = {"hurl-shield", "shield-block", "jet-boots", "concussion-rocket", "trench-knife"}
    assert cards | {"dodge", "destroy"} <= words


def test_heroes_who_never_attack_lose_most_games_to_the_veteran():
    winners = [finished(f"{PLANS}:Rush", "veteran", seed).winner for seed in range(8)]
    assert winners.count("mastermind") >= 5


def test_a_mastermind_who_spares_heroes_until_round_3_loses_most_games_to_the_veteran():
    winners = [finished("veteran", f"{PLANS}:LateGunfire", seed).winner for seed in range(8)]
    assert winners.count("heroes") >= 5


@pytest.mark.parametrize("level", ["level-1", "veteran"])
def test_every_level_takes_the_point_that_wins(level):
    game = scene("cap d1, iron-man a2", rows=["G.....W", "G######"], round=4)
    assert finished(level, level, 0, game).winner == "heroes"


def test_heroes_cross_a_long_map_to_a_point_that_is_rounds_away():
    stages = [{"name": "Only", "rounds": 8, "objectives": [{"kind": "spawn-points"}]}]
    data = {"extends": "reference", "missions": {"tutorial": {"stages": stages}}}
    rows, far = ["G" + "." * 34 + "W", "G" + "." * 35], pack_from_data(RULESET, data, "far")
    game = scene("iron-man a2", rows=rows, pack=far)
    assert finished("veteran", "random", 0, game).state()["spawns"] == []


def test_the_margin_is_the_winners_lead_squashed():
    game = scene("cap f1, iron-man a2", "activate cap", rows=["G.....W", "G######"], round=4)
    lost = played(game.copy(), "end", "activate iron-man", "end").position
    won = played(game, "destroy cap g1", "end", "activate iron-man", "end").position
    assert -1 < TACTICS.margin(lost, "heroes") < 0 < TACTICS.margin(won, "heroes") < 1
    assert TACTICS.margin(won, "mastermind") == -TACTICS.margin(won, "heroes")
    assert [TACTICS.immediate_gain(each, "heroes") for each in (lost, won)] == [0.0, 1.0]


@pytest.mark.parametrize(
    "step", ["move cap f6", "attack cap hydra-1", "use cap hurl-shield hydra-2"]
)
def test_a_beginner_sees_gain_in_ground_and_in_wounds(step):
    game = scene("cap e6, hydra-1 d5, hydra-2 e3", "activate cap", command={"mastermind": 0})
    before = TACTICS.immediate_gain(game.position, "heroes")
    assert 0 < before < TACTICS.immediate_gain(played(game, step).position, "heroes") < 1
