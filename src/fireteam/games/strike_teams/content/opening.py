"""A game's first position: the normal set-up (S2), or a game file's `[position]`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.validation import Model, as_written, validate
from fireteam.games.strike_teams.content.checks import mission_faults, spawn_faults
from fireteam.games.strike_teams.content.game_config import ConfigSource, config_of
from fireteam.games.strike_teams.content.maps import map_faults
from fireteam.games.strike_teams.content.mission_checks import placement_faults
from fireteam.games.strike_teams.content.missions.building import map_and_mission
from fireteam.games.strike_teams.content.missions.draw import Draw, completed
from fireteam.games.strike_teams.content.models import Map, Options, StrikePack
from fireteam.games.strike_teams.content.position_table import PositionTable, read_position
from fireteam.games.strike_teams.position import StrikePosition
from fireteam.games.strike_teams.rules.config import GameConfig
from fireteam.games.strike_teams.rules.turn import begin_round

M = TypeVar("M", bound=Model)
DRAWN = "drawn"
"""The id of a drawn map, and of its mission."""
_READ_IN_PLAY = ("options", "characters", "cards", "objects", "maps", "missions")


def opening_position(values: StrikePack, keys: Json, is_new: bool) -> StrikePosition:
    """Play can start from any position that can be made, so a new game needs no further check."""
    values = _with_drawn_mission(values, keys)
    faults: list[Fault] = []
    layout = _map(values, keys.get("map"), faults)
    mission = _chosen("mission", keys.get("mission"), values.missions, faults)
    options = _table(Options, "options", keys.get("options", {}), faults, values.options)
    position = (
        _table(PositionTable, "position", keys["position"], faults) if "position" in keys else None
    )
    if layout and mission and "position" not in keys:
        faults += spawn_faults(values, values.missions[mission], layout, "map")
    misplaced = (
        list(placement_faults(values, values.missions[mission], layout, "map"))
        if layout and mission
        else []
    )
    faults += misplaced
    if layout and mission and not misplaced:
        config = config_of(ConfigSource(values, layout, mission, options or values.options))
        if position:
            state = read_position(config, position, faults)
    if faults:
        raise BadFile(faults)
    return state if position else _set_up(config)


def used_by_game(pack: StrikePack, keys: Json) -> tuple[StrikePack, Json]:
    """The pack with only the game's map, mission, characters and cards, and the game's keys."""
    pack = _with_drawn_mission(pack, keys)
    written: Json = {}
    kept: Json = {"maps": {}}
    for key, known in (("map", pack.maps), ("mission", pack.missions)):
        if not isinstance(keys.get(key), dict):
            name = _name(keys.get(key), known)
            kept[f"{key}s"] = {name: known[name]}
            written |= {key: name} if key in keys else {}
    for key, model in (("map", Map), ("options", Options), ("position", PositionTable)):
        if isinstance(keys.get(key), dict):
            written[key] = as_written(validate(model, keys[key]))
    [mission] = kept["missions"].values()
    held = {ident: pack.cards_of(ident, mission) for ident in pack.characters_in(mission)}
    kept["characters"] = {ident: pack.characters[ident] for ident in held}
    kept["cards"] = {}
    for ident, card in pack.cards.items():
        holders = [holder for holder in card.holders() if ident in held.get(holder, ())]
        if holders == card.holders():
            kept["cards"][ident] = card
        elif holders:
            changes = {"owner": holders[0], "shared_with": holders[1:] or None}
            kept["cards"][ident] = card.model_copy(update=changes)
    given = {key: getattr(pack, key) for key in _READ_IN_PLAY if key in pack.model_fields_set}
    return StrikePack.model_construct(**(given | kept)), written


def _with_drawn_mission(pack: StrikePack, keys: Json) -> StrikePack:
    """S44: given a `draw`, the pack with that map and mission as its only ones."""
    if "draw" not in keys:
        return pack
    for key in ("map", "mission"):
        if key in keys:
            raise refuse_file("", key, f"a draw makes its own {key}; remove one of the two")
    if not isinstance(keys["draw"], dict):
        raise refuse_file("", "draw", "should be a table, such as draw = { seed = 7 }")
    layout, mission = map_and_mission(pack, completed(pack, validate(Draw, keys["draw"], "draw")))
    if faults := list(mission_faults(pack, "draw", mission)):
        raise BadFile(faults)
    return pack.model_copy(update={"maps": {DRAWN: layout}, "missions": {DRAWN: mission}})


def _table(
    model: type[M], key: str, given: Any, faults: list[Fault], base: M | None = None
) -> M | None:
    if not isinstance(given, dict):
        faults.append(Fault(key, "should be a table"))
        return None
    try:
        return validate(model, {**(base.model_dump() if base else {}), **given}, key)
    except BadFile as error:
        faults += error.faults
        return None


def _name(given: Any, known: Mapping[str, object]) -> str:
    return next(iter(known), "") if given is None else normalized(str(given))


def _chosen(key: str, given: Any, known: Mapping[str, object], faults: list[Fault]) -> str | None:
    name = _name(given, known)
    if name in known:
        return name
    faults.append(Fault(key, unknown(key, name, known)))
    return None


def _map(pack: StrikePack, given: Any, faults: list[Fault]) -> Map | None:
    if not isinstance(given, dict):
        name = _chosen("map", given, pack.maps, faults)
        return pack.maps[name] if name else None
    layout = _table(Map, "map", given, faults)
    found = map_faults(layout, pack, "map") if layout else []
    faults += found
    return None if found else layout


def _set_up(config: GameConfig) -> StrikePosition:
    """S2: figures fill their side's spawn points in reading order."""
    state = StrikePosition(config)
    points = (iter(config.board.green), iter(config.board.white))
    for figure in config.figures:
        state.place(figure, next(points[figure.side]))
    begin_round(state, None)
    return state
