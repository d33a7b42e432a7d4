"""Finding damage in a database of games, from its pages up to each game's history.

No rule is applied, so a game that today's rules refuse does not count as damaged.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson

from fireteam.engine.errors import FireteamError
from fireteam.games import RULESETS
from fireteam.server.storage.campaign_records import OUTCOME, CampaignRecord, pack_digest
from fireteam.server.storage.database import DAMAGE_CODES, error_code, migrate, safe_message
from fireteam.server.storage.records import GameMetadata, setup_digest

_TYPES = ("INTEGER", "REAL", "TEXT", "BLOB")
READ_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
"""What reading a damaged database raises. SQLite's message may quote bytes that are not text."""


def is_corruption(error: Exception) -> bool:
    """Whether it comes from the file's contents, not from a full disk, a lock or permissions."""
    return error_code(error) in (*DAMAGE_CODES, sqlite3.SQLITE_ERROR)


def empty_database(path: Path | str, version: int | None = None) -> sqlite3.Connection:
    """A new database of that format, or of the latest. Syncing it is left to the caller."""
    db = sqlite3.connect(path)
    db.execute("PRAGMA synchronous = OFF")
    migrate(db, last=version)
    return db


def tables_of(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def format_of(db: sqlite3.Connection) -> int | None:
    """The database's format, or None if its schema is not that format's."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    with closing(empty_database(":memory:", version)) as expected:
        (known,) = expected.execute("PRAGMA user_version").fetchone()
        if 0 < known < version:
            raise FireteamError(f"The database's format, {version}, needs a newer Fireteam.")
        return version if version > 0 and _schema(expected) <= _schema(db) else None


def _schema(db: sqlite3.Connection) -> set[str]:
    statements = db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {re.sub(r"--.*|\s", "", str(sql)) for (sql,) in statements}


def find_damage(path: Path) -> list[str]:
    """The first kind of damage that the database has, or nothing if it is intact."""
    try:
        with closing(sqlite3.connect(path)) as db:
            if format_of(db) is None:
                return ["The database's schema is damaged."]
            if (report := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                return [f"The database is damaged: {report.splitlines()[-1]}."]
            for table in tables_of(db):
                if db.execute(
                    f"SELECT 1 FROM {table} WHERE {wrong_type_condition(db, table)}"
                ).fetchone():
                    return [f"The table of {table} has a value of the wrong type."]
            if db.execute("PRAGMA foreign_key_check").fetchone():
                return ["The database has rows that belong to no game or campaign."]
            return [line for _, line in (*damaged_games(db), *damaged_campaigns(db))]
    except READ_ERRORS as error:
        if not is_corruption(error):
            raise
        return [f"The database is damaged: {safe_message(error)}."]


def wrong_type_condition(db: sqlite3.Connection, table: str) -> str:
    """The SQL condition that a row has a value which is not of its column's type."""
    columns = db.execute(f"PRAGMA table_info({table})")
    typed = [(name, kind.lower()) for _, name, kind, *_ in columns if kind in _TYPES]
    return " OR ".join(
        ["0", *(f"typeof({name}) NOT IN ('null', '{kind}')" for name, kind in typed)]
    )


def game_numbers(db: sqlite3.Connection) -> list[int]:
    """A row marked `partial` was being stored or deleted, and is left out."""
    columns = [column[1] for column in db.execute("PRAGMA table_info(games)")]
    whole = "WHERE NOT partial" if "partial" in columns else ""
    return [number for (number,) in db.execute(f"SELECT number FROM games {whole}")]


def damaged_games(db: sqlite3.Connection) -> Iterator[tuple[int, str]]:
    """Each damaged game's number, with a line that says what is wrong with it."""
    setups = {
        digest
        for digest, file, names, scene in db.execute(
            "SELECT digest, file, names, scene FROM setups"
        )
        if setup_digest(file, names, scene) == digest
    }
    query = "SELECT id, setup, record, seq, winner FROM games WHERE number = ?"
    for number in game_numbers(db):
        game_id, setup, metadata, *latest = db.execute(query, (number,)).fetchone()
        # Reading the chat raises if its text is damaged.
        db.execute("SELECT * FROM chat WHERE game = ?", (number,)).fetchall()
        if setup not in setups:
            yield number, f"Game {game_id}: its pack and map are damaged."
        elif not _is_valid_record(GameMetadata, metadata):
            yield number, f"Game {game_id}: its seats and options are damaged."
        elif not _has_complete_history(db, number, latest):
            yield number, f"Game {game_id}: some of its steps are damaged or missing."


def campaign_ids(db: sqlite3.Connection) -> list[str]:
    """A database of an earlier format has none."""
    if "campaigns" not in tables_of(db):
        return []
    return [campaign_id for (campaign_id,) in db.execute("SELECT id FROM campaigns")]


def damaged_campaigns(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    """Each damaged campaign's id, with a line that says what is wrong with it."""
    if not (ids := campaign_ids(db)):
        return
    stored = db.execute("SELECT digest, file FROM campaign_packs")
    packs = {digest for digest, file in stored if pack_digest(file) == digest}
    query = "SELECT pack, record, outcome FROM campaigns WHERE id = ?"
    for campaign_id in ids:
        pack, record, outcome = db.execute(query, (campaign_id,)).fetchone()
        if pack not in packs:
            yield campaign_id, f"Campaign {campaign_id}: its pack is damaged."
        elif not (_is_valid_record(CampaignRecord, record) and _is_valid_outcome(outcome)):
            yield campaign_id, f"Campaign {campaign_id}: its seats or results are damaged."


def _is_valid_outcome(text: str | None) -> bool:
    try:
        return text is None or bool(OUTCOME.validate_json(text))
    except ValueError:
        return False


def _is_valid_record(model: type[GameMetadata | CampaignRecord], text: str) -> bool:
    try:
        game = model.model_validate_json(text)
        sides = set(RULESETS[game.game].sides)
    except (ValueError, KeyError):
        return False
    seated = game.seats.keys() == game.sides.keys() and set(game.sides.values()) == sides
    return seated and game.keys.keys() <= set(game.human_seats())


def _has_complete_history(db: sqlite3.Connection, number: int, latest: list[Any]) -> bool:
    """Whether no command is missing up to the latest, and each agrees with its own frame."""
    query = (
        "SELECT seq, kept, steps, undo, deciders, winner, frame FROM moves"
        " WHERE game = ? ORDER BY seq"
    )
    played, last = 0, None
    for seq, kept, steps, undo, deciders, winner, frame in db.execute(query, (number,)):
        stored = {"seq": seq, "kept": kept, "steps": steps.splitlines(), "undo": undo}
        stored |= {"type": "update", "deciders": deciders.split()}
        try:
            sent = orjson.loads(frame)
            agrees = stored == {key: sent[key] for key in stored}
            agrees &= sent["state"]["winner"] == winner and sent.keys() >= {"by", "events", "view"}
        except (ValueError, KeyError, TypeError):
            return False
        if not agrees or kept != played or (last is None and seq != 0):
            return False
        played, last = kept + len(stored["steps"]), [seq, winner]
    return last == latest
