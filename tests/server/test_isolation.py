"""No table can stall another. Nothing here is timed: `benchmarks/stalls.py` measures the waits."""

import os
import signal
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

import fireteam
from fireteam.bots.workers.protocol import WORKER_VARIABLE
from tests.heavy import many_cards_game, many_maps_pack
from tests.server.scenes import SHOT, STROLL, WALLED, corridor, field
from tests.server.support import Server, Table, wait_for

SCOUT = {"kind": "unit", "unit": "red-scout"}
DUEL = {**WALLED, "position": {"turn": "red", "units": {"red-scout": [5, 5], "blu-heavy": [30, 5]}}}
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")


def uploaded(server, text):
    reply = server.http.post("/api/games/upload", content=text)
    assert reply.status_code == 201, reply.text
    return Table(server, reply.json())


@contextmanager
def stopped(workers):
    """As if each were busy for ever."""
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


def workers_of(server):
    """A child that has only been forked is left out: to stop it would stop the server too."""
    workers = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if WORKER_VARIABLE in child.environ():
                workers.append(child)
    return workers


def background_workers(server):
    return [
        each for each in workers_of(server) if each.environ().get(WORKER_VARIABLE) == "background"
    ]


@posix
@pytest.mark.parametrize("route", ["POST /preview", "GET ", "POST /steps", "POST /hint"])
def test_while_one_table_hangs_another_plays(tmp_path, route):
    with Server(tmp_path, "--limit=answer-seconds=3600") as server, ThreadPoolExecutor() as threads:
        heavy = server.table("arena", **DUEL)
        other = server.table("strike-teams", steps=["activate hydra", "end", "activate cap"])
        body = {"POST /preview": {"query": SCOUT}, "POST /steps": {"seq": 0, "step": "end"}}
        if "hint" in route:
            heavy.ask("POST", "/hint", "red")
        with stopped(background_workers(server)):
            hanging = threads.submit(heavy.ask, *route.split(" "), "red", **body.get(route, {}))
            other.play("heroes", other.get()["choices"][0])
            if "hint" in route:
                assert other.ask("POST", "/hint", "heroes").status_code == 200
            assert not hanging.done()
        assert hanging.result().status_code == 200


@posix
def test_a_visitor_who_waits_for_their_own_tasks_holds_up_no_table(tmp_path):
    flags = ["--public-url=https://games.invalid", "--limit=tasks=1"]
    with Server(tmp_path, *flags) as server, ThreadPoolExecutor() as threads:
        first, second = server.table("strike-teams"), server.table("strike-teams")
        greedy = {"headers": {"X-Forwarded-For": "127.0.0.2"}, "json": {"played": 0}}
        first.ask("POST", "/line", played=0)
        with stopped(background_workers(server)):
            waiting = []
            for table in (first, second):
                waiting.append(threads.submit(server.http.post, f"{table.path}/line", **greedy))
                time.sleep(0.2)
            assert second.get()["choices"]
            assert not any(reply.done() for reply in waiting)
        assert [reply.result().status_code for reply in waiting] == [200, 200]


@posix
def test_only_a_short_command_of_a_light_game_is_played_without_a_worker(tmp_path):
    with Server(tmp_path, "--limit=answer-seconds=3600") as server, ThreadPoolExecutor() as threads:
        table = server.table("strike-teams")

        def send(seq, step):
            return threads.submit(table.ask, "POST", "/steps", "mastermind", seq=seq, step=step)

        def is_played_without_workers():
            with stopped(workers_of(server)):
                short = send(seq, "activate hydra")
                played = bool(wait([short], timeout=2).done)
            table.ask("POST", "/undo", "mastermind", seq=short.result().json()["seq"])
            return played

        seq = 0
        while not is_played_without_workers():  # The server may still be importing the rules.
            seq += 2
            assert seq < 60
        with stopped(workers_of(server)):
            long = send(seq + 2, "activate hydra".ljust(200))
            assert not wait([long], timeout=0.2).done
        assert long.result().status_code == 200
        assert table.play("mastermind", "end")["state"]["waiting"] == "heroes"
        assert table.steps() == ["activate hydra", "end"]


@posix
def test_the_first_page_waits_for_no_worker(tmp_path):
    with Server(tmp_path) as server, stopped(wait_for(lambda: workers_of(server))):
        assert len(server.http.get("/api/catalog").json()["games"]) == 2


def test_a_bot_that_stalls_gets_a_stand_in_and_then_sits_out(tmp_path):
    (bot := tmp_path / "stuck.py").write_text(
        "import time\nclass Stuck:\n    def choose(self, game): time.sleep(3600)"
    )
    with Server(tmp_path, "--bot", f"{bot}:Stuck", "--limit=answer-seconds=3") as server:
        table = server.table("arena", {"red": "stuck", "blu": "human"}, **WALLED)
        for _ in range(3):
            wait_for(lambda: table.get("?choices=false")["deciders"] == ["blu"])
            table.play("blu", "end")
        with table.socket() as page:
            assert "stand-in played" in page.next("welcome")["chat"][0]["text"]
        assert server.log.count("took more than 3 s") == 2


@posix
def test_a_question_past_its_deadline_is_refused_and_the_game_can_be_resigned(tmp_path):
    with Server(tmp_path, "--limit=answer-seconds=1") as server:
        table = server.table("arena", **field())
        with stopped(background_workers(server)):
            reply = table.ask("POST", "/preview", query=SCOUT)
        assert (reply.status_code, "limit answer-seconds" in reply.text) == (422, True)
        resigned = table.ask("POST", "/steps", "red", seq=0, step="resign red")
        assert resigned.json()["state"]["winner"] == "blu"


def test_the_choices_of_187_cards_are_bounded(server):
    reply = uploaded(server, many_cards_game()).ask("GET")
    assert 0 < len(reply.json()["choices"]) <= 20_000
    assert len(reply.content) < 1_000_000


def test_choices_past_the_reply_limit_are_refused_and_the_state_is_still_given(tmp_path):
    whole = fireteam.loads(many_cards_game()).dumps()
    long_ids = whole.replace("hydra", "hydra" * 6).replace("trick", "trick" * 6)
    with Server(tmp_path, "--limit=reply-megabytes=1") as server:
        table = uploaded(server, long_ids)
        reply = table.ask("GET")
        assert (reply.status_code, reply.json()["seq"]) == (422, 1)
        assert "limit reply-megabytes" in reply.text
        assert table.get("?choices=false")["state"]["waiting"] == "mastermind"
        resigned = table.ask("POST", "/steps", "mastermind", seq=1, step="resign mastermind")
        assert resigned.json()["state"]["winner"] == "heroes"


def test_a_worker_that_outgrows_its_memory_is_refused_by_name(tmp_path):
    with Server(tmp_path, "--limit=worker-megabytes=1") as server:
        long = 'game = "arena"\nsteps = [' + '"end",' * 50_000 + "]\n"
        reply = server.http.post("/api/games/upload", content=long + "#\n" * 2_000_000)
        assert (reply.status_code, "limit worker-megabytes" in reply.text) == (422, True)


@posix
def test_workers_that_die_are_replaced_and_no_step_is_lost(server):
    table = server.table("arena", **field())
    table.play("red", SHOT, STROLL)
    before = table.get()
    for worker in (workers := workers_of(server)):
        os.kill(worker.pid, signal.SIGKILL)
    wait_for(lambda: not any(worker.is_running() for worker in workers))
    assert wait_for(lambda: (reply := table.ask("GET")).is_success and reply.json()) == before
    assert table.ask("POST", "/undo", "red", seq=before["seq"]).status_code == 200


def test_a_game_between_bots_pauses_and_gives_up_its_slot_through_a_restart(tmp_path):
    bots = {"red": "veteran", "blu": "veteran"}
    with Server(tmp_path, "--limit=bot-steps=40", "--limit=bot-jobs=1") as server:
        table = server.table("arena", bots, **WALLED)
        assert "limit bot-steps" in wait_for(lambda: table.get()["trouble"])
        assert len(table.steps()) == 40
        server.stop()
        server.start()
        assert "limit bot-steps" in table.get()["trouble"]
        assert server.table("arena", {"red": "human", "blu": "veteran"}, **field())
        assert len(table.steps()) == 40
        table.tokens |= table.ask("PUT", "/seats/red", "host", player="human").json()["tokens"]
        assert wait_for(lambda: table.get()["deciders"] == ["red"])
        assert table.play("red", "resign red")["state"]["winner"] == "blu"


def test_a_persons_steps_keep_a_game_against_a_bot_from_pausing(tmp_path):
    with Server(tmp_path, "--limit=bot-steps=5") as server:
        table = server.table("arena", {"red": "human", "blu": "veteran"}, **WALLED)
        for _ in range(8):
            table.play("red", "end")
            position = wait_for(lambda: (p := table.get())["deciders"] == ["red"] and p)
            assert position["trouble"] is None


def test_the_longest_game_can_be_resigned_read_back_and_deleted(tmp_path):
    game = fireteam.new_game("arena", **WALLED)
    text = game.dumps().replace("steps = [\n", "steps = [\n" + '"end",\n' * 100_000)
    with Server(tmp_path, "--limit=loading-seconds=900") as server:
        table = uploaded(server, text)
        assert "100,000 steps" in table.send("red", "end").text
        assert table.play("red", "resign red")["state"]["winner"] == "blu"
        assert len(table.steps()) == 100_001
        assert fireteam.loads(table.get("/file")).winner == "blu"
        assert table.ask("DELETE", "", "host").status_code == 204
        with closing(sqlite3.connect(server.data / "fireteam.db")) as db:
            assert db.execute("SELECT count(*) FROM moves").fetchone() == (0,)


def test_a_game_on_a_pack_of_99_maps_goes_on_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        pack = {"text": many_maps_pack()}
        stored = server.http.post("/api/workshop/packs/arena", json=pack, headers=server.owner)
        table = server.table("arena", pack=stored.json()["id"], map="posts-7")
        table.play("red", table.get()["choices"][0])
        server.stop()
        server.start()
        table.play("red", table.get()["choices"][0])
        assert uploaded(server, table.get("/file")).steps() == table.steps()


def test_a_game_that_was_half_stored_or_half_deleted_is_removed_at_the_next_start(tmp_path):
    with Server(tmp_path) as server:
        whole, half = (server.table("strike-teams", **corridor()) for _ in range(2))
        server.stop()
        with closing(sqlite3.connect(server.data / "fireteam.db", timeout=120)) as db:
            with db:
                db.execute("UPDATE games SET partial = 1 WHERE id = ?", [half.id])
            server.start()
            assert half.ask("GET").status_code == 404
            wait_for(lambda: db.execute("SELECT id FROM games").fetchall() == [(whole.id,)])
        whole.play("mastermind", "activate hydra")
