"""A copy or a pickle, made in mid-game, plays on exactly as its original does."""

import copy
import pickle
import random

import gymnasium
import numpy as np
import pyspiel
import pytest

import fireteam.adapters.gymnasium
import fireteam.adapters.openspiel
import fireteam.adapters.pettingzoo
from tests.support import GAMES


def copies_of(original):
    return [copy.deepcopy(original), pickle.loads(pickle.dumps(original))]


def pick(mask, rng):
    return rng.choice(np.flatnonzero(mask).tolist())


def play(env, decisions, seed):
    rng = random.Random(seed)
    for _ in range(decisions):
        if env.unwrapped.game.waiting:
            env.step(pick(env.unwrapped.action_masks(), rng))
    return env.unwrapped.game.steps


@pytest.mark.parametrize("opponent", ["random", "rookie", "veteran", "elite:60", "mcts:2"])
@pytest.mark.parametrize("name", ["fireteam/StrikeTeams-v0", "fireteam/Arena-v0"])
def test_a_gymnasium_environment_against_every_bot(name, opponent):
    # Each of MCTS's steps plays a whole game, so it gets a short one.
    short = {"options": {"quiet_turns": 3}} if opponent == "mcts:2" and "Arena" in name else {}
    env = gymnasium.make(name, pack="reference", opponent=opponent, **short)
    env.reset(seed=3)
    before = play(env, 8 if "Arena" in name else 3, seed=0)
    *others, last = [play(each, 8, seed=1) for each in (*copies_of(env), env)]
    assert len(last) > len(before) + 8
    assert others == [last, last]


def test_a_copy_made_at_a_reaction_keeps_the_bots_plans_for_its_turn():
    env = gymnasium.make("fireteam/StrikeTeams-v0", opponent="veteran")
    env.reset(seed=0)
    reactions = 0
    while env.unwrapped.game.waiting and reactions < 6:
        reacting = env.unwrapped.game.position.is_reaction()
        twins = copies_of(env) if reacting else []
        reactions += reacting
        seed = len(env.unwrapped.game.steps)
        steps = play(env, 1, seed)
        assert all(play(twin, 1, seed) == steps for twin in twins)
    assert reactions > 0


@pytest.mark.parametrize("game", GAMES)
def test_a_pettingzoo_environment(game):
    def play(env, decisions):
        rng = random.Random(decisions)
        for _ in range(decisions):
            env.step(pick(env.last()[0]["action_mask"], rng))
        return env.game.steps

    env = fireteam.adapters.pettingzoo.env(game, "reference")
    env.reset(seed=1)
    play(env, 20)
    *others, last = [play(each, 40) for each in (*copies_of(env), env)]
    assert others == [last, last]
    assert game != "arena" or any(str(step).startswith("roll") for step in last[20:])


@pytest.mark.parametrize("name", ["fireteam_strike_teams", "fireteam_arena"])
def test_an_openspiel_state(name):
    def play(state, actions):
        rng = random.Random(actions)
        for _ in range(actions):
            state.apply_action(rng.choice(state.legal_actions()))
        return state.history(), state.episode.game.steps, state.observation_tensor(0)

    game = pyspiel.load_game(name, {"pack": "reference"})
    state = game.new_initial_state()
    play(state, 20)
    _, read = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    *others, last = [play(each, 30) for each in (*copies_of(state), state.clone(), read, state)]
    assert others == [last] * 4
