"""Reading games from the database. Worker processes do this too."""

import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Literal

import orjson

from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Chat
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.database import DamageError, ReadConnection
from fireteam.server.storage.listed_game import ListedGame
from fireteam.server.storage.records import GameMetadata, StoredCommand, StoredSetup

BATCH_BYTES = 1 << 19
"""About how much of one game is read or written at a time, so that other games need not wait."""
COMMAND_COLUMNS = ", ".join(StoredCommand._fields)
_LAST_NUMBER = "SELECT seq FROM sqlite_sequence WHERE name = 'games'"
_LISTED = "SELECT id, record, seq, deciders, winner, status, updated FROM games WHERE NOT partial"


class StoreReader:
    """`game` finds a game by its public `id`. The other methods take its row's `number`."""

    def __init__(self, connection: ReadConnection) -> None:
        self._db = connection

    def game(self, game_id: str) -> tuple[int, GameMetadata] | None:
        """Its number and its metadata."""
        query = "SELECT number, record FROM games WHERE id = ? AND NOT partial"
        rows = self._db.read(query, game_id)
        return (rows[0][0], GameMetadata.model_validate_json(rows[0][1])) if rows else None

    def setup(self, number: int) -> StoredSetup:
        query = "SELECT setups.* FROM setups JOIN games ON setup = digest WHERE number = ?"
        return StoredSetup(*self._db.read(query, number)[0])

    def latest_command(self, number: int) -> StoredCommand:
        query = f"SELECT {COMMAND_COLUMNS} FROM moves WHERE game = ? ORDER BY seq DESC LIMIT 1"
        return StoredCommand(*self._db.read(query, number)[0])

    def commands(self, number: int, first: int, last: int) -> list[StoredCommand]:
        """From one `seq` to another, without their frames, which are most of their size."""
        query = (
            f"SELECT {', '.join(StoredCommand._fields[:-1])} FROM moves"
            " WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        )
        return [StoredCommand(*row) for row in self._db.read(query, number, first, last)]

    def frame(self, number: int, seq: int) -> bytes:
        query = "SELECT frame FROM moves WHERE game = ? AND seq = ?"
        return bytes(self._db.read(query, number, seq)[0][0])

    def frames(self, number: int, first: int, last: int) -> tuple[list[bytes], int | None]:
        """A batch of the frames from one `seq` to another, and where the next batch starts."""
        query = (
            "SELECT seq, frame FROM moves WHERE game = ? AND seq BETWEEN ? AND ?"
            " AND (seq = 0 OR steps != '') ORDER BY seq"
        )
        frames: list[bytes] = []
        size = 0
        with closing(self._db.iterate(query, number, first, last)) as rows:
            for seq, frame in rows:
                if size > BATCH_BYTES:
                    return frames, seq
                frames.append(frame)
                size += len(frame)
        return frames, None

    def campaign_pack(self, digest: str) -> str | None:
        rows = self._db.read("SELECT file FROM campaign_packs WHERE digest = ?", digest)
        return rows[0][0] if rows else None

    def chat(self, number: int) -> list[Chat]:
        query = "SELECT seat, text, at FROM chat WHERE game = ? ORDER BY rowid"
        return [
            {"type": "chat", "seat": seat, "text": text, "at": at}
            for seat, text, at in self._db.read(query, number)
        ]

    def count_unfinished(self, played_since: float) -> int:
        query = "SELECT count(*) FROM games WHERE winner IS NULL AND updated > ?"
        return int(self._db.read(query, played_since)[0][0])

    def partial_games(self) -> list[int]:
        """The numbers of the games that are half stored or half deleted."""
        return [number for (number,) in self._db.read("SELECT number FROM games WHERE partial")]

    def awaiting_bots(self) -> list[str]:
        """The ids of the games in which a bot is to play."""
        return [
            game.id
            for game in self._listed_where("winner IS NULL")
            if HUMAN not in map(game.metadata.seats.get, game.deciders.split())
        ]

    def clocks(self) -> dict[str, Clock]:
        """Those of the unfinished games, by id."""
        games = self._listed_where("winner IS NULL AND instr(record, ?)", '"clock":{')
        return {game.id: game.metadata.clock for game in games if game.metadata.clock}

    def uptime(self) -> float:
        return float(self._db.read("SELECT total(seconds) FROM uptime")[0][0])

    def progress(self, game_id: str) -> Literal["open", "over", "deleted"]:
        rows = self._db.read("SELECT winner FROM games WHERE id = ? AND NOT partial", game_id)
        return "deleted" if not rows else "over" if rows[0][0] else "open"

    def listed(self, ids: list[str] | None, most: int) -> list[ListedGame]:
        """Those games or all, the latest played first."""
        among = "TRUE" if ids is None else f"id IN ({', '.join('?' * len(ids))})"
        return list(self._listed_where(among, *(ids or ()), most=most))

    def _listed_where(
        self, condition: str, *values: object, most: int = sys.maxsize
    ) -> Iterator[ListedGame]:
        """A damaged game is left out. It must not hide the others, and says so when opened."""
        query = f"{_LISTED} AND {condition}"
        try:
            rows = self._db.read(f"{query} ORDER BY updated DESC LIMIT ?", *values, most)
        except DamageError:
            rows = []
            for number in range(1, self._db.read(_LAST_NUMBER)[0][0] + 1):
                with suppress(DamageError):
                    rows += self._db.read(f"{query} AND number = ?", *values, number)
            rows = sorted(rows, key=lambda row: -row[-1])[:most]
        for game_id, record, seq, deciders, winner, status, updated in rows:
            with suppress(ValueError):
                metadata = GameMetadata.model_validate_json(record)
                status = orjson.loads(status or "null")
                yield ListedGame(game_id, metadata, seq, deciders, winner, status, updated)
