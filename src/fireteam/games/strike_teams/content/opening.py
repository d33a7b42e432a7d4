"""A game's first position: the normal set-up (S2), or a game file's `[position]`."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from fireteam.engine.errors import BadFile, Fault, quoted, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.validation import Model, as_written, validate
from fireteam.games.strike_teams.content.cast import Source, cast_of, scenario_of
from fireteam.games.strike_teams.content.checks import spawn_faults
from fireteam.games.strike_teams.content.maps import map_faults
from fireteam.games.strike_teams.content.models import Map, Options, Position, StrikePack
from fireteam.games.strike_teams.rules.scenario import HEROES, SIDES, Scenario
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import begin_round, pass_idle_turn

M = TypeVar("M", bound=Model)


def opening_position(values: StrikePack, keys: Json, is_new: bool) -> StrikeState:
    """Play can start from any position that can be made, so a new game needs no further check."""
    faults: list[Fault] = []
    plan = _map(values, keys.get("map"), faults)
    mission = _chosen("mission", keys.get("mission"), values.missions, faults)
    options = _table(Options, "options", keys.get("options", {}), faults, values.options)
    position = (
        _table(Position, "position", keys["position"], faults) if "position" in keys else None
    )
    if plan and mission and "position" not in keys:
        faults += spawn_faults(values, values.missions[mission], plan, "map")
    if plan and mission:
        scenario = scenario_of(Source(values, plan, mission, options or values.options))
        faults += _position_faults(scenario, position) if position else ()
    if faults:
        raise BadFile(faults)
    return _placed(scenario, position) if position else _set_up(scenario)


def used_by_game(pack: StrikePack, keys: Json) -> tuple[StrikePack, Json]:
    """The pack with only the game's map, mission, characters and cards, and the game's keys."""
    written: Json = {}
    kept: Json = {"maps": {}}
    for key, known in (("map", pack.maps), ("mission", pack.missions)):
        if not isinstance(keys.get(key), dict):
            name = _name(keys.get(key), known)
            kept[f"{key}s"] = {name: known[name]}
            written |= {key: name} if key in keys else {}
    for key, model in (("map", Map), ("options", Options), ("position", Position)):
        if isinstance(keys.get(key), dict):
            written[key] = as_written(validate(model, keys[key]))
    kept["characters"] = cast = cast_of(pack, *kept["missions"].values())
    kept["cards"] = {ident: card for ident, card in pack.cards.items() if card.owner in cast}
    return pack.model_copy(update=kept), written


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
    plan = _table(Map, "map", given, faults)
    found = map_faults(plan, pack, "map") if plan else []
    faults += found
    return None if found else plan


def _set_up(scenario: Scenario) -> StrikeState:
    """S2: figures fill their side's spawn points in reading order."""
    points = (iter(scenario.board.green), iter(scenario.board.white))
    at = [next(points[figure.side]) for figure in scenario.figures]
    state = StrikeState(scenario, at, [0] * len(at), [0] * len(scenario.characters), [0, 0])
    begin_round(state, None)
    return state


def _placed(scenario: Scenario, position: Position) -> StrikeState:
    state = StrikeState(
        scenario,
        [square_named(position.figures.get(figure.id, "")) for figure in scenario.figures],
        [position.wounds.get(figure.id, 0) for figure in scenario.figures],
        [position.ap.get(character.id, 0) for character in scenario.characters],
        [position.command.get("heroes", 0), position.command.get("mastermind", 0)],
    )
    state.stage = position.stage - 1
    state.round = position.round
    state.turn = SIDES.index(position.turn)
    pass_idle_turn(state, None)
    return state


def _position_faults(scenario: Scenario, position: Position) -> Iterator[Fault]:
    stages = scenario.stages
    if position.stage > len(stages):
        yield Fault("position.stage", f"should be at most {len(stages)}, the mission's last stage")
    elif position.round > (rounds := stages[position.stage - 1].rounds):
        yield Fault("position.round", f"should be at most {rounds}, the stage's last round")
    yield from _figure_faults(scenario, position.figures)
    for ident in position.ap:
        if ident not in scenario.character_by_id:
            yield Fault(
                f"position.ap.{ident}", unknown("character", ident, scenario.character_by_id)
            )
    for ident, wounds in position.wounds.items():
        key, figure = f"position.wounds.{ident}", scenario.figure_by_id.get(ident)
        if figure is None:
            yield Fault(key, unknown("figure", ident, scenario.figure_by_id))
        elif wounds and ident not in position.figures:
            yield Fault(key, f"{figure.name} is not on the map; add it to position.figures")
        elif wounds >= (health := figure.character.health):
            yield Fault(key, f"should be less than {health}, at which {figure.name} is defeated")


def _figure_faults(scenario: Scenario, figures: dict[str, str]) -> Iterator[Fault]:
    board = scenario.board
    for hero in scenario.forces[HEROES]:
        if hero.id not in figures:
            yield Fault("position.figures", f"every hero must be listed; add {hero.id}")
    taken: dict[int, str] = {}
    for ident, name in figures.items():
        square = square_named(name)
        if ident not in scenario.figure_by_id:
            why = unknown("figure", ident, scenario.figure_by_id)
        elif square == NOWHERE or not board.holds(square):
            why = f"{quoted(name)} is not a square from a1 to {square_name(board.size - 1)}"
        elif square in board.solid:
            why = f"{name} is solid; choose a floor square"
        elif taken.setdefault(square, ident) != ident:
            why = f"{taken[square]} already stands on {name}; choose a free square"
        else:
            continue
        yield Fault(f"position.figures.{ident}", why)
