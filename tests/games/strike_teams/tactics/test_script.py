from random import Random

import pytest

import fireteam
from fireteam.games.strike_teams.ruleset import RULESET
from tests.support import PACKS, maps_of

SET_UPS = [
    (pack, name) for game, pack in PACKS if game == "strike-teams" for name in maps_of(game, pack)
]
HOUSE_RULES = {
    "cards_ready_at_activation": True,
    "respawn_between_activations": True,
    "wall_corners_block": True,
}


def played(heroes, mastermind, seed, pack="standard", **keys):
    """A whole game between two scripts, where None plays at random."""
    game, rng = fireteam.new_game("strike-teams", pack, **keys), Random(seed)
    scripts = {"heroes": heroes and heroes(rng), "mastermind": mastermind and mastermind(rng)}
    while side := game.waiting:
        script = scripts[side]
        game.play(script.choose(game.position, side) if script else rng.choice(game.choices()))
    return game


@pytest.mark.parametrize(("pack", "name"), SET_UPS)
def test_scripts_finish_a_game_on_every_map(pack, name):
    assert played(RULESET.tactics.explorer, RULESET.tactics.rookie, 0, pack, map=name).winner
    assert played(
        RULESET.tactics.veteran, RULESET.tactics.explorer, 1, pack, map=name, options=HOUSE_RULES
    ).winner


@pytest.mark.parametrize("pack", ["reference", "clockwork"])
def test_a_script_copes_when_other_steps_are_played_than_its_own(pack):
    game, rng = fireteam.new_game("strike-teams", pack, options=HOUSE_RULES), Random(2)
    script = RULESET.tactics.veteran(rng)
    while game.waiting:
        seat = rng.choice(game.position.deciders())
        before = game.state()
        step = script.choose(game.position, seat)
        assert game.state() == before
        assert game.position.owner(step) == seat
        game.copy().play(step)
        game.play(step if rng.random() < 0.6 else rng.choice(game.choices()))


@pytest.mark.parametrize("seed", range(3))
def test_the_veteran_beats_random_play_from_either_side(seed):
    assert played(RULESET.tactics.veteran, None, seed).winner == "heroes"
    assert played(None, RULESET.tactics.veteran, seed).winner == "mastermind"


def test_veterans_vary_by_seed_and_use_every_card():
    games = [played(RULESET.tactics.veteran, RULESET.tactics.veteran, seed) for seed in range(8)]
    assert len({tuple(game.steps) for game in games}) == len(games)
    words = {word for game in games for step in game.steps for word in str(step).split()}
    cards = {"hurl-shield", "shield-block", "jet-boots", "concussion-rocket", "trench-knife"}
    assert cards | {"dodge", "destroy"} <= words


def test_a_hero_with_nothing_to_do_banks_her_points():
    position = {"turn": "heroes", "figures": {"cap": "a1", "iron-man": "c1"}}
    game = fireteam.new_game("strike-teams", map={"rows": ["G#..#W"]}, position=position)
    game.play("activate iron-man")
    assert str(RULESET.tactics.veteran(Random(0)).choose(game.position, "heroes")) == "end"


@pytest.mark.parametrize("pack", ["reference", "clockwork"])
def test_every_position_has_its_features(pack):
    game, rng = fireteam.new_game("strike-teams", pack, options=HOUSE_RULES), Random(3)
    script = RULESET.tactics.veteran(rng)
    while game.waiting:
        assert len(RULESET.tactics.features(game.position)) == len(RULESET.tactics.feature_names())
        step = script.choose(game.position, game.waiting)
        game.play(step)
