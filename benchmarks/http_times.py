"""Time the server over HTTP, each request on a usual input and on one ten times its size.

Run it as `python -m benchmarks.http_times`. Each figure is a median of wall times on loopback. A
preview is asked once in each position of a short random game, so no earlier answer is reused.
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urljoin

import orjson
from rich.console import Console
from rich.progress import track

import fireteam
from benchmarks.commands import GAMES, SCALES, arena_pack, compared, strike_teams_pack
from fireteam.files.toml_writing import toml_text
from tests.server.support import PATIENCE, Server, bearer

STORED_GAMES, GAME_STEPS = 100, 150
REPEATS, DECISIONS = 3, 20
BROWSER_CONNECTIONS = 6
MAPS = {"strike-teams": "400 squares, 15 cards", "arena": "900 sq in, 30 posts"}
_ASSET = re.compile(
    r'(?:src|href)="(/static/[^"]+)"|^(?:import|export|\}) (?:.*from )?"([./][^"]+\.js)";',
    re.MULTILINE,
)
Times = dict[tuple[str, str], list[float]]
"""Seconds, by what was timed and a description of its usual input."""


class Client:
    """Sends requests on one connection. Those that are given a label are timed."""

    def __init__(self, server: Server, times: Times, usual: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        self.times, self.usual = times, usual

    def close(self) -> None:
        self._connection.close()

    def send(self, path: str, body: object = None, label: str = "", token: str = "") -> bytes:
        content = body if body is None or isinstance(body, bytes) else orjson.dumps(body)
        method, began = "GET" if body is None else "POST", time.perf_counter()
        self._connection.request(method, path, content, bearer(token) if token else {})
        response = self._connection.getresponse()
        reply = response.read()
        if label:
            self.times[label, self.usual].append(time.perf_counter() - began)
        if response.status >= 300:
            sys.exit(f"{method} {path} got {response.status}: {reply.decode()}")
        return reply

    def json(self, path: str, body: object = None, label: str = "", token: str = "") -> Any:
        return orjson.loads(self.send(path, body, label, token))


def new_game(game: str, **keys: object) -> dict[str, object]:
    seats = dict.fromkeys(fireteam.new_game(game).ruleset.sides, "human")
    return {"game": game, "pack": "reference", "seats": seats, "one_screen": True, **keys}


def path_and_token(tickets: Any) -> tuple[str, str]:
    return f"/api/games/{tickets['id']}", next(iter(tickets["tokens"].values()))


def load_page(server: Server, paths: list[str]) -> float:
    """The seconds to fetch a page and all that it imports, as a browser with no cache would."""

    def fetch(share: list[str]) -> set[str]:
        with closing(Client(server, {}, "")) as client:
            found = [(path, _ASSET.findall(client.send(path).decode())) for path in share]
        return {urljoin(path, "".join(link)) for path, links in found for link in links}

    began, seen, count = time.perf_counter(), set(paths), BROWSER_CONNECTIONS
    with ThreadPoolExecutor(count) as threads:
        while paths:
            shares = [paths[first::count] for first in range(count)]
            paths = sorted(set().union(*threads.map(fetch, shares)) - seen)
            seen.update(paths)
    return time.perf_counter() - began


def time_start_up(server: Server, times: Times, scale: int) -> None:
    usual, request = f"{STORED_GAMES} stored games", new_game("arena")
    with closing(Client(server, times, usual)) as client:
        for _ in range(STORED_GAMES * scale):
            game_id = client.json("/api/games", request, "create a built-in game")["id"]
    for _ in range(REPEATS):
        server.stop()
        began = time.perf_counter()
        server.start()
        with closing(Client(server, times, usual)) as client:
            client.send("/api/health")
        times["start-up, to the first answer", usual].append(time.perf_counter() - began)
        lobby = load_page(server, ["/", "/api/catalog"])
        times["then the first page, with its assets", usual].append(lobby)
    for _ in range(REPEATS):
        table = load_page(server, [f"/games/{game_id}"])
        times["a game's page, with its assets", usual].append(table)


def time_long_game(server: Server, times: Times, scale: int) -> None:
    game = fireteam.new_game("arena", "reference")
    while not game.position.turns():
        game.play(game.choices()[0])
    steps = [*map(str, game.steps), *["end"] * (GAME_STEPS * scale - len(game.steps))]
    request = new_game("arena", options={"quiet_turns": 0}, steps=steps)
    with closing(Client(server, times, f"{GAME_STEPS} steps of Arena")) as client:
        for _ in range(REPEATS):
            path, token = path_and_token(client.json("/api/games", request, "create a game"))
            client.send(f"{path}/frames", label="fetch its frames")
            client.send(f"{path}/file", label="download its file")
        seq = client.json(path)["seq"]
        for _ in range(DECISIONS):
            seq = client.json(f"{path}/steps", {"seq": seq, "step": "end"}, "a step", token)["seq"]


def preview(client: Client, path: str, kind: str, **query: object) -> Any:
    body = {"query": {"kind": kind, **query}}
    return client.json(f"{path}/preview", body, f"preview: {kind}")["preview"]


def preview_strike_teams(client: Client, path: str, position: Any, rng: Random) -> None:
    menu = preview(client, path, "menu", figure="", begun=None, cp=0)
    marks = [(option["intent"], mark) for option in menu["options"] for mark in option["marks"]]
    if marks:
        intent, mark = rng.choice(marks)
        preview(client, path, "point", intent=intent, square=mark["square"], cp=0)


def preview_arena(client: Client, path: str, position: Any, rng: Random) -> None:
    steps = [choice.split() for choice in position["choices"]]
    if steps[0][0] == "place":
        preview(client, path, "deployment", places={})
    elif movers := [words[1] for words in steps if words[0] == "move"]:
        unit = rng.choice(movers)
        preview(client, path, "unit", unit=unit)
        preview(client, path, "destinations", unit=unit)
        point = [
            round(max(0, at + rng.uniform(-8, 8)), 2) for at in position["state"]["units"][unit]
        ]
        preview(client, path, "route", unit=unit, points=[point])


def time_own_map(server: Server, times: Times, scale: int, game: str) -> None:
    is_arena, rng = game == "arena", Random(1)
    pack = {"extends": "reference", **(arena_pack if is_arena else strike_teams_pack)(scale)}
    with closing(Client(server, times, f"{game}: {MAPS[game]}")) as client:
        # The first is not timed, as it waits for a worker to start.
        for label in ["", *["create a game"] * REPEATS]:
            content = {**pack, "name": f"pack {rng.random()}"}
            file = toml_text({"game": game, "steps": [], "map": "map-0", "content": content})
            path, token = path_and_token(client.json("/api/games/upload", file.encode(), label))
        for _ in range(DECISIONS):
            position = client.json(path, label="list the choices")
            (preview_arena if is_arena else preview_strike_teams)(client, path, position, rng)
            step = rng.choice(position["choices"])
            preview(client, path, "step", step=step)
            client.send(f"{path}/steps", {"seq": position["seq"], "step": step}, "a step", token)


def measure(python: str, scale: int, part: str, times: Times) -> None:
    # One address would otherwise be refused as too quick.
    limit = "--limit=requests=1000000"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), limit, python=python) as server,
    ):
        if part in GAMES:
            time_own_map(server, times, scale, part)
        else:
            {"start-up": time_start_up, "long game": time_long_game}[part](server, times, scale)


def main() -> None:
    parts = ["start-up", "long game", *GAMES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="another installation's interpreter")
    parser.add_argument("--only", choices=parts, help="one group of rows")
    options = parser.parse_args()
    pythons, table = compared(options.against, "Request")
    results = [(python, [defaultdict(list) for _ in SCALES]) for python in pythons]
    runs = [
        (python, scale, part, by_scale[number])
        for part in ([options.only] if options.only else parts)
        for number, scale in enumerate(SCALES)
        for python, by_scale in results
    ]
    for run in track(runs, "Timing requests", console=Console(stderr=True)):
        measure(*run)
    for row in list(results[0][1][0]):
        cells = []
        for _, by_scale in results:
            usual, large = (1000 * statistics.median(times[row]) for times in by_scale)
            cells += [f"{usual:,.1f} ms", f"{large:,.1f} ms", f"{large / usual:.1f}"]
        table.add_row(*row, *cells)
    Console(width=140).print(table)


if __name__ == "__main__":
    main()
