"""Time the real commands, each on a usual input and on one ten times its size.

Each runs as a process of its own, so start-up is counted. Time is CPU time, the least of a few
runs, and memory is the process's peak. The inputs are made afresh from fixed seeds.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from rich.console import Console
from rich.progress import track
from rich.table import Table

GAMES = ("strike-teams", "arena")
SCALES = (1, 10)
CORNERS, STEPS, STEPS_REVIEWED = 9_900, 50, 30
# Each command, and what its usual input holds in each game.
COMMANDS = {
    "judge long.toml": [f"{STEPS} steps"] * 2,
    "pack check pack.toml": ["15 cards, 2 maps", "2 maps of 30 posts"],
    "pack import map.dd2vtt new.toml --game {game}": [f"{CORNERS:,} corners"] * 2,
    "pack print pack.toml new.pdf": ["15 cards, 400 squares", "30 posts, 900 sq in"],
    "hint position.toml --budget 200": ["15 cards, 400 squares", "30 posts, 900 sq in"],
    "review short.toml --budget 20": [f"{STEPS_REVIEWED} steps"] * 2,
}
MOST_RUNS, ENOUGH_SECONDS = 3, 1.0


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def strike_teams_pack(scale: int) -> dict:
    side = round(20 * math.sqrt(scale))
    rows = [["c" if x % 4 == y % 4 == 3 else "." for x in range(side)] for y in range(side)]
    rows[0][:2], rows[10][4:10] = "GG", "WWWWWW"
    attack = {"reach": "ranged", "strength": 3}
    card = {"name": "Volley", "cost": 2, "move": {"squares": 2}, "attack": attack}
    owners = ("cap", "iron-man", "hydra")
    return {
        "cards": {f"card-{n}": {**card, "owner": owners[n % 3]} for n in range(15 * scale)},
        "maps": {f"map-{n}": {"rows": ["".join(row) for row in rows]} for n in range(2)},
    }


def arena_pack(scale: int) -> dict:
    side, random = round(30 * math.sqrt(scale)), Random(1)
    cells = [(x, y) for x in range(6, side - 6, 2) for y in range(1, side - 1, 2)]
    posts = [[[x, y], [x + 0.5, y], [x, y + 0.5]] for x, y in random.sample(cells, 30 * scale)]
    red = [[0, 8], [4, 8], [4, 16], [0, 16]]
    spawns = {"red": red, "blu": [[side - x, y] for x, y in red]}
    table = {"size": [side, side], "terrain": posts, "spawns": spawns}
    return {"maps": {f"map-{n}": table for n in range(2)}}


def long_game_pack(game: str) -> dict:
    """Changes to `reference` under which random play lasts for over 600 steps."""
    if game == "arena":
        classes = ("scout", "soldier", "pyro", "heavy", "sniper")
        return {"classes": {name: {"health": 200} for name in classes}}
    stage = {"name": "Long", "rounds": 12, "objectives": [{"kind": "spawn-points"}]}
    return {"missions": {"tutorial": {"stages": [stage] * 3}}}


def cave(corners: int) -> str:
    """A Universal VTT map of 60 by 60 cells, whose one rough wall is written as short strokes."""
    strokes = corners // 2
    angles = [math.tau * n / strokes for n in range(strokes + 1)]
    radii = [25 + 0.04 * math.sin(900 * angle) for angle in angles]
    points = [
        {"x": 30 + radius * math.cos(angle), "y": 30 + radius * math.sin(angle)}
        for radius, angle in zip(radii, angles, strict=True)
    ]
    walls = [points[n : n + 2] for n in range(strokes)]
    return json.dumps({"resolution": {"map_size": {"x": 60, "y": 60}}, "line_of_sight": walls})


def write_inputs(folder: Path, game: str, scale: int) -> None:
    import fireteam
    from fireteam.files.toml_writing import toml_text

    def write_game(name: str, pack: str, steps: int) -> None:
        played, random = fireteam.new_game(game, folder / pack), Random(1)
        while played.waiting == "dice" or len(played.steps) < steps:
            if played.waiting == "dice":
                played.roll(random)
            else:
                played.play(random.choice(played.choices()))
        texts = [str(step) for step in played.steps]
        (folder / name).write_text(toml_text({"game": game, "pack": pack, "steps": texts}))

    folder.mkdir()
    header = {"game": game, "extends": "reference"}
    pack = arena_pack(scale) if game == "arena" else strike_teams_pack(scale)
    (folder / "pack.toml").write_text(toml_text(header | pack))
    (folder / "lasting.toml").write_text(toml_text(header | long_game_pack(game)))
    (folder / "map.dd2vtt").write_text(cave(CORNERS * scale))
    write_game("long.toml", "lasting.toml", STEPS * scale)
    write_game("short.toml", "lasting.toml", STEPS_REVIEWED * scale)
    # Arena's first ten steps deploy the units.
    write_game("position.toml", "pack.toml", 10 if game == "arena" else 1)


def run_once(python: str, command: str, folder: Path) -> Cost:
    for output in folder.glob("new.*"):
        output.unlink()
    # Another installation must not find this one's source on the path.
    env = os.environ if python == sys.executable else {**os.environ, "PYTHONPATH": ""}
    with subprocess.Popen(
        [python, "-m", "fireteam", *command.split()],
        cwd=folder,
        env=env,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"fireteam {command} failed under {python}:\n{errors}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, kilobytes / 1024)


def measure(python: str, command: str, folder: Path) -> Cost:
    costs = [run_once(python, command, folder)]
    while len(costs) < MOST_RUNS and sum(cost.seconds for cost in costs) < ENOUGH_SECONDS:
        costs.append(run_once(python, command, folder))
    return min(costs, key=lambda cost: cost.seconds)


def cells(python: str, command: str, folders: list[Path]) -> list[str]:
    """The usual input's cost, and then the large one's and the ratio, if there is a large one."""
    costs = [measure(python, command, folder) for folder in folders]
    shown = [f"{cost.seconds:.2f} s {cost.megabytes:3.0f} MB" for cost in costs]
    ratio = f"{costs[-1].seconds / costs[0].seconds:.1f}"
    return [*shown, ratio] if len(costs) > 1 else [*shown, "", ""]


def compared(against: str | None, *titles: str) -> tuple[list[str], Table]:
    """The interpreters to time, and an empty table with these columns and then each one's."""
    pythons, columns = [sys.executable], [*titles, "Usual input", "Usual", "Ten times", "Ratio"]
    if against:
        pythons.append(str(Path(against).absolute()))
        columns += ["Other: usual", "Ten times", "Ratio"]
    return pythons, Table(*columns, box=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="another installation's interpreter")
    parser.add_argument("--only", default="", metavar="TEXT", help="only commands that have this")
    options = parser.parse_args()
    pythons, table = compared(options.against, "Command", "Game")
    progress = Console(stderr=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = {game: [Path(scratch, f"{game}-{scale}") for scale in SCALES] for game in GAMES}
        # In another process, since a command's peak memory starts from that of its parent.
        with progress.status("Making inputs"), ProcessPoolExecutor(1) as pool:
            for game in GAMES:
                for folder, scale in zip(folders[game], SCALES, strict=True):
                    pool.submit(write_inputs, folder, game, scale).result()
        rows = [(flag, "", "", [Path(scratch)]) for flag in ("--version", "--help")]
        rows += [
            (command.format(game=game), game, usual, folders[game])
            for command, inputs in COMMANDS.items()
            for game, usual in zip(GAMES, inputs, strict=True)
        ]
        rows = [row for row in rows if options.only in row[0]]
        for command, game, usual, inputs in track(rows, "Running", console=progress):
            name = " ".join(command.split()[: 2 if command.startswith("pack") else 1])
            costs = [cell for python in pythons for cell in cells(python, command, inputs)]
            table.add_row(name, game, usual, *costs)
    Console(width=140).print(table)


if __name__ == "__main__":
    main()
