"""Games that start from a snapshot, in the middle of a roll or a reaction or after the end."""

import tomllib

import fireteam
from fireteam.files import fair_dice
from fireteam.files.judging import verdict_on
from fireteam.games.start_or_load import read_game_file
from tests.server.scenes import RUN_PAST_HEAVY, SHOT, field
from tests.server.support import Table


def snapshot_after(step):
    game = fireteam.new_game("arena", **field())
    game.play(step)
    return game.snapshot()


def upload(server, text):
    return Table(server, server.http.post("/api/games/upload", content=text).json())


def test_dice_that_are_due_are_rolled_fairly_and_cannot_be_undone(server, tmp_path):
    table = upload(server, snapshot_after(SHOT))
    assert table.steps()[0].startswith("roll")
    assert table.ask("POST", "/undo", "red", seq=table.get()["seq"]).status_code == 422
    table.play("red", "resign red")
    (tmp_path / "game.toml").write_text(table.get("/file"), encoding="utf-8")
    verdict = verdict_on(read_game_file(tmp_path / "game.toml"))
    assert (list(verdict.problems), verdict.game.state()) == ([], table.get()["state"])
    assert "verified" in fair_dice.verdict(verdict.file)


def test_a_reaction_is_answered_and_asked_again_in_a_rematch(server):
    position = tomllib.loads(snapshot_after(RUN_PAST_HEAVY))["position"]
    table = server.table("arena", **{**field(), "position": position})
    opening = table.get()
    assert (opening["deciders"], opening["choices"]) == (["blu"], ["fire", "pass"])
    table.play("blu", "pass", "resign blu")
    assert Table(server, table.ask("POST", "/rematch", "blu").json()).get() == opening


def test_a_game_that_was_over_when_it_began_has_no_rematch(server):
    table = upload(server, snapshot_after("resign red"))
    reply = table.ask("POST", "/rematch", "red")
    assert (table.get()["state"]["winner"], reply.status_code) == ("blu", 409)
    assert "over when it began" in reply.json()["message"]
