import math
import random

from fireteam.games.arena.rules.geometry.legs import Leg


def points(leg):
    return [leg.point(number) for number in range(leg.last + 1)]


def test_a_leg_has_its_start_every_tenth_and_its_end():
    assert points(Leg((0, 0), (25, 0))) == [(0, 0), (10, 0), (20, 0), (25, 0)]
    assert points(Leg((30, 40), (18, 24))) == [(30, 40), (24, 32), (18, 24)]
    assert points(Leg((7, 7), (7, 7))) == [(7, 7)]


def test_each_coordinate_is_rounded_to_the_nearest_hundredth():
    assert Leg((500, 500), (400, 600)).point(3) == (479, 521)


def test_skipping_far_points_never_skips_a_near_one():
    rng = random.Random(0)
    for _ in range(1000):
        start, end, centre = ((rng.randrange(500), rng.randrange(500)) for _ in range(3))
        leg, reach = Leg(start, end), rng.randrange(300)
        first, last = leg.points_near(*centre, reach)
        for number, point in enumerate(points(leg)):
            assert first <= number <= last or math.dist(point, centre) > reach
