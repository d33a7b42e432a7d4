"""What is kept of each game, and every query."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from fireteam.kernel.offers import Order
from fireteam.server.database import Database
from fireteam.server.messages import HUMAN, Chat, Summary

CHAT_KEPT = 200


class Record(BaseModel):
    """All of a game but its moves and chat. Fields may be added, with defaults."""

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

    def people(self, side: str | None = None) -> list[str]:
        """The human seats, or those of one side."""
        return [
            seat
            for seat, player in self.seats.items()
            if player == HUMAN and side in (None, self.sides[seat])
        ]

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


class StoredSetup(NamedTuple):
    digest: str
    file: str
    names: bytes
    scene: bytes


_MOVE = ", ".join(Move._fields)
_ADD_MOVE = f"INSERT INTO moves (game, {_MOVE}) VALUES (?{', ?' * len(Move._fields)})"
_SAVE_RECORD = "UPDATE games SET record = ? WHERE number = ?"
_LISTED = "SELECT id, record, seq, deciders, winner, updated FROM games"


class Store:
    """Games are found by `id`, and known from then on by their `number`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    async def add_game(
        self, game_id: str, setup: StoredSetup, record: Record, moves: list[Move]
    ) -> int:
        def change(db: sqlite3.Connection) -> int:
            db.execute("INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?)", setup)
            number = db.execute(
                "INSERT INTO games (id, setup, record) VALUES (?, ?, ?)",
                (game_id, setup.digest, record.model_dump_json()),
            ).lastrowid
            assert number is not None
            db.executemany(_ADD_MOVE, [(number, *move) for move in moves])
            return number

        return await self.database.write(change)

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
        await self.database.write(
            lambda db: db.execute("DELETE FROM games WHERE number = ?", (number,)).rowcount
        )

    def game(self, game_id: str) -> tuple[int, str, Record] | None:
        """Its number, its set-up's digest and its record."""
        rows = self.database.read("SELECT number, setup, record FROM games WHERE id = ?", game_id)
        return (rows[0][0], rows[0][1], Record.model_validate_json(rows[0][2])) if rows else None

    def setup(self, digest: str) -> StoredSetup:
        return StoredSetup(*self.database.read("SELECT * FROM setups WHERE digest = ?", digest)[0])

    def latest_move(self, number: int) -> Move:
        query = f"SELECT {_MOVE} FROM moves WHERE game = ? ORDER BY seq DESC LIMIT 1"
        return Move(*self.database.read(query, number)[0])

    def moves(self, number: int) -> list[Move]:
        """Without their frames, which are most of their size."""
        query = f"SELECT {', '.join(Move._fields[:-1])} FROM moves WHERE game = ? ORDER BY seq"
        return [Move(*row) for row in self.database.read(query, number)]

    def frames(self, number: int) -> list[bytes]:
        query = "SELECT frame FROM moves WHERE game = ? AND (seq = 0 OR steps != '') ORDER BY seq"
        return [frame for (frame,) in self.database.read(query, number)]

    def chat(self, number: int) -> list[Chat]:
        query = "SELECT seat, text, at FROM chat WHERE game = ? ORDER BY rowid"
        return [
            {"type": "chat", "seat": seat, "text": text, "at": at}
            for seat, text, at in self.database.read(query, number)
        ]

    def count_open(self, since: float) -> int:
        query = "SELECT count(*) FROM games WHERE winner IS NULL AND updated > ?"
        count: int = self.database.read(query, since)[0][0]
        return count

    def awaiting_bots(self) -> list[str]:
        """The ids of the games in which a bot is to play."""
        rows = self.database.read(f"{_LISTED} WHERE winner IS NULL")
        return [
            game["id"]
            for game in _summaries(rows)
            if HUMAN not in map(game["seats"].get, game["deciders"])
        ]

    def summaries(self, ids: list[str] | None, most: int) -> list[Summary]:
        """Of those games or of all, the latest played first."""
        among = "" if ids is None else f"WHERE id IN ({', '.join('?' * len(ids))})"
        query = f"{_LISTED} {among} ORDER BY updated DESC LIMIT ?"
        return list(_summaries(self.database.read(query, *(ids or ()), most)))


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
