"""Kills, restarts, bad disks, damage and backups, on the real server."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from benchmarks.kills import kill_repeatedly
from fireteam.games import RULESETS
from fireteam.server.storage.database import Database, migrate
from fireteam.workshop.pack_store import PackStore
from tests.server.scenes import ATTACK_ON_CAP, HEROES, RUN_PAST_HEAVY, SHOT, STROLL, corridor, field
from tests.server.support import Server, Table, sql, wait_for
from tests.support import run_fireteam

SLOW_BOT = """
import pathlib, time

class Slow:
    def choose(self, game):
        while not pathlib.Path({go!r}).exists():
            time.sleep(0.01)
        return "end"
"""


def welcome(table, seat=None):
    with table.socket(seat) as page:
        message = page.next("welcome")
    for shown in message["room"]["seats"]:
        del shown["present"]
    return message


def test_random_kills_lose_nothing_and_repeat_nothing(tmp_path):
    tally = kill_repeatedly(tmp_path, kills=3)
    assert tally["acknowledged steps"] > 0
    faults = ["acknowledged steps lost", "steps applied twice", "histories rewritten"]
    assert [dict(tally)[fault] for fault in [*faults, "rolls that fail their proof"]] == [0] * 4


def test_a_kill_keeps_every_kind_of_pending_decision(tmp_path):
    go, bot = tmp_path / "go", tmp_path / "slow.py"
    bot.write_text(SLOW_BOT.format(go=str(go)))
    with Server(tmp_path, "--bot", f"{bot}:Slow") as server:
        defence = server.table("strike-teams", HEROES, **corridor())
        defence.play("mastermind", *ATTACK_ON_CAP)
        defence.play("iron-man", "resign heroes")
        heavy = server.table("arena", **field())
        heavy.ask("PUT", "/orders", "red", orders={"red-heavy": "never"})
        heavy.ask("POST", "/chat", "red", text="your move")
        heavy.play("red", RUN_PAST_HEAVY)
        dice = server.table("arena", real_dice=True, **field())
        dice.play("red", SHOT)
        deploying = server.table("arena")
        deploying.play("red", deploying.get()["choices"][0])
        undone = server.table("arena", one_screen=True, **field())
        undone.play("red", "end", "end")
        undone.ask("POST", "/undo", "red", seq=2)
        pending = [(defence, "cap"), (heavy, "blu"), (dice, "red"), (deploying, "red")]
        shown = [*pending, (heavy, "red"), (undone, "red")]
        before = [(welcome(*each), each[0].get()) for each in shown]
        thinking = server.table("arena", {"red": "slow", "blu": "human"}, **field())

        server.kill()
        go.touch()
        server.start()

        # Read from the file, since a visit would itself wake the bot.
        wait_for(lambda: sql(server, "SELECT seq FROM games WHERE id = ?", thinking.id)[0][0])
        assert [(welcome(*each), each[0].get()) for each in shown] == before
        assert undone.ask("POST", "/undo", "red", seq=3).status_code == 422
        assert deploying.ask("POST", "/undo", "red", seq=1).status_code == 200
        for table, seat in pending:
            table.play(seat, table.get(seat=seat)["choices"][0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_disk_that_takes_no_more_gives_a_clear_error_and_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("arena", **field())
        table.play("red", "end")
        process = psutil.Process(server.process.pid)
        unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
        full = (server.data / "fireteam.db-wal").stat().st_size + 5000
        process.rlimit(psutil.RLIMIT_FSIZE, (full, unlimited[1]))
        with table.socket("red") as page:
            before = table.get()
            reply = table.send("blu", "attack blu-heavy red-sniper")
            assert (reply.status_code, "full or read-only" in reply.text) == (507, True)
            assert "update" not in [message["type"] for message in page.drain()]
        assert table.get() == before
        assert server.http.get("/api/health").status_code == 503

        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        table.play("blu", "end")
        assert server.http.get("/api/health").status_code == 200
        server.kill()
        server.start()
        assert table.steps() == ["end", "end"]


def test_damage_and_changed_rules_stop_no_other_game_and_no_replay(tmp_path):
    with Server(tmp_path) as server:
        whole, damaged, outdated, finished, older = (
            server.table("arena", **field()) for _ in range(5)
        )
        for table in (outdated, finished, older):
            table.play("red", STROLL, "end")
        finished.play("blu", "resign blu")
        frames = [table.get("/frames") for table in (outdated, finished)]
        with whole.socket() as page:
            page.next("welcome")
            server.stop()
        assert (server.process.returncode, "Traceback" in server.log) == (0, False)
        assert not (server.data / "fireteam.db-wal").exists()
        sql(server, "UPDATE games SET record = substr(record, 2) WHERE id = ?", damaged.id)
        # As if a corrected rule now forbade this move.
        sql(server, "UPDATE moves SET steps = 'move red-heavy 2,20' WHERE steps LIKE 'move%'")
        # As if earlier versions had stored them, one of which had no status in its views.
        forget = "UPDATE games SET record = json_remove(record, '$.frames_version') WHERE id = ?"
        for table in (outdated, older):
            sql(server, forget, table.id)
        without = "CAST(json_remove(CAST(frame AS TEXT), '$.view.status') AS BLOB)"
        of_older = "game = (SELECT number FROM games WHERE id = ?)"
        sql(server, f"UPDATE moves SET frame = {without} WHERE {of_older}", older.id)
        server.start()

        whole.play("red", "end")
        assert "damaged" in damaged.ask("GET").json()["message"]
        assert len(server.http.get("/api/games", headers=server.owner).json()) == 4
        assert [table.get("/frames") for table in (outdated, finished)] == frames
        # Past the refused step its board stays as it was, and its log goes on.
        opening = frames[0][0]["view"]
        assert [(frame["events"], frame["view"]) for frame in older.get("/frames")] == [
            (then["events"], opening | {key: then["view"][key] for key in ("prompt", "result")})
            for then in frames[0]
        ]
        assert welcome(finished)["update"] == frames[1][-1]
        assert "A9" in welcome(outdated)["room"]["trouble"]
        assert outdated.send("blu", "end").status_code == 409
        seats = {"red": "human", "blu": "human"}
        assert outdated.ask("POST", "/fork", played=0, seats=seats).status_code == 201
        assert outdated.play("blu", "resign blu")["state"]["winner"] == "red"
        assert welcome(outdated)["room"]["trouble"] is None


def test_a_game_on_an_overwritten_page_is_gone_and_the_others_go_on(tmp_path):
    with Server(tmp_path) as server:
        tables = [server.table("arena", title=f"Game {n}.", **field()) for n in range(30)]
        server.stop()
        file = server.data / "fireteam.db"
        content = bytearray(file.read_bytes())
        page = content.rindex(b"Game 12.") // 4096 * 4096
        content[page : page + 4096] = b"\xff" * 4096
        file.write_bytes(content)
        server.start()
        statuses = [table.ask("GET").status_code for table in tables]
        assert (statuses[12], set(statuses)) == (410, {200, 410})
        assert len(server.http.get("/api/games", headers=server.owner).json()) == statuses.count(
            200
        )
        tables[0].play("red", "end")
        assert server.http.get("/api/health").status_code == 200


def test_each_commit_is_flushed_through_the_drives_cache(tmp_path):
    async def settings():
        database = Database(tmp_path)
        try:
            return await database.write(
                lambda db: [
                    db.execute(f"PRAGMA {name}").fetchone()[0]
                    for name in ("synchronous", "fullfsync")
                ]
            )
        finally:
            await database.close()

    assert asyncio.run(settings()) == [2, 1]


def test_a_second_server_is_refused_the_folder_and_the_port(server, tmp_path):
    for flags, told in [
        (["--data", server.data, "--port", 0], "already using"),
        (["--data", tmp_path, "--port", server.port], "in use"),
    ]:
        second = run_fireteam("serve", "--no-browser", *flags)
        assert (second.returncode, told in second.stderr) == (2, True)


def test_a_backup_made_while_serving_can_be_served_and_games_outlive_their_pack(server, tmp_path):
    arena, pack_store = RULESETS["arena"], PackStore(server.data)
    text = 'name = "Frail"\nextends = "reference"\nclasses.scout.health = 7'
    gone, kept = pack_store.add(arena, text), pack_store.add(arena, text)
    table = server.table("arena", **{**field(), "pack": gone})
    table.play("red", SHOT)
    pack_store.remove(arena, gone)
    assert run_fireteam("backup", tmp_path / "data", "--data", server.data).returncode == 0
    assert "already exists" in run_fireteam("backup", tmp_path, "--data", server.data).stderr
    with Server(tmp_path) as restored:
        copy = Table(restored, table.tickets)
        assert copy.get() == table.get()
        assert copy.play("red", "end")["state"]["health"]["red-scout"] == 7
        restored.create("arena", pack=kept)


def test_a_failed_migration_changes_nothing_and_a_newer_format_is_refused(tmp_path):
    (tmp_path / "001-first.sql").write_text("CREATE TABLE first (a);")
    (tmp_path / "002-second.sql").write_text("CREATE TABLE second (a); NONSENSE;")
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        with pytest.raises(sqlite3.OperationalError):
            migrate(db, tmp_path)
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("first",)]
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        db.execute("PRAGMA user_version = 3")
        with pytest.raises(sqlite3.DatabaseError, match="newer Fireteam"):
            migrate(db, tmp_path)
