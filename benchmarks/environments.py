"""Print one learning environment's random steps a second.

    python benchmarks/environments.py pettingzoo arena

`speed.py` runs this under each installation that it compares, so it uses only the public API.
"""

import random
import sys
import time
from collections.abc import Callable

import numpy as np
import pettingzoo

import fireteam.adapters.pettingzoo
from fireteam.adapters.gymnasium import FireteamEnv

SECONDS = 2
_STEPS_A_BATCH = 100


def pick(mask: np.ndarray, rng: random.Random) -> int:
    legal = mask.view(bool).nonzero()[0]
    return int(legal[rng.randrange(len(legal))])


def pettingzoo_step(game: str, seed: int) -> Callable[[], None]:
    is_chess, rng = game == "chess", random.Random(seed)
    make = fireteam.adapters.pettingzoo.env
    env = pettingzoo.make("aec", "classic/chess-v6") if is_chess else make(game, "reference")
    env.reset(seed=seed)

    def step() -> None:
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
        else:
            env.step(pick(observation["action_mask"], rng))

    return step


def gymnasium_step(game: str, seed: int) -> Callable[[], None]:
    env, rng = FireteamEnv(game, "reference"), random.Random(seed)
    _, info = env.reset(seed=seed)

    def step() -> None:
        nonlocal info
        _, _, terminated, truncated, info = env.step(pick(info["action_mask"], rng))
        if terminated or truncated:
            _, info = env.reset()

    return step


def steps_a_second(kind: str, game: str, seed: str = "0") -> float:
    step = {"pettingzoo": pettingzoo_step, "gymnasium": gymnasium_step}[kind](game, int(seed))
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        for _ in range(_STEPS_A_BATCH):
            step()
        steps += _STEPS_A_BATCH
    return steps / spent


if __name__ == "__main__":
    print(steps_a_second(*sys.argv[1:]))
