"""What is wrong with a mission's loadouts, forces and objectives' squares (S41, S42)."""

from collections.abc import Iterator

from fireteam.engine.errors import Fault, quoted, unknown
from fireteam.games.strike_teams.content.maps import SOLID, WHITE, is_on
from fireteam.games.strike_teams.content.models import (
    CHARACTER_CARD,
    Map,
    Mission,
    ObjectiveEntry,
    ScenarioCard,
    StrikePack,
)
from fireteam.games.strike_teams.content.objectives import OBJECTIVE_KINDS
from fireteam.games.strike_teams.rules.squares import NOWHERE, column_of, row_of, square_named


def force_faults(pack: StrikePack, mission: Mission, key: str) -> Iterator[Fault]:
    """S42: loadouts and forces are for those who take part, and a loadout is of her own cards."""
    cast = pack.characters_in(mission)
    for table, entries in (("loadouts", mission.loadouts), ("forces", mission.forces)):
        for ident in entries or ():
            if ident not in cast:
                cause = unknown(f"character of {mission.name}:", ident, cast)
                yield Fault(f"{key}.{table}.{ident}", cause)
    for ident, force in (mission.forces or {}).items():
        if ident in cast and cast[ident].role != "henchmen" and force.figures not in (None, 1):
            cause = f"a {cast[ident].role} has one figure; remove this"
            yield Fault(f"{key}.forces.{ident}.figures", cause)
    for ident, loadout in (mission.loadouts or {}).items():
        if ident in cast:
            yield from _loadout_faults(pack, ident, loadout, f"{key}.loadouts.{ident}")


def _loadout_faults(pack: StrikePack, ident: str, loadout: list[str], key: str) -> Iterator[Fault]:
    cards, name = pack.cards_of(ident), pack.characters[ident].name
    if CHARACTER_CARD in cards:
        cause = f"{CHARACTER_CARD!r} stands for the Character Card here"
        yield Fault(key, f"{cause}; give cards.{CHARACTER_CARD} another id")
    for index, card in enumerate(loadout):
        if card in loadout[:index]:
            yield Fault(f"{key}.{index}", f"{card!r} is listed twice; remove one")
        elif card != CHARACTER_CARD and card not in cards:
            yield Fault(f"{key}.{index}", unknown(f"card of {name}:", card, cards))


def stage_faults(stage: ScenarioCard, key: str) -> Iterator[Fault]:
    """S41: what is wrong with its objectives' squares on any map."""
    captives: list[str] = []
    for index, objective in enumerate(stage.objectives):
        where = f"{key}.objectives.{index}"
        yield from _square_faults(objective, where)
        for name in dict.fromkeys(objective.squares or ()) if objective.kind == "rescue" else ():
            if name in captives:
                yield Fault(f"{where}.squares", f"this stage already has a captive on {name}")
            captives.append(name)


def _named_squares(objective: ObjectiveEntry) -> dict[str, str]:
    """Each square's name, by its key in the objective."""
    names = {f"squares.{index}": name for index, name in enumerate(objective.squares or ())}
    return names if objective.exit is None else names | {"exit": objective.exit}


def _square_faults(objective: ObjectiveEntry, key: str) -> Iterator[Fault]:
    kind, squares = OBJECTIVE_KINDS[objective.kind], objective.squares or []
    if kind.fewest_squares is None:
        if squares:
            yield Fault(f"{key}.squares", f"kind = {objective.kind!r} has no squares; remove them")
    elif len(squares) < kind.fewest_squares:
        cause = f"kind = {objective.kind!r} needs at least {kind.fewest_squares}"
        yield Fault(f"{key}.squares", f'{cause}; list them, such as ["c4", "f2"]')
    if kind.has_exit and objective.exit is None:
        yield Fault(f"{key}.exit", "is missing; name the square to which cases are delivered")
    elif not kind.has_exit and objective.exit is not None:
        yield Fault(f"{key}.exit", f"kind = {objective.kind!r} has no exit; remove it")
    seen: list[str] = []
    for place, name in _named_squares(objective).items():
        if square_named(name) == NOWHERE:
            yield Fault(f"{key}.{place}", f"{quoted(name)} is not a square; write one like c4")
        elif name in seen:
            yield Fault(f"{key}.{place}", f"{name} is named twice; choose another square")
        seen.append(name)


def placement_faults(pack: StrikePack, mission: Mission, layout: Map, key: str) -> Iterator[Fault]:
    """S41: where the objectives' squares do not suit the map, whose key is `key`."""
    for stage in mission.stages:
        for objective in stage.objectives:
            for name in _named_squares(objective).values():
                if need := _unmet_need(pack, objective, layout, square_named(name)):
                    marks = (name,) if is_on(layout, square_named(name)) else ()
                    cause = f"{stage.name} needs {name} to be {need}"
                    fix = "change the map, or the objective's squares"
                    yield Fault(f"{key}.rows", f"{cause}; {fix}", highlight=marks)


def _unmet_need(pack: StrikePack, objective: ObjectiveEntry, layout: Map, square: int) -> str:
    if square == NOWHERE:
        return ""  # `stage_faults` tells of it
    if not is_on(layout, square):
        return "on the map"
    symbol = layout.rows[row_of(square)][column_of(square)].lower()
    if objective.kind == "spawn-points":
        return "" if symbol == WHITE else "a white point"
    if objective.kind == "demolish":
        kinds = [each for ident, each in pack.objects.items() if objective.target in (None, ident)]
        wanted = (
            "an object" if objective.target is None else f"an object of kind {objective.target}"
        )
        return "" if any(each.symbol == symbol for each in kinds) else wanted
    return "floor, and not solid" if symbol == SOLID else ""
