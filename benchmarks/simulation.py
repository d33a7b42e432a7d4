"""Time `fireteam simulate` with its defaults, and watch its memory as the games add up.

python benchmarks/simulation.py time
python benchmarks/simulation.py memory
"""

import argparse
import contextlib
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from fireteam.games import RULESETS

_MB = 1024 * 1024
# What is kept grows with the number of games and not their length, so one round each will do.
_SHORT = """
extends = "reference"
missions.short = { name = "Short", stages = [{ name = "One round", rounds = 1 }] }
"""
_RUNS = {
    "time": [f"{game} --games 1100" for game in RULESETS],
    "memory": [
        f"strike-teams --pack short.toml --bots random --games {games} --report r.html --csv r.csv"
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=list(_RUNS))
    figure = parser.parse_args().figure
    print("| `fireteam simulate` | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    for run in _RUNS[figure]:
        print(measured(*run.split()), flush=True)


if __name__ == "__main__":
    main()
