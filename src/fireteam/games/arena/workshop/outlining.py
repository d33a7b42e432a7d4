"""Fitting a sketch to the table: plain polygons, in hundredths, within the limit of corners."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely import LineString, MultiLineString, Polygon, box
from shapely.geometry.base import BaseGeometry

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, Sketch
from fireteam.games.arena.content.faults import pack_faults
from fireteam.games.arena.content.models import MOST_CORNERS, ArenaPack, Map
from fireteam.games.arena.rules.config import SIDES

WALL_WIDTH = 0.2
_GRID = 0.01
_TOLERANCES = (0.005, 0.03, 0.1, 0.25, 0.5)
# Simplifying one line can take time quadratic in its length.
_LONGEST_LINE = 200
# The sizes to try for a made-up spawn area, in squares of a base's width for each unit.
_ROOMS = (5, 5.5, 8, 16)
_NO_ROOM = "it has no room for the spawn areas; import it at a larger scale"


def map_from(sketch: Sketch, pack: ArenaPack) -> Json:
    size = [round(sketch.width, 2), round(sketch.height, 2)]
    if min(size) < 1:
        raise FireteamError("it is less than an inch across; import it at a larger scale")
    table = box(0, 0, size[0], size[1])
    terrain = _terrain(sketch, table)
    if sketch.walls:
        sketch.notes.append(f"Walls became terrain {WALL_WIDTH} in thick.")
    marked = {side: area for side in SIDES if (area := _spawn(sketch, side, table))}
    floor = _main_floor(table, terrain, pack.base)
    void = _void(table, terrain, [floor, *marked.values()])
    if void and sum(map(len, map(_corners, terrain + void))) <= MOST_CORNERS:
        terrain += void
        sketch.notes.append("The ground outside the walls was made terrain.")
    plan: Json = {"size": size, "terrain": [_corners(piece) for piece in terrain]}
    for room in _ROOMS:
        spawns = dict(marked)
        for side in SIDES:
            if side not in spawns:
                needed = room * pack.base**2 * len(getattr(pack.rosters, side))
                spawns[side] = _end_of(floor, list(spawns.values()), needed)
        plan["spawns"] = {side: _corners(spawns[side]) for side in SIDES}
        if not (cramped := _cramped(pack, plan)):
            added = [side.upper() for side in SIDES if side not in marked]
            sketch.notes += [f"Added a spawn area for {s}; move it as you like." for s in added]
            return plan
        for side in cramped:
            if marked.pop(side, None):
                sketch.notes.append(f"Not carried over: {side.upper()}'s area, as it is too small.")
    raise FireteamError(_NO_ROOM)


def _cramped(pack: ArenaPack, plan: Json) -> list[str]:
    faults = pack_faults(pack.model_copy(update={"maps": {"new": Map(**plan)}}), is_new=True)
    keys = {fault.key for fault in faults}
    return [side for side in SIDES if f"maps.new.spawns.{side}" in keys]


def _corners(piece: Polygon) -> list[list[float]]:
    return [[round(x, 2), round(y, 2)] for x, y in piece.exterior.coords[:-1]]


def _polygons(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def _rounded(shape: BaseGeometry) -> list[Polygon]:
    return [
        part
        for piece in _polygons(shape)
        for part in _polygons(shapely.set_precision(piece, _GRID))
    ]


def _terrain(sketch: Sketch, table: Polygon) -> list[Polygon]:
    marked = sketch.areas.get(SOLID, [])
    solids = [shape for shape in marked if isinstance(shape, Polygon) and shape.intersects(table)]
    walls = [wall for wall in sketch.walls if wall.intersects(table)]
    if lost := len(marked) + len(sketch.walls) - len(solids) - len(walls):
        sketch.notes.append(f"Not carried over: points, and shapes off the table ({lost:,}).")
    lines = list(_joined(walls))
    for tolerance in _TOLERANCES:
        plain = [shape.simplify(tolerance) for shape in solids]
        straight = [line.simplify(tolerance, preserve_topology=False) for line in lines]
        # Counted before the slow work too, with room for what the table's edge will cut off.
        if sum(map(shapely.get_num_coordinates, [*plain, *straight])) > 2 * MOST_CORNERS:
            continue
        thick = [
            line.buffer(WALL_WIDTH / 2, cap_style="square", join_style="mitre", mitre_limit=2)
            for line in straight
        ]
        pieces = []
        corners = 0
        for piece in (p for shape in (*plain, *thick) for p in _without_holes(shape & table)):
            pieces.append(piece)
            corners += len(piece.exterior.coords) - 1
            if corners > MOST_CORNERS:
                break
        else:
            if tolerance > _GRID:
                sketch.notes.append(f"Outlines were straightened by up to {tolerance} in, to fit.")
            return pieces
    raise FireteamError(
        f"even simplified, it has more terrain corners than the limit of {MOST_CORNERS:,}; "
        "export a part of it, or import it at a smaller scale"
    )


def _joined(walls: Sequence[LineString]) -> Iterator[LineString]:
    """Some programs write each straight stretch of a wall as a line of its own."""
    for line in shapely.get_parts(shapely.line_merge(MultiLineString(walls))):
        corners = list(line.coords)
        for start, end in pairwise([*range(0, len(corners) - 1, _LONGEST_LINE), len(corners)]):
            stretch = LineString(corners[start : end + 1])
            # A line that crosses itself would enclose holes by the thousand when thickened.
            yield from [stretch] if stretch.is_simple else map(LineString, pairwise(stretch.coords))


def _without_holes(shape: BaseGeometry) -> Iterator[Polygon]:
    """A map's polygon has no holes, so one that has is cut through them. Seams do not leak (A8)."""
    waiting = _rounded(shape)
    while waiting:
        piece = waiting.pop()
        left, top, right, bottom = piece.bounds
        if not piece.interiors:
            yield from _polygons(piece.simplify(0))
            continue
        holes = sorted(hole.bounds for hole in piece.interiors)
        start, _, end, _ = holes[len(holes) // 2]
        cut = round((start + end) / 2, 2)
        halves = box(left, top, cut, bottom), box(cut, top, right, bottom)
        if left < cut < right:
            waiting += [
                p for half in halves for p in _polygons(piece.intersection(half, grid_size=_GRID))
            ]
        else:
            yield Polygon(piece.exterior)


def _spawn(sketch: Sketch, side: str, table: Polygon) -> Polygon | None:
    marked = sketch.areas.get(side, [])
    areas = [area for shape in marked for area in _rounded(shape & table)]
    if lost := max(len(marked), len(areas)) - bool(areas):
        sketch.notes.append(
            f"Not carried over: {side} points, or areas but the largest ({lost:,})."
        )
    return max(areas, key=lambda area: area.area, default=None)


def _main_floor(table: Polygon, terrain: Sequence[Polygon], base: float) -> Polygon:
    """The largest floor that a base can roam. The void round a dungeon counts for less."""
    free = table - shapely.unary_union(terrain)
    cores = _polygons(free.buffer(-0.49 * base, join_style="mitre"))
    rim = table.exterior.buffer(base / 2)
    main = max(cores, key=lambda core: core.area / (5 if core.intersects(rim) else 1), default=None)
    floors = _polygons(main.buffer(0.49 * base, join_style="mitre") & free) if main else []
    return max(floors, key=lambda floor: floor.area, default=Polygon())


def _void(table: Polygon, terrain: Sequence[Polygon], used: Sequence[Polygon]) -> list[Polygon]:
    """The ground along the table's edge, if all that is `used` is walled off from it."""
    free = _polygons(table - shapely.unary_union(terrain))
    outer = [part for part in free if part.intersects(table.exterior)]
    if any((part & area).area > _GRID for part in outer for area in used):
        return []
    # Grown into the walls, so that rounding leaves no crack.
    grown = (part.buffer(WALL_WIDTH / 4, join_style="mitre", mitre_limit=1) for part in outer)
    return [piece for part in grown for piece in _without_holes(part & table)]


def _end_of(floor: Polygon, taken: Sequence[Polygon], room: float) -> Polygon:
    """An area of about `room` square inches at the floor's end, far from those `taken`."""
    free = floor.difference(shapely.unary_union(taken))
    if free.area >= room:
        left, top, right, bottom = floor.bounds
        is_wide = right - left >= bottom - top
        start = shapely.Point((left, (top + bottom) / 2) if is_wide else ((left + right) / 2, top))
        ends = [start, shapely.Point(left + right - start.x, top + bottom - start.y)]
        end = max(ends, key=lambda each: sum(each.distance(area) for area in taken))
        reach = room**0.5 / 2
        while reach < 2 * (right - left + bottom - top):
            near = _rounded(free & end.buffer(round(reach * 2) / 2, cap_style="square"))
            if large := [area for area in near if area.area >= room]:
                return _polygons(large[0].simplify(0))[0]
            reach = 1.1 * reach + 0.25
    raise FireteamError(_NO_ROOM)
