"""What is kept of each game, and every query."""

import hashlib
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from fireteam.engine.protocols.previews import Order
from fireteam.server.messages.replies import Summary
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Chat, Handover
from fireteam.server.security.keys import hashed
from fireteam.server.storage.database import Damaged, Database, Reader, StorageError

CHAT_KEPT = 200
_BATCH_BYTES = 1 << 19
"""About how much of one game is read or written before other games get a turn."""


class Record(BaseModel):
    """A stored game's seats, options and secrets. Fields may be added, with defaults."""

    # It holds secrets, which an error's text would carry into the log.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    game: str
    pack: str
    title: str | None
    seats: dict[str, str]
    """Each seat's player."""
    sides: dict[str, str]
    """Each seat's side."""
    keys: dict[str, str]
    """The hash of each human seat's token."""
    host_key: str
    one_screen: bool
    real_dice: bool
    threats: bool
    hints: bool
    dice_secret: str | None
    given: int
    """How many steps the game began with."""
    orders: dict[str, Order] = {}
    resigning: tuple[str, ...] = ()
    rematch: str | None = None
    swapped: bool = False
    """Whether the rematch exchanges sides."""
    built_in: bool = False
    """Whether it is known to be on a built-in pack and map."""
    opened: tuple[str, ...] = ()
    """The seats whose present link has been used."""
    handovers: tuple[Handover, ...] = ()
    paused: bool = False
    """Its bots have played as long as they may without a person."""

    def people(self, side: str | None = None) -> list[str]:
        """The human seats, or those of one side."""
        return [
            seat
            for seat, player in self.seats.items()
            if player == HUMAN and side in (None, self.sides[seat])
        ]

    def held_by(self, token: str) -> list[str]:
        """The seats that a token holds, if any."""
        key = hashed(token)
        return [seat for seat, its in self.keys.items() if its == key]

    def is_between_people(self) -> bool:
        """Whether two people have ever had seats of their own in it, whoever has them now."""
        handed_over = {each["seat"] for each in self.handovers if each["former"] == HUMAN}
        return not self.one_screen and len({*self.people(), *handed_over}) > 1

    def bot_due(self, deciders: list[str]) -> str | None:
        """The bot's seat that should play now. A bot waits for a person beside it."""
        if deciders and all(self.seats[seat] != HUMAN for seat in deciders):
            return deciders[0]
        return None


class Move(NamedTuple):
    """A command and all that followed by itself. `frame` is its `Update`, as sent."""

    seq: int
    at: float
    kept: int
    steps: str
    """One to a line; none in the opening frame and after an undo."""
    entropy: str
    undo: str | None
    deciders: str
    """Separated by spaces."""
    winner: str | None
    frame: bytes = b""

    @property
    def played(self) -> int:
        """How many steps the game has after it."""
        return self.kept + len(self.steps.splitlines())


class StoredSetup(NamedTuple):
    digest: str
    file: str
    names: bytes
    scene: bytes


def setup_digest(file: str, names: bytes, scene: bytes) -> str:
    return hashlib.sha256(file.encode() + names + scene).hexdigest()


_MOVE = ", ".join(Move._fields)
_ADD_MOVE = f"INSERT INTO moves (game, {_MOVE}) VALUES (?{', ?' * len(Move._fields)})"
_SAVE_RECORD = "UPDATE games SET record = ? WHERE number = ?"
_MARK_PARTIAL = "UPDATE games SET partial = ? WHERE number = ?"
_LAST_NUMBER = "SELECT seq FROM sqlite_sequence WHERE name = 'games'"
_LISTED = "SELECT id, record, seq, deciders, winner, updated FROM games WHERE NOT partial"


class StoreReader:
    """Games are found by `id`, and known from then on by their `number`."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def game(self, game_id: str) -> tuple[int, Record] | None:
        """Its number and its record."""
        rows = self._reader.read(
            "SELECT number, record FROM games WHERE id = ? AND NOT partial", game_id
        )
        return (rows[0][0], Record.model_validate_json(rows[0][1])) if rows else None

    def setup(self, number: int) -> StoredSetup:
        query = "SELECT setups.* FROM setups JOIN games ON setup = digest WHERE number = ?"
        return StoredSetup(*self._reader.read(query, number)[0])

    def latest_move(self, number: int) -> Move:
        query = f"SELECT {_MOVE} FROM moves WHERE game = ? ORDER BY seq DESC LIMIT 1"
        return Move(*self._reader.read(query, number)[0])

    def moves(self, number: int, first: int = 0, last: int = sys.maxsize) -> list[Move]:
        """From one `seq` to another, without their frames, which are most of their size."""
        query = (
            f"SELECT {', '.join(Move._fields[:-1])} FROM moves"
            " WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq"
        )
        return [Move(*row) for row in self._reader.read(query, number, first, last)]

    def frames(self, number: int, first: int, last: int) -> tuple[list[bytes], int | None]:
        """A batch of the frames from one `seq` to another, and where the next batch starts."""
        query = (
            "SELECT seq, frame FROM moves WHERE game = ? AND seq BETWEEN ? AND ?"
            " AND (seq = 0 OR steps != '') ORDER BY seq"
        )
        frames: list[bytes] = []
        size = 0
        with closing(self._reader.each(query, number, first, last)) as rows:
            for seq, frame in rows:
                if size > _BATCH_BYTES:
                    return frames, seq
                frames.append(frame)
                size += len(frame)
        return frames, None

    def chat(self, number: int) -> list[Chat]:
        query = "SELECT seat, text, at FROM chat WHERE game = ? ORDER BY rowid"
        return [
            {"type": "chat", "seat": seat, "text": text, "at": at}
            for seat, text, at in self._reader.read(query, number)
        ]

    def count_open(self, since: float) -> int:
        query = "SELECT count(*) FROM games WHERE winner IS NULL AND updated > ?"
        count: int = self._reader.read(query, since)[0][0]
        return count

    def partial_games(self) -> list[int]:
        """The numbers of the games that are half stored or half deleted."""
        return [number for (number,) in self._reader.read("SELECT number FROM games WHERE partial")]

    def awaiting_bots(self) -> list[str]:
        """The ids of the games in which a bot is to play."""
        return [
            game["id"]
            for game in self._listed("winner IS NULL")
            if HUMAN not in map(game["seats"].get, game["deciders"])
        ]

    def summaries(self, ids: list[str] | None, most: int) -> list[Summary]:
        """Of those games or of all, the latest played first."""
        among = "TRUE" if ids is None else f"id IN ({', '.join('?' * len(ids))})"
        return self._listed(among, *(ids or ()), most=most)

    def browser_game(self, browser: str, number: int) -> bytes | None:
        query = "SELECT secrets FROM browser_games WHERE browser = ? AND game = ?"
        return next((secrets for (secrets,) in self._reader.read(query, browser, number)), None)

    def browser_games(self, browser: str, skip: int, most: int) -> list[str]:
        """Their ids, the latest made first."""
        query = (
            "SELECT id FROM browser_games JOIN games ON number = game WHERE browser = ?"
            " ORDER BY game DESC LIMIT ? OFFSET ?"
        )
        return [game_id for (game_id,) in self._reader.read(query, browser, most, skip)]

    def _listed(self, condition: str, *values: object, most: int = sys.maxsize) -> list[Summary]:
        query = f"{_LISTED} AND {condition}"
        try:
            rows = self._reader.read(f"{query} ORDER BY updated DESC LIMIT ?", *values, most)
        except Damaged:
            # One by one, so that a damaged game does not hide the others.
            rows = []
            for number in range(1, self._reader.read(_LAST_NUMBER)[0][0] + 1):
                with suppress(Damaged):
                    rows += self._reader.read(f"{query} AND number = ?", *values, number)
            rows = sorted(rows, key=lambda row: -row[-1])[:most]
        return list(_summaries(rows))


class Store(StoreReader):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.database = database

    async def add_game(
        self, game_id: str, setup: StoredSetup, record: Record, moves: list[Move]
    ) -> int:
        """The game's number. It cannot be found until all of its moves are stored."""
        first, *rest = _batches(moves)

        def begin(db: sqlite3.Connection) -> int:
            db.execute("INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?)", setup)
            number = db.execute(
                "INSERT INTO games (id, setup, record, partial) VALUES (?, ?, ?, ?)",
                (game_id, setup.digest, record.model_dump_json(), bool(rest)),
            ).lastrowid
            assert number is not None
            db.executemany(_ADD_MOVE, [(number, *move) for move in first])
            return number

        def go_on(batch: list[Move], db: sqlite3.Connection) -> None:
            db.executemany(_ADD_MOVE, [(number, *move) for move in batch])
            db.execute(_MARK_PARTIAL, (batch is not rest[-1], number))

        number = await self.database.write(begin)
        for batch in rest:
            await self.database.write(partial(go_on, batch))
        return number

    async def save(self, number: int, record: Record | None, move: Move | None = None) -> None:
        """Store a changed record, a move, or both at once. An undo removes what it takes back."""

        def change(db: sqlite3.Connection) -> None:
            if record is not None:
                db.execute(_SAVE_RECORD, (record.model_dump_json(), number))
            if move is None:
                return
            if not move.steps:
                db.execute(
                    "DELETE FROM moves WHERE game = ? AND seq > 0 AND kept >= ?",
                    (number, move.kept),
                )
            db.execute(_ADD_MOVE, (number, *move))

        await self.database.write(change)

    async def add_chat(self, number: int, chat: Chat) -> None:
        def change(db: sqlite3.Connection) -> None:
            line = (number, chat["at"], chat["seat"], chat["text"])
            db.execute("INSERT INTO chat VALUES (?, ?, ?, ?)", line)
            db.execute(
                "DELETE FROM chat WHERE rowid IN"
                " (SELECT rowid FROM chat WHERE game = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (number, CHAT_KEPT),
            )

        await self.database.write(change)

    async def delete(self, number: int) -> None:
        await self.database.write(lambda db: db.execute(_MARK_PARTIAL, (True, number)).rowcount)
        with suppress(StorageError):  # The game is gone; the next start frees its space.
            await self.purge(number)

    async def purge(self, number: int) -> None:
        """Remove the rows of one of the `partial_games`, a batch at a time."""

        def some(db: sqlite3.Connection) -> bool:
            sizes = "SELECT seq, length(frame) FROM moves WHERE game = ? ORDER BY seq LIMIT 500"
            deleted = 0
            for seq, size in db.execute(sizes, (number,)).fetchall():
                db.execute("DELETE FROM moves WHERE game = ? AND seq = ?", (number, seq))
                if (deleted := deleted + size) > _BATCH_BYTES:
                    break
            if not deleted:
                db.execute("DELETE FROM games WHERE number = ?", (number,))
            return bool(deleted)

        while await self.database.write(some):
            pass

    async def save_browser_game(self, browser: str, number: int, secrets: bytes) -> None:
        query = (
            "INSERT OR REPLACE INTO browser_games SELECT ?, number, ? FROM games WHERE number = ?"
        )
        await self.database.write(lambda db: db.execute(query, (browser, secrets, number)).rowcount)


def _batches(moves: list[Move]) -> Iterator[list[Move]]:
    start = size = 0
    for end, move in enumerate(moves, 1):
        size += len(move.frame)
        if size > _BATCH_BYTES or end == len(moves):
            yield moves[start:end]
            start, size = end, 0


def _summaries(rows: list[tuple[str, str, int, str, str | None, float]]) -> Iterable[Summary]:
    for game_id, text, seq, deciders, winner, updated in rows:
        try:
            record = Record.model_validate_json(text)
        except ValidationError:
            continue  # A damaged game says so when it is opened, and must not hide the others.
        yield {
            "id": game_id,
            "game": record.game,
            "title": record.title,
            "pack": record.pack,
            "seats": record.seats,
            "one_screen": record.one_screen,
            "real_dice": record.real_dice,
            "seq": seq,
            "deciders": deciders.split(),
            "winner": winner,
            "updated": updated,
        }
