"""Warnings about maps that can be played on, but probably not as their author meant."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import shapely
from shapely import Point, Polygon

from fireteam.engine.errors import Fault
from fireteam.games.arena.content.checks import deployment_faults
from fireteam.games.arena.content.game_config import config_of, deployment_board
from fireteam.games.arena.content.models import ArenaPack
from fireteam.games.arena.paths.areas.ground import SHRINKAGE, buffered, open_ground, polygons_in
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.config import SIDES, GameConfig
from fireteam.games.arena.rules.geometry.plane import Path, orientation
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.lengths import point_text
from fireteam.games.arena.tactics.deployment import spawn_points

MOST_VIEWPOINTS = 120
"""Places round the edge of a spawn area from which sight is tried."""
MOST_MARKS = 20


def warnings(values: ArenaPack) -> list[Fault]:
    found: list[Fault] = []
    for name, table in values.maps.items():
        config, key = config_of(values, table, values.options), f"maps.{name}"
        near_spawns = deployment_board(values, table)
        crowded = deployment_faults(values, near_spawns, f"{key}.spawns", [0, 1])
        found += [replace(fault, warning=True) for fault in crowded]
        found += _cramped_spawns(config, key, values.team_sizes())
        found += _sight_between_spawns(config.board, near_spawns, key)
        if len(polygons_in(open_ground(_without_islands(config.board)))) > 1:
            found += _ground_cut_off(config, key)
        if config.board.has_objectives():
            found += _misplaced_objectives(config.board, key)
    return found


def _warning(key: str, message: str, marks: list[str]) -> Fault:
    return Fault(key, message, warning=True, highlight=tuple(marks[:MOST_MARKS]))


def _cramped_spawns(config: GameConfig, key: str, team_sizes: list[int]) -> Iterator[Fault]:
    for side, name in enumerate(SIDES):
        units, room = team_sizes[side], spawn_points(config.board, side)
        # A base placed between two of these points blocks both.
        if len(room) < 2 * units - 1:
            message = (
                f"it is small: it holds about {len(room)} bases, so {units} placed carelessly "
                "may leave no room for the last; enlarge it or clear it of terrain"
            )
            yield _warning(f"{key}.spawns.{name}", message, [point_text(*at) for at in room])


def _sight_between_spawns(board: Board, near_spawns: Board, key: str) -> Iterator[Fault]:
    for red, blu in product(_viewpoints(near_spawns, 0), _viewpoints(near_spawns, 1)):
        if Sight(board.terrain, *red, *blu, board.radius).is_clear():
            ends = [point_text(*red), point_text(*blu)]
            message = (
                f"a unit deployed at {ends[0]} sees one at {ends[1]}, so the first player may "
                "shoot before anyone has moved; put terrain between the spawn areas"
            )
            yield _warning(f"{key}.spawns", message, ends)
            return


def _viewpoints(board: Board, side: int) -> list[tuple[int, int]]:
    """Overlapping bases all round the area's edge, so any line out of it crosses one of them."""
    spawn = shapely.make_valid(Polygon(board.spawns[side].pieces[0].corners))
    outside = shapely.box(*spawn.bounds).buffer(1).difference(spawn)
    area = spawn.difference(buffered([outside], float(board.radius) - SHRINKAGE, 16))
    rings = [part.exterior for part in polygons_in(area.intersection(open_ground(board)))]
    spacing = max(float(board.radius), sum(ring.length for ring in rings) / MOST_VIEWPOINTS)
    corners = [xy for ring in rings for xy in ring.simplify(spacing / 4).segmentize(spacing).coords]
    points = list(dict.fromkeys((round(x), round(y)) for x, y in corners))
    points = points[:: len(points) // (2 * MOST_VIEWPOINTS) + 1]
    return [point for point in points if not board.is_on_terrain(*point)]


def _without_islands(board: Board) -> Board:
    """Without each convex piece that a base can walk all round, which cannot cut any ground off."""
    pieces, gap = board.terrain.pieces, 2 * board.radius + 1
    bounds = np.array([(p.box.left, p.box.top, p.box.right, p.box.bottom) for p in pieces])
    boxes = shapely.box(*bounds.reshape(-1, 4).T)
    near = shapely.STRtree(boxes).query(boxes, predicate="dwithin", distance=gap)[0]
    inland = shapely.box(0, 0, board.width, board.height).buffer(-gap)
    is_island = shapely.within(boxes, inland) & (np.bincount(near, minlength=len(pieces)) == 1)
    kept = [p.corners for p in pieces if not (is_island[p.number] and _is_convex(p.corners))]
    return Board(board.width, board.height, board.radius, kept, [])


def _is_convex(corners: Path) -> bool:
    bends = [
        orientation(*corners[n - 2], *corners[n - 1], *corners[n]) for n in range(len(corners))
    ]
    return min(bends) > 0 or max(bends) < 0


def _ground_cut_off(config: GameConfig, key: str) -> Iterator[Fault]:
    board = config.board
    parts = polygons_in(open_ground(board))
    homes = [[Point(at) for at in spawn_points(board, side)] for side in range(2)]
    red, blu = ([part for part in parts if any(map(part.intersects, home))] for home in homes)
    walked = red + [part for part in blu if part not in red]
    if len(walked) > 1:
        message = (
            "terrain separates the places where units deploy, so some can never walk to the enemy; "
            "open a gap at least as wide as a base"
        )
        yield _warning(f"{key}.terrain", message, _marks(walked))
    cut_off = [part for part in parts if part not in walked]
    ways = [way for entry in config.roster for way in entry.kind.moves]
    jumps = [way.distance for way in ways if way.crosses_terrain]
    pockets = _within_jumps(walked, cut_off, max(jumps)) if jumps else []
    if pockets:
        message = (
            f"{_places(pockets)} can be entered only over terrain, so a jumper could hide there "
            "for ever; open a way in, or fill it with terrain"
        )
        yield _warning(f"{key}.terrain", message, _marks(pockets))
    if wasted := [part for part in cut_off if part not in pockets]:
        message = f"no unit can reach {_places(wasted)}; open a way in, or fill it with terrain"
        yield _warning(f"{key}.terrain", message, _marks(wasted))


def _misplaced_objectives(board: Board, key: str) -> Iterator[Fault]:
    """A23, A33: a point or health pack that no walk leads to, or a point at a spawn area."""
    homes = [[Point(at) for at in spawn_points(board, side)] for side in range(2)]
    parts = polygons_in(open_ground(board))
    walked = [part for part in parts if any(map(part.intersects, homes[0] + homes[1]))]
    circles = {f"health_packs.{number}": pack for number, pack in enumerate(board.health_packs)}
    for name, circle in (circles | ({"point": board.point} if board.point else {})).items():
        centre, touching = Point(circle.x, circle.y), float(circle.radius + board.radius)
        where = point_text(circle.x, circle.y)
        if not any(part.distance(centre) <= touching for part in walked):
            message = f"no unit can walk to {where}; put it on open ground"
            yield _warning(f"{key}.{name}", message, [where])
        elif name == "point":
            for side, home in zip(SIDES, homes, strict=True):
                if any(centre.distance(at) <= touching for at in home):
                    message = f"{side.upper()} can deploy on the point at {where}; move them apart"
                    yield _warning(f"{key}.point", message, [where])


def _within_jumps(walked: list[Polygon], cut_off: list[Polygon], jump: int) -> list[Polygon]:
    """The parts that a series of moves over terrain can reach, each at most `jump` long."""
    tree = shapely.STRtree(cut_off)
    reached: set[int] = set()
    latest = walked
    while latest:
        near = set(tree.query(latest, predicate="dwithin", distance=jump)[1].tolist()) - reached
        reached |= near
        latest = [cut_off[index] for index in near]
    return [cut_off[index] for index in sorted(reached)]


def _marks(parts: list[Polygon]) -> list[str]:
    points = [part.representative_point() for part in parts]
    return [point_text(round(point.x), round(point.y)) for point in points]


def _places(parts: list[Polygon]) -> str:
    more = f" (and {len(parts) - 1} more like it)" if len(parts) > 1 else ""
    return f"the ground at {_marks(parts)[0]}{more}"
