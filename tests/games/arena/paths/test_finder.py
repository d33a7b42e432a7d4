import csv
import heapq
import math
import random

import numpy as np
import pytest
import shapely
from librt.vecs import vec

import fireteam
from fireteam.games.arena.paths.finder import route, shortest_path
from fireteam.games.arena.paths.obstacles import Obstacles
from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners
from fireteam.games.arena.previews.moves import route_preview
from fireteam.games.arena.rules.geometry.plane import path_length
from fireteam.games.arena.rules.movement import path_refusal
from tests.games.arena.support import WALL, box, pack_with, table
from tests.support import ROOT

BENCHMARK = ROOT.parent / "shared" / "data" / "movingai"
CELL = 100
# A move so long that the rules judge a whole route by its obstacles.
FAR_WALKERS = pack_with(classes={"heavy": {"move": 50}})


def walked(terrain, start, goal, **others):
    """The length in inches of the Heavy's route, which the rules must accept; None if none."""
    units = {"blu_scout": (35.5, 23.5), **others}
    state = table(terrain, pack=FAR_WALKERS, red_heavy=start, **units).position
    unit = state.unit("red-heavy")
    end = round(goal[0] * 100), round(goal[1] * 100)
    path = route(state, unit, *end)
    if path is None:
        return None
    assert path[-1] == end
    assert path_refusal(state, unit, path, False) is None
    return path_length(unit.x, unit.y, path) / 100


def is_near_shortest(length, true):
    return true - 1e-9 <= length <= true * 1.005


class PointObstacles(Obstacles):
    """A mover of radius 0, which no pack can have."""

    def __init__(self, free):
        self.free = free
        shapely.prepare(free)
        pieces = shapely.get_parts(free.envelope.buffer(CELL).difference(free))
        circles = []
        for piece in pieces:
            for ring in (piece.exterior, *piece.interiors):
                corners = [(int(x), int(y)) for x, y in ring.coords[:-1]]
                for index, at in enumerate(corners):
                    around = [corners[index - 1], at, corners[(index + 1) % len(corners)]]
                    # Each corner alone is a triangle, in which it is convex.
                    if piece.contains(shapely.Point(at).buffer(1) & shapely.Polygon(around)):
                        circles += [c for c in convex_corners(around, 0) if (c.x, c.y) == at]
        super().__init__(0, vec[ObstacleCircle](circles))

    def is_clear(self, ax, ay, bx, by):
        if (ax, ay) == (bx, by):
            return self.free.covers(shapely.Point(ax, ay))
        return self.free.covers(shapely.LineString([(ax, ay), (bx, by)]))


@pytest.mark.skipif(not BENCHMARK.is_dir(), reason=f"the Moving AI data is not in {BENCHMARK}")
def test_a_point_takes_the_160_published_lengths():
    rows = (BENCHMARK / "arena.map").read_text().splitlines()[4:]
    cells = [
        shapely.box(x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell == "."
    ]
    obstacles = PointObstacles(shapely.union_all(cells).simplify(0))
    cases = list(csv.DictReader((BENCHMARK / "arena_anyangle.csv").read_text().splitlines()))
    assert len(cases) == 160
    for case in cases:
        sx, sy, gx, gy = (int(case[key]) * CELL for key in ("sx", "sy", "gx", "gy"))
        length = path_length(sx, sy, shortest_path(obstacles, (sx, sy), (gx, gy))) / CELL
        assert length == pytest.approx(float(case["length"]), abs=1e-4), case


@pytest.mark.parametrize("away", [1, 1.2, 2, 5])
def test_the_way_round_an_enemy_is_two_tangents_and_an_arc(away):
    true = 2 * math.sqrt(away**2 - 1) + math.pi - 2 * math.acos(1 / away)
    assert is_near_shortest(walked([], (10 - away, 9), (10 + away, 9), blu_scout=(10, 9)), true)


@pytest.mark.parametrize("run", [1, 3, 8])
def test_the_way_round_a_corner_is_two_runs_and_a_quarter_circle(run):
    length = walked([box(10, 0, 30, 10)], (9.5, 10 - run), (10 + run, 10.5))
    assert is_near_shortest(length, 2 * run + math.pi / 4)


def test_a_door_exactly_as_wide_as_a_base_is_taken():
    walls = [box(10, 0, 12, 10), box(10, 11, 12, 24)]
    assert is_near_shortest(walked(walls, (9.5, 6), (12.5, 15)), 4 + 2 + 4 + math.pi / 2)


def test_a_door_a_hundredth_too_narrow_is_not():
    assert walked([box(10, 0, 12, 10), box(10, 10.99, 12, 24)], (9, 6), (13, 15)) is None


def test_a_gap_that_only_rounding_would_open_is_passed_over_for_a_real_one():
    tips = [[[8, 2], [12, 2], [10, 10]], [[10.7, 10.71], [13, 24], [9, 24]]]
    assert walked(tips, (8, 12), (13, 9)) > 20


def test_an_enemy_closes_a_door_and_an_ally_does_not():
    walls = [box(10, 0, 11, 10), box(10, 12, 11, 24)]
    assert walked(walls, (8, 11), (13, 11), blu_scout=(10.5, 11)) is None
    assert walked(walls, (8, 11), (13, 11), red_scout=(10.5, 11)) == 5


@pytest.mark.parametrize("goal", [(5, 5), (15, 5), (0.2, 5), (35, 23.5), (500, 5)])
def test_there_is_no_route_to_the_start_or_to_where_no_base_fits(goal):
    assert walked([box(10, 0, 20, 10)], (5, 5), goal) is None


def test_a_route_with_many_bends_keeps_to_64_corners():
    teeth = [box(2 + 1.5 * n, n % 2 * 1.2, 2.2 + 1.5 * n, 1.4 + n % 2 * 1.2) for n in range(16)]
    assert walked([*teeth, box(0, 2.6, 36, 3)], (1, 1), (27, 1)) > 30


def move_to(state, unit, x, y):
    """The move that the table offers for pointing there, or None if it does not arrive."""
    preview = route_preview(state, unit, [(x, y)], False)
    return None if preview["falls_short"] else state.parse(preview["step"].split())


def test_a_soldier_walks_where_he_can_and_jumps_where_he_must():
    game = table([WALL], red_soldier=(9, 9), blu_scout=(30, 20))
    state, soldier = game.position, game.position.unit("red-soldier")
    assert not move_to(state, soldier, 1100, 1100).jump
    assert str(move_to(state, soldier, 1200, 800)) == "jump red-soldier 12,8"
    assert move_to(state, soldier, 1400, 800) is None
    soldier.health = 2
    assert move_to(state, soldier, 1200, 800) is None


def test_a_jump_goes_round_an_enemy_and_a_run_through_it():
    game = table([WALL], red_soldier=(9, 5), red_scout=(9, 3.9), blu_pyro=(11.5, 5))
    state = game.position
    assert len(route(state, state.unit("red-scout"), 1400, 610)) == 1
    game.play(move_to(state, state.unit("red-soldier"), 1250, 560))
    assert len(game.steps[0].path) > 1


def slow_length(obstacles, start, goal):
    """Dijkstra over every vertex of the obstacles, drawn a hair small."""
    free = shapely.box(0.5, 0.5, 35.5, 23.5).difference(shapely.union_all(obstacles))
    points = np.array([start, goal, *shapely.get_coordinates(free)])
    roomy = free.buffer(1e-7)
    shapely.prepare(roomy)
    best = np.full(len(points), np.inf)
    queue = [(0.0, 0.0, 0)]
    while queue:
        _, length, index = heapq.heappop(queue)
        if index == 1:
            return length
        if length > best[index]:
            continue
        further = length + np.hypot(*(points - points[index]).T)
        gains = np.flatnonzero(further < best - 1e-9)
        lines = shapely.linestrings([[points[index], points[other]] for other in gains])
        for other in gains[shapely.covers(roomy, lines) | (gains == index)]:
            best[other] = further[other]
            estimate = further[other] + math.dist(points[other], goal)
            heapq.heappush(queue, (estimate, further[other], other))
    return None


def random_scene(rng):
    """Overlapping triangles and enemies, between a start on the left and a goal on the right."""

    def point(x, y, spread):
        return [
            round(x + rng.uniform(-spread, spread), 2),
            round(y + rng.uniform(-spread, spread), 2),
        ]

    centres = [point(12, 9, 4) for _ in range(4)]
    terrain = [[point(*centre, 2.5) for _ in range(3)] for centre in centres]
    return terrain, point(3.5, 9, 1), point(20.5, 9, 1), [point(12, 9, 5) for _ in range(3)]


@pytest.mark.parametrize("seed", range(25))
def test_routes_are_within_half_a_percent_of_a_slow_search(seed):
    terrain, start, goal, spots = random_scene(random.Random(seed))
    obstacles = [shapely.Polygon(corners).buffer(0.5, quad_segs=12) for corners in terrain]
    enemies = {}
    for name, at in zip(["blu_pyro", "blu_heavy", "blu_sniper"], spots, strict=True):
        if all(obstacle.distance(shapely.Point(at)) > 0.01 for obstacle in obstacles):
            enemies[name] = at
            obstacles.append(shapely.Point(at).buffer(1, quad_segs=12))
    true = slow_length(obstacles, start, goal)
    assert true - 1e-6 <= walked(terrain, start, goal, **enemies) <= true * 1.005


def test_a_route_is_found_through_660_pillars():
    pillars = [
        [[x, y], [x + 1.5, y], [x, y + 1.5]] for x in range(4, 103, 3) for y in range(3, 63, 3)
    ]
    position = {"units": {"red-heavy": [1, 2], "blu-heavy": [108, 64]}}
    board = {"size": [110, 66], "terrain": pillars}
    state = fireteam.new_game("arena", "standard", map=board, position=position).position
    unit = state.unit("red-heavy")
    assert len(pillars) == 660
    path = route(state, unit, 3000, 2000)
    assert path_length(unit.x, unit.y, path) < 1.15 * math.dist((100, 200), (3000, 2000))
