"""Making a new game, ready to be stored. Each task takes the new game's id first."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from fireteam.engine.errors import BadFile, FireteamError
from fireteam.engine.game import Game
from fireteam.files.game_files import parse_game_file
from fireteam.files.packs import Pack
from fireteam.files.seats import side_of_each_seat
from fireteam.files.setups import Setup
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.messages.requests import HUMAN, ForkRequest, NewGame, Seating
from fireteam.server.messages.workshop import NewPlaytest
from fireteam.server.security.tokens import new_secret
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.records import GameMetadata, StoredCommand, StoredSetup
from fireteam.server.storage.seats import Seats, new_seats
from fireteam.server.tasks import history, referee, setup_cache
from fireteam.server.tasks.file_comments import FileComments
from fireteam.server.tasks.game_cache import GameVersion, cache_pending, first_steps, setup_of
from fireteam.server.tasks.old_frames import frames_version
from fireteam.server.tasks.packs import pack_named
from fireteam.server.tasks.referee import PendingCommand, TableSnapshot
from fireteam.server.tasks.setup_cache import LoadedSetup

_SETUP_KEYS = {"map", "mission", "options", "first", "position", "draw", "teams"}


class CreatedGame(NamedTuple):
    setup: StoredSetup
    metadata: GameMetadata
    commands: list[StoredCommand]
    reactors: dict[str, str]
    tokens: dict[str, str]
    """By human seat."""
    host: str | None


def from_pack(game_id: str, request: NewGame, data: Path, built_in: bool) -> CreatedGame:
    pack = pack_named(data, ruleset_named(request.game), request.pack)
    return _create_on_pack(game_id, pack, request, built_in)


def from_draft(game_id: str, request: NewPlaytest) -> CreatedGame:
    return _create_on_pack(game_id, request.draft().pack(), request, built_in=False)


def from_file(game_id: str, source: bytes, name: str, comments: FileComments) -> CreatedGame:
    file = parse_game_file(source, name, RULESETS, None)
    seats = dict.fromkeys(file.setup.ruleset.sides, HUMAN)
    with suppress(BadFile):  # A comment is never a reason to refuse a file.
        seats = {
            seat: comments.seats[seat] for seat in _side_of_each_seat(file.setup, comments.seats)
        }
    real_dice = (file.dice or {}).get("real") is True and HUMAN in seats.values()
    seating = Seating(seats=seats, one_screen=True, real_dice=real_dice)
    late = _if_resigned(comments.out_of_time, file.steps)
    start = setup_cache.from_setup(file.setup)
    return _seat_and_create(
        game_id, start, seating, file.steps, name, copied=True, out_of_time=late
    )


def fork(game_id: str, request: ForkRequest, old: GameVersion) -> CreatedGame:
    steps = [*first_steps(old, request.played), *request.steps]
    late = None if request.steps else _if_resigned(old.metadata.out_of_time, steps)
    fields = {"built_in": old.metadata.built_in, "copied": True, "out_of_time": late}
    return _seat_and_create(game_id, setup_of(old), request, steps, "", **fields)


def _if_resigned(side: str | None, steps: Sequence[str]) -> str | None:
    """The side, if the last step is its resignation."""
    return side if side and steps and steps[-1] == f"resign {side}" else None


def rematch(game_id: str, old: GameVersion, metadata: GameMetadata) -> CreatedGame:
    return _create(game_id, setup_of(old), metadata, [], "")


def for_seats(
    game_id: str, start: LoadedSetup, seats: Seats, steps: Sequence[str], **fields: Any
) -> CreatedGame:
    """A game for players who already have their secrets. `fields` are of its metadata."""
    metadata = _new_metadata(start.setup, seats, len(steps), **fields)
    return _create(game_id, start, metadata, steps, "")


def _create_on_pack(game_id: str, pack: Pack, request: NewGame, built_in: bool) -> CreatedGame:
    keys = {key: value for key, value in request if key in _SETUP_KEYS}
    start = setup_cache.from_pack(pack, keys)
    return _seat_and_create(game_id, start, request, request.steps, built_in=built_in)


def _seat_and_create(
    game_id: str,
    start: LoadedSetup,
    seating: Seating,
    steps: Sequence[str],
    file: str = "",
    **fields: Any,
) -> CreatedGame:
    """`fields` are further ones of the game's metadata."""
    ruleset, host = start.setup.ruleset, new_secret()
    sides = _side_of_each_seat(start.setup, seating.seats)
    seats, tokens = new_seats(seating.seats, sides, seating.one_screen or seating.real_dice, host)
    real_dice = seating.real_dice and ruleset.has_dice
    if real_dice and not tokens:
        raise FireteamError("Real dice need a person to roll them.")
    metadata = _new_metadata(
        start.setup,
        seats,
        len(steps),
        title=seating.title,
        real_dice=real_dice,
        threats=seating.threats,
        hints=seating.hints,
        clock=Clock.of(seating.clock, tuple(ruleset.sides)) if seating.clock else None,
        **fields,
    )
    return _create(game_id, start, metadata, steps, file)._replace(tokens=tokens, host=host)


def _create(
    game_id: str, start: LoadedSetup, metadata: GameMetadata, steps: Sequence[str], file: str
) -> CreatedGame:
    made_by = {"setup": start.summary, "frames_version": frames_version()}
    metadata, opening = metadata.model_copy(update=made_by), TableSnapshot(Game(start.setup))
    snapshot, commands = history.commands_from_steps(opening, metadata, steps, file)
    if (pending := PendingCommand(snapshot, metadata)).play_automatic_steps():
        snapshot, command = pending.finish()
        commands.append(command)
    cache_pending(game_id, snapshot, commands[-1])
    reactors = referee.reactors(metadata, snapshot.game)
    return CreatedGame(start.stored, metadata, commands, reactors, {}, None)


def _new_metadata(setup: Setup, seats: Seats, given: int, **options: Any) -> GameMetadata:
    """For a game that begins with `given` steps. `options` are fields of the metadata."""
    ruleset = setup.ruleset
    usual: dict[str, Any] = {"title": None, "real_dice": False, "threats": True, "hints": True}
    rolls_dice = ruleset.has_dice and not options.get("real_dice")
    return GameMetadata(
        **seats.seating(),
        **usual | options,
        game=ruleset.id,
        pack=setup.pack.name,
        dice_secret=new_secret() if rolls_dice else None,
        given=given,
    )


def _side_of_each_seat(setup: Setup, seats: dict[str, str]) -> dict[str, str]:
    return side_of_each_seat(setup.ruleset.sides, setup.opening.split_seats(), seats)
