"""Play each bot against the one below it, and print the scores with their 95% intervals.

    python benchmarks/ladder.py strike-teams --budget 8000

Sides are swapped in every other game, and a draw counts half. The match against OpenSpiel's
MCTS needs the `rl` extra; choose --simulations so that both bots think for as long.
"""

import argparse
import sys

from fireteam.cli.progress import progress_bar
from fireteam.games import RULESETS
from fireteam.lab.simulation.simulate import simulate


def rungs(budget: int, simulations: int) -> dict[str, tuple[str, str, str]]:
    """By name: the stronger bot, the weaker, and the score that the stronger should reach."""
    elite = f"elite:{budget}"
    return {
        "rookie": ("rookie", "random", "85%"),
        "veteran": ("veteran", "rookie", "70%"),
        "elite": (elite, "veteran", "70%"),
        "budget": (elite, f"elite:{max(1, budget // 4)}", "above 55%"),
        "mcts": (elite, f"mcts:{simulations}", "90%"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULESETS)
    parser.add_argument("--budget", type=int, default=8000, help="elite's nodes a turn")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--simulations", type=int, default=100, help="MCTS's for each step")
    names = list(rungs(1, 1))
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    print("| Match | Games | Score (95% interval) | Aim |\n|---|---|---|---|")
    for name in arguments.only:
        stronger, weaker, aim = rungs(arguments.budget, arguments.simulations)[name]
        with progress_bar("games") as progress:
            results = simulate(
                arguments.game,
                (stronger, weaker),
                arguments.games,
                swap=True,
                workers=arguments.workers,
                progress=progress,
            )
        print(f"| `{stronger}` against `{weaker}` | {arguments.games} | {results.score} | {aim} |")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
