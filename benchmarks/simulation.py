"""Time `fireteam simulate` with its defaults, watch its memory, and see how its games vary.

python benchmarks/simulation.py time
python benchmarks/simulation.py memory
python benchmarks/simulation.py spread
"""

import argparse
import contextlib
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from fireteam.games import RULESETS
from fireteam.lab.matches.tallies import Totals
from fireteam.lab.simulation.simulate import simulate

_SEEDS, _GAMES_A_SEED = 20, 50
_MB = 1024 * 1024
# What is kept grows with the number of games and not their length, so one round each will do.
_SHORT = """
extends = "reference"
missions.short = { name = "Short", stages = [{ name = "One round", rounds = 1 }] }
"""
_RUNS = {
    "time": [f"{game} --games 1100" for game in RULESETS],
    "memory": [
        f"strike-teams --pack short.toml --bots random --games {games} --check-games 0 "
        "--report r.html --csv r.csv"
        for games in (1000, 100_000)
    ],
}


def measured(game: str, *options: str) -> str:
    """A table row: seconds, CPU seconds, and the peak memory of the largest process."""
    command = [sys.executable, "-m", "fireteam", "simulate", game, "--fresh", *options]
    began, spent, peak = time.perf_counter(), _cpu_seconds(), 0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "short.toml").write_text(_SHORT)
        run = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        while run.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, *(each.memory_info().rss for each in (run, *run.children())))
            time.sleep(0.1)
    if run.returncode:
        sys.exit(f"{' '.join(command)} failed")
    seconds, cpu = time.perf_counter() - began, _cpu_seconds() - spent
    return f"| `{game} {' '.join(options)}` | {seconds:.0f} | {cpu:.0f} | {peak / _MB:.0f} |"


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def spread(workers: int | None) -> Iterator[str]:
    """How much `veteran`'s games differ, and how often a short run's interval holds the mean."""
    yield "| Game | Distinct | First turns | Commonest | Draws | Stalls | Intervals that hold |"
    yield "|---" * 7 + "|"
    for game, ruleset in RULESETS.items():
        runs = [
            simulate(
                game,
                pack="standard",
                games=_GAMES_A_SEED,
                check_games=0,
                seed=seed,
                workers=workers,
            )
            for seed in range(_SEEDS)
        ]
        games, totals = _SEEDS * _GAMES_A_SEED, Totals()
        for run in runs:
            totals.add(run.tally.totals)
        scores = [run.rules_score(ruleset.sides[0]) for run in runs]
        mean = sum(score.value for score in scores) / _SEEDS
        cells = [
            ruleset.title,
            f"{len(totals.fingerprints):,} of {games:,}",
            f"{len(totals.openings):,}",
            f"{max(totals.openings.values()) / games:.1%}",
            f"{sum(run.scored_draws for run in runs) / games:.1%}",
            f"{sum(run.stalled_share for run in runs) / _SEEDS:.1%}",
            f"{sum(score.covers(mean) for score in scores)} of {_SEEDS}",
        ]
        yield f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=[*_RUNS, "spread"])
    parser.add_argument("--workers", type=int, help="for `spread`")
    arguments = parser.parse_args()
    if (figure := arguments.figure) == "spread":
        for line in spread(arguments.workers):
            print(line, flush=True)
        return
    print("| `fireteam simulate` | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    for run in _RUNS[figure]:
        print(measured(*run.split()), flush=True)


if __name__ == "__main__":
    main()
