import random

import shapely

from fireteam.games.arena.rules.geometry.plane import HIGHEST, LOWEST
from fireteam.games.arena.rules.geometry.terrain import Terrain

HOOK = ((0, 0), (900, 0), (900, 900), (600, 900), (600, 300), (0, 300))


def test_a_disc_may_touch_a_slanted_edge_but_not_cut_it():
    ramp = Terrain([((0, 0), (400, 300), (400, 0))])
    assert ramp.edge_in_the_way(-30, 40, 370, 340, 50) is None
    assert ramp.edge_in_the_way(-30, 40, 370, 339, 50) is not None


def test_the_hollow_of_a_concave_piece_is_not_terrain():
    hook = Terrain([HOOK])
    assert hook.piece_under(550, 350, 50) is None
    assert hook.piece_under(551, 350, 50) is not None
    assert hook.piece_under(750, 500, 50) is not None


def test_an_area_holds_a_disc_only_wholly():
    hook = Terrain([HOOK])
    assert hook.contains_disc(50, 50, 50)
    assert not hook.contains_disc(620, 280, 50)
    assert not hook.contains_disc(300, 600, 50)


def test_the_largest_coordinates_do_not_overflow():
    half = Terrain([((LOWEST, LOWEST), (HIGHEST, HIGHEST), (HIGHEST, LOWEST))])
    assert half.edge_in_the_way(200, 19_800, 19_500, 19_800, 200) is None
    assert half.edge_in_the_way(200, 19_800, 19_518, 19_800, 200) is not None


def test_sweeps_and_overlaps_agree_with_shapely():
    rng = random.Random(0)

    def near(x, y, reach):
        return x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)

    centres = [near(2000, 2000, 1900) for _ in range(40)]
    polygons = [tuple(near(*centre, 300) for _ in range(3)) for centre in centres]
    terrain = Terrain(polygons)
    solid = shapely.GeometryCollection([shapely.Polygon(corners) for corners in polygons])
    for _ in range(2000):
        a = near(2000, 2000, 2000)
        b = near(*a, 600)
        is_on = solid.distance(shapely.Point(a)) < 50
        assert (terrain.piece_under(*a, 50) is not None) == is_on
        if not is_on:
            cuts = solid.distance(shapely.LineString([a, b])) < 50
            assert (terrain.edge_in_the_way(*a, *b, 50) is not None) == cuts
