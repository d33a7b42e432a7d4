"""What keeps a pack's levels, tiles and scenario cards from making missions."""

from collections.abc import Iterator
from itertools import pairwise

from fireteam.engine.errors import Fault, unknown
from fireteam.games.strike_teams.content.field_types import MOST_HEROES, MOST_STAGES
from fireteam.games.strike_teams.content.maps import GREEN, drawing_faults
from fireteam.games.strike_teams.content.mission_tables import Levels, ScenarioObjective, Tile
from fireteam.games.strike_teams.content.missions.assembly import is_entrance
from fireteam.games.strike_teams.content.missions.draw import ANY, deck, with_role
from fireteam.games.strike_teams.content.models import Map, StrikePack

_ROLES = ("villain", "henchmen", "hero")
_MUST_BE_PLACED = ("control", "rescue", "steal", "escort")
_WITH_EXIT = ("steal", "escort")


def mission_table_faults(pack: StrikePack) -> Iterator[Fault]:
    yield from _level_faults(pack.levels)
    for ident, tile in pack.tiles.items():
        yield from _tile_faults(pack, tile, f"tiles.{ident}")
    for ident, card in pack.scenarios.items():
        for index, objective in enumerate(card.objectives):
            yield from _objective_faults(pack, objective, f"scenarios.{ident}.objectives.{index}")
    if ANY in pack.scenarios:
        yield Fault(f"scenarios.{ANY}", f"{ANY!r} asks for a card to be drawn; choose another id")
    if pack.scenarios:
        yield from _supply_faults(pack)


def as_map(tile: Tile) -> Map:
    return Map(rows=tile.rows, walls=tile.walls)


def _level_faults(levels: Levels) -> Iterator[Fault]:
    if levels.points[0] or any(low >= high for low, high in pairwise(levels.points)):
        yield Fault("levels.points", "should start at 0 and rise with every level")
    for key, numbers in (("build", levels.build), ("cards", levels.cards)):
        if len(numbers) != len(levels.points):
            message = (
                f"has {len(numbers)} numbers; give it {len(levels.points)}, like levels.points"
            )
            yield Fault(f"levels.{key}", message)


def _tile_faults(pack: StrikePack, tile: Tile, key: str) -> Iterator[Fault]:
    size = len(next(iter(pack.tiles.values())).rows)
    if any(length != size for length in (len(tile.rows), *map(len, tile.rows))):
        message = f"should be {size} rows of {size} squares: tiles are square, and all of one size"
        yield Fault(f"{key}.rows", message)
        return
    yield from drawing_faults(as_map(tile), pack, key)
    green = "".join(tile.rows).lower().count(GREEN)
    needed = min(MOST_HEROES, len(with_role(pack, "hero")))
    if 0 < green < needed:
        cause = f"an entrance needs {needed} green points, and this one has {green}"
        yield Fault(f"{key}.rows", f"{cause}; add {needed - green} more G")


def _objective_faults(pack: StrikePack, entry: ScenarioObjective, key: str) -> Iterator[Fault]:
    kind, target = entry.kind, entry.target
    targets = {"demolish": list(pack.objects), "defeat": list(_ROLES)}.get(kind)
    if targets is None:
        if target:
            yield Fault(f"{key}.target", f"a {kind} objective has no target; remove it")
    elif target is None:
        yield Fault(f"{key}.target", f"is missing; use one of {', '.join(targets)}")
    elif target not in targets:
        yield Fault(f"{key}.target", unknown("target", target, targets))
    for name, is_given, is_needed, is_allowed in (
        ("place", entry.place, kind in _MUST_BE_PLACED, kind in (*_MUST_BE_PLACED, "demolish")),
        ("exit", entry.exit, kind in _WITH_EXIT, kind in _WITH_EXIT),
    ):
        if is_needed and not is_given:
            yield Fault(
                f"{key}.{name}", f"is missing; add it, such as {name} = {{ from_team = 8 }}"
            )
        elif is_given and not is_allowed:
            yield Fault(f"{key}.{name}", f"a {kind} objective has no {name}; remove it")
    if kind == "escort" and entry.place and min(entry.place.count) < 2:
        yield Fault(f"{key}.place.count", "an escort needs at least 2 checkpoints; raise it")
    if entry.exit and max(entry.exit.count) > 1:
        yield Fault(f"{key}.exit.count", "an objective has one exit; remove this")


def _supply_faults(pack: StrikePack) -> Iterator[Fault]:
    """Whatever the seed, there must be something to draw."""
    for stage in range(1, MOST_STAGES + 1):
        if not deck(pack, stage):
            yield Fault("scenarios", f"has no card for stage {stage}; add one with stage = {stage}")
    entrances = sum(map(is_entrance, pack.tiles.values()))
    if not entrances:
        yield Fault("tiles", "has no entrance; add a tile with green points (G)")
    if entrances == len(pack.tiles):
        yield Fault("tiles", "has no room; add a tile without green points")
    for role, needed in (("hero", 1), ("villain", 1), ("henchmen", max(pack.scaling.groups))):
        if (found := len(with_role(pack, role))) < needed:
            cause = f'a drawn mission needs {needed} with role = "{role}", and the pack has {found}'
            fix = "add one, or lower scaling.groups" if found else "add one"
            yield Fault("characters", f"{cause}; {fix}")
