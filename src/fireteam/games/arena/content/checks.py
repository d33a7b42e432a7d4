"""What makes a well-formed pack or map unplayable."""

from collections.abc import Iterator

from fireteam.engine.errors import Fault, unknown
from fireteam.games.arena.content.game_config import deployment_board
from fireteam.games.arena.content.models import MOST_CORNERS, MOST_UNITS, ArenaPack, Map
from fireteam.games.arena.content.value_types import Point
from fireteam.games.arena.paths.spawn_capacity import blocking_deployment, free_places
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.geometry.plane import orientation
from fireteam.games.arena.rules.geometry.terrain import Terrain
from fireteam.games.arena.rules.lengths import outline_in_hundredths, point_text

MISSING_SPAWNS = "is missing; give red and blu a polygon each to deploy in"


def pack_faults(pack: ArenaPack, is_new: bool) -> Iterator[Fault]:
    yield from _class_faults(pack)
    yield from _roster_faults(pack)
    for place, (name, table) in enumerate(pack.maps.items()):
        faults = list(map_faults(table, f"maps.{name}", needs_spawns=True))
        if is_new and not faults:
            # The default game is checked for crowding here, and any other when it is started.
            board, firsts = deployment_board(pack, table), [0] if place == 0 else []
            faults = deployment_faults(pack, board, f"maps.{name}.spawns", firsts)
        yield from faults


def deployment_faults(pack: ArenaPack, board: Board, key: str, firsts: list[int]) -> list[Fault]:
    """A3: a side lacks room for its roster, or a side in `firsts` can crowd out the other."""
    units = pack.team_sizes()
    faults = []
    for side, wanted in enumerate(units):
        if (room := len(free_places(board, side, [], wanted))) < wanted:
            marks = tuple(point_text(x, y) for x, y in board.spawns[side].pieces[0].corners[:20])
            message = f"it is too small, with room for {room} of {wanted} units; enlarge it"
            faults.append(Fault(f"{key}.{SIDES[side]}", message, highlight=marks))
    if faults:
        return faults
    for first in firsts:
        second = 1 - first
        if blockers := blocking_deployment(board, first, units[first], units[second]):
            room = len(free_places(board, second, blockers, units[second]))
            message = (
                f"the areas overlap, so if {SIDES[first].upper()} deploys first it can leave "
                f"{SIDES[second].upper()} room for {room} of {units[second]} units; "
                "move them apart or enlarge them"
            )
            marks = tuple(point_text(x, y) for x, y in blockers)
            faults.append(Fault(f"{key}.{SIDES[second]}", message, highlight=marks))
    return faults


def _class_faults(pack: ArenaPack) -> Iterator[Fault]:
    for key, card in pack.classes.items():
        if card.backstab and not card.cloak:
            yield Fault(f"classes.{key}.backstab", "only a cloaked unit backstabs; add `cloak`")
        if card.build is None:
            continue
        built = pack.classes.get(card.build.unit)
        if card.move == 0:
            yield Fault(f"classes.{key}.build", "a class that is built cannot build; take this out")
        elif built is None:
            yield Fault(
                f"classes.{key}.build.unit", unknown("class", card.build.unit, pack.classes)
            )
        elif built.move:
            message = f"a unit that is built cannot move; give {card.build.unit!r} move = 0"
            yield Fault(f"classes.{key}.build.unit", message)


def _roster_faults(pack: ArenaPack) -> Iterator[Fault]:
    for side in SIDES:
        roster: list[str] = getattr(pack.rosters, side)
        units = pack.with_built(roster)
        for place, key in enumerate(units):
            where = f"rosters.{side}.{place}" if place < len(roster) else f"rosters.{side}"
            repeated = f"{key}-{units[: place + 1].count(key)}"
            if place < len(roster) and key not in pack.classes:
                yield Fault(where, unknown("class", key, pack.classes))
            elif place < len(roster) and pack.classes[key].move == 0:
                message = f"it is 0, which is only for a class that is built, and {where} lists it"
                yield Fault(f"classes.{key}.move", message)
            elif key in units[:place] and repeated in units:
                message = f"two units would be {side}-{repeated}; rename the class {repeated!r}"
                yield Fault(where, message)
        if len(units) > MOST_UNITS:
            message = f"with those that are built it has {len(units)} units; the limit is "
            yield Fault(f"rosters.{side}", message + str(MOST_UNITS))
        if len(roster) < pack.draft:
            message = f"{side.upper()} cannot pick {pack.draft} from a roster of {len(roster)}"
            yield Fault("draft", f"{message}; lower it, or write 0 for no draft")


def map_faults(table: Map, key: str, needs_spawns: bool) -> Iterator[Fault]:
    corners = sum(map(len, table.terrain))
    if corners > MOST_CORNERS:
        message = f"it has {corners:,} corners, and the limit is {MOST_CORNERS:,}"
        yield Fault(f"{key}.terrain", message)
        return
    for number, points in enumerate(table.terrain):
        yield from _outline_faults(points, f"{key}.terrain.{number}")
    marks = {f"health_packs.{number}": at for number, at in enumerate(table.health_packs)}
    marks |= {"point.at": table.point.at} if table.point else {}
    for name, (x, y) in marks.items():
        if not (0 <= x <= table.size[0] and 0 <= y <= table.size[1]):
            yield Fault(f"{key}.{name}", f"{x:g},{y:g} is off the table; move it")
    if table.spawns:
        for side in SIDES:
            yield from _outline_faults(getattr(table.spawns, side), f"{key}.spawns.{side}")
    elif needs_spawns:
        yield Fault(f"{key}.spawns", MISSING_SPAWNS)


def _outline_faults(points: list[Point], key: str) -> Iterator[Fault]:
    corners = outline_in_hundredths(points)
    if not any(orientation(*corners[0], *corners[1], x, y) for x, y in corners[2:]):
        marks = tuple(point_text(x, y) for x, y in corners[:2])
        yield Fault(key, "its corners lie on one line; give it some width", highlight=marks)
    elif len(corners) > 3 and (edge := Terrain([corners]).self_crossing()):
        ends = point_text(edge.ax, edge.ay), point_text(edge.bx, edge.by)
        message = f"its side from {ends[0]} to {ends[1]} crosses another; list its corners in order"
        yield Fault(key, message, highlight=ends)
