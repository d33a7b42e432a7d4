import itertools
import math
import random

import pytest
import shapely

from fireteam.games.arena.paths.areas.ground import buffered
from fireteam.games.arena.paths.areas.reach import reachable
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.rules.placement import can_stand
from tests.games.arena.support import WALL, box, pack_with, table

SLIT = [[[10, 0], [11, 0], [10.5, 8]], [[10, 24], [11, 24], [10.5, 8.9]]]


def area_of(state, unit, jump):
    return shapely.MultiPolygon([(rings[0], rings[1:]) for rings in reachable(state, unit, jump)])


@pytest.mark.parametrize("terrain", [[], [WALL], SLIT])
@pytest.mark.parametrize(
    ("name", "jump"), [("pyro", False), ("soldier", False), ("soldier", True), ("scout", False)]
)
def test_the_shaded_area_is_where_a_route_can_end(terrain, name, jump):
    game = table(terrain, red_heavy=(8, 6), blu_sniper=(7.5, 9.5), **{f"red_{name}": (9, 8.5)})
    state, unit = game.position, game.position.unit(f"red-{name}")
    area, longest, rng = area_of(state, unit, jump), unit.kind.longest_move, random.Random(1)
    inside = 0
    for _ in range(150):
        x, y = unit.x + rng.randint(-longest, longest), unit.y + rng.randint(-longest, longest)
        point = shapely.Point(x / 100, y / 100)
        if area.boundary.distance(point) > 0.05:
            path = route(state, unit, x, y, jump, longest) if can_stand(state, unit, x, y) else None
            assert area.contains(point) == (path is not None), (x, y)
            inside += path is not None
    assert inside > 20


def test_a_unit_that_is_hemmed_in_can_reach_nothing_to_speak_of():
    cell = [[[1, 0], [2, 0], [2, 2], [0, 2], [0, 1], [1, 1]]]
    state = table(cell, red_heavy=(0.5, 0.5), blu_scout=(20, 20)).position
    assert area_of(state, state.unit("red-heavy"), False).area < 0.001


def test_a_jagged_outline_is_buffered_in_parts_to_the_same_shape():
    turns = [(math.tau * n / 400, 800 if n % 2 else 600) for n in range(400)]
    star = shapely.Polygon([(away * math.cos(turn), away * math.sin(turn)) for turn, away in turns])
    whole = star.buffer(50, quad_segs=16)
    assert buffered([star], 50, 16).symmetric_difference(whole).area < whole.area / 10_000


def test_the_ground_behind_posts_and_inside_a_pen_is_shaded_only_where_a_route_reaches():
    posts = [box(x, y, x + 0.3, y + 0.3) for x in (11, 13, 15) for y in (7, 9, 11, 13)]
    pen = [box(5, 8, 7.5, 8.1), box(5, 12, 7.5, 12.1), box(7.4, 8, 7.5, 12), box(5, 8, 5.1, 10.5)]
    pack = pack_with(classes={"heavy": {"move": 8}})
    state = table(posts + pen, pack=pack, red_heavy=(9, 10), blu_sniper=(12.1, 9.2)).position
    unit = state.unit("red-heavy")
    area, answers = area_of(state, unit, False), set()
    for x, y in itertools.product(range(400, 1750, 45), range(650, 1400, 45)):
        point = shapely.Point(x / 100, y / 100)
        if area.boundary.distance(point) > 0.05 and can_stand(state, unit, x, y):
            is_reached = route(state, unit, x, y, False, 800) is not None
            assert area.contains(point) == is_reached, (x, y)
            answers.add((is_reached, 510 < x < 740 and 810 < y < 1200))
    assert len(answers) == 4
