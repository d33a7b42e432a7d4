"""The position that a game starts from."""

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.validation import Model, as_written, validate
from fireteam.games.arena.content.checks import MISSING_SPAWNS, deployment_faults, map_faults
from fireteam.games.arena.content.game_config import config_of
from fireteam.games.arena.content.models import ArenaPack, Map
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.position_loading import load_position
from fireteam.games.arena.content.position_table import Position
from fireteam.games.arena.content.value_types import Side
from fireteam.games.arena.position import new_position
from fireteam.games.arena.rules.state import ArenaState


class SetupKeys(Model):
    """A game file's keys, apart from `map`."""

    first: Side = "red"
    """A2: the side that deploys and plays first."""
    options: Options = Options()
    """Changes to the pack's house rules."""
    position: Position | None = None
    """Where play starts, instead of deployment."""


def opening_position(pack: ArenaPack, keys: Json, is_new: bool) -> ArenaState:
    """The opening position, or `BadFile` with every fault in the game file's keys."""
    faults: list[Fault] = []
    try:
        setup = _setup_keys(keys)
    except BadFile as error:
        faults += error.faults
    try:
        table = _map_of(pack, keys)
    except BadFile as error:
        faults += error.faults
    if faults:
        raise BadFile(faults)
    options = pack.options.model_copy(update=setup.options.model_dump(exclude_unset=True))
    config = config_of(pack, table, options, setup.first)
    state = new_position(config)
    if not config.board.spawns and setup.position and setup.position.phase == "deploying":
        raise refuse_file("", "map.spawns", MISSING_SPAWNS)
    if setup.position:
        load_position(state, setup.position)
    if is_new and state.is_deploying():
        name = _map_id(pack, keys)
        key = "map.spawns" if name is None else f"maps.{name}.spawns"
        if faults := deployment_faults(pack, config.board, key, [config.first]):
            raise BadFile(faults)
    return state


def used_by_game(pack: ArenaPack, keys: Json) -> tuple[ArenaPack, Json]:
    """The pack with only the game's map and its rosters' classes, and the game's keys."""
    name, written = _map_id(pack, keys), as_written(_setup_keys(keys))
    if "map" in keys:
        written = {"map": name or as_written(validate(Map, keys["map"])), **written}
    for key, value in written.get("position", {}).items():
        # A list of units may repeat them without limit.
        if isinstance(value, list) and key != "pending":
            written["position"][key] = sorted(set(value))
    in_play = {*pack.rosters.red, *pack.rosters.blu}
    classes = {key: card.standalone() for key, card in pack.classes.items() if key in in_play}
    maps = {name: pack.maps[name]} if name else {}
    return pack.model_copy(update={"classes": classes, "maps": maps}), written


def _setup_keys(keys: Json) -> SetupKeys:
    return validate(SetupKeys, {key: keys[key] for key in keys if key != "map"})


def _map_id(pack: ArenaPack, keys: Json) -> str | None:
    """None if the game has a map of its own."""
    given = keys.get("map", next(iter(pack.maps), ""))
    return normalized(given) if isinstance(given, str) else None


def _map_of(pack: ArenaPack, keys: Json) -> Map:
    if (name := _map_id(pack, keys)) is not None:
        if name not in pack.maps:
            raise refuse_file("", "map", unknown("map", name, pack.maps))
        return pack.maps[name]
    table = validate(Map, keys["map"], "map")
    if faults := list(map_faults(table, "map", needs_spawns="position" not in keys)):
        raise BadFile(faults)
    return table
