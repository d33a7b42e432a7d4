"""Time the engine beside its peers, in one run.

Each ratio is the median of several rounds, in which Fireteam and the peer take turns, so that a
noisy machine slows both. Fireteam plays on `reference`, and its set-up is counted.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import catanatron
import pyspiel
from rich.console import Console
from rich.progress import track
from rich.table import Table

import fireteam
from fireteam.engine.compilation import is_compiled
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS

Rate = Callable[[int], float]
"""Does some seconds' work from a seed, and returns how many things it did in a second."""


def timed(work: Callable[[int], float]) -> Rate:
    """The rate of work that returns how many things it did."""

    def rate(seed: int) -> float:
        start = time.perf_counter()
        return work(seed) / (time.perf_counter() - start)

    return rate


@timed
def chess_decisions(seed: int) -> float:
    game, rng, decisions = pyspiel.load_game("chess"), random.Random(seed), 0
    for _ in range(600):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


@timed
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


def simulate_command(game: str, games: int) -> Rate:
    """Random steps through `fireteam simulate` on one worker, its start-up included."""

    def work(seed: int) -> float:
        options = f"--pack reference --bots random --games {games} --seed {seed} --workers 1"
        command = [sys.executable, "-m", "fireteam", "simulate", game, *options.split()]
        printed = subprocess.run(
            [*command, "--check-games=0", "--fresh", "--json"], capture_output=True, check=True
        )
        return json.loads(printed.stdout)["steps"]

    return timed(work)


def simulation(game: str, bot: str, games: int, count: str, workers: int = 1, **keys: Any) -> Rate:
    def work(seed: int) -> float:
        options = {"pack": "reference", "seed": seed, "workers": workers, **keys}
        return fireteam.simulate(game, (bot, bot), games, check_games=0, **options).to_json()[count]

    return timed(work)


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


def copies(name: str) -> Rate:
    game = fireteam.new_game(name, "reference")
    random_play(game, random.Random(1), until=40)
    return timed(lambda _: repeated(game.copy))


def environment(kind: str, game: str, python: str = sys.executable) -> Rate:
    command = [python, str(Path(__file__).with_name("environments.py")), kind, game]
    return lambda seed: float(subprocess.check_output([*command, str(seed)]).split()[-1])


def larger_map(game: str) -> dict[str, Any]:
    """The default map with ten times its area, or with ten times its pieces of terrain."""
    first = next(iter(load_pack(RULESETS[game], "reference").data["maps"].values()))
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


def comparisons(release: str | None) -> dict[str, tuple[Rate, Rate, str]]:
    """Fireteam's rate, the peer's, and the ratio aimed at, by title."""
    found: dict[str, tuple[Rate, Rate, str]] = {}
    catan_games = timed(lambda seed: len(catan(seed)))
    # Enough games that starting a process, which takes half a second, does not decide the ratio.
    for game, games, shared, peer_name, peer in (
        ("strike-teams", 30_000, 600, "OpenSpiel chess", chess_decisions),
        ("arena", 1000, 200, "Catanatron", timed(lambda seed: sum(catan(seed)))),
    ):
        veterans = simulation(game, "veteran", 50, "games")
        one, two = (simulation(game, "veteran", shared, "games", workers) for workers in (1, 2))
        usual = simulation(game, "random", games // 10, "steps")
        larger = simulation(game, "random", games // 10, "steps", map=larger_map(game))
        found |= {
            f"{game}: random steps / {peer_name}": (simulate_command(game, games), peer, "3"),
            f"{game}: veteran games / Catanatron": (veterans, catan_games, "0.5"),
            f"{game}: copies / chess clones": (copies(game), chess_clones, "0.5"),
            f"{game}: two workers / one": (two, one, "1.7"),
            f"{game}: random steps, map ×10 / usual": (larger, usual, ""),
        }
        for kind in "pettingzoo", "gymnasium":
            ours, chess = environment(kind, game), environment("pettingzoo", "chess")
            found[f"{game}: {kind} steps / PettingZoo's chess"] = ours, chess, "10"
            if release:
                found[f"{game}: {kind} steps / other"] = ours, environment(kind, game, release), "2"
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="only the rows whose title has this text")
    parser.add_argument("--against", metavar="PYTHON", help="that of another installation")
    arguments = parser.parse_args()
    console = Console(width=120)
    console.print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}.")
    table = Table("Work, a second", "Fireteam", "Peer", "Ratio", "Aim")
    rows = [row for row in comparisons(arguments.against).items() if arguments.only in row[0]]
    for title, (ours, peer, aim) in track(rows, "Timing", transient=True):
        rounds = [(ours(seed), peer(seed)) for seed in range(arguments.rounds)]
        rates = (f"{statistics.median(column):,.0f}" for column in zip(*rounds, strict=True))
        table.add_row(title, *rates, f"{statistics.median(a / b for a, b in rounds):.2f}", aim)
    console.print(table)
    for name in RULESETS:
        games, rng = [fireteam.new_game(name, "reference") for _ in range(100)], random.Random(0)
        width = statistics.mean(width for game in games for width in random_play(game, rng))
        steps = statistics.mean(len(game.steps) for game in games)
        console.print(f"{name}, random: {width:.0f} choices a decision, {steps:.0f} steps a game")


if __name__ == "__main__":
    main()
