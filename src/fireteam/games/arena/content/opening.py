"""The position that a game starts from."""

from collections.abc import Iterator

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.validation import Model, as_written, validate
from fireteam.games.arena.content.abilities import FlameTable
from fireteam.games.arena.content.building import config_of
from fireteam.games.arena.content.faults import deployment_faults, map_faults
from fireteam.games.arena.content.fields import Side
from fireteam.games.arena.content.models import ArenaPack, Map
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.position_table import Position
from fireteam.games.arena.position import ArenaPosition
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import hundredths
from fireteam.games.arena.rules.placement import can_stand, standing_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.turn import begin_turn


class SetupKeys(Model):
    """A game file's keys, apart from `map`."""

    first: Side = "red"
    """A2: the side that deploys and plays first."""
    options: Options = Options()
    """Changes to the pack's house rules."""
    position: Position | None = None
    """Where play starts, instead of deployment."""


def opening_of(pack: ArenaPack, keys: Json, is_new: bool) -> ArenaState:
    """The opening position, or `BadFile` with every fault in the game file's keys."""
    faults: list[Fault] = []
    try:
        opening = _opening_keys(keys)
    except BadFile as error:
        faults += error.faults
    try:
        table = _map_of(pack, keys)
    except BadFile as error:
        faults += error.faults
    if faults:
        raise BadFile(faults)
    options = pack.options.model_copy(update=opening.options.model_dump(exclude_unset=True))
    config = config_of(pack, table, options, opening.first)
    state = ArenaPosition(config, [Unit(entry) for entry in config.roster], [])
    state.counters = (0,) * len(config.mode.counters)
    if opening.position:
        _arrange(state, opening.position)
    elif is_new:
        name = _map_id(pack, keys)
        key = "map.spawns" if name is None else f"maps.{name}.spawns"
        if faults := deployment_faults(pack, config.board, key, [config.first]):
            raise BadFile(faults)
    return state


def used_by_game(pack: ArenaPack, keys: Json) -> tuple[ArenaPack, Json]:
    """The pack with only the game's map and its rosters' classes, and the game's keys."""
    name, written = _map_id(pack, keys), as_written(_opening_keys(keys))
    if "map" in keys:
        written = {"map": name or as_written(validate(Map, keys["map"])), **written}
    if burning := written.get("position", {}).get("burning"):
        written["position"]["burning"] = sorted(set(burning))
    fielded = {*pack.rosters.red, *pack.rosters.blu}
    classes = {key: card for key, card in pack.classes.items() if key in fielded}
    maps = {name: pack.maps[name]} if name else {}
    return pack.model_copy(update={"classes": classes, "maps": maps}), written


def _opening_keys(keys: Json) -> SetupKeys:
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


def _arrange(state: ArenaState, position: Position) -> None:
    if faults := list(_name_faults(state, position)):
        raise BadFile(faults)
    for unit in state.units:
        if unit.id in position.units:
            faults += _stand(state, unit, position)
        else:
            unit.health = 0
    if faults:
        raise BadFile(faults)
    begin_turn(state, SIDES.index(position.turn) if position.turn else state.turn, None)


def _name_faults(state: ArenaState, position: Position) -> Iterator[Fault]:
    known = state.config.index_of
    if not position.units:
        yield Fault("position.units", "is empty; list the units that are on the table")
    for key in ("units", "health", "burning"):
        for name in getattr(position, key):
            where = f"position.{key}"
            if name not in known:
                yield Fault(where, unknown("unit", name, known))
            elif name not in position.units:
                yield Fault(where, f"{name} is not on the table; add it to position.units")


def _stand(state: ArenaState, unit: Unit, position: Position) -> Iterator[Fault]:
    x, y = map(hundredths, position.units[unit.id])
    if not can_stand(state, unit, x, y):
        refusal = standing_refusal(state, unit, x, y, "A6", "A6")
        message = f"{refusal.message}; move it"
        yield Fault(f"position.units.{unit.id}", message, highlight=refusal.highlight)
    unit.x, unit.y, unit.on_table = x, y, True
    unit.health = position.health.get(unit.id, unit.health)
    if unit.health > unit.kind.health:
        message = f"should be at most {unit.kind.health}, its full health"
        yield Fault(f"position.health.{unit.id}", message)
    if unit.id in position.burning:
        if not unit.kind.can_burn:
            yield Fault("position.burning", f"the {unit.name} never burns (A18); take it out")
        burns = [other.kind.delayed_damage for other in state.units if other.side != unit.side]
        unit.burning = max(burns) or FlameTable().burn
