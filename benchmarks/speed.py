"""Time the engine beside its peers, in one run: `make bench`.

Each ratio is the median of several rounds, in which Fireteam and the peer take turns, so that a
noisy machine slows both. Fireteam's games go through `simulate`, set-up included.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import catanatron
import numpy as np
import pettingzoo
import pyspiel
from rich.console import Console
from rich.progress import track
from rich.table import Table

import fireteam
import fireteam.adapters.pettingzoo
from fireteam.adapters.gymnasium import FireteamEnv
from fireteam.engine.build import is_compiled
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS

Work = Callable[[int], float]
"""Does some seconds' work from a seed, and returns how many things it did."""


def rate(work: Work, seed: int) -> float:
    start = time.perf_counter()
    return work(seed) / (time.perf_counter() - start)


def chess_decisions(seed: int) -> float:
    game, rng, decisions = pyspiel.load_game("chess"), random.Random(seed), 0
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def chess_clones(seed: int) -> float:
    state, rng = pyspiel.load_game("chess").new_initial_state(), random.Random(1)
    for _ in range(40):
        state.apply_action(rng.choice(state.legal_actions()))
    return repeated(state.clone)


def repeated(action: Callable[[], object], times: int = 200_000) -> float:
    for _ in range(times):
        action()
    return times


def catan(seed: int) -> list[int]:
    """The number of decisions in each of some random four-player games."""
    lengths = []
    for number in range(25):
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=seed * 100 + number + 1)
        game.play()
        lengths.append(len(game.state.actions))
    return lengths


def simulation(game: str, bot: str, games: int, count: str, workers: int = 1, **keys: Any) -> Work:
    def work(seed: int) -> float:
        results = fireteam.simulate(game, (bot, bot), games, seed=seed, workers=workers, **keys)
        return results.to_json()[count]

    return work


def random_play(game: fireteam.Game, rng: random.Random, until: int = 10**9) -> list[int]:
    """Play on at random; returns the number of choices at each decision."""
    widths: list[int] = []
    while game.waiting and len(widths) < until:
        if game.waiting == "dice":
            game.roll(rng)
        else:
            choices = game.choices()
            widths.append(len(choices))
            game.play(rng.choice(choices))
    return widths


def copies(name: str) -> Work:
    game = fireteam.new_game(name)
    random_play(game, random.Random(1), until=40)
    return lambda _: repeated(game.copy)


def aec_steps(name: str, steps: int) -> Work:
    env = pettingzoo.make("aec", name)

    def work(seed: int) -> float:
        rng = random.Random(seed)
        env.reset(seed=seed)
        for _ in range(steps):
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
            else:
                env.step(pick(observation["action_mask"], rng))
        return steps

    return work


def gymnasium_steps(game: str, steps: int) -> Work:
    env = FireteamEnv(game)

    def work(seed: int) -> float:
        rng = random.Random(seed)
        _, info = env.reset(seed=seed)
        for _ in range(steps):
            _, _, terminated, truncated, info = env.step(pick(info["action_mask"], rng))
            if terminated or truncated:
                _, info = env.reset()
        return steps

    return work


def pick(mask: np.ndarray, rng: random.Random) -> int:
    legal = mask.view(bool).nonzero()[0]
    return int(legal[rng.randrange(len(legal))])


def larger_map(game: str) -> dict[str, Any]:
    """The default map with ten times its area, or with ten times its pieces of terrain."""
    first = next(iter(load_pack(RULESETS[game], "standard").data["maps"].values()))
    if "rows" in first:
        wide, high = len(first["rows"][0]), len(first["rows"])
        rows = [row + "." * (2 * wide) for row in first["rows"]]
        return {"rows": rows + ["." * (3 * wide)] * round(high * 7 / 3), "walls": first["walls"]}
    # Posts, each a piece of terrain, spread over the ground between the spawn areas.
    rng, (wide, high) = random.Random(0), first["size"]
    posts = [
        (round(rng.uniform(7, wide - 7), 1), round(rng.uniform(0, high - 1), 1))
        for _ in range(9 * len(first["terrain"]))
    ]
    squares = [[[x, y], [x + 0.25, y], [x + 0.25, y + 0.25], [x, y + 0.25]] for x, y in posts]
    return {**first, "terrain": [*first["terrain"], *squares]}


def contests() -> dict[str, tuple[Work, Work, str]]:
    """Fireteam's work, the peer's, and the ratio aimed at, by title."""
    found: dict[str, tuple[Work, Work, str]] = {}
    aec_chess = aec_steps("classic/chess-v6", 1500)
    # Enough games that starting a worker, which takes half a second, does not decide the ratio.
    for game, games, shared, peer_name, peer in (
        ("strike-teams", 2000, 3000, "OpenSpiel chess", chess_decisions),
        ("arena", 100, 600, "Catanatron", lambda seed: sum(catan(seed))),
    ):
        steps = simulation(game, "random", games, "steps")
        aec = aec_steps(f"fireteam/{game.replace('-', '_')}-v0", 20_000)
        veterans = simulation(game, "veteran", 50, "games")
        one, two = (simulation(game, "veteran", shared, "games", workers) for workers in (1, 2))
        larger = simulation(game, "random", games // 4, "steps", map=larger_map(game))
        found |= {
            f"{game}: random steps / {peer_name}": (steps, peer, "1"),
            f"{game}: veteran games / Catanatron": (veterans, lambda seed: len(catan(seed)), "0.5"),
            f"{game}: copies / chess clones": (copies(game), chess_clones, "0.5"),
            f"{game}: PettingZoo steps / its chess": (aec, aec_chess, "10"),
            f"{game}: Gymnasium steps / that chess": (gymnasium_steps(game, 8000), aec_chess, "10"),
            f"{game}: two workers / one": (two, one, "1.7"),
            f"{game}: random steps, map ×10 / usual": (larger, steps, ""),
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="only the rows whose title has this text")
    arguments = parser.parse_args()
    console = Console(width=120)
    console.print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}.")
    table = Table("Work, a second", "Fireteam", "Peer", "Ratio", "Aim")
    rows = [row for row in contests().items() if arguments.only in row[0]]
    for title, (ours, peer, aim) in track(rows, "Timing", transient=True):
        rounds = [(rate(ours, seed), rate(peer, seed)) for seed in range(arguments.rounds)]
        rates = (f"{statistics.median(column):,.0f}" for column in zip(*rounds, strict=True))
        table.add_row(title, *rates, f"{statistics.median(a / b for a, b in rounds):.2f}", aim)
    console.print(table)
    for name in RULESETS:
        games, rng = [fireteam.new_game(name) for _ in range(100)], random.Random(0)
        width = statistics.mean(width for game in games for width in random_play(game, rng))
        steps = statistics.mean(len(game.steps) for game in games)
        console.print(f"{name}, random: {width:.0f} choices a decision, {steps:.0f} steps a game")


if __name__ == "__main__":
    main()
