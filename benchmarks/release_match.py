"""Play today's bots against a release's, on `standard` and on packs that training never saw.

    python benchmarks/release_match.py arena RELEASE/bin/python against_release.py held-out \\
        --match veteran elite:400

The second and third arguments are the release's Python, and the script that plays one installation
against another. The folder is filled, once, with ten random packs on which each side scores at
least 30% between the release's bots, since a lopsided pack hides skill.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from math import sqrt
from pathlib import Path
from random import Random

from fireteam.files.toml_writing import pack_text
from fireteam.games import RULESETS
from fireteam.lab.random_packs import random_pack

PACKS = 10
LEAST_SCORE = 0.3


def output_of(*command: object) -> dict:
    done = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def even_packs(arguments: argparse.Namespace) -> list[Path]:
    """Training draws its packs from other seeds than these."""
    arguments.folder.mkdir(exist_ok=True)
    kept = sorted(arguments.folder.glob(f"{arguments.game}-*.toml"))
    trial = arguments.folder / f"trial-{arguments.game}.toml"
    for seed in count(int(kept[-1].stem[-3:]) + 1 if kept else 0):
        if len(kept) == PACKS:
            break
        pack = random_pack(RULESETS[arguments.game], Random(f"held out {seed}"))
        trial.write_text(pack_text(pack.flattened()), encoding="utf-8")
        check = [arguments.python, "-I", "-m", "fireteam", "pack", "check", trial]
        if subprocess.run(check, capture_output=True, check=False).returncode:
            continue  # It uses a rule that the release lacks.
        results = output_of(
            *(arguments.python, "-I", "-m", "fireteam", "simulate", arguments.game, "--json"),
            *("--pack", trial, "--bots", arguments.judge, "--games", arguments.judged_games),
            *("--workers", arguments.workers, "--fresh"),
        )
        print(f"Pack {seed}: {results['score']:.0%}, {results['draws']} draws", file=sys.stderr)
        if LEAST_SCORE <= results["score"] <= 1 - LEAST_SCORE:
            kept.append(trial.rename(arguments.folder / f"{arguments.game}-{seed:03}.toml"))
    return kept


def row(arguments: argparse.Namespace, ours: str, theirs: str, packs: list[object]) -> str:
    """The games are shared equally among the packs, each with a seed of its own."""

    def play(seed: int) -> dict:
        return output_of(
            *(sys.executable, arguments.script, arguments.python, arguments.game, ours, theirs),
            *("--pack", packs[seed], "--games", arguments.games // len(packs)),
            *("--seed", arguments.seed * len(packs) + seed),
        )

    total: Counter[str] = Counter()
    with ThreadPoolExecutor(arguments.workers) as threads:
        for match in threads.map(play, range(len(packs))):
            total.update(match, points=match["score"] * match["games"])
    games, score = total["games"], total["points"] / total["games"]
    margin = 1.96 * sqrt((score * (1 - score) - total["draws"] / games / 4) / (games - 1))
    name = "`standard`" if packs[0] == "standard" else "ten generated"
    return (
        f"| `{ours}` | `{theirs}` | {name} | {games} | {total['draws']} "
        f"| {score:.1%} ± {100 * margin:.1f} | {total['ours_cpu'] / total['theirs_cpu']:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULESETS)
    parser.add_argument("python")
    parser.add_argument("script")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--match", nargs=2, action="append", default=[], metavar=("OURS", "THEIRS"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--judge", default="elite:800", help="the release's bot that tests packs")
    parser.add_argument("--judged-games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    generated = even_packs(arguments)
    print("| Ours | The release's | Packs | Games | Draws | Score | Our time ÷ theirs |")
    print("|---|---|---|---|---|---|---|")
    for ours, theirs in arguments.match:
        for packs in (["standard"] * arguments.workers, generated):
            print(row(arguments, ours, theirs, packs), flush=True)


if __name__ == "__main__":
    main()
