import copy
import random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

import fireteam
from fireteam.adapters.pettingzoo import env
from tests.support import GAMES, PACKS

# Its advice on names and shapes, which its own board games do not follow either.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")


def decisions(environment, seed=0):
    """The agent and its observation before each of a random game's actions."""
    rng = random.Random(seed)
    environment.reset(seed=seed)
    while not any([*environment.terminations.values(), *environment.truncations.values()]):
        observation = environment.last()[0]
        yield environment.agent_selection, observation
        environment.step(rng.choice(np.flatnonzero(observation["action_mask"])))


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_checks_pass(game):
    api_test(env(game), num_cycles=300)
    seed_test(lambda: env(game), num_cycles=60)


@pytest.mark.parametrize("name", ["fireteam/strike_teams-v0", "fireteam/arena-v0"])
def test_the_registry_makes_it(name):
    environment = pettingzoo.make("aec", name, pack="reference")
    assert environment.game.setup.pack.name.lower() == "reference"
    assert environment.agents == list(environment.game.ruleset.sides)


@pytest.mark.parametrize(("game", "pack"), PACKS)
def test_every_masked_in_action_succeeds_and_no_other_does(game, pack):
    environment = env(game, pack, max_cycles=150)
    for number, (agent, observation) in enumerate(decisions(environment)):
        assert environment.observation_space(agent).contains(observation)
        assert not environment.observe(environment.game.ruleset.other(agent))["action_mask"].any()
        if number % 10:
            continue
        mask, before = observation["action_mask"], environment.game.state()
        assert sorted(environment.legal_steps()) == list(np.flatnonzero(mask))
        for step in environment.legal_steps().values():
            environment.game.play(step)
        for action in np.flatnonzero(mask == 0)[0], -1, len(mask):
            with pytest.raises(fireteam.IllegalStep, match="masked out"):
                environment.step(action)
        assert (environment.agent_selection, environment.game.state()) == (agent, before)


@pytest.mark.parametrize("pack", [pack for game, pack in PACKS if game == "strike-teams"])
def test_strike_teams_has_an_index_for_every_step_paid_ap_first_but_dearer_ways(pack):
    def gist(step):
        words = str(step).split()
        return (*words[:2], words[-1]) if words[0] == "move" else tuple(words)

    def points_left(step):
        game = environment.game
        game.play(step)
        return sum(game.state()["ap"].values()) + sum(game.state()["command"].values())

    environment = env("strike-teams", pack)
    for _ in decisions(environment, seed=1):
        plain = {step for step in environment.game.choices() if "cp=" not in str(step)}
        indexed = {gist(step): step for step in environment.legal_steps().values()}
        assert set(indexed.values()) <= plain
        for step in plain - set(indexed.values()):
            assert points_left(indexed[gist(step)]) > points_left(step)


@pytest.mark.parametrize("game", GAMES)
def test_an_index_keeps_its_verb_and_its_actor(game):
    environment, meanings = env(game, max_cycles=200), {}
    for seed in range(2):
        for agent, _ in decisions(environment, seed):
            for index, step in environment.legal_steps().items():
                meaning = str(step).replace("respawn", "move").split()[:2]
                assert meanings.setdefault((agent, index), meaning) == meaning
    assert len(meanings) > 100


def test_a_win_by_reaction_rewards_the_side_that_reacted():
    position = {
        "turn": "red",
        "units": {"red-scout": [5, 5], "blu-heavy": [10, 5]},
        "health": {"red-scout": 1},
    }
    environment = env("arena", "reference", map={"size": [36, 24]}, position=position)
    for agent, verb in ("red", "move"), ("blu", "fire"):
        assert environment.agent_selection == agent
        steps = environment.legal_steps()
        environment.step(next(index for index in steps if str(steps[index]).startswith(verb)))
    endings = {}
    for agent in environment.agent_iter():
        endings[agent] = environment.last()[1:4]
        environment.step(None)
    assert endings == {"red": (-1, True, False), "blu": (1, True, False)}


def test_a_game_cut_short_is_truncated_and_not_terminated():
    environment = env("strike-teams", max_cycles=5)
    assert len(list(decisions(environment))) == 5
    assert environment.last()[1:4] == (0, False, True)


def test_a_copy_of_the_environment_plays_on_alone():
    environment = env("strike-teams")
    twin = copy.deepcopy(environment)
    twin.step(min(twin.legal_steps()))
    assert (len(environment.game.steps), len(twin.game.steps)) == (0, 1)


@pytest.mark.parametrize("game", GAMES)
def test_it_renders_text_and_pixels(game):
    assert env(game, render_mode="ansi").render() == str(fireteam.new_game(game))
    pixels = env(game, render_mode="rgb_array").render()
    assert (pixels.dtype, pixels.shape[2], max(pixels.shape)) == (np.uint8, 3, 864)
    assert len(np.unique(pixels.reshape(-1, 3)[::50], axis=0)) > 3
