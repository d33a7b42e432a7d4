"""The position that a game starts from."""

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.validation import Model, as_written, validate
from fireteam.games.arena.content.checks import MISSING_SPAWNS, deployment_faults, map_faults
from fireteam.games.arena.content.game_config import config_of
from fireteam.games.arena.content.models import ArenaPack, Map, Rosters
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.position_loading import load_position
from fireteam.games.arena.content.position_table import Position
from fireteam.games.arena.content.value_types import Side
from fireteam.games.arena.position import new_position
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.state import ArenaState


class SetupKeys(Model):
    """A game file's keys, apart from `map`."""

    first: Side = "red"
    """A2: the side that deploys and plays first."""
    options: Options = Options()
    """Changes to the pack's house rules."""
    teams: Rosters | None = None
    """A27: the classes that each side fields, instead of a draft."""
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
    if setup.teams:
        pack = _with_teams(pack, setup.teams)
    options = pack.options.model_copy(update=setup.options.model_dump(exclude_unset=True))
    config = config_of(pack, table, options, setup.first)
    state = new_position(config)
    if not config.board.spawns and setup.position and setup.position.is_before_play():
        raise refuse_file("", "map.spawns", MISSING_SPAWNS)
    if setup.position:
        load_position(state, setup.position)
    if is_new and state.is_deploying():
        name = _map_id(pack, keys)
        key = "map.spawns" if name is None else f"maps.{name}.spawns"
        if faults := deployment_faults(pack, config.board, key, [config.first]):
            raise BadFile(faults)
    return state


def _with_teams(pack: ArenaPack, teams: Rosters) -> ArenaPack:
    """A27: the pack without its draft, and with only these units, in its rosters' order."""
    if not pack.draft:
        raise refuse_file("", "teams", "this pack has no draft, so its whole rosters play")
    faults, rosters = [], {}
    for side in SIDES:
        team, roster = getattr(teams, side), getattr(pack.rosters, side)
        if len(team) != pack.draft:
            faults.append(
                Fault(f"teams.{side}", f"should have {pack.draft} classes, not {len(team)}")
            )
        for place, key in enumerate(team):
            if key not in roster:
                faults.append(Fault(f"teams.{side}.{place}", unknown("class", key, roster)))
            elif team[: place + 1].count(key) > roster.count(key):
                message = f"{side.upper()} has only {roster.count(key)} {key!r} to pick"
                faults.append(Fault(f"teams.{side}.{place}", message))
        rosters[side] = [k for n, k in enumerate(roster) if roster[:n].count(k) < team.count(k)]
    if faults:
        raise BadFile(faults)
    return pack.model_copy(update={"rosters": Rosters(**rosters), "draft": 0})


def used_by_game(pack: ArenaPack, keys: Json) -> tuple[ArenaPack, Json]:
    """The pack with only the game's map and its rosters' classes, and the game's keys."""
    name, written = _map_id(pack, keys), as_written(_setup_keys(keys))
    if "map" in keys:
        written = {"map": name or as_written(validate(Map, keys["map"])), **written}
    for key, value in written.get("position", {}).items():
        # A list of units may repeat them without limit.
        if isinstance(value, list) and key not in ("pending", "traps", "health_pack_waits"):
            written["position"][key] = sorted(set(value))
    in_play = pack.classes_in_play()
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
