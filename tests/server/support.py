"""The real server, as a process on a free loopback port, for tests and benchmarks."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = int(os.environ.get("FIRETEAM_PATIENCE", "120"))
"""Seconds. Only a guard against hangs."""


def wait_for(condition):
    """The condition's first true value."""
    ends = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < ends, "the condition never came true"
        time.sleep(0.02)
    return value


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / "fireteam.db", timeout=120)) as db, db:
        return db.execute(statement, values).fetchall()


def listed(table):
    """Its line in the list of games. Unlike the game's own routes, this does not load it."""
    return table.server.http.get("/api/games", params={"ids": table.id}).json()[0]


def join(table, *seats):
    """Open each seat's socket, or with None a spectator's, and close it. The last welcome."""
    for seat in seats:
        with table.socket(seat) as page:
            welcome = page.next("welcome")
    return welcome


class Server:
    """`with Server(folder, *flags) as server:`. After `kill` or `stop`, `start` keeps its port."""

    def __init__(self, folder, *flags, python=sys.executable):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.flags = [str(flag) for flag in flags]
        self.python = python
        self.port = 0
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self._log = folder / "server.log"
        self._log.touch()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def owner(self):
        """The headers of the owner's requests."""
        return {"X-Owner-Key": (self.data / "owner.key").read_text().strip()}

    def start(self):
        earlier = len(self.log)
        command = [self.python, "-m", "fireteam", "serve", "--no-browser"]
        command += ["--port", str(self.port), "--data", str(self.data), *self.flags]
        # Another installation must not find this one's source on the path.
        env = None if self.python == sys.executable else {**os.environ, "PYTHONPATH": ""}
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=env)

        def announced():
            assert self.process.poll() is None, f"the server did not start:\n{self.log[earlier:]}"
            return re.search(r"is at http://127.0.0.1:(\d+) ", self.log[earlier:])

        self.port = int(wait_for(announced)[1])
        self.http.base_url = self.url
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()

    def create(self, game, seats=None, pack="standard", **keys):
        """A new game's tickets. By default a person plays each side."""
        from fireteam.games import RULESETS

        seats = seats or dict.fromkeys(RULESETS[game].sides, "human")
        body = {"game": game, "seats": seats, "pack": pack, **keys}
        reply = self.http.post("/api/games", json=body)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def table(self, game, seats=None, **keys):
        return Table(self, self.create(game, seats, **keys))


class Table:
    """One game, as a script sees it."""

    def __init__(self, server, tickets):
        self.server = server
        self.tickets = tickets
        self.id = tickets["id"]
        self.tokens = {**tickets["tokens"], "host": tickets["host"]}
        self.path = f"/api/games/{self.id}"

    def ask(self, method, route="", seat=None, **body):
        headers = bearer(self.tokens[seat]) if seat else {}
        return self.server.http.request(
            method, self.path + route, headers=headers, json=body or None
        )

    def get(self, route="", seat=None):
        reply = self.ask("GET", route, seat)
        assert reply.status_code == 200, reply.text
        return reply.text if route == "/file" else reply.json()

    def send(self, seat, step, **more):
        """The reply to a step at the current seq."""
        return self.ask("POST", "/steps", seat, **{"seq": self.get()["seq"], "step": step, **more})

    def play(self, seat, *steps, **more):
        for step in steps:
            reply = self.send(seat, step, **more)
            assert reply.status_code == 200, reply.text
        return reply.json()

    def steps(self):
        return [step for frame in self.get("/frames") for step in frame["steps"]]

    @contextmanager
    def socket(self, seat=None, token=None, **options):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/socket"
        with connect(url, proxy=None, open_timeout=PATIENCE, max_size=None, **options) as socket:
            with suppress(ConnectionClosed):  # Its refusal may have come first.
                socket.send(json.dumps({"type": "hello", "token": self.tokens.get(seat, token)}))
            yield Listener(socket)


class Listener:
    """A socket that remembers all that it has `heard`."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def next(self, kind, matching=lambda message: True):
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == kind and matching(message):
                return message

    def drain(self):
        """Everything that the server has sent so far."""
        self.socket.send('{"type": "ping"}')
        self.next("pong")
        return self.heard
