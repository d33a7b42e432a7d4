"""How soon a step reaches the opponent on a busy server: `python -m benchmarks.load --help`.

The games are of both kinds, begun up to 80 steps in. Each has two people, each on a socket, who
play a random legal step at a steady pace. A finished game is replaced. The load generator shares
the machine, so it speaks HTTP itself rather than spend that time in a client library.
"""

import argparse
import asyncio
import gc
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

import fireteam
from fireteam.engine.compilation import is_compiled
from fireteam.games import RULESETS
from tests.server.support import PATIENCE, Server
from tests.support import game_after

LONGEST_OPENING = 80


class Client:
    """One keep-alive connection."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: object = None, token: str = "") -> Any:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        method, content = ("GET", b"") if body is None else ("POST", orjson.dumps(body))
        head = f"{method} /api{path} HTTP/1.1\r\nhost: 127.0.0.1:{self.port}\r\n"
        head += f"authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}content-length: {len(content)}\r\n\r\n".encode() + content)
        answer = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(answer.split(b"content-length: ")[1].split()[0]))
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {answer.splitlines()[0]!r} {reply!r}")
        return orjson.loads(reply)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


@dataclass
class Run:
    """What all the tables share."""

    port: int
    interval: float
    openings: list[fireteam.Game]
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    ends: float = float("inf")
    seated: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(0))
    delays: list[float] = field(default_factory=list)
    games: dict[str, fireteam.Game] = field(default_factory=dict)
    last_arrival: float = 0.0
    elite_steps: int = 0

    async def create(self, client: Client, game: fireteam.Game, player: str = "human") -> Any:
        wanted = {
            "game": game.ruleset.id,
            "seats": dict.fromkeys(game.ruleset.sides, player),
            "steps": [str(step) for step in game.steps],
        }
        return await client.call("/games", wanted)


async def next_update(socket: ClientConnection, seq: int) -> tuple[Any, float]:
    while True:
        message = orjson.loads(await socket.recv(decode=False))
        if message["type"] == "update" and message["seq"] == seq:
            return message, time.perf_counter()


async def play_game(run: Run, client: Client, game: fireteam.Game, rng: random.Random) -> None:
    tickets = await run.create(client, game)
    path, run.games[tickets["id"]] = f"/games/{tickets['id']}", game
    async with AsyncExitStack() as stack:
        sockets = {}
        for side, token in tickets["tokens"].items():
            url = f"ws://127.0.0.1:{run.port}/api{path}/socket"
            opening = connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE)
            sockets[side] = await stack.enter_async_context(opening)
            await sockets[side].send(orjson.dumps({"type": "hello", "token": token}))
            update = orjson.loads(await sockets[side].recv())["update"]
        for step in update["steps"][len(game.steps) - update["kept"] :]:
            game.play(step)
        run.seated.release()
        await run.begun.wait()
        due = time.perf_counter() + rng.random() * run.interval
        while (side := game.waiting) and due < run.ends:
            await asyncio.sleep(due - time.perf_counter())
            step, seq = str(rng.choice(game.choices())), update["seq"]
            command = {"seq": seq, "step": step, "entropy": secrets.token_hex(8)}
            sent = time.perf_counter()
            _, (update, arrived) = await asyncio.gather(
                client.call(f"{path}/steps", command, tickets["tokens"][side]),
                next_update(sockets[game.ruleset.other(side)], seq + 1),
            )
            await next_update(sockets[side], seq + 1)
            run.delays.append(arrived - sent)
            run.last_arrival = arrived
            for played in update["steps"]:
                game.play(played)
            due += run.interval


async def keep_playing(run: Run, number: int) -> None:
    client, rng = Client(run.port), random.Random(number)
    while True:
        game = run.openings[number % len(run.openings)].copy()
        await play_game(run, client, game, rng)
        if game.waiting:
            return client.close()


async def keep_elite_playing(run: Run, number: int) -> None:
    client = Client(run.port)
    while True:
        tickets = await run.create(client, run.openings[number], "elite")
        position = await client.call(f"/games/{tickets['id']}")
        while position["deciders"]:
            seq = position["seq"]
            position = await client.call(f"/games/{tickets['id']}?after={seq}")
            run.elite_steps += position["seq"] - seq


async def store_games(run: Run, count: int) -> None:
    client = Client(run.port)
    for number in range(count):
        await run.create(client, run.openings[number % len(run.openings)])
        if number % 500 == 499:
            print(f"stored {number + 1:,} of {count:,} games", flush=True)
    client.close()


async def count_lost(run: Run) -> int:
    """The games whose stored steps differ from those that were acknowledged."""
    client, lost = Client(run.port), 0
    for game_id, game in run.games.items():
        frames = await client.call(f"/games/{game_id}/frames")
        lost += [step for frame in frames for step in frame["steps"]] != [*map(str, game.steps)]
    client.close()
    return lost


def megabytes(*processes: psutil.Process) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def foreground_cpu(server: psutil.Process) -> float:
    """The processor time of the server and of the workers that referee for it, without bots."""
    referees = [child for child in server.children() if child.nice() == server.nice()]
    return sum(sum(process.cpu_times()[:2]) for process in (server, *referees))


async def measure(run: Run, pid: int, games: int, seconds: float, elite: int) -> dict[str, float]:
    server, tables, memory, with_workers = psutil.Process(pid), [], 0.0, 0.0
    async with asyncio.TaskGroup() as group:
        for number in range(games):
            tables.append(group.create_task(keep_playing(run, number)))
            await run.seated.acquire()
        bot_tables = [group.create_task(keep_elite_playing(run, number)) for number in range(elite)]
        gc.freeze()
        cpu, own_cpu, began = foreground_cpu(server), time.process_time(), time.perf_counter()
        run.ends = began + seconds
        run.begun.set()
        print(f"playing for {seconds:g} s", flush=True)
        while not all(table.done() for table in tables):
            memory = max(memory, megabytes(server))
            with_workers = max(with_workers, megabytes(server, *server.children()))
            await asyncio.sleep(1)
        cpu, own_cpu = foreground_cpu(server) - cpu, time.process_time() - own_cpu
        for bot_table in bot_tables:
            bot_table.cancel()
    percentiles = statistics.quantiles(run.delays, n=100, method="inclusive")
    return {
        "steps": len(run.delays),
        "steps a second": len(run.delays) / (run.last_arrival - began),
        "median, ms": 1000 * percentiles[49],
        "99th percentile, ms": 1000 * percentiles[98],
        "slowest, ms": 1000 * max(run.delays),
        "server CPU a step, ms": 1000 * cpu / len(run.delays),
        "generator CPU a step, ms": 1000 * own_cpu / len(run.delays),
        "server memory, MB": memory,
        "with its workers, MB": with_workers,
        "steps by elite": run.elite_steps,
    }


def load(
    folder: Path,
    python: str,
    games: int,
    seconds: float,
    interval: float,
    elite: int = 0,
    stored: int = 0,
) -> dict[str, float]:
    begun = [
        game_after(name, n, "standard", n) for n in range(LONGEST_OPENING) for name in RULESETS
    ]
    openings = [game for game in begun if game.waiting in game.ruleset.sides]
    # Storing thousands of games from one address would otherwise be refused as too quick.
    with Server(folder, "--limit=requests=100000", python=python) as server:
        run = Run(server.port, interval, openings)
        if stored:
            uvloop.run(store_games(run, stored))
            server.stop()
            server.start()
        figures = uvloop.run(measure(run, server.process.pid, games, seconds, elite))
        server.kill()
        server.start()
        return {**figures, "games that lost a step": uvloop.run(count_lost(run))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--interval", type=float, default=2, help="seconds between a game's steps")
    parser.add_argument("--elite", type=int, default=0, help="more tables, where elite plays elite")
    parser.add_argument("--stored", type=int, default=0, help="more games, in the database only")
    parser.add_argument("--against", metavar="PYTHON", help="one with another release installed")
    parser.add_argument("--rounds", type=int, default=1, help="runs of each, taken in turn")
    options = vars(parser.parse_args())
    print(options, "compiled" if is_compiled() else "interpreted", flush=True)
    _, most_files = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most_files, most_files))
    servers = {"this": sys.executable, "other": options.pop("against")}
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in servers if servers[name]}
    for number in range(options.pop("rounds")):
        for name in sorted(runs, reverse=number % 2 == 1):
            with tempfile.TemporaryDirectory() as folder:
                runs[name].append(load(Path(folder), servers[name], **options))
    for name, figures in runs.items():
        print(f"\n{name} release, a column for each run")
        for figure in figures[0]:
            print(f"{figure:>24}", *(f"{round(run[figure], 2):>9,}" for run in figures))


if __name__ == "__main__":
    main()
