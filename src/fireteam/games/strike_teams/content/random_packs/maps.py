"""Random maps of rooms, on which every floor square can be walked to."""

from random import Random

from fireteam.engine.events import Json
from fireteam.games.strike_teams.content.maps import CONTROL, FLOOR, GREEN, SOLID, WHITE
from fireteam.games.strike_teams.rules.squares import square_at, square_name

Place = tuple[int, int]
Wall = tuple[Place, Place]

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def random_map(rng: Random, counts: dict[str, int], cover: str) -> Json:
    """`counts` has the squares of each symbol. More objects are drawn from the `cover` symbols."""
    while True:
        width, height = rng.randint(9, 15), rng.randint(7, 11)
        grid = _floor_plan(rng, width, height)
        walls = _walls(rng, grid, width, height)
        floor = [place for place, symbol in grid.items() if symbol == FLOOR]
        if len(floor) >= 3 * sum(counts.values()) + 20 and _is_connected(floor, walls):
            break
    _furnish(rng, grid, floor, counts, cover)
    return {
        "rows": ["".join(_written(grid[x, y]) for x in range(width)) for y in range(height)],
        "walls": ["-".join(square_name(square_at(*place)) for place in wall) for wall in walls],
    }


def with_squares_moved(rng: Random, layout: Json, moves: int) -> Json:
    """The map with so many of its points or objects each moved to a floor square nearby."""
    rows = [list(row) for row in layout["rows"]]
    places = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    for _ in range(moves):
        x, y = rng.choice([(x, y) for x, y in places if rows[y][x] not in (FLOOR, SOLID)])
        free = [at for at in places if rows[at[1]][at[0]] == FLOOR and apart(at, (x, y)) <= 2]
        if free:
            to_x, to_y = rng.choice(free)
            rows[to_y][to_x], rows[y][x] = rows[y][x], FLOOR
    return {**layout, "rows": ["".join(row) for row in rows]}


def _written(symbol: str) -> str:
    return symbol.upper() if symbol in (GREEN, WHITE, CONTROL) else symbol


def apart(first: Place, second: Place) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def _floor_plan(rng: Random, width: int, height: int) -> dict[Place, str]:
    """A rectangle, with solid blocks in some corners and perhaps in the middle."""
    grid = {(x, y): FLOOR for y in range(height) for x in range(width)}
    for corner in range(6):
        if rng.random() < 0.4:
            across, down = rng.randint(1, 4), rng.randint(1, 3)
            left, top = corner % 2 * (width - across), corner // 2 * (height - down)
            if corner >= 4:
                left, top = rng.randint(2, width - across - 2), rng.randint(2, height - down - 2)
            for y in range(top, top + down):
                grid.update({(x, y): SOLID for x in range(left, left + across)})
    return grid


def _walls(rng: Random, grid: dict[Place, str], width: int, height: int) -> list[Wall]:
    walls: dict[Wall, None] = {}
    for _ in range(rng.randint(2, 9)):
        x, y = rng.randrange(width), rng.randrange(height)
        across, down = rng.choice(_SIDES[:2])
        for step in range(rng.choice([1, 1, 2, 2, 3, 4])):
            first = (x + step * down, y + step * across)
            second = (first[0] + across, first[1] + down)
            if grid.get(first) == grid.get(second) == FLOOR:
                walls[first, second] = None
    return list(walls)


def _is_connected(floor: list[Place], walls: list[Wall]) -> bool:
    unseen, closed = set(floor[1:]), set(walls)
    queue = floor[:1]
    for place in queue:
        for across, down in _SIDES:
            near = (place[0] + across, place[1] + down)
            if near in unseen and (min(place, near), max(place, near)) not in closed:
                unseen.remove(near)
                queue.append(near)
    return not unseen


def _furnish(
    rng: Random, grid: dict[Place, str], floor: list[Place], counts: dict[str, int], cover: str
) -> None:
    """Green points go together near an edge, and the rest are spread out away from them."""
    middle = floor[len(floor) // 2]
    start = max(rng.sample(floor, 6), key=lambda place: apart(place, middle))
    free = sorted(rng.sample(floor, len(floor)), key=lambda place: apart(place, start))
    for _ in range(counts[GREEN]):
        grid[free.pop(0)] = GREEN
    for symbol, count in counts.items():
        placed = [start]
        for _ in range(0 if symbol == GREEN else count):
            choices = rng.sample(free[len(free) // 6 :], 3)
            placed.append(max(choices, key=lambda at: min(apart(at, each) for each in placed)))
            grid[placed[-1]] = symbol
            free.remove(placed[-1])
    for place in rng.sample(free, int(len(free) * rng.uniform(0.04, 0.15))):
        grid[place] = rng.choice(cover)
