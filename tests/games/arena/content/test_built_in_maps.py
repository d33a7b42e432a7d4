"""The maps of the packs with a point favour neither side, nor a Sniper who starts."""

from itertools import product

import pytest
import shapely
from shapely import Polygon

from fireteam.files.packs import load_pack
from fireteam.games.arena.ruleset import RULESET

PACKS = [load_pack(RULESET, name).values for name in ("classic", "nine-classes")]
MAPS = [pytest.param(pack, table, id=name) for pack in PACKS for name, table in pack.maps.items()]
STRIDE = 0.25


@pytest.mark.parametrize(("pack", "table"), MAPS)
def test_half_a_turn_of_the_table_swaps_the_sides(pack, table):
    def turned(points):
        return {(table.size[0] - x, table.size[1] - y) for x, y in points}

    def corners(points):
        return frozenset(map(tuple, points))

    assert {corners(turned(piece)) for piece in table.terrain} == set(map(corners, table.terrain))
    assert turned(table.spawns.red) == corners(table.spawns.blu)
    for places in ([table.point.at], table.health_packs):
        assert turned(places) == corners(places)


@pytest.mark.parametrize(("pack", "table"), MAPS)
def test_a_sniper_sees_none_of_the_enemy_spawn_area_after_one_move(pack, table):
    def outline(area):
        return shapely.get_coordinates(area.simplify(0.02).segmentize(0.4)).tolist()

    radius, terrain = pack.base / 2, shapely.union_all(list(map(Polygon, table.terrain)))
    ground = shapely.box(0, 0, *table.size).buffer(-radius).difference(terrain.buffer(radius))
    reached = Polygon(table.spawns.red).buffer(-radius)
    for _ in range(round(pack.classes["sniper"].move / STRIDE)):
        reached = reached.buffer(STRIDE, quad_segs=4).intersection(ground).simplify(0.01)
    deployed = Polygon(table.spawns.blu).buffer(-radius)
    ends = product(outline(reached.buffer(radius)), outline(deployed.buffer(radius)))
    shapely.prepare(terrain)
    assert terrain.intersects(shapely.linestrings(list(ends))).all()
