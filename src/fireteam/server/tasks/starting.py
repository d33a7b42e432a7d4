"""Making a new game, ready to be stored. Each task takes the new game's id first."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fireteam.engine.game import Game
from fireteam.files.game_files import parse_game_file
from fireteam.files.packs import Pack
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.messages.requests import HUMAN, Fork, NewGame, Seating
from fireteam.server.messages.workshop import NewTrial
from fireteam.server.security.keys import new_secret
from fireteam.server.storage.store import Move, Record, StoredSetup
from fireteam.server.tasks import history, referee, setups
from fireteam.server.tasks.games import GameVersion, expect, setup_of, steps_until
from fireteam.server.tasks.packs import pack_named
from fireteam.server.tasks.referee import Command, Moment
from fireteam.server.tasks.seating import new_record

_SETUP_KEYS = {"map", "mission", "options", "first", "position"}


class Started(NamedTuple):
    setup: StoredSetup
    record: Record
    moves: list[Move]
    reactors: dict[str, str]
    tokens: dict[str, str]
    """By human seat."""
    host: str | None


def afresh(game_id: str, wanted: NewGame, data: Path, built_in: bool) -> Started:
    pack = pack_named(data, ruleset_named(wanted.game), wanted.pack)
    return _seated(game_id, _set_up(pack, wanted), wanted, wanted.steps, built_in=built_in)


def trial(game_id: str, wanted: NewTrial) -> Started:
    return _seated(game_id, _set_up(wanted.draft().pack(), wanted), wanted, wanted.steps)


def upload(game_id: str, source: bytes, name: str) -> Started:
    file = parse_game_file(source, name, RULESETS, None)
    seating = Seating(
        seats=dict.fromkeys(file.setup.ruleset.sides, HUMAN),
        one_screen=True,
        real_dice=(file.dice or {}).get("real") is True,
    )
    return _seated(game_id, setups.prepared(file.setup), seating, file.steps, file=name)


def fork(game_id: str, wanted: Fork, old: GameVersion) -> Started:
    steps = [*steps_until(old, wanted.played), *wanted.steps]
    return _seated(game_id, setup_of(old), wanted, steps, built_in=old.record.built_in)


def rematch(game_id: str, old: GameVersion, record: Record) -> Started:
    return _started(game_id, setup_of(old), record, [], "")


def _set_up(pack: Pack, wanted: NewGame) -> setups.Prepared:
    return setups.of_pack(pack, {key: value for key, value in wanted if key in _SETUP_KEYS})


def _seated(
    game_id: str,
    start: setups.Prepared,
    seating: Seating,
    steps: Sequence[str],
    *,
    file: str = "",
    built_in: bool = False,
) -> Started:
    host = new_secret()
    record, tokens = new_record(start.setup, seating, len(steps), host, built_in)
    return _started(game_id, start, record, steps, file)._replace(tokens=tokens, host=host)


def _started(
    game_id: str, start: setups.Prepared, record: Record, steps: Sequence[str], file: str
) -> Started:
    moment, moves = history.framed(Moment(Game(start.setup)), record, steps, file)
    if (command := Command(moment, record)).settle():
        moment, move = command.finish()
        moves.append(move)
    expect(game_id, moment, moves[-1])
    return Started(start.stored, record, moves, referee.reactors(record, moment.game), {}, None)
