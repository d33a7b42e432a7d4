"""Backups of a data folder that a release stored, damaged in every way."""

import random
import sqlite3
from contextlib import closing, suppress

import pytest
from typer.testing import CliRunner

from fireteam.cli.main import app
from fireteam.engine.errors import FireteamError
from fireteam.server.storage.backups import back_up
from fireteam.server.storage.database import migrate
from tests.released.support import OWN, unpack
from tests.server.support import Server, Table

PAGE = 4096


@pytest.fixture
def games(tmp_path):
    return {game["name"]: game for game in unpack(OWN[0], tmp_path)["games"]}


@pytest.fixture
def database(games, tmp_path):
    return tmp_path / "data" / "fireteam.db"


def sql(database, statement, *values):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement, values).fetchall()


def upgrade(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        migrate(db)


def readable_games(database, ids):
    """Each game's rows, if they can be read as the server reads them."""
    found = {}
    for game_id in ids:
        with suppress(sqlite3.DatabaseError, ValueError):
            query = "SELECT number, setup, record FROM games WHERE id = ?"
            (game,) = sql(database, query, game_id)
            setup = sql(database, "SELECT * FROM setups WHERE digest = ?", game[1])
            moves = sql(database, "SELECT * FROM moves WHERE game = ? ORDER BY seq", game[0])
            found[game_id] = game, setup, moves
    return found


def replace_bytes(database, old, new):
    raw = database.read_bytes()
    assert (old in raw, len(old)) == (True, len(new))
    database.write_bytes(raw.replace(old, new))


def backup(database, target):
    return CliRunner().invoke(app, ["backup", str(target), "--data", str(database.parent)])


def test_a_sound_folder_is_copied_whole_but_for_the_owners_key(database, games, tmp_path):
    (database.parent / "terminal").mkdir()
    (database.parent / "terminal" / "game.toml").write_text("saved")
    result, copy = backup(database, tmp_path / "copy"), tmp_path / "copy"
    assert (result.exit_code, result.output) == (0, f"Copied {len(games)} games to {copy}\n")
    files = {path.relative_to(copy).as_posix() for path in copy.rglob("*.*")}
    packs = {"packs/arena/mine.toml", "packs/strike-teams/mine.toml"}
    assert files == {"fireteam.db", "terminal/game.toml", *packs}


@pytest.mark.parametrize("upgraded", [False, True])
def test_whichever_page_is_overwritten_it_is_reported_and_the_sound_games_are_saved(
    database, games, tmp_path, monkeypatch, upgraded
):
    monkeypatch.setattr("os.fsync", lambda _: None)
    if upgraded:
        upgrade(database)
    ids, raw = [game["id"] for game in games.values()], database.read_bytes()
    whole = readable_games(database, ids)
    indexes = sql(database, "SELECT rootpage FROM sqlite_master WHERE type = 'index'")
    assert sql(database, "PRAGMA freelist_count") == [(0,)]
    for page in range(1, len(raw) // PAGE + 1):
        filler = random.Random(page).randbytes(PAGE) if (page + upgraded) % 2 else bytes(PAGE)
        database.write_bytes(raw[: (page - 1) * PAGE] + filler + raw[page * PAGE :])
        sound = {key for key, rows in readable_games(database, ids).items() if rows == whole[key]}
        made = back_up(database.parent, tmp_path / str(page))
        copy = tmp_path / str(page) / "fireteam.db"
        saved = readable_games(copy, ids)
        assert made.damage, page
        assert saved == {key: whole[key] for key in saved}, page
        # The schema and the indexes hold no part of any game.
        assert saved.keys() >= (set(ids) if page == 1 or (page,) in indexes else sound), page
        assert (made.games, sql(copy, "PRAGMA integrity_check")) == (len(saved), [("ok",)])


@pytest.mark.parametrize(
    ("old", "new", "lost", "told"),
    [
        (b'"title":"Caf', b'"title";"Caf', "defence", "seats and options"),
        (b'"title":"Caf', b'"title":"\xff\xff\xff', "defence", "lost their ids"),
        (b'"steps":["resign blu"]', b'"steps":["resign red"]', "resigned", "steps"),
        (b"14,4.5c0ffee", b"14,4.6c0ffee", "heavy", "steps"),
        (b"health = 7\n", b"health = 8\n", "undo", "pack and map"),
        (b"Your move", b"Your \xffove", None, "table of chat"),
        (b"seq = new.seq", b"seq = new.at ", None, "schema"),
        (b"CREATE TABLE moves", b"CREATE TABLE m\xffv(s", None, "damaged"),
    ],
)
def test_bytes_changed_inside_a_row_are_found(database, games, tmp_path, old, new, lost, told):
    replace_bytes(database, old, new)
    result = backup(database, tmp_path / "copy")
    assert (result.exit_code, told in result.output) == (1, True), result.output
    saved = {game_id for (game_id,) in sql(tmp_path / "copy/fireteam.db", "SELECT id FROM games")}
    assert saved == {game["id"] for name, game in games.items() if name != lost}
    assert new in (tmp_path / "copy" / "damaged.db").read_bytes()


@pytest.mark.parametrize("seq", [0, 20, 41])
def test_a_game_that_lacks_a_move_is_named(database, games, tmp_path, seq):
    number = "(SELECT number FROM games WHERE id = ?)"
    game_id = games["finished"]["id"]
    sql(database, f"DELETE FROM moves WHERE seq = ? AND game = {number}", seq, game_id)
    made = back_up(database.parent, tmp_path / "copy")
    assert made.damage == [f"Game {game_id}: some of its steps are damaged or missing."]
    assert made.games == len(games) - 1


def test_what_is_saved_from_a_damaged_database_can_be_served_and_played(database, games, tmp_path):
    replace_bytes(database, b"SQLite format 3", bytes(15))
    replace_bytes(database, b"14,4.5c0ffee", b"14,4.6c0ffee")
    assert "Saved 8 sound games" in backup(database, tmp_path / "restored" / "data").output
    with Server(tmp_path / "restored") as server:
        assert Table(server, games.pop("heavy")).ask("GET").status_code == 404
        for game in games.values():
            # A state has gained keys since the release, and keeps all that it had.
            assert Table(server, game).get()["state"].items() >= game["state"].items()
        defence = Table(server, games["defence"])
        assert defence.play("cap", "react shield-block")["state"]["waiting"] == "mastermind"
    assert back_up(server.data, tmp_path / "again").damage == []


@pytest.mark.parametrize("damaged", [False, True])
def test_a_half_stored_game_is_not_one_and_browsers_keep_the_sound_ones(
    database, games, tmp_path, damaged
):
    upgrade(database)
    sql(database, "INSERT INTO browser_games SELECT 'browser', number, x'00' FROM games")
    sql(database, "UPDATE games SET partial = 1, seq = 999 WHERE id = ?", games["upload"]["id"])
    if damaged:
        replace_bytes(database, b"14,4.5c0ffee", b"14,4.6c0ffee")
    made = back_up(database.parent, tmp_path / "copy")
    assert (made.games, len(made.damage)) == (len(games) - 1 - damaged, damaged)
    remembered = sql(tmp_path / "copy" / "fireteam.db", "SELECT game FROM browser_games")
    assert len(remembered) == len(games) - damaged


def test_a_backup_into_the_data_folder_holds_no_backup(database, tmp_path):
    data = database.parent
    for name in "first", "packs/second", "packs/arena/third", "packs/fourth":
        assert back_up(data, data / name).damage == []
        files = sorted(path.name for path in (data / name).rglob("*") if path.is_file())
        assert files == ["fireteam.db", "mine.toml", "mine.toml"]


def test_a_pack_that_cannot_be_read_is_reported_and_the_rest_is_saved(database, games, tmp_path):
    (database.parent / "packs" / "arena" / "gone.toml").symlink_to("nowhere")
    made = back_up(database.parent, tmp_path / "copy")
    assert (made.games, "gone.toml could not be copied" in made.damage[0]) == (len(games), True)
    assert (tmp_path / "copy" / "packs" / "arena" / "mine.toml").exists()


def test_a_newer_format_is_refused_and_nothing_is_written(database, tmp_path):
    sql(database, "PRAGMA user_version = 99")
    with pytest.raises(FireteamError, match="newer Fireteam"):
        back_up(database.parent, tmp_path / "backups" / "copy")
    assert list((tmp_path / "backups").iterdir()) == []
