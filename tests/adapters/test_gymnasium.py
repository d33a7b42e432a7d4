import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import fireteam
from fireteam.adapters.gymnasium import FireteamEnv


@pytest.mark.parametrize("name", ["fireteam/StrikeTeams-v0", "fireteam/Arena-v0"])
def test_gymnasiums_own_check_passes(name):
    # The checker ignores masks.
    check_env(gymnasium.make(name, illegal="resign").unwrapped)


@pytest.mark.parametrize("side", ["heroes", "mastermind"])
def test_a_learner_that_only_ends_its_turns_loses_to_the_veteran(side):
    env = FireteamEnv("strike-teams", opponent="veteran", side=side)
    env.reset(seed=0)
    rewards, terminated = [], False
    while not terminated:
        assert env.game.waiting == side
        _, reward, terminated, truncated, info = env.step(np.argmax(env.action_masks()))
        assert not truncated
        assert np.array_equal(info["action_mask"], env.action_masks())
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [-1]


def test_a_masked_out_action_raises_and_changes_nothing():
    env = FireteamEnv("arena", side="blu")
    env.reset(seed=0)
    before = env.game.steps
    with pytest.raises(fireteam.IllegalStep):
        env.step(np.argmin(env.action_masks()))
    assert env.game.steps == before


def test_a_masked_out_action_can_lose_the_game_instead():
    env = FireteamEnv("arena", illegal="resign")
    env.reset(seed=0)
    assert env.step(np.argmin(env.action_masks()))[1:4] == (-1, True, False)


def test_the_limit_counts_only_the_learners_decisions():
    env = FireteamEnv("strike-teams", max_decisions=2)
    env.reset(seed=0)
    endings = [env.step(np.argmax(env.action_masks()))[2:4] for _ in range(2)]
    assert endings == [(False, False), (False, True)]


def test_a_misspelt_side_is_refused():
    with pytest.raises(fireteam.FireteamError, match="did you mean 'blu'"):
        FireteamEnv("arena", side="blue")
