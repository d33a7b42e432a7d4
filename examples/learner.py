"""Learn Arena through the Gymnasium environment, with NumPy alone, and then play `random`.

python examples/learner.py [TRAINING_GAMES [TEST_GAMES]]

The policy is a softmax over the masked-in actions, linear in the observation, and is trained by
REINFORCE. A win comes too rarely to teach much, so each step also earns the health that it gains.
"""

import sys

import numpy as np

from fireteam.adapters.gymnasium import FireteamEnv

DISCOUNT, RATE = 0.8, 0.02


def health_lead(env):
    health = env.game.state()["health"]
    return sum(left if unit.startswith(env.side) else -left for unit, left in health.items())


def play(env, weights, rng):
    """One game's result, and for each decision its gradient's parts and its reward."""
    observation, _ = env.reset(seed=int(rng.integers(2**31)))
    decisions, over = [], False
    while not over:
        inputs = np.append(0.2 * observation, 1.0)
        legal = np.flatnonzero(env.action_masks())
        scores = weights[legal] @ inputs
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        pick, lead = rng.choice(len(legal), p=chances), health_lead(env)
        observation, result, terminated, truncated, _ = env.step(legal[pick])
        surprise = np.eye(len(legal))[pick] - chances
        decisions.append((legal, surprise, inputs, health_lead(env) - lead + 10 * result))
        over = terminated or truncated
    return result, decisions


def learn(weights, decisions):
    gain = 0.0
    for legal, surprise, inputs, reward in reversed(decisions):
        gain = reward + DISCOUNT * gain
        weights[legal] += RATE * np.clip(gain, -15, 15) * np.outer(surprise, inputs)


def main(training_games=3000, test_games=200):
    env, rng = FireteamEnv("arena", "reference", opponent="random"), np.random.default_rng(0)
    weights = np.zeros((env.action_space.n, env.observation_space.shape[0] + 1))
    scores = []
    for number in range(1, training_games + 1):
        result, decisions = play(env, weights, rng)
        learn(weights, decisions)
        scores.append((result + 1) / 2)
        if number % 100 == 0:
            print(f"{number:5} games: {np.mean(scores[-100:]):.0%} in the last 100", flush=True)
    score = np.mean([(play(env, weights, rng)[0] + 1) / 2 for _ in range(test_games)])
    print(f"Score against random in {test_games} new games: {score:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
