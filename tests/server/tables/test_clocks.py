"""Whose time runs, what a turn and an undo do to it, and what happens when it runs out."""

import json
import time

import pytest

import fireteam
from fireteam.server.messages.requests import TimeControl
from fireteam.server.storage.clock import Clock
from fireteam.server.tables.uptime import Uptime
from tests.server.scenes import RUN_PAST_HEAVY, SHOT, STROLL, corridor, field
from tests.server.support import Server, Table, join, listed, sql, wait_for

DAY = 24 * 3600


def started(**control):
    """RED's turn began at the time 0."""
    clock = Clock.of(TimeControl(**control), ("red", "blu"))
    return clock.model_copy(update={"started": True, "turn": "red"}).running_for("red", 0)


def test_the_increment_comes_once_a_turn_and_a_reaction_is_on_the_reactors_time():
    clock = started(minutes=1, increment=5).after_steps("red", "red", 1, now=3)
    clock = clock.after_steps("red", "blu", 2, now=10).after_steps("red", "red", 3, now=14)
    assert clock.left_at(20) == {"red": 44, "blu": 56}
    clock = clock.after_steps("blu", "blu", 4, now=20)
    assert (clock.left_at(21), clock.deadline) == ({"red": 49, "blu": 55}, 76)


def test_days_begin_again_with_each_turn_but_not_with_each_step():
    clock = started(days=2).after_steps("red", "red", 1, now=DAY)
    assert clock.deadline == 2 * DAY
    assert clock.after_steps("blu", "blu", 2, now=DAY).left == {"red": 2 * DAY, "blu": 2 * DAY}


@pytest.mark.parametrize("control", [{"minutes": 5, "increment": 30}, {"days": 1}])
def test_ending_a_turn_and_undoing_it_gains_no_time_and_costs_the_opponent_none(control):
    clock, full = started(**control), TimeControl(**control).seconds
    for now in (10, 30, 50):
        clock = clock.after_steps("blu", "blu", 2, now).after_undo("red", "red", 1, now + 5)
    assert clock.left_at(55) == {"red": full - 40, "blu": full}
    assert clock.after_undo("red", "red", 0, now=60).left == {"red": full - 45, "blu": full}


def test_uptime_leaves_out_a_sleep_and_the_time_when_no_step_could_be_stored():
    readings = iter([50, 51, 51.5, 4000, 4001, 4002, 4003])
    failing = iter([False, False, False, False, True, False])
    uptime = Uptime(100, lambda: next(failing), lambda: next(readings))
    assert [uptime.now() for _ in range(7)] == [100, 101, 101.5, 101.5, 102.5, 102.5, 103.5]


def clock_of(table):
    return listed(table)["clock"]


def test_it_starts_when_all_have_joined_and_runs_for_whoever_must_decide(server):
    table = server.table("arena", clock={"minutes": 10, "increment": 600}, **field())
    waiting = join(table, None, "red")["room"]["clock"]
    assert (waiting["started"], waiting["running"]) == (False, None)
    assert clock_of(table)["left"] == {"red": 600, "blu": 600}
    with table.socket("blu") as page:
        assert page.next("welcome")["room"]["clock"]["running"] == "red"
        table.play("red", RUN_PAST_HEAVY)
        page.next("room", lambda room: room["clock"]["running"] == "blu")
        pinged = page.drain()[-2]
        assert pinged["clock"]["left"]["blu"] < 600
    table.play("blu", "pass")
    before = clock_of(table)
    seq = table.play("red", "end")["seq"]
    assert clock_of(table)["left"]["red"] > 600
    table.ask("POST", "/undo", "red", seq=seq)
    after = clock_of(table)
    assert after["running"] == before["running"] == "red"
    assert after["left"]["red"] < before["left"]["red"]
    assert after["left"]["blu"] == before["left"]["blu"] < 600


def test_it_runs_neither_for_a_bot_nor_for_real_dice(server):
    table = server.table("arena", real_dice=True, clock={"days": 1}, **field())
    table.play("red", SHOT)
    assert (clock_of(table)["started"], clock_of(table)["running"]) == (True, None)
    table = server.table("arena", {"red": "human", "blu": "random"}, clock={"days": 1}, **field())
    with table.socket("red") as page:
        assert page.next("welcome")["room"]["clock"]["left"].keys() == {"red"}
        table.play("red", "end")
        thinking = page.next("room", lambda room: room["seats"][1]["thinking"])
    assert thinking["clock"]["running"] is None


@pytest.mark.parametrize(
    ("game", "scene", "late", "winner"),
    [("arena", field(), "red", "blu"), ("strike-teams", corridor(), "mastermind", "heroes")],
)
def test_running_out_loses_with_nobody_there_and_everything_says_so(
    server, game, scene, late, winner
):
    table = server.table(game, clock={"minutes": 0.01}, **scene)
    join(table, winner, late)
    assert wait_for(lambda: listed(table)["winner"]) == winner
    summary, file = listed(table), table.get("/file")
    assert (summary["out_of_time"], summary["clock"]["left"]) == (late, {late: 0, winner: 0.6})
    assert table.send(late, "end").status_code == 422
    assert f"# The side {late} ran out of time" in file
    assert fireteam.loads(file).winner == winner
    for each in table, Table(server, server.http.post("/api/games/upload", content=file).json()):
        welcome = join(each, None)
        update = welcome["update"]
        assert welcome["room"]["out_of_time"] == late
        assert "ran out of time" in update["events"][0]["text"]
        assert "ran out of time" in update["view"]["prompt"]
        assert "resigned" not in json.dumps([update["events"][0]["text"], update["view"]])

    rematch = listed(Table(server, table.ask("POST", "/rematch", late).json()))
    assert (rematch["out_of_time"], rematch["clock"]["started"]) == (None, False)
    assert rematch["clock"]["left"] == {late: 0.6, winner: 0.6}


@pytest.mark.parametrize(
    "clock",
    [{}, {"minutes": 5, "days": 1}, {"days": 1, "increment": 5}, {"minutes": 0}, {"days": 0.5}],
)
def test_a_time_control_of_neither_kind_is_refused(server, clock):
    body = {"game": "arena", "seats": {"red": "human", "blu": "human"}, "clock": clock}
    reply = server.http.post("/api/games", json=body)
    assert (reply.status_code, "clock" in reply.json()["message"]) == (422, True)


def test_clocks_outlive_a_kill_and_a_stop_and_nobody_is_charged_meanwhile(tmp_path):
    with Server(tmp_path) as server:
        table, nearly_out = (server.table("arena", clock={"minutes": 10}, **field()) for _ in "ab")
        join(nearly_out, "red", "blu")
        join(table, "red", "blu")
        table.play("red", STROLL, "end")
        for end in server.kill, server.stop:
            asked, before = time.monotonic(), clock_of(table)["left"]
            end()
            ended = time.monotonic()
            if end == server.kill:
                shorten = "UPDATE games SET record = json_set(record, '$.clock.left.red', 0.1)"
                sql(server, f"{shorten} WHERE id = ?", nearly_out.id)
            time.sleep(0.5)
            down = time.monotonic() - ended
            server.start()
            after = clock_of(table)["left"]
            assert after["red"] == before["red"] < 600
            assert before["blu"] - after["blu"] < time.monotonic() - asked - down
            assert wait_for(lambda: listed(nearly_out)["out_of_time"]) == "red"
        assert after["blu"] < before["blu"], "a stop gives no time back"
        table.play("blu", "end")
    assert "Traceback" not in server.log
