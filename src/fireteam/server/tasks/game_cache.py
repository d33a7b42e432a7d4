"""This process's copies of the stored games, replayed from the database and kept while in use."""

from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.server.errors import game_deleted
from fireteam.server.storage.database import ReadConnection
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.storage.store_reader import StoreReader
from fireteam.server.tasks import history, setup_cache
from fireteam.server.tasks.referee import TableSnapshot

_GAMES_KEPT = 2000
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


# By game id, a command and the snapshot after it. A pending one may never come to be stored.
_stored: LRUCache[str, tuple[StoredCommand, TableSnapshot]] = LRUCache(_GAMES_KEPT)
_pending: LRUCache[str, tuple[StoredCommand, TableSnapshot]] = LRUCache(_GAMES_KEPT)
_connections: dict[str, ReadConnection] = {}


def store_in(data: str) -> StoreReader:
    if data not in _connections:
        _connections[data] = ReadConnection(Path(data))
    return StoreReader(_connections[data])


def close_stores() -> None:
    while _connections:
        _connections.popitem()[1].disconnect()


def _cached(version: GameVersion) -> tuple[StoredCommand, TableSnapshot] | None:
    """The last stored command that this process knows of, with the snapshot after it."""
    pending = _pending.pop(version.id, None)
    if pending is not None and pending[0] == version.latest:
        _stored[version.id] = pending
    return _stored.get(version.id)


def snapshot_of(version: GameVersion) -> TableSnapshot:
    """The game at that version, or `NotLoaded`. It is shared, so play only on a copy."""
    if (cached := _cached(version)) is None:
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
        _stored[version.id] = version.latest, snapshot
    return snapshot


def load(version: GameVersion, *_: object) -> None:
    """Replay the game from its start; `BadFile` or `IllegalStep` if today's rules refuse it."""
    commands, opening = commands_of(version), TableSnapshot(Game(setup_of(version).setup))
    _stored[version.id] = commands[-1], history.replay_commands(opening, version.metadata, commands)


def load_if_quick(version: GameVersion) -> bool:
    """Whether the version is now cached. It is replayed only if its steps are few and short."""
    if (cached := _cached(version)) and cached[0] == version.latest:
        return True
    if version.latest.kept > _QUICK_STEPS:
        return False
    if sum(len(command.steps) for command in commands_of(version)) > _QUICK_CHARACTERS:
        return False
    load(version)
    return True


def cache_pending(game_id: str, snapshot: TableSnapshot, command: StoredCommand) -> StoredCommand:
    """Keep a command's result, to use if the server then stores it. Returns the command."""
    _pending[game_id] = command.without_frame(), snapshot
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
