"""What makes a well-formed pack or map unplayable."""

from collections.abc import Iterator

from fireteam.games.arena.content.building import board_of, outline_of
from fireteam.games.arena.content.models import MOST_CORNERS, ArenaPack, Map, Spot
from fireteam.games.arena.routes.deployment import berths
from fireteam.games.arena.rules.fixtures import SIDES
from fireteam.games.arena.rules.geometry.plane import turn
from fireteam.games.arena.rules.geometry.terrain import Terrain
from fireteam.games.arena.rules.notation import point_text
from fireteam.kernel.errors import Fault, unknown


def pack_faults(pack: ArenaPack) -> Iterator[Fault]:
    yield from _roster_faults(pack)
    for key, table in pack.maps.items():
        faults = list(map_faults(table, f"maps.{key}", needs_spawns=True))
        yield from faults or _room_faults(pack, table, f"maps.{key}.spawns")


def _room_faults(pack: ArenaPack, table: Map, key: str) -> Iterator[Fault]:
    board = board_of(pack, table)
    for number, side in enumerate(SIDES):
        units, room = len(getattr(pack.rosters, side)), len(berths(board, number))
        if room < units:
            marks = tuple(point_text(x, y) for x, y in board.spawns[number].pieces[0].corners)
            message = f"it is too small, with room for {room} of {units} units; enlarge it"
            yield Fault(f"{key}.{side}", message, highlight=marks[:20])


def _roster_faults(pack: ArenaPack) -> Iterator[Fault]:
    for side in SIDES:
        roster: list[str] = getattr(pack.rosters, side)
        for place, key in enumerate(roster):
            repeated = f"{key}-{roster[: place + 1].count(key)}"
            if key not in pack.classes:
                yield Fault(f"rosters.{side}.{place}", unknown("class", key, pack.classes))
            elif key in roster[:place] and repeated in roster:
                message = f"two units would be {side}-{repeated}; rename the class {repeated!r}"
                yield Fault(f"rosters.{side}.{place}", message)


def map_faults(table: Map, key: str, needs_spawns: bool) -> Iterator[Fault]:
    corners = sum(map(len, table.terrain))
    if corners > MOST_CORNERS:
        message = f"it has {corners:,} corners, and the limit is {MOST_CORNERS:,}"
        yield Fault(f"{key}.terrain", message)
        return
    for number, spots in enumerate(table.terrain):
        yield from _outline_faults(spots, f"{key}.terrain.{number}")
    if table.spawns:
        for side in SIDES:
            yield from _outline_faults(getattr(table.spawns, side), f"{key}.spawns.{side}")
    elif needs_spawns:
        yield Fault(f"{key}.spawns", "is missing; give red and blu a polygon each to deploy in")


def _outline_faults(spots: list[Spot], key: str) -> Iterator[Fault]:
    corners = outline_of(spots)
    if not any(turn(*corners[0], *corners[1], x, y) for x, y in corners[2:]):
        marks = tuple(point_text(x, y) for x, y in corners[:2])
        yield Fault(key, "its corners lie on one line; give it some width", highlight=marks)
    elif edge := Terrain([corners]).self_crossing():
        ends = point_text(edge.ax, edge.ay), point_text(edge.bx, edge.by)
        message = f"its side from {ends[0]} to {ends[1]} crosses another; list its corners in order"
        yield Fault(key, message, highlight=ends)
