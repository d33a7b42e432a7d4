import random

from fireteam.games.arena.rules.geometry.boxes import MOST_BOXES, Box, indexes_of, lowest_bit
from fireteam.games.arena.rules.geometry.plane import HIGHEST, LOWEST


def test_the_lowest_bit_is_found_in_every_place():
    full = (1 << MOST_BOXES) - 1
    assert [lowest_bit(full >> bit << bit) for bit in range(MOST_BOXES)] == list(range(MOST_BOXES))


def test_an_index_finds_every_box_in_reach_and_few_others():
    rng = random.Random(0)
    corners = [(rng.randint(LOWEST, HIGHEST), rng.randint(LOWEST, HIGHEST)) for _ in range(150)]
    boxes = [Box(x, y, x + rng.randrange(900), y + rng.randrange(900)) for x, y in corners]
    indexes, wanted, found = indexes_of(boxes), 0, 0
    for box in boxes:
        # The query only just touches this box.
        x, y, reach = box.right + 2000, box.top - 2000, 2000
        near = {
            index.first + bit
            for index in indexes
            for bit in range(MOST_BOXES)
            if index.near(x, y, x, y, reach) >> bit & 1
        }
        exact = {
            number
            for number, other in enumerate(boxes)
            if other.left - reach <= x <= other.right + reach
            and other.top - reach <= y <= other.bottom + reach
        }
        assert exact <= near
        wanted, found = wanted + len(exact), found + len(near)
    assert len(boxes) <= wanted <= found < 1.3 * wanted
