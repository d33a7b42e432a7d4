"""Play each level against the one below it, and print the scores with their 95% intervals.

    python benchmarks/ladder.py strike-teams --levels 7 8

Sides are swapped in every other game, and a draw counts half. Level 1 plays `random`.
"""

import argparse

from fireteam.bots.levels import LEVELS
from fireteam.cli.progress import progress_bar
from fireteam.games import RULESETS
from fireteam.lab.simulation.simulate import simulate


def main() -> None:
    bots = ["random", *LEVELS]
    numbers = range(1, len(bots))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULESETS)
    parser.add_argument("--pack")
    parser.add_argument("--levels", type=int, nargs="+", choices=numbers, default=numbers)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    print("| Match | Games | Score |\n|---|---|---|")
    for number in arguments.levels:
        stronger, weaker = bots[number], bots[number - 1]
        with progress_bar("games") as progress:
            results = simulate(
                arguments.game,
                (stronger, weaker),
                arguments.games,
                pack=arguments.pack,
                swap=True,
                seed=arguments.seed,
                workers=arguments.workers,
                progress=progress,
            )
        row = f"| `{stronger}` against `{weaker}` | {arguments.games} | {results.score} |"
        print(row, flush=True)


if __name__ == "__main__":
    main()
