"""Points along the gaps that a base fits through, but that are too narrow for a grid to find."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners
from fireteam.games.arena.paths.vectors import norm, round_half_up
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import Point

MOST_POINTS: Final = 600
_MOST_GAPS: Final = 2000

# Its width, a corner's x and y, and the way across it from that corner.
_Gap = tuple[float, float, float, float, float]


def passage_points(board: Board, spacing: i64) -> list[Point]:
    """Where a base can stand in and beside each gap with less than `spacing` to spare."""
    gaps: list[_Gap] = []
    for piece in board.terrain.pieces:
        for corner in convex_corners(list(piece.corners), board.radius):
            gaps += _gaps_at(board, corner, 2 * board.radius + spacing)
    points: dict[Point, bool] = {}
    for width, x, y, dx, dy in sorted(gaps)[:_MOST_GAPS]:
        middle = round_half_up(x + 0.5 * dx), round_half_up(y + 0.5 * dy)
        if len(points) < MOST_POINTS and _is_free(board, middle, board.radius):
            points[middle] = True
            for sign in -1.0, 1.0:
                for point in _way_out(
                    board, middle, sign * dy / width, -sign * dx / width, spacing
                ):
                    points[point] = True
    return list(points)


def _gaps_at(board: Board, corner: ObstacleCircle, widest: i64) -> list[_Gap]:
    """From the corner to each side of the table and each edge of terrain that is near enough."""
    x, y = corner.x, corner.y
    across = [(-x, 0.0), (0.0, -y), (float(board.width) - x, 0.0), (0.0, float(board.height) - y)]
    for edge in board.terrain.edges_near(i64(x), i64(y), i64(x), i64(y), widest):
        run_x, run_y = float(edge.bx - edge.ax), float(edge.by - edge.ay)
        dx, dy = float(edge.ax) - x, float(edge.ay) - y
        share = -(dx * run_x + dy * run_y) / (run_x * run_x + run_y * run_y)
        share = min(max(share, 0.0), 1.0)
        across.append((dx + share * run_x, dy + share * run_y))
    return [
        (norm(dx, dy), x, y, dx, dy)
        for dx, dy in across
        if 2.0 * corner.radius <= norm(dx, dy) < float(widest)
        and corner.is_open_towards(dx / norm(dx, dy), dy / norm(dx, dy))
    ]


def _way_out(board: Board, start: Point, dx: float, dy: float, spacing: i64) -> list[Point]:
    """Points in that direction, until the ground is open or the way is blocked.

    The first is one radius on, which is where a tight passage can turn a corner.
    """
    points, away = [start], float(board.radius)
    while not _is_free(board, points[-1], board.radius + spacing // 2):
        x, y = round_half_up(start[0] + dx * away), round_half_up(start[1] + dy * away)
        last_x, last_y = points[-1]
        in_the_way = board.terrain.edge_in_the_way(last_x, last_y, x, y, board.radius)
        if in_the_way is not None or not board.is_on_table(x, y):
            break
        points.append((x, y))
        away += float(spacing)
    return points[1:]


def _is_free(board: Board, point: Point, radius: i64) -> bool:
    x, y = point
    return board.is_on_table(x, y) and board.terrain.piece_under(x, y, radius) is None
