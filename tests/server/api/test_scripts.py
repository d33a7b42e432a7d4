"""The four routes that a plain script needs, and the ways to start a game."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest

import fireteam
from tests.server.scenes import SHOT, STROLL, corridor, field
from tests.server.support import Table, wait_for
from tests.support import GAMES, ROOT


@pytest.mark.parametrize("game", GAMES)
def test_the_routes_agree_with_the_python_api(server, game):
    table, mirror = server.table(game), fireteam.new_game(game, "standard")
    assert table.tickets["links"] == {
        side: f"{server.url}/games/{table.id}#{table.tokens[side]}" for side in mirror.ruleset.sides
    }
    for seq in range(3):
        position = table.get()
        assert (position["seq"], position["state"]) == (seq, json.loads(json.dumps(mirror.state())))
        assert position["choices"] == [str(step) for step in mirror.choices()]
        table.play(mirror.waiting, position["choices"][0])
        mirror.play(position["choices"][0])
    assert fireteam.loads(table.get("/file")).steps == mirror.steps


def test_a_script_needs_no_content_type(server):
    body = b'{"game": "Arena", "seats": {"RED": "Human", "blu": "veteran"}, "first": "red"}'
    with urlopen(f"{server.url}/api/games", body) as reply:
        assert (reply.status, list(json.load(reply)["tokens"])) == (201, ["red"])


def test_each_kind_of_refusal_has_its_status_and_changes_nothing(server):
    table = server.table("arena", **field())
    before = table.get()
    assert table.send(None, "end").status_code == 401
    assert table.send("blu", "end").status_code == 403
    assert table.send("blu", "resign red").status_code == 403
    stale = table.send("red", "end", seq=7)
    assert (stale.status_code, stale.json()["seq"]) == (409, 0)
    for step, rule in [("move red-heavy 2,20", "A9"), ("dance", "notation"), ("roll 6", "dice")]:
        reply = table.send("red", step)
        assert (reply.status_code, reply.json()["rule"]) == (422, rule)
    assert table.get() == before


def test_a_command_sent_many_times_at_once_applies_once(server):
    table = server.table("arena", one_screen=True, **field())
    with ThreadPoolExecutor(8) as threads:
        replies = threads.map(lambda _: table.send("red", "end", seq=0), range(8))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert table.steps() == ["end"]


def test_several_steps_are_all_stored_or_all_refused(server):
    table = server.table("arena", **field())
    steps = [STROLL, "end"]
    assert table.ask("POST", "/steps", "red", seq=0, steps=[*steps, "end"]).status_code == 403
    assert table.steps() == []
    assert table.ask("POST", "/steps", "red", seq=0, steps=steps).json()["seq"] == 1
    assert table.steps() == steps


def test_a_script_can_wait_for_the_next_move(server):
    table = server.table("arena", **field())
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(wait_for, lambda: table.get("?after=0")["seq"])
        table.play("red", "end")
        assert waiting.result() == 1


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"game": "arna"}, "did you mean 'arena'"),
        ({"seats": {"red": "human"}}, "blu needs a player"),
        ({"seats": {"red": "human", "blue": "human"}}, "did you mean 'blu'"),
        ({"seats": {"red": "human", "blu": "vetran"}}, "did you mean 'veteran'"),
        ({"seats": {"red": "human", "blu": "elite:999999999"}}, "bot-budget"),
        ({"seats": {"red": "human", "blu": "level-7:200001"}}, "bot-budget"),
        ({"seats": {"red": "human", "blu": "level-8:200001"}}, "bot-budget"),
        ({"seats": {"red": "human", "blu": "level-6@weights.npz"}}, "command line"),
        ({"seats": {"red": "human", "blu": "elite:9@weights.npz"}}, "command line"),
        ({"seats": {"red": "human", "blu": "examples/http_bot.py:Bot"}}, "command line"),
        ({"pack": "src/fireteam/games/arena/packs/reference.toml"}, "unknown pack"),
        ({"option": {}}, "did you mean 'options'"),
        ({"options": {"quiet_turns": -1}}, "quiet_turns"),
        ({"options": json.loads('{"a":' * 40 + "1" + "}" * 40)}, "32 levels"),
        ({"steps": ["end"]}, "step 1"),
    ],
)
def test_a_bad_new_game_gets_a_correction(server, change, told):
    wanted = {"game": "arena", "seats": {"red": "human", "blu": "human"}, **change}
    reply = server.http.post("/api/games", json=wanted)
    assert reply.status_code == 422
    assert told in reply.json()["message"]


def test_everything_in_the_catalog_can_be_started(server):
    for game in server.http.get("/api/catalog").json()["games"]:
        for pack in game["packs"]:
            assert pack["casts"].keys() == pack["missions"].keys()
            table = server.table(game["id"], pack=pack["id"], options=pack["options"])
            assert table.get()["choices"]
        # A pack lists the house rules that apply to it, and each applies to some pack.
        assert {key for pack in game["packs"] for key in pack["options"]} == set(game["options"])


def test_every_level_is_offered_and_can_be_seated_by_its_number_or_its_name(server):
    catalog = server.http.get("/api/catalog").json()
    assert [each["level"] for each in catalog["levels"]] == [f"level-{n}" for n in range(1, 9)]
    assert catalog["bots"] == ["random", *(each["bot"] for each in catalog["levels"])]
    assert [catalog["levels"][n - 1]["bot"] for n in (2, 6, 8)] == ["rookie", "veteran", "elite"]
    for name in sorted({each[key] for each in catalog["levels"] for key in ("level", "bot")}):
        table = server.table("arena", {"red": "human", "blu": name}, **field())
        assert table.get()["state"]["waiting"] == "red"


@pytest.mark.parametrize("name", ["level-1", "level-6", "veteran", "level-7:50"])
def test_a_level_takes_its_turn_with_no_stand_in(server, name):
    table = server.table("strike-teams", {"heroes": "human", "mastermind": name})
    wait_for(lambda: table.get()["state"]["waiting"] == "heroes")
    assert table.steps()[0] == "activate hydra"
    assert "stand-in" not in server.log


def test_a_download_can_be_uploaded_however_it_was_saved(server):
    table = server.table("arena", **field())
    table.play("red", SHOT, "end")
    saved = table.get("/file").replace("\n", "\r\n").encode("utf-16")
    copy = Table(server, server.http.post("/api/games/upload", content=saved).json())
    assert (copy.steps(), copy.get()["state"]) == (table.steps(), table.get()["state"])
    assert copy.tokens["red"] == copy.tokens["blu"]


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ('game = "arena"\nsteps = ["end"]', "mine.toml: step 1"),
        (f'game = "arena"\npack = "{ROOT}/src/fireteam/games/arena/packs/reference.toml"', "pack"),
        ('game = "arena"\n[content]\nextends = "./reference.toml"', "unknown built-in pack"),
    ],
)
def test_a_bad_upload_is_refused_and_can_name_no_path(server, file, told):
    reply = server.http.post("/api/games/upload?name=mine.toml", content=file)
    assert reply.status_code == 422
    assert told in reply.json()["message"]


def test_a_game_can_be_played_on_from_any_step(server):
    table = server.table("strike-teams", **corridor(cap_ap=0))
    table.play("mastermind", "activate hydra", "move hydra-1 d1", "end")
    seats = {"heroes": "veteran", "mastermind": "human"}
    fork = Table(server, table.ask("POST", "/fork", played=1, seats=seats).json())
    fork.play("mastermind", "move hydra-1 c2")
    assert fork.steps() == ["activate hydra", "move hydra-1 c2"]
    assert len(table.steps()) == 3
    assert table.ask("POST", "/fork", played=4, seats=seats).status_code == 422


def test_another_line_is_shown_without_being_stored(server):
    table = server.table("arena", **field())
    table.play("red", STROLL, "end")
    frames = table.ask("POST", "/line", played=1, steps=[SHOT]).json()
    assert [(frame["kept"], frame["steps"]) for frame in frames] == [(1, []), (1, [SHOT])]
    assert table.steps() == [STROLL, "end"]


def test_the_example_bot_plays_a_whole_game(server):
    command = [sys.executable, ROOT / "examples" / "http_bot.py", server.url, "strike-teams"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1].startswith("Winner: ")
