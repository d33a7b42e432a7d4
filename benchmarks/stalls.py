"""How long one table waits while another does heavy work: `python -m benchmarks.stalls --help`.

For each heavy job, a new server has two light games: one on a built-in pack, and one on a map of
its own, which shares its workers with the heavy games. Until the job ends, each light game lists
its choices, plays a step and undoes it, again and again. Every one of those requests is timed.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path

import httpx

import fireteam
from tests.heavy import many_cards_game, many_maps_pack, many_posts_game
from tests.server.scenes import WALLED, corridor
from tests.server.support import Server, Table, bearer

CHAINED = """game = "arena"
steps = {steps}
options.chain_criticals = true
map.size = [24, 12]
position = {{ turn = "red", units = {{ red-heavy = [3, 6], blu-heavy = [9, 6] }} }}
content = {{ extends = "reference", classes.heavy.steady.critical_from = 4 }}
"""
REVIEWED = ["end", "attack blu-heavy red-heavy steady", "roll 1 1 1 1", "end", "end", "resign red"]
LONGEST = (
    fireteam.new_game("arena", **WALLED)
    .dumps()
    .replace("steps = [\n", "steps = [\n" + '"end",\n' * 99_999)
)
POSTS, CARDS, MAPS = many_posts_game(), many_cards_game(), many_maps_pack()
BOT_SECONDS = 15
Job = Callable[[httpx.Client], httpx.Response]


def upload(http: httpx.Client, text: str) -> tuple[str, dict[str, str]]:
    """The game's path, and the headers of its player."""
    tickets = http.post("/api/games/upload", content=text).raise_for_status().json()
    return f"/api/games/{tickets['id']}", bearer(next(iter(tickets["tokens"].values())))


def preview_among_posts(http: httpx.Client) -> httpx.Response:
    query = {"kind": "unit", "unit": "red-soldier"}
    return http.post(f"{upload(http, POSTS)[0]}/preview", json={"query": query})


def choices_of_many_cards(http: httpx.Client) -> httpx.Response:
    return http.get(upload(http, CARDS)[0])


def pack_of_many_maps(http: httpx.Client) -> httpx.Response:
    pack = http.post("/api/workshop/packs/arena", json={"text": MAPS}).json()["id"]
    http.get("/api/catalog")
    seats = {"red": "human", "blu": "human"}
    return http.post("/api/games", json={"game": "arena", "pack": pack, "seats": seats})


def hint_with_chained_criticals(http: httpx.Client) -> httpx.Response:
    path, player = upload(http, CHAINED.format(steps=[]))
    return http.post(f"{path}/hint", headers=player)


def review_with_chained_criticals(http: httpx.Client) -> httpx.Response:
    path, _ = upload(http, CHAINED.format(steps=REVIEWED))
    while (reply := http.post(f"{path}/review")).is_success and not reply.json()["review"]:
        time.sleep(0.2)
    return reply


def bots_behind_a_wall(http: httpx.Client) -> httpx.Response:
    seats = {"red": "veteran", "blu": "veteran"}
    game = http.post("/api/games", json={"game": "arena", "seats": seats, **WALLED}).json()
    time.sleep(BOT_SECONDS)
    return http.get(f"/api/games/{game['id']}")


def longest_game(http: httpx.Client) -> httpx.Response:
    path, player = upload(http, LONGEST)
    for route in ("/frames", "/file"):
        http.get(path + route)
    seq = http.get(path).json()["seq"]
    http.post(f"{path}/steps", json={"seq": seq, "step": "resign red"}, headers=player)
    return http.delete(path)


JOBS: list[Job] = [
    preview_among_posts,
    choices_of_many_cards,
    pack_of_many_maps,
    hint_with_chained_criticals,
    review_with_chained_criticals,
    bots_behind_a_wall,
    longest_game,
]


def play_and_undo(table: Table) -> list[float]:
    """The milliseconds that each of three requests takes."""
    times = [time.perf_counter()]
    seq = table.get()["seq"]
    times.append(time.perf_counter())
    table.ask("POST", "/steps", "mastermind", seq=seq, step="activate hydra").raise_for_status()
    times.append(time.perf_counter())
    table.ask("POST", "/undo", "mastermind", seq=seq + 1).raise_for_status()
    times.append(time.perf_counter())
    return [1000 * (end - start) for start, end in pairwise(times)]


def outcome(job: Job, url: str, owner: dict[str, str]) -> str:
    with httpx.Client(base_url=url, headers=owner, timeout=300, trust_env=False) as http:
        try:
            return str(job(http).status_code)
        except httpx.HTTPError as error:
            return type(error).__name__


def measure(folder: Path, python: str, jobs: list[Job]) -> str:
    # The jobs run in processes of their own, so that reading a large reply delays no timed request.
    with Server(folder, python=python) as server, ProcessPoolExecutor(len(jobs)) as processes:
        tables = [server.table("strike-teams"), server.table("strike-teams", **corridor())]
        waits: list[list[float]] = [[] for _ in tables]
        for table in tables:
            play_and_undo(table)
        time.sleep(3)  # Until the spare workers have started.
        began = time.monotonic()
        running = [processes.submit(outcome, job, server.url, server.owner) for job in jobs]
        while not all(job.done() for job in running):
            for table, its in zip(tables, waits, strict=True):
                its += play_and_undo(table)
            time.sleep(0.02)
        seconds, statuses = time.monotonic() - began, " ".join(job.result() for job in running)
    cells = [f"{statistics.median(its):.0f} / {max(its):,.0f}" for its in waits]
    return f"{seconds:5.1f} s {cells[0]:>14} {cells[1]:>14}  {statuses}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="one with the release to measure")
    parser.add_argument("only", nargs="?", default="", help="a word of the jobs' names")
    options = parser.parse_args()
    print(f"{'median / slowest wait, ms':>32} {'job':>7} {'built-in':>14} {'own map':>14}  status")
    cases = {job.__name__.replace("_", " "): [job] for job in JOBS} | {
        "two previews at once": [preview_among_posts] * 2,
        "all at once": JOBS,
    }
    for name, jobs in cases.items():
        if options.only in name:
            with tempfile.TemporaryDirectory() as folder:
                print(f"{name:>32} {measure(Path(folder), options.python, jobs)}", flush=True)


if __name__ == "__main__":
    main()
