"""This process's copies of the stored games, replayed from the database and kept while in use."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.server.errors import game_deleted
from fireteam.server.storage.database import ReadConnection
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.storage.store_reader import StoreReader
from fireteam.server.tasks import history, setup_cache
from fireteam.server.tasks.referee import TableSnapshot

# Replaying up to this much is quick enough to need no separate deadline.
_QUICK_COMMANDS = 50
_QUICK_STEPS = 300
_QUICK_CHARACTERS = 8000


class GameVersion(NamedTuple):
    """Identifies a stored game as it stood after its `latest` command, given without its frame."""

    data: str
    """The data folder."""
    id: str
    number: int
    metadata: GameMetadata
    latest: StoredCommand


class NotLoaded(FireteamError):
    """The task needs slow preparation first, which has a longer deadline than the task itself."""


@dataclass(slots=True)
class _CachedGame:
    """Two commands, each with the snapshot after it. The pending one may never be stored."""

    stored: tuple[StoredCommand, TableSnapshot] | None = None
    pending: tuple[StoredCommand, TableSnapshot] | None = None


_connections: dict[str, ReadConnection] = {}


def store_in(data: str) -> StoreReader:
    if data not in _connections:
        _connections[data] = ReadConnection(Path(data))
    return StoreReader(_connections[data])


def close_stores() -> None:
    while _connections:
        _connections.popitem()[1].disconnect()


@lru_cache(maxsize=2000)
def _entry(game_id: str) -> _CachedGame:
    return _CachedGame()


def _last_known(version: GameVersion) -> tuple[StoredCommand, TableSnapshot] | None:
    entry = _entry(version.id)
    if entry.pending and entry.pending[0] == version.latest:
        entry.stored, entry.pending = entry.pending, None
    return entry.stored


def snapshot_of(version: GameVersion) -> TableSnapshot:
    """The game at that version, or `NotLoaded`. It is shared, so play only on a copy."""
    if (cached := _last_known(version)) is None:
        raise NotLoaded
    known, snapshot = cached
    if known != version.latest:
        if not 0 < version.latest.seq - known.seq <= _QUICK_COMMANDS:
            raise NotLoaded
        since = store_in(version.data).commands(version.number, known.seq, version.latest.seq)
        # An undo deletes the commands that it takes back.
        if since[:1] + since[-1:] != [known, version.latest]:
            raise NotLoaded
        snapshot = history.replay_commands(snapshot, version.metadata, since[1:])
        _entry(version.id).stored = version.latest, snapshot
    return snapshot


def load(version: GameVersion, *_: object) -> None:
    """Replay the game from its start; `BadFile` or `IllegalStep` if today's rules refuse it."""
    commands, opening = commands_of(version), TableSnapshot(Game(setup_of(version).setup))
    snapshot = history.replay_commands(opening, version.metadata, commands)
    _entry(version.id).stored = commands[-1], snapshot


def load_if_quick(version: GameVersion) -> bool:
    """Whether the version is now cached. It is replayed only if its steps are few and short."""
    if (cached := _last_known(version)) and cached[0] == version.latest:
        return True
    if version.latest.kept > _QUICK_STEPS:
        return False
    if sum(len(command.steps) for command in commands_of(version)) > _QUICK_CHARACTERS:
        return False
    load(version)
    return True


def cache_pending(game_id: str, snapshot: TableSnapshot, command: StoredCommand) -> StoredCommand:
    """Keep a command's result, to use if the server then stores it. Returns the command."""
    _entry(game_id).pending = command.without_frame(), snapshot
    return command


def commands_of(version: GameVersion) -> list[StoredCommand]:
    """The version's commands, less any that have been undone since."""
    commands = store_in(version.data).commands(version.number, 0, version.latest.seq)
    if not commands:
        raise game_deleted()
    return commands


def setup_of(version: GameVersion) -> setup_cache.LoadedSetup:
    return setup_cache.from_stored(store_in(version.data).setup(version.number))


def first_steps(version: GameVersion, count: int) -> list[str]:
    steps = history.steps_of(commands_of(version))
    if count > len(steps):
        raise FireteamError(f"played: the game has only {len(steps):,} steps")
    return steps[:count]
