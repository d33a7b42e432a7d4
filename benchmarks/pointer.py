"""Time how soon the table is redrawn after the mouse moves, in Chromium.

Run it as `python -m benchmarks.pointer`. Each game is on its largest built-in map, at the decision
of a game between veterans that offers the most attacks. The mouse goes to random points of the
board, one after another, and only the moves that change the page are counted.
"""

import argparse
import json
import math
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Page
from rich.console import Console
from rich.table import Table

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from tests.browser.support import Windows, chromium_path, launch
from tests.server.support import Server
from tests.support import PACKS, bot_step

FRAME_MS = 1000 / 60
WARM_UP_MOVES = 20
PROBE = Path(__file__).with_name("pointer_probe.js")
FIGURES = {
    "redrawn": "the move's script, style, layout and paint",
    "answerDrawn": "the same for the server's preview",
    "previewed": "elapsed until that preview is painted",
}
TRACED = {
    "Script": ("FunctionCall", "RunMicrotasks"),
    "Style": ("UpdateLayoutTree",),
    "Layout": ("Layout",),
    "Paint": ("PrePaint", "Paint", "Layerize"),
    "Raster": ("RasterTask",),
}


def largest_map(game: str) -> dict[str, str]:
    areas = {
        (pack, name): math.prod(each.get("size") or (len(each["rows"]), len(each["rows"][0])))
        for pack in (pack for owner, pack in PACKS if owner == game)
        for name, each in load_pack(RULESETS[game], pack).data["maps"].items()
    }
    return dict(zip(("pack", "map"), max(areas, key=areas.__getitem__), strict=True))


def crowded_position(name: str, setup: dict[str, str]) -> tuple[list[str], str]:
    """The steps that lead to it, and the side that is to decide."""
    game, rng, decisions = fireteam.new_game(name, **setup), Random(0), []
    while game.waiting:
        if game.waiting == "dice":
            game.roll(rng)
            continue
        attacks = sum(str(step).startswith("attack") for step in game.choices())
        decisions.append((attacks, len(game.steps), game.waiting))
        game.play(bot_step(game, rng))
    _, played, side = max(decisions, key=lambda decision: decision[0])
    return [str(step) for step in game.steps[:played]], side


def sweep(page: Page, moves: int, rng: Random) -> list[dict[str, float]]:
    """Milliseconds, by the keys of `FIGURES`, for each move that changed the page."""
    board, timings = page.locator(".viewport-map").bounding_box(), []
    assert board
    for _ in range(moves):
        x, y = rng.uniform(0, board["width"]), rng.uniform(0, board["height"])
        page.mouse.move(board["x"] + x, board["y"] + y)
        timings.append(page.evaluate("timeLastMove()"))
    return [each for each in timings if each]


def processor_ms(events: list[dict[str, Any]], names: tuple[str, ...]) -> float:
    """That of the trace's events with these names. One that is inside another is not added."""
    total, ends = 0, Counter[tuple[int, int]]()
    named = (each for each in events if each["name"] in names and "tdur" in each)
    for event in sorted(named, key=lambda each: each["ts"]):
        if event["ts"] >= ends[thread := (event["pid"], event["tid"])]:
            total += event["tdur"]
            ends[thread] = event["ts"] + event["dur"]
    return total / 1000


def profile(page: Page, moves: int, rng: Random) -> list[float]:
    """The mean processor time of a move, preview included, for each of `TRACED`."""
    browser = page.context.browser
    assert browser
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"]
    browser.start_tracing(page=page, categories=categories)
    drawn = len(sweep(page, moves, rng))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return [processor_ms(events, names) / drawn for names in TRACED.values()]


def summary(milliseconds: list[float]) -> list[str]:
    median, high = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    return [str(len(milliseconds)), f"{median:.1f}", f"{high:.1f}", f"{high / FRAME_MS:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300)
    parser.add_argument("--only", choices=RULESETS, help="only this game")
    arguments = parser.parse_args()
    if not chromium_path():
        sys.exit("No Chromium is on PATH; install one, or name it in FIRETEAM_CHROMIUM.")
    times = Table("Position", "Milliseconds", "Moves", "Median", "95%", "95% / 16.7")
    parts = Table("Processor ms a move, with its preview", *TRACED)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        launch() as browser,
    ):
        for game in [arguments.only] if arguments.only else RULESETS:
            setup, rng = largest_map(game), Random(0)
            steps, side = crowded_position(game, setup)
            title = f"{game}, {setup['map']}, step {len(steps)}"
            with Windows(browser, server) as windows:
                page = windows.sit(server.table(game, steps=steps, **setup), side, speed=1)
                page.evaluate(PROBE.read_text(encoding="utf-8"))
                sweep(page, WARM_UP_MOVES, rng)
                timings = sweep(page, arguments.moves, rng)
                if len(timings) < arguments.moves / 10 or windows.errors:
                    sys.exit(f"{title}: {len(timings)} moves drew. Errors: {windows.errors}")
                for key, label in FIGURES.items():
                    if len(found := [each[key] for each in timings if key in each]) > 1:
                        times.add_row(title, label, *summary(found))
                means = profile(page, arguments.moves // 3, rng)
                parts.add_row(title, *(f"{each:.1f}" for each in means))
    Console(width=130).print(times, parts)


if __name__ == "__main__":
    main()
