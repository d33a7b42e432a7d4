import random
from itertools import product

import pytest
from shapely import LineString, Point, box

from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.squares import (
    column_of,
    row_of,
    square_at,
    square_name,
    square_named,
)
from tests.games.strike_teams.support import (
    choices,
    refusal,
    scene,
)

SIZE = 5
SQUARES = [square_at(x, y) for x, y in product(range(SIZE), repeat=2)]


def random_walls(rng):
    edges = [(square_at(x, y), square_at(x + 1, y)) for x in range(SIZE - 1) for y in range(SIZE)]
    edges += [(square_at(x, y), square_at(x, y + 1)) for x in range(SIZE) for y in range(SIZE - 1)]
    return rng.sample(edges, 9)


def board(walls, corners_block=False):
    return Board(SIZE, SIZE, [], walls, {}, [0], [], [], corners_block)


def middle(square):
    return 2 * column_of(square) + 1, 2 * row_of(square) + 1


def slow_line(walls, origin, target, corners_block):
    """The same question put to plane geometry, in half squares so that all is whole."""
    (ax, ay), (bx, by) = middle(origin), middle(target)
    line = LineString([(ax, ay), (bx, by)])
    sides = {}
    for first, second in walls:
        (x1, y1), (x2, y2) = middle(first), middle(second)
        x, y = (x1 + x2) // 2, (y1 + y2) // 2
        ends = [(x, y - 1), (x, y + 1)] if y1 == y2 else [(x - 1, y), (x + 1, y)]
        if line.crosses(LineString(ends)):
            return None
        for corner, far in (ends, ends[::-1]):
            if line.intersects(Point(corner)):
                left = (bx - ax) * (far[1] - ay) > (by - ay) * (far[0] - ax)
                sides.setdefault(corner, set()).add(left)
    if any(corners_block or len(met) == 2 for met in sides.values()):
        return None
    cells = {at: box(*(n + d for d in (-1, 1) for n in middle(at))) for at in SQUARES}
    return {at for at, cell in cells.items() if line.crosses(cell)} - {origin, target}


@pytest.mark.parametrize("corners_block", [False, True])
def test_lines_agree_with_plane_geometry_and_are_the_same_both_ways(corners_block):
    rng = random.Random(1)
    for _ in range(50):
        walls = random_walls(rng)
        plan = board(walls, corners_block)
        for origin, target in (rng.sample(SQUARES, 2) for _ in range(30)):
            line, back = plan.line(origin, target), plan.line(target, origin)
            assert (None if line is None else set(line)) == slow_line(
                walls, origin, target, corners_block
            )
            assert back == (None if line is None else line[::-1])


def test_a_house_rule_stops_a_step_round_the_end_of_a_wall():
    start = {"walls": ["a1-b1"]}
    assert "move cap b2" in choices(scene("", "activate cap", **start))
    strict = scene("", "activate cap", options={"wall_corners_block": True}, **start)
    assert refusal(strict, "move cap b2") == "S11: a wall stands between a1 and b2"


def test_columns_after_z_have_two_letters():
    assert [square_name(square_at(x, 63)) for x in (25, 26, 63)] == ["z64", "aa64", "bl64"]
    assert square_named("aa1") == square_at(26, 0)


def test_the_rows_of_the_widest_map_do_not_join_up():
    rows = ["G" + "." * 63] * 64
    game = scene("cap bl1, iron-man bl64", "activate cap", rows=rows)
    assert refusal(game, "move cap a2").startswith("S12: a2 is not adjacent")
    assert choices(game) == ["move cap bk1", "move cap bl2", "move cap bk2", "end"]
