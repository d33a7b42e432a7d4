"""How often, and how quickly, Strike Teams' last turns are solved: `python benchmarks/solver.py`.

Two `veteran`s play each game, and the solver is given the start of each side's last turn.
"""

import argparse
import time
from collections.abc import Iterator
from math import inf
from random import Random

import fireteam
from fireteam.bots.spec import bot_named
from fireteam.engine.state import State
from fireteam.files.setups import Setup
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.games.strike_teams.tactics.solver.best_play import is_last_round
from fireteam.lab.random_packs import every_setup, random_setup


def last_turns(setup: Setup, seed: int) -> Iterator[State]:
    game, rng = fireteam.Game(setup), Random(seed)
    bots = {side: bot_named("veteran").seated(side, rng) for side in RULESET.sides}
    turn = 0
    while game.waiting:
        if game.position.turns() != turn and is_last_round(as_strike(game.position)):
            turn = game.position.turns()
            yield game.position.copy()
        game.play(bots[game.waiting].choose(game))


def report(name: str, setups: list[Setup], nodes: int) -> None:
    positions = [each for seed, setup in enumerate(setups) for each in last_turns(setup, seed)]
    for side in RULESET.sides:
        times, solved, spent = [], 0, 0
        for position in (each for each in positions if each.waiting() == side):
            began = time.process_time()
            solution = RULESET.tactics.solve(position, nodes, inf)
            times.append(1000 * (time.process_time() - began))
            solved, spent = solved + (solution.end is not None), spent + solution.nodes
        times.sort()
        median, ninth = times[len(times) // 2], times[len(times) * 9 // 10]
        cells = [name, side, f"{solved} of {len(times)}", f"{median:.2f} ms", f"{ninth:.2f} ms"]
        print("|", " | ".join([*cells, f"{spent // len(times):,}"]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each row but clockwork's")
    parser.add_argument("--nodes", type=int, default=12_000, help="the budget for each position")
    options = parser.parse_args()
    print("| Pack | Last turn of | Solved | Median | 90th percentile | Mean nodes |")
    print("|---|---|---|---|---|---|")
    for name, games in (("standard", options.games), ("clockwork", options.games // 5 + 1)):
        setups = every_setup(RULESET, name)
        report(f"`{name}`", [setups[game % len(setups)] for game in range(games)], options.nodes)
    generated = [random_setup(RULESET, Random(f"solver {game}")) for game in range(options.games)]
    report("generated", generated, options.nodes)


if __name__ == "__main__":
    main()
