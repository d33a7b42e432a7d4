"""A process's copies of the games, read from the database and kept while they are in use."""

from collections import OrderedDict
from pathlib import Path
from typing import NamedTuple

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.server.refusals import Refusal
from fireteam.server.storage.database import Reader
from fireteam.server.storage.store import Move, Record, StoreReader
from fireteam.server.tasks import history, setups
from fireteam.server.tasks.referee import Moment

_KEPT = 2000
_QUICK_MOVES = 50
_QUICK_STEPS = 300
_QUICK_LETTERS = 8000


class GameVersion(NamedTuple):
    """Names a stored game as it stood after its `latest` move, which is without its frame."""

    data: str
    """The data folder."""
    id: str
    number: int
    record: Record
    latest: Move


class NotLoaded(FireteamError):
    """The task needs slow preparation first, which has a longer deadline than the task itself."""


# By id: the move that was last read, and the move that was last made but may never be stored.
_read: OrderedDict[str, tuple[Move, Moment]] = OrderedDict()
_made: dict[str, tuple[Move, Moment]] = {}
_readers: dict[str, Reader] = {}


def store_in(data: str) -> StoreReader:
    if data not in _readers:
        _readers[data] = Reader(Path(data))
    return StoreReader(_readers[data])


def close_stores() -> None:
    while _readers:
        _readers.popitem()[1].disconnect()


def moment_of(version: GameVersion) -> Moment:
    """The game at that version, or `NotLoaded`. It is shared, so play only on a copy."""
    made = _made.pop(version.id, None)
    if made is not None and made[0] == version.latest:
        return _keep(version.id, *made)
    if version.id not in _read:
        raise NotLoaded
    known, moment = _read[version.id]
    if known != version.latest:
        if not 0 < version.latest.seq - known.seq <= _QUICK_MOVES:
            raise NotLoaded
        moves = store_in(version.data).moves(version.number, known.seq, version.latest.seq)
        # An undo deletes the moves that it takes back.
        if moves[:1] + moves[-1:] != [known, version.latest]:
            raise NotLoaded
        moment = history.resumed(moment, version.record, moves[1:])
    return _keep(version.id, version.latest, moment)


def load(version: GameVersion, *_: object) -> None:
    """Replay the game from its start; `BadFile` or `IllegalStep` if today's rules refuse it."""
    moves = moves_of(version)
    opening = Moment(Game(setup_of(version).setup))
    _keep(version.id, moves[-1], history.resumed(opening, version.record, moves))


def load_if_quick(version: GameVersion) -> bool:
    """Whether the version is now at hand. It is replayed only if its steps are few and short."""
    if any(version.id in kept and kept[version.id][0] == version.latest for kept in (_made, _read)):
        return True
    if version.latest.kept > _QUICK_STEPS:
        return False
    if sum(len(move.steps) for move in moves_of(version)) > _QUICK_LETTERS:
        return False
    load(version)
    return True


def moves_of(version: GameVersion) -> list[Move]:
    """Fewer than the version has, if an undo has come since."""
    moves = store_in(version.data).moves(version.number, 0, version.latest.seq)
    if not moves:
        raise Refusal(404, "The host has deleted this game.")
    return moves


def setup_of(version: GameVersion) -> setups.Prepared:
    return setups.of_stored(store_in(version.data).setup(version.number))


def steps_until(version: GameVersion, played: int) -> list[str]:
    steps = history.steps_of(moves_of(version))
    if played > len(steps):
        raise FireteamError(f"played: the game has only {len(steps):,} steps")
    return steps[:played]


def expect(game_id: str, moment: Moment, move: Move) -> Move:
    """Keep the result of a command, to use if the server then stores its move. Returns the move."""
    _made[game_id] = move._replace(frame=b""), moment
    if len(_made) > _KEPT:
        del _made[next(iter(_made))]
    return move


def _keep(game_id: str, move: Move, moment: Moment) -> Moment:
    _read[game_id] = move, moment
    _read.move_to_end(game_id)
    if len(_read) > _KEPT:
        _read.popitem(last=False)
    return moment
