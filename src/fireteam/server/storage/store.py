"""Writing games to the database. Only the server's own process does this."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from fireteam.server.messages.websocket import Chat
from fireteam.server.storage.campaign_store import CampaignStore, begin_mission, follow_mission
from fireteam.server.storage.database import Database, StorageError
from fireteam.server.storage.records import GameMetadata, StoredCommand, StoredSetup
from fireteam.server.storage.store_reader import BATCH_BYTES, COMMAND_COLUMNS, StoreReader

_CHAT_LINES_KEPT = 200
_PLACEHOLDERS = ", ?" * len(StoredCommand._fields)
_ADD_COMMAND = f"INSERT INTO moves (game, {COMMAND_COLUMNS}) VALUES (?{_PLACEHOLDERS})"
_DELETE_UNDONE = "DELETE FROM moves WHERE game = ? AND seq > 0 AND kept >= ?"
_SAVE_METADATA = "UPDATE games SET record = ? WHERE number = ?"
_ADD_SETUP = "INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?)"
_REPLACE_FRAME = "UPDATE moves SET frame = ? WHERE game = ? AND seq = ?"
_REPLACE_SETUP = (
    "UPDATE games SET setup = ?, record = ?, status = json_extract(?, '$.view.status')"
    " WHERE number = ?"
)
_MARK_PARTIAL = "UPDATE games SET partial = ? WHERE number = ?"


class Store(StoreReader):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.database = database
        self.campaigns = CampaignStore(database)

    async def add_game(
        self, game_id: str, setup: StoredSetup, metadata: GameMetadata, log: list[StoredCommand]
    ) -> int:
        """Returns the game's number. It cannot be found until all of its commands are stored."""
        first, *rest = _batches(log)

        def add_first(db: sqlite3.Connection) -> int:
            db.execute(_ADD_SETUP, setup)
            number = db.execute(
                "INSERT INTO games (id, setup, record, partial) VALUES (?, ?, ?, ?)",
                (game_id, setup.digest, metadata.model_dump_json(), bool(rest)),
            ).lastrowid
            assert number is not None
            db.executemany(_ADD_COMMAND, [(number, *command) for command in first])
            if metadata.campaign:
                begin_mission(db, metadata.campaign, game_id)
            return number

        def add_next(batch: list[StoredCommand], db: sqlite3.Connection) -> None:
            db.executemany(_ADD_COMMAND, [(number, *command) for command in batch])
            db.execute(_MARK_PARTIAL, (batch is not rest[-1], number))

        number = await self.database.write(add_first)
        for batch in rest:
            await self.database.write(partial(add_next, batch))
        return number

    async def save(
        self, number: int, metadata: GameMetadata | None, command: StoredCommand | None
    ) -> None:
        """Store new metadata, a command, or both at once. An undo removes what it takes back."""

        def change(db: sqlite3.Connection) -> None:
            if metadata is not None:
                db.execute(_SAVE_METADATA, (metadata.model_dump_json(), number))
            if command is not None:
                if not command.steps:
                    db.execute(_DELETE_UNDONE, (number, command.kept))
                db.execute(_ADD_COMMAND, (number, *command))
            follow_mission(db, number, metadata, command)

        await self.database.write(change)

    async def replace_frames(
        self, number: int, setup: StoredSetup, metadata: GameMetadata, log: list[StoredCommand]
    ) -> None:
        """The metadata is stored last, so after a crash its `frames_version` is still the old."""

        def replace_batch(batch: list[StoredCommand], db: sqlite3.Connection) -> None:
            db.executemany(_REPLACE_FRAME, [(each.frame, number, each.seq) for each in batch])

        def finish(db: sqlite3.Connection) -> None:
            db.execute(_ADD_SETUP, setup)
            record, latest = metadata.model_dump_json(), log[-1].frame.decode()
            db.execute(_REPLACE_SETUP, (setup.digest, record, latest, number))

        for batch in _batches(log):
            await self.database.write(partial(replace_batch, batch))
        await self.database.write(finish)

    async def save_uptime(self, seconds: float) -> None:
        query = "INSERT OR REPLACE INTO uptime VALUES (1, ?)"
        await self.database.write(lambda db: db.execute(query, (seconds,)).rowcount)

    async def add_chat(self, number: int, chat: Chat) -> None:
        def change(db: sqlite3.Connection) -> None:
            line = (number, chat["at"], chat["seat"], chat["text"])
            db.execute("INSERT INTO chat VALUES (?, ?, ?, ?)", line)
            db.execute(
                "DELETE FROM chat WHERE rowid IN"
                " (SELECT rowid FROM chat WHERE game = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (number, _CHAT_LINES_KEPT),
            )

        await self.database.write(change)

    async def delete(self, number: int) -> None:
        await self.database.write(lambda db: db.execute(_MARK_PARTIAL, (True, number)).rowcount)
        with suppress(StorageError):  # The game is gone; the next start frees its space.
            await self.purge(number)

    async def purge(self, number: int) -> None:
        """Remove the rows of one of the `partial_games`, a batch at a time."""

        def delete_batch(db: sqlite3.Connection) -> bool:
            sizes = "SELECT seq, length(frame) FROM moves WHERE game = ? ORDER BY seq LIMIT 500"
            deleted = 0
            for seq, size in db.execute(sizes, (number,)).fetchall():
                db.execute("DELETE FROM moves WHERE game = ? AND seq = ?", (number, seq))
                if (deleted := deleted + size) > BATCH_BYTES:
                    break
            if not deleted:
                db.execute("DELETE FROM games WHERE number = ?", (number,))
            return bool(deleted)

        while await self.database.write(delete_batch):
            pass


def _batches(commands: list[StoredCommand]) -> Iterator[list[StoredCommand]]:
    start = size = 0
    for end, command in enumerate(commands, 1):
        size += len(command.frame)
        if size > BATCH_BYTES or end == len(commands):
            yield commands[start:end]
            start, size = end, 0
