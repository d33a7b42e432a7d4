"""What users stored with an earlier release opens whole, and their games go on."""

import hashlib
import json
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

import fireteam
from fireteam.cli.main import app
from fireteam.cli.output_kinds import OutputKind, is_own_output
from fireteam.engine.game import Game
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from fireteam.server.storage.integrity import find_damage
from fireteam.server.tasks import setup_cache
from fireteam.server.tasks.old_frames import frames_version
from tests.released.support import OWN, unpack
from tests.server.support import Server, Table, listed, sql, wait_for
from tests.support import PACKS, ROOT

OUTSIDE = ROOT.parent / "shared" / "released" / "bba4ef8.tar.gz"
ABSENT = pytest.mark.skipif(not OUTSIDE.exists(), reason="../shared is not in the repository")
every_set = pytest.mark.parametrize(
    "stored", [*OWN, pytest.param(OUTSIDE, marks=ABSENT)], ids=lambda path: path.name, indirect=True
)
own_sets = pytest.mark.parametrize("stored", OWN, ids=lambda path: path.name, indirect=True)

# Add a line for a new pack, and never change one.
BUILT_IN = {
    ("strike-teams", "standard"): "ca8eb91099d1f99b",
    ("strike-teams", "clockwork"): "4eaf44d5922dce29",
    ("strike-teams", "reference"): "2fb24196886fce5a",
    ("strike-teams", "quick-start"): "f792c9ea29b826d9",
    ("strike-teams", "campaign"): "f1c57b0e542e52bc",
    ("arena", "standard"): "b7e5fdc4013e8e2d",
    ("arena", "reference"): "49606148ed80f372",
    ("arena", "classic"): "bff0ed4c69b8176d",
    ("arena", "nine-classes"): "cb455949b377f3f7",
}


@pytest.fixture
def stored(request, tmp_path):
    return SimpleNamespace(**unpack(request.param, tmp_path))


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def lost_from(values, *pack):
    """Those of the values that the pack no longer has. It may have gained keys, with defaults."""
    now = json.loads(run("pack", "show", *pack, "--json"))
    return [value for value in values if value not in now]


def tables_at(server, games):
    return [Table(server, {"host": None, **game}) for game in games]


def welcome(table, seat=None):
    with table.socket(seat) as page:
        return page.next("welcome")


def test_the_built_in_packs_are_as_they_were_released():
    def digest(game, pack):
        values = json.dumps(load_pack(RULESETS[game], pack).data)
        return hashlib.sha256(values.encode()).hexdigest()[:16]

    assert {each: digest(*each) for each in PACKS} == BUILT_IN


@pytest.mark.parametrize(("game", "pack"), PACKS)
def test_a_scene_that_is_made_again_from_a_stored_set_up_loses_nothing(game, pack):
    new = setup_cache.from_pack(load_pack(RULESETS[game], pack), {})
    again = setup_cache.from_stored(
        new.stored._replace(digest=f"{game} {pack}", names=b"", scene=b"")
    )
    assert json.loads(again.stored.scene) == json.loads(new.stored.scene)
    assert (again.stored, again.summary) == (new.stored, new.summary)


def keys_of(stored_state, state):
    """Today's values for the keys that a release stored. A later state may have more keys."""
    return {key: state[key] for key in stored_state}


@every_set
def test_game_files_and_stored_packs_open_whole(stored, tmp_path):
    for name, state in stored.files.items():
        game = fireteam.load(tmp_path / name)
        assert game.state() == fireteam.loads(game.dumps()).state(), name
        assert keys_of(state, game.state()) == state, name
        run("judge", tmp_path / name)
    for game, values in stored.packs.items():
        assert lost_from(values, tmp_path / f"data/packs/{game}/mine.toml", "--game", game) == []


@own_sets
def test_built_in_and_written_packs_keep_every_value_and_default(stored, tmp_path):
    for name, values in stored.built_in.items():
        game, pack = name.split()
        assert lost_from(values, pack, "--game", game) == []
    for name, values in stored.written.items():
        assert lost_from(values, tmp_path / "outputs" / name) == []


@own_sets
def test_outputs_are_still_known_as_fireteams_own(stored, tmp_path):
    kinds = {
        ".csv": [OutputKind.CSV],
        ".html": [OutputKind.REPORT],
        ".pdf": [OutputKind.PDF],
        ".toml": [],
    }
    for path in (tmp_path / "outputs").iterdir():
        assert [kind for kind in OutputKind if is_own_output(path, kind)] == kinds[path.suffix], (
            path.name
        )
    others = [name for name in stored.files if not is_own_output(tmp_path / name, OutputKind.GAME)]
    assert others == ["question.toml"]


def assert_shown_as_today(table):
    """Its scene, each frame's view and its line in the list are what today's code makes."""
    game, shown = fireteam.loads(table.get("/file")), welcome(table)
    previews, setup, frames = game.ruleset.previews, game.setup, table.get("/frames")
    TypeAdapter(previews.shapes["scene"]).validate_python(shown["scene"])
    replayed = Game(setup)
    for frame in frames:
        for step in frame["steps"]:
            replayed.play(step)
        assert frame["view"] == json.loads(json.dumps(previews.view(replayed.position)))
    summary = listed(table)
    assert shown["update"]["view"] == frames[-1]["view"]
    assert summary["status"] == frames[-1]["view"]["status"]
    assert summary["names"].items() <= shown["names"].items()


@every_set
def test_games_open_whole_and_go_on_with_their_old_tokens(stored, tmp_path):
    with Server(tmp_path) as server:
        for table in tables_at(server, stored.games):
            now, then = table.get(), table.tickets
            assert now["seq"] == then["seq"]
            assert_shown_as_today(table)
            game = fireteam.loads(table.get("/file"))
            for state in now["state"], game.state():
                assert keys_of(then["state"], state) == then["state"]
            assert [*map(str, game.steps)] == table.steps()
            if "steps" in then:
                assert (table.steps(), welcome(table)["chat"]) == (then["steps"], then["chat"])
            if game.waiting:
                seat = now["deciders"][0]
                assert table.play(seat, table.get(seat=seat)["choices"][0])["seq"] > now["seq"]
        for game in stored.packs:
            server.create(game, pack="mine")
    assert "Traceback" not in server.log
    assert find_damage(server.data / "fireteam.db") == []
    versions = "SELECT DISTINCT json_extract(record, '$.frames_version') FROM games"
    assert sql(server, versions) == [(frames_version(),)]


@own_sets
def test_old_secrets_and_all_that_was_pending_still_work(stored, tmp_path):
    owner = {"X-Owner-Key": (tmp_path / "data" / "owner.key").read_text().strip()}
    with Server(tmp_path) as server:
        tables = {table.tickets["name"]: table for table in tables_at(server, stored.games)}

        def all_games():
            return server.http.get("/api/games", headers=owner).json()

        assert {game["id"] for game in all_games()} == {table.id for table in tables.values()}
        # Listing them is enough to bring them up to date.
        wait_for(lambda: all(game["status"] for game in all_games()))
        assert not any(game["clock"] for game in all_games())

        assert welcome(tables["heavy"], "red")["orders"] == {"red-heavy": "never"}
        assert tables["undo"].ask("POST", "/undo", "red", seq=4).status_code == 200
        assert len(tables["undo"].steps()) == 1
        # Iron Man had voted already.
        assert tables["defence"].play("cap", "resign heroes")["state"]["winner"] == "mastermind"
        rematch = tables["resigned"].ask("POST", "/rematch", "red").json()
        assert (rematch["id"], rematch["tokens"]) == (
            tables["rematch"].id,
            tables["rematch"].tickets["tokens"],
        )
        tables["bot"].play("heroes", "activate cap", "end", "activate iron-man", "end")
        wait_for(lambda: len(tables["bot"].steps()) > len(tables["bot"].tickets["steps"]) + 4)

        # The dice go on from the secret and the entropy that were stored.
        tables["heavy"].play("blu", "fire")
        tables["heavy"].play("blu", "resign blu")
        for name in "heavy", "resigned":
            (tmp_path / "game.toml").write_text(tables[name].get("/file"), encoding="utf-8")
            assert "verified" in run("judge", tmp_path / "game.toml")

        assert tables["upload"].ask("DELETE", seat="host").is_success
        assert tables["upload"].ask("GET").status_code == 404
