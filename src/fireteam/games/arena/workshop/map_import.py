"""Fitting an imported map to the table: polygons in hundredths, within the limit of corners."""

from collections.abc import Iterator, Sequence
from itertools import compress, islice, pairwise

import shapely
from shapely import LineString, Polygon, box
from shapely.geometry.base import BaseGeometry

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, MapSketch
from fireteam.games.arena.content.checks import pack_faults
from fireteam.games.arena.content.default_point import default_point
from fireteam.games.arena.content.game_config import board_of
from fireteam.games.arena.content.models import MOST_CORNERS, ArenaPack, Map
from fireteam.games.arena.content.modes import mode_of
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import point_in_inches

WALL_WIDTH = 0.2
_PRECISION = 0.01
_TOLERANCES = (0.005, 0.03, 0.1, 0.25, 0.5)
# Simplifying one line can take time quadratic in its length.
_LONGEST_LINE = 200
# The sizes to try for a spawn area that the map lacks: its area per unit, in base widths squared.
_SPAWN_SIZES = (5, 5.5, 8, 16)
_NO_ROOM = "it has no room for the spawn areas; import it at a larger scale"


def map_from(sketch: MapSketch, pack: ArenaPack) -> Json:
    size = [round(sketch.width, 2), round(sketch.height, 2)]
    if min(size) < 1:
        raise FireteamError("it is less than an inch across; import it at a larger scale")
    table = box(0, 0, size[0], size[1])
    terrain = _terrain(sketch, table)
    if sketch.walls:
        sketch.notes.append(f"Walls became terrain {WALL_WIDTH} in thick.")
    marked = {side: area for side in SIDES if (area := _marked_spawn(sketch, side, table))}
    floor = _main_floor(table, terrain, pack.base)
    outside = _outside_walls(table, terrain, [floor, *marked.values()])
    if outside and sum(map(len, map(_corners, terrain + outside))) <= MOST_CORNERS:
        terrain += outside
        sketch.notes.append("The ground outside the walls was made terrain.")
    result: Json = {"size": size, "terrain": [_corners(piece) for piece in terrain]}
    for spawn_size in _SPAWN_SIZES:
        spawns = dict(marked)
        for side in SIDES:
            if side not in spawns:
                needed = spawn_size * pack.base**2 * pack.team_sizes()[SIDES.index(side)]
                spawns[side] = _spawn_at_far_end(floor, list(spawns.values()), needed)
        result["spawns"] = {side: _corners(spawns[side]) for side in SIDES}
        if not (cramped := _sides_without_room(pack, result)):
            added = [side.upper() for side in SIDES if side not in marked]
            sketch.notes += [f"Added a spawn area for {s}; move it as you like." for s in added]
            if mode_of(pack.mode, pack.options).captures_to_win:
                result["point"] = {"at": _point_on(floor, pack, result)}
                sketch.notes.append("Added the point; move it as you like.")
            return result
        for side in cramped:
            if marked.pop(side, None):
                sketch.notes.append(f"Not carried over: {side.upper()}'s area, as it is too small.")
    raise FireteamError(_NO_ROOM)


def _point_on(floor: Polygon, pack: ArenaPack, result: Json) -> list[float]:
    """A23: where a map without a point would have it, but on the floor that units can walk."""
    board = board_of(pack, Map(**result))
    at = default_point(board, lambda x, y: floor.contains(shapely.Point(point_in_inches(x, y))))
    return list(point_in_inches(*at))


def _sides_without_room(pack: ArenaPack, result: Json) -> list[str]:
    faults = pack_faults(pack.model_copy(update={"maps": {"new": Map(**result)}}), is_new=True)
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
        for part in _polygons(shapely.set_precision(piece, _PRECISION))
    ]


def _terrain(sketch: MapSketch, table: Polygon) -> list[Polygon]:
    marked = sketch.areas.get(SOLID, [])
    solids = [shape for shape in marked if isinstance(shape, Polygon) and shape.intersects(table)]
    walls = list(compress(sketch.walls, shapely.intersects(sketch.walls, table)))
    if left_out := len(marked) + len(sketch.walls) - len(solids) - len(walls):
        sketch.notes.append(f"Not carried over: points, and shapes off the table ({left_out:,}).")
    # With more lines than this, every tolerance is sure to fail.
    lines = list(islice(_merged_walls(walls), MOST_CORNERS + 1))
    for tolerance in _TOLERANCES:
        simplified = shapely.simplify(solids, tolerance)
        straight = shapely.simplify(lines, tolerance, preserve_topology=False)
        # Counted before the slow work too, with room for what the table's edge will cut off.
        if shapely.count_coordinates([*simplified, *straight]) > 2 * MOST_CORNERS:
            continue
        thick = [
            line.buffer(WALL_WIDTH / 2, cap_style="square", join_style="mitre", mitre_limit=2)
            for line in straight
        ]
        pieces = []
        corners = 0
        for piece in (p for shape in (*simplified, *thick) for p in _without_holes(shape & table)):
            pieces.append(piece)
            corners += len(piece.exterior.coords) - 1
            if corners > MOST_CORNERS:
                break
        else:
            if tolerance > _PRECISION:
                sketch.notes.append(f"Outlines were straightened by up to {tolerance} in, to fit.")
            return pieces
    raise FireteamError(
        f"even simplified, it has more terrain corners than the limit of {MOST_CORNERS:,}; "
        "export a part of it, or import it at a smaller scale"
    )


def _merged_walls(walls: Sequence[LineString]) -> Iterator[LineString]:
    """Some programs write each straight stretch of a wall as a line of its own."""
    for line in shapely.get_parts(shapely.line_merge(shapely.GeometryCollection(walls))):
        corners = list(line.coords)
        for start, end in pairwise([*range(0, len(corners) - 1, _LONGEST_LINE), len(corners)]):
            stretch = LineString(corners[start : end + 1])
            # A line that crosses itself would enclose holes by the thousand when thickened.
            yield from [stretch] if stretch.is_simple else map(LineString, pairwise(stretch.coords))


def _without_holes(shape: BaseGeometry) -> Iterator[Polygon]:
    """Terrain cannot have holes, so a shape is cut through each. The cuts block sight (A8)."""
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
                p
                for half in halves
                for p in _polygons(piece.intersection(half, grid_size=_PRECISION))
            ]
        else:
            yield Polygon(piece.exterior)


def _marked_spawn(sketch: MapSketch, side: str, table: Polygon) -> Polygon | None:
    marked = sketch.areas.get(side, [])
    areas = [area for shape in marked for area in _rounded(shape & table)]
    if left_out := max(len(marked), len(areas)) - bool(areas):
        sketch.notes.append(
            f"Not carried over: {side} points, or areas but the largest ({left_out:,})."
        )
    return max(areas, key=lambda area: area.area, default=None)


def _main_floor(table: Polygon, terrain: Sequence[Polygon], base: float) -> Polygon:
    """The largest floor that a base can cross. One on the edge may be outside, so counts less."""
    free = table - shapely.unary_union(terrain)
    cores = _polygons(free.buffer(-0.49 * base, join_style="mitre"))
    rim = table.exterior.buffer(base / 2)
    main = max(cores, key=lambda core: core.area / (5 if core.intersects(rim) else 1), default=None)
    floors = _polygons(main.buffer(0.49 * base, join_style="mitre") & free) if main else []
    return max(floors, key=lambda floor: floor.area, default=Polygon())


def _outside_walls(
    table: Polygon, terrain: Sequence[Polygon], used: Sequence[Polygon]
) -> list[Polygon]:
    """The ground along the table's edge, if all that is `used` is walled off from it."""
    free = _polygons(table - shapely.unary_union(terrain))
    outer = [part for part in free if part.intersects(table.exterior)]
    if any((part & area).area > _PRECISION for part in outer for area in used):
        return []
    # Grown into the walls, so that rounding leaves no crack.
    grown = (part.buffer(WALL_WIDTH / 4, join_style="mitre", mitre_limit=1) for part in outer)
    return [piece for part in grown for piece in _without_holes(part & table)]


def _spawn_at_far_end(floor: Polygon, taken: Sequence[Polygon], room: float) -> Polygon:
    """An area of about `room` square inches, at the end of the floor farthest from `taken`."""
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
