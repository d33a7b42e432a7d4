import math
import random

import numpy as np
import pytest
import shapely

from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.geometry.tangent_search import TangentSearch
from fireteam.games.arena.rules.geometry.terrain import Terrain

RADIUS = 50
CLEARANCE = 0.1


def look(a, b, polygons=(), discs=()):
    sight = Sight(Terrain([tuple(corners) for corners in polygons]), *a, *b, RADIUS)
    for tag, disc in enumerate(discs):
        sight.add_disc(*disc, tag)
    return sight


def clearances(lines, polygons, discs):
    """How far each segment stays from every blocker, by Shapely."""
    gaps = [shapely.distance(lines, shapely.Polygon(corners)) for corners in polygons]
    gaps += [shapely.distance(lines, shapely.Point(disc)) - RADIUS for disc in discs]
    return np.min([np.full(np.shape(lines), math.inf), *gaps], axis=0)


def rim_to_rim(a, b, count=11):
    facing = math.atan2(b[1] - a[1], b[0] - a[0])
    angles = facing + np.linspace(-math.pi / 2, math.pi / 2, count)
    rim = RADIUS * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return shapely.linestrings([(start, end) for start in a + rim for end in b - rim])


def star(rng, x, y):
    """A random polygon, often concave."""
    count, size = rng.randint(4, 7), rng.choice([15, 40, 120])
    angles = [(place + rng.random() * 0.9) * math.tau / count for place in range(count)]
    reaches = [size * rng.uniform(0.3, 1) for _ in angles]
    return [
        (round(x + reach * math.cos(angle)), round(y + reach * math.sin(angle)))
        for angle, reach in zip(angles, reaches, strict=True)
    ]


def two_bases(rng):
    angle, apart = rng.uniform(0, math.tau), rng.choice([110, 200, 500, 1500]) + rng.random() * 60
    return (2000, 2000), (
        round(2000 + apart * math.cos(angle)),
        round(2000 + apart * math.sin(angle)),
    )


def clutter(rng, a, b, count):
    """Terrain that no base stands on, and discs, which may overlap a base as during a move."""
    polygons, discs = [], []
    for _ in range(count):
        share = rng.uniform(-0.1, 1.1)
        x, y = (round(p + (q - p) * share + rng.gauss(0, 60)) for p, q in zip(a, b, strict=True))
        if rng.random() < 0.3:
            discs.append((x, y))
        elif (
            shapely.Polygon(corners := star(rng, x, y)).distance(shapely.MultiPoint([a, b])) > 49.3
        ):
            polygons.append(corners)
    return polygons, discs


def random_scenes(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        a, b = two_bases(rng)
        yield a, b, *clutter(rng, a, b, rng.randint(1, 7))


@pytest.mark.parametrize("seed", range(3))
def test_sight_agrees_with_a_slow_check_on_random_scenes(seed):
    seen = 0
    for a, b, polygons, discs in random_scenes(seed, 800):
        sight = look(a, b, polygons, discs)
        if sight.is_clear():
            seen += 1
            ends = np.reshape(sight.line(), (2, 2))
            assert clearances(shapely.LineString(ends), polygons, discs) > 0
            assert math.dist(ends[0], a) <= RADIUS
            assert math.dist(ends[1], b) <= RADIUS
        else:
            blamed = [polygons[n] for n in sight.pieces()], [discs[n] for n in sight.discs()]
            assert clearances(rim_to_rim(a, b), *blamed).max() < CLEARANCE
    assert 200 < seen < 700


def test_a_line_planted_in_thick_clutter_is_always_found():
    rng = random.Random(0)
    for _ in range(400):
        a, b = two_bases(rng)
        line = rng.choice(rim_to_rim(a, b, 4))
        ends, across = np.array(line.coords), np.array([b[1] - a[1], a[0] - b[0]]) / math.dist(a, b)
        polygons, discs = clutter(rng, a, b, 6)
        for side in (1, -1, 1, -1):
            tip = ends[0] + (ends[1] - ends[0]) * rng.random() + across * side * 0.6
            spike = [
                tip,
                tip + across * side * 200,
                tip + across * side * 200 + across[::-1] * 9 + 3,
            ]
            polygons.append([(round(x), round(y)) for x, y in spike])
        bases = shapely.MultiPoint([a, b])
        polygons = [
            corners
            for corners in polygons
            if clearances(line, [corners], []) >= CLEARANCE
            and shapely.Polygon(corners).distance(bases) >= RADIUS
        ]
        discs = [disc for disc in discs if clearances(line, [], [disc]) >= CLEARANCE]
        assert look(a, b, polygons, discs).is_clear()


def test_sight_is_the_same_both_ways_and_in_any_mirror():
    mirrors = [lambda x, y: (4000 - x, y), lambda x, y: (x, 4000 - y), lambda x, y: (y, x)]
    for a, b, polygons, discs in random_scenes(9, 1000):
        expected = look(a, b, polygons, discs).is_clear()
        assert look(b, a, polygons, discs).is_clear() == expected
        for mirror in mirrors:
            mirrored = [[mirror(*corner) for corner in corners] for corners in polygons]
            sight = look(mirror(*a), mirror(*b), mirrored, [mirror(*disc) for disc in discs])
            assert sight.is_clear() == expected


def test_bases_that_touch_or_overlap_see_each_other_whatever_else_is_there():
    for b in [(600, 500), (530, 500), (500, 500)]:
        assert look((500, 500), b, discs=[(550, 500)]).is_clear()


def test_two_units_that_touch_leave_no_line_between_them():
    assert not look((100, 500), (900, 500), discs=[(500, 450), (500, 550)]).is_clear()
    assert look((100, 500), (900, 500), discs=[(500, 450), (500, 551)]).is_clear()


def test_corners_that_meet_at_a_point_do_not_leak():
    above, below = [(500, 500), (400, 0), (600, 0)], [(500, 500), (400, 999), (600, 999)]
    assert not look((100, 500), (900, 500), [above, below]).is_clear()


@pytest.mark.parametrize(("y", "is_clear"), [(10_000, False), (12_990, True)])
def test_a_pillar_of_two_thousand_corners_is_settled_by_a_few_chords(y, is_clear):
    angles = np.linspace(0, math.tau, 2000, endpoint=False)
    pillar = [
        (round(10_000 + 3000 * math.cos(t)), round(10_000 + 3000 * math.sin(t))) for t in angles
    ]
    assert look((100, y), (19_900, y), [pillar]).is_clear() == is_clear


def test_five_hundred_specks_in_the_way_block_sight():
    rng = random.Random(1)
    spots = [(500 + 35 * n, 940 + rng.randrange(120)) for n in range(500)]
    specks = [[(x, y), (x + 4, y), (x + 4, y + 4), (x, y + 4)] for x, y in spots]
    assert not look((100, 1000), (19_900, 1000), specks).is_clear()


def test_the_quick_tests_agree_with_the_search_where_lines_only_just_graze():
    """On a coarse grid, edges often run exactly along a tangent or touch a base."""
    rng, answers = random.Random(0), []

    def point():
        return 50 * rng.randrange(12), 50 * rng.randrange(6)

    while len(answers) < 2000:
        a, b, disc = point(), point(), point()
        terrain = Terrain([tuple(point() for _ in range(3)) for _ in range(rng.randint(1, 2))])
        if not any(terrain.piece_under(*base, RADIUS) for base in (a, b)):
            sight, search = Sight(terrain, *a, *b, RADIUS), TangentSearch(terrain, *a, *b, RADIUS)
            sight.add_disc(*disc, 0)
            search.add_disc(*disc, 0)
            answers.append(sight.is_clear())
            assert answers[-1] == search.run()
    assert 200 < sum(answers) < 1950
