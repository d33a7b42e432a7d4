"""Kill the server at random moments, and compare what it acknowledged with what it kept.

Run it as `python -m benchmarks.kills [KILLS]`. Several tables play as fast as they can, so most
kills land while a command is on its way; each such command is sent again after the restart.
"""

import random
import secrets
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx

from fireteam.files import fair_dice
from fireteam.files.game_files import parse_game_file
from fireteam.games import RULESETS
from tests.server.support import Server, Table, wait_for

TABLES: list[tuple[str, dict[str, Any]]] = [
    ("strike-teams", {}),
    ("strike-teams", {"seats": {"cap": "human", "iron-man": "human", "mastermind": "human"}}),
    ("arena", {}),
    ("arena", {"real_dice": True}),
    ("arena", {"seats": {"red": "human", "blu": "random"}}),
]


class Players:
    """The people at one table, and what the server has promised them."""

    def __init__(self, server: Server, game: str, keys: dict[str, Any], rng: random.Random) -> None:
        self.table: Table = server.table(game, pack="reference", **keys)
        self.rng = rng
        self.acknowledged: dict[int, str] = {}
        self.seen: list[str] = []
        self.unanswered: tuple[str, dict[str, Any]] | None = None
        self.over = False

    def play(self, playing: threading.Event) -> None:
        """Until the server dies or the game ends."""
        try:
            while not self.over:
                self._step()
                playing.set()
        except httpx.TransportError:
            pass
        finally:
            playing.set()

    def _step(self) -> None:
        position = self.table.get()
        self.over = not position["deciders"]
        seat = next((seat for seat in position["deciders"] if seat in self.table.tokens), None)
        if seat is None:
            self.table.get(f"?after={position['seq']}")
            return
        choices = self.table.get(seat=seat)["choices"]
        if "pass" in choices:
            time.sleep(0.2)  # Reactions are rare and brief; lingering lets kills find them.
        attacks = [step for step in choices if step.startswith("attack")]
        step = self.rng.choice(attacks or choices)
        command = {"seq": position["seq"], "step": step, "entropy": secrets.token_hex(4)}
        self.unanswered = seat, command
        reply = self.table.ask("POST", "/steps", seat, **command)
        assert reply.status_code == 200, reply.text
        self.acknowledged[position["seq"] + 1], self.unanswered = step, None

    def check(self, tally: Counter[str]) -> None:
        """After a restart: nothing is lost, and nothing applies twice."""
        file = parse_game_file(self.table.get("/file"), "download", RULESETS, None)
        game = file.game()
        tally[f"restarts with a game {_pending(game, self.table)}"] += 1
        tally["rolls that fail their proof"] += len(fair_dice.faults(file))
        tally["histories rewritten"] += file.steps[: len(self.seen)] != self.seen
        self.seen = file.steps
        if self.unanswered:
            (seat, command), self.unanswered = self.unanswered, None
            status = self.table.ask("POST", "/steps", seat, **command).status_code
            assert status in (200, 409), status
            tally[f"unanswered commands {'not yet' if status == 200 else 'already'} stored"] += 1
            self.acknowledged[command["seq"] + 1] = command["step"]
        kept = {frame["seq"]: frame["steps"][:1] for frame in self.table.get("/frames")}
        by_people = sum(frame["by"] in self.table.tokens for frame in self.table.get("/frames"))
        lost = sum(kept.get(seq) != [step] for seq, step in self.acknowledged.items())
        tally["acknowledged steps lost"] += lost
        tally["steps applied twice"] += max(0, by_people - len(self.acknowledged))
        wait_for(lambda: not _awaits_bot(self.table))


def _awaits_bot(table: Table) -> bool:
    deciders = table.get()["deciders"]
    return bool(deciders) and not any(seat in table.tokens for seat in deciders)


def _pending(game: Any, table: Table) -> str:
    if game.waiting is None:
        return "over"
    if game.waiting == "dice":
        return "awaiting real dice"
    if _awaits_bot(table):
        return "awaiting a bot"
    if game.position.is_reaction():
        return f"awaiting a reaction in {game.ruleset.id}"
    return f"in a turn of {game.ruleset.id}" if game.position.turns() else "in deployment"


def kill_repeatedly(folder: Path, kills: int, seed: int = 0) -> Counter[str]:
    rng, tally = random.Random(seed), Counter[str]()
    with Server(folder) as server, ThreadPoolExecutor(len(TABLES)) as threads:
        tables = [Players(server, *kind, random.Random(rng.random())) for kind in TABLES]
        for kill in range(1, kills + 1):
            playing = threading.Event()
            games = [threads.submit(players.play, playing) for players in tables]
            playing.wait()
            time.sleep(rng.uniform(0, 0.4))
            server.kill()
            for game in games:
                game.result()
            server.start()
            for place, players in enumerate(tables):
                players.check(tally)
                if players.over:
                    tally["acknowledged steps"] += len(players.acknowledged)
                    tables[place] = Players(server, *TABLES[place], players.rng)
            tally["kills"] = kill
            print(f"\r{kill} of {kills} kills", end="", file=sys.stderr, flush=True)
        tally["acknowledged steps"] += sum(len(players.acknowledged) for players in tables)
    print(file=sys.stderr)
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = kill_repeatedly(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    for name, count in sorted(found.items()):
        print(f"{count:>8,}  {name}")
