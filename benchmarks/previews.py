"""How long a preview takes over loopback: `python -m benchmarks.previews [GAMES]`.

At each decision of some games between veterans, it asks what a board would ask while a person
points at things. The times include HTTP, and the first, uncached question of each position.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import fireteam
from fireteam.bots.spec import bot_named
from fireteam.engine.build import is_compiled
from tests.server.support import Server, Table

Json = dict[str, Any]
Ask = Callable[[Json], Json]
POINTINGS = 4


def point_at_squares(ask: Ask, game: fireteam.Game, rng: Random) -> None:
    menu = ask({"kind": "menu", "figure": "", "begun": None, "cp": 0})
    marks = [(option["intent"], mark) for option in menu["options"] for mark in option["marks"]]
    for intent, mark in rng.sample(marks, min(POINTINGS, len(marks))):
        ask({"kind": "point", "intent": intent, "square": mark["square"], "cp": 0})


def drag_a_unit(ask: Ask, game: fireteam.Game, rng: Random) -> None:
    if not game.position.turns():
        ask({"kind": "deployment", "places": {}})
    elif not game.position.is_reaction():
        units = game.state()["units"]
        unit = rng.choice([unit for unit in units if unit.startswith(f"{game.waiting}-")])
        ask({"kind": "unit", "unit": unit})
        ask({"kind": "destinations", "unit": unit})
        for _ in range(POINTINGS):
            point = [round(max(0, at + rng.uniform(-8, 8)), 2) for at in units[unit]]
            ask({"kind": "route", "unit": unit, "points": [point]})


BOARDS = {"strike-teams": point_at_squares, "arena": drag_a_unit}


def timed_game(table: Table, name: str, seed: int) -> list[tuple[str, float]]:
    game, rng, times = fireteam.new_game(name), Random(seed), []
    bots = {side: bot_named("veteran").seated(side, rng) for side in game.ruleset.sides}

    def ask(query: Json) -> Json:
        began = time.perf_counter()
        reply = table.ask("POST", "/preview", query=query)
        times.append((query["kind"], time.perf_counter() - began))
        return reply.raise_for_status().json()["preview"]

    while side := game.waiting:
        step = str(bots[side].choose(game.copy()))
        BOARDS[name](ask, game, rng)
        ask({"kind": "step", "step": step})
        table.play(side, step)
        for played in table.steps()[len(game.steps) :]:
            game.play(played)
    return times


def preview_times(folder: Path, games: int) -> dict[str, list[float]]:
    """Seconds, by game and by game and kind of query."""
    times = defaultdict(list)
    with Server(folder) as server:
        for name in BOARDS:
            for seed in range(games):
                for kind, seconds in timed_game(server.table(name), name, seed):
                    times[name].append(seconds)
                    times[f"{name}: {kind}"].append(seconds)
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = preview_times(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 5)
    print(f"{'compiled' if is_compiled() else 'interpreted':<22} previews  median ms  95th ms")
    for label, times in sorted(found.items()):
        cuts = statistics.quantiles(times, n=20, method="inclusive")
        print(f"{label:<22} {len(times):>8,} {1000 * cuts[9]:>10.1f} {1000 * cuts[18]:>8.1f}")
