"""A host takes over a seat only when it is abandoned, and it stays in the record."""

import time

import pytest

import fireteam
from fireteam.server.tables.presence import Presence
from tests.server.scenes import field
from tests.server.support import Server, wait_for

ABANDONED_SECONDS = 2
SLOW_QUITTER = """
import pathlib, time

class Slow:
    def choose(self, game):
        pathlib.Path({asked!r}).touch()
        while not pathlib.Path({go!r}).exists():
            time.sleep(0.01)
        return "resign red"
"""


@pytest.fixture(scope="module")
def short_wait(tmp_path_factory):
    limit = f"--limit=abandoned-seconds={ABANDONED_SECONDS}"
    with Server(tmp_path_factory.mktemp("short_wait"), limit) as server:
        yield server


def hand_over(table, seat, player="human", **more):
    return table.ask("PUT", f"/seats/{seat}", "host", player=player, **more)


def test_neither_host_nor_owner_takes_the_seat_of_a_script_that_has_just_played(server):
    table = server.table("arena", **field())
    table.play("red", "end")
    table.play("blu", "end")
    by_owner = server.http.put(
        f"{table.path}/seats/blu", headers=server.owner, json={"player": "human"}
    )
    for reply in (hand_over(table, "blu"), hand_over(table, "blu", "random"), by_owner):
        assert (reply.status_code, "after 10 min more" in reply.text) == (409, True)
    assert hand_over(table, "blu", token=table.tokens["red"]).status_code == 409
    table.play("blu", "resign blu")


def test_handing_ones_own_seat_to_a_bot_gives_no_right_to_the_opponents(server):
    table = server.table("arena", **field())
    table.play("red", "end")
    assert hand_over(table, "red", "rookie", token=table.tokens["red"]).status_code == 200
    path, wanted = f"{table.path}/seats/blu", {"player": "human"}
    assert server.http.put(path, headers=server.owner, json=wanted).status_code == 409
    assert table.ask("DELETE", "", "host").status_code == 409


def test_a_bot_that_is_replaced_while_it_thinks_does_not_play(tmp_path):
    go, asked, bot = tmp_path / "go", tmp_path / "asked", tmp_path / "slow.py"
    bot.write_text(SLOW_QUITTER.format(go=str(go), asked=str(asked)))
    with Server(tmp_path, "--bot", f"{bot}:Slow", "--limit=answer-seconds=600") as server:
        table = server.table("arena", {"red": "slow", "blu": "human"}, **field())
        wait_for(asked.exists)
        assert hand_over(table, "red", "veteran").status_code == 200
        go.touch()
        assert wait_for(table.steps)[0] != "resign red"


def test_a_restart_does_not_make_a_seat_abandoned(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("arena", **field())
        server.kill()
        server.start()
        assert hand_over(table, "blu").status_code == 409


@pytest.mark.parametrize("route", ["", "/frames", "socket"])
def test_the_wait_runs_from_when_the_player_was_last_seen(short_wait, route):
    table = short_wait.table("arena", **field())
    time.sleep(ABANDONED_SECONDS / 2)
    if route == "socket":
        with table.socket("blu") as page:
            page.next("welcome")
            time.sleep(ABANDONED_SECONDS)
            assert "still at the table" in hand_over(table, "blu").text
            before_seen = time.monotonic()
    else:
        before_seen = time.monotonic()
        table.get(route, "blu")
    wait_for(lambda: hand_over(table, "blu").status_code == 200)
    assert time.monotonic() - before_seen >= ABANDONED_SECONDS


def test_forgetting_abandoned_seats_keeps_a_player_who_was_just_seen():
    presence = Presence(3600)
    presence.mark_seen(1, ["red"])
    presence.forget_abandoned()
    assert (
        presence.seconds_until_abandoned(1, "red") > presence.seconds_until_abandoned(1, "blu") > 0
    )


def test_the_host_hands_an_abandoned_seat_to_a_bot_and_back(short_wait):
    table = short_wait.table("arena", **field())
    table.ask("PUT", "/orders", "red", orders={"red-heavy": "always"})
    wait_for(lambda: hand_over(table, "red", "random").status_code == 200)
    wait_for(table.steps)
    assert table.send("red", "end").status_code == 403
    table.tokens |= hand_over(table, "red").json()["tokens"]
    with table.socket("red") as page:
        welcome = page.next("welcome")
    assert set(welcome["orders"].values()) <= {"ask"}
    assert [line["seat"] for line in welcome["chat"]] == [None, None]


def test_a_handover_stays_in_the_record_when_the_chat_has_moved_on(shared):
    table = shared.table("arena", **field())
    table.play("red", "end")
    table.tokens |= hand_over(table, "blu", token=table.tokens["blu"]).json()["tokens"]
    for _ in range(200):
        table.ask("POST", "/chat", "red", text="Nothing happened.")
    table.play("blu", "resign blu")
    with table.socket() as page:
        welcome = page.next("welcome")
    assert {line["seat"] for line in welcome["chat"]} == {"red"}
    (handover,) = welcome["room"]["handovers"]
    assert (handover["seat"], handover["player"], handover["played"]) == ("blu", "human", 1)
    text = table.get("/file")
    assert "# After step 1, the host gave the seat blu to a new link.\n" in text
    assert fireteam.loads(text).winner == "red"
