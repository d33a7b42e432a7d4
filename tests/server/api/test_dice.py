"""The server's dice, from commitment to proof."""

import hashlib
import tomllib

from tests.server.scenes import SHOT, STROLL, field
from tests.server.support import Table
from tests.support import run_fireteam


def test_judge_verifies_a_finished_games_rolls_and_finds_a_changed_one(server, tmp_path):
    table = server.table("arena", **field())
    with table.socket() as page:
        commitment = page.next("welcome")["commitment"]
    table.play("red", STROLL, entropy="dead")
    table.ask("POST", "/undo", "red", seq=1)
    table.play("red", SHOT, entropy="c0ffee")
    assert "secret" not in tomllib.loads(table.get("/file"))["dice"]
    table.play("red", "resign red")
    text = table.get("/file")
    dice = tomllib.loads(text)["dice"]
    assert hashlib.sha256(dice["secret"].encode()).hexdigest() == commitment
    assert dice["entropy"] == {"1": "c0ffee"}

    honest, loaded = tmp_path / "honest.toml", tmp_path / "loaded.toml"
    honest.write_text(text)
    # Whatever the last roll is, the resignation after it stays legal.
    before, roll, after = text.rpartition('"roll ')
    loaded.write_text(before + roll + ("2" if after[0] == "1" else "1") + after[1:])
    assert run_fireteam("judge", honest).returncode == 0
    judged = run_fireteam("judge", loaded)
    assert judged.returncode == 1
    assert "by the dice's secret" in judged.stdout


def test_playing_on_from_a_game_draws_a_new_secret(server):
    table = server.table("arena", **field())
    table.play("red", SHOT, "end")
    played = len(table.steps())
    seats = {"red": "human", "blu": "human"}
    fork = Table(server, table.ask("POST", "/fork", played=played, seats=seats).json())
    fork.play("red", "resign red")
    old, new = (tomllib.loads(each.get("/file"))["dice"] for each in (table, fork))
    assert new["commitment"] != old["commitment"]
    assert new["given"] == played


def test_only_a_game_for_real_dice_takes_a_roll_and_its_file_says_so(server):
    table = server.table("arena", real_dice=True, **field())
    state = table.play("red", SHOT)["state"]
    assert (state["waiting"], table.tokens["red"]) == ("dice", table.tokens["blu"])
    table.play("red", "roll" + " 1" * state["dice"])
    assert table.ask("POST", "/undo", "red", seq=2).status_code == 422
    assert tomllib.loads(table.get("/file"))["dice"] == {"real": True}
