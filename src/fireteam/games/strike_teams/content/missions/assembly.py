"""A map made of a pack's tiles, turned and joined by seed (S44)."""

from dataclasses import dataclass, field
from itertools import cycle
from math import isqrt
from random import Random

from fireteam.engine.errors import refuse_file
from fireteam.games.strike_teams.content.maps import (
    FLOOR,
    GREEN,
    SOLID,
    WHITE,
    board_of,
    square_pair,
)
from fireteam.games.strike_teams.content.mission_tables import Tile
from fireteam.games.strike_teams.content.missions.seeded import below, pick, seeded, shuffled
from fireteam.games.strike_teams.content.models import Map, StrikePack
from fireteam.games.strike_teams.rules.squares import (
    ROW,
    column_of,
    distance,
    row_of,
    square_at,
    square_name,
)

Cell = tuple[int, int]
"""A tile's column and row among the tiles."""

_ATTEMPTS = 40
_DOOR_WIDTHS = (2, 2, 3)
_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))


@dataclass
class _Plan:
    """A map in the making: the symbol on each square of a tile, walls, and each tile's corners."""

    symbols: dict[int, str] = field(default_factory=dict)
    walls: list[tuple[int, int]] = field(default_factory=list)
    tiles: list[tuple[int, int]] = field(default_factory=list)

    def as_map(self, name: str) -> Map:
        columns = range(max(map(column_of, self.symbols)) + 1)
        rows = [
            "".join(self.symbols.get(square_at(x, y), SOLID) for x in columns)
            for y in range(row_of(max(self.symbols)) + 1)
        ]
        return Map(
            name=name,
            rows=[row.replace(GREEN, "G").replace(WHITE, "W") for row in rows],
            walls=_pair_texts(self.walls),
            tiles=_pair_texts(self.tiles),
        )


def _pair_texts(pairs: list[tuple[int, int]]) -> list[str]:
    return [f"{square_name(a)}-{square_name(b)}" for a, b in sorted(map(sorted, pairs))]


def is_entrance(tile: Tile) -> bool:
    return GREEN in "".join(tile.rows).lower()


def assembled_map(pack: StrikePack, seed: int, tiles: int, white_points: int) -> Map:
    """A connected map of that many tiles, with its entrance at the bottom, or `BadFile`.

    No white point is nearer to a green one than the pack's `scaling.safe_distance`.
    """
    rng, safe = seeded(seed, "map"), pack.scaling.safe_distance
    cause = "the tiles leave floor that no hero can reach; open their sides, and join their floor"
    for _ in range(_ATTEMPTS):
        plan = _joined_tiles(pack, rng, tiles)
        board = board_of(plan.as_map("plan"), pack, pack.options.wall_corners_block)
        steps = board.steps_from(board.green[:1])
        if len(steps) < len(board.floor()):
            continue
        steps = board.steps_from(board.green)
        distant = [point for point in board.white if steps[point] >= safe]
        if len(distant) >= white_points:
            plan.symbols |= dict.fromkeys(board.white, FLOOR)
            plan.symbols |= dict.fromkeys(_spread(rng, distant, white_points), WHITE)
            return plan.as_map(f"Base {seed}")
        cause = (
            f"{tiles} tiles give fewer than {white_points} white points that are {safe} steps from"
            " the green ones; add a W to some tiles, or lower scaling.safe_distance"
        )
    raise refuse_file("", "draw", f"no map can be made: {cause}")


def _spread(rng: Random, squares: list[int], count: int) -> list[int]:
    """That many of the squares, each as far as can be from those before it."""
    left = shuffled(rng, squares)
    chosen = [left.pop()]
    while len(chosen) < count:
        chosen.append(max(left, key=lambda each: min(distance(each, at) for at in chosen)))
        left.remove(chosen[-1])
    return chosen


def _cells(rng: Random, count: int) -> list[Cell]:
    """The entrance's cell, then the others. Cells that close a loop are the likeliest."""
    across = isqrt(count - 1) + 1
    cells = [(below(rng, across), across - 1)]
    while len(cells) < count:
        touching = [
            (x + dx, y + dy)
            for x, y in (cells[:1] if len(cells) < 3 else cells)  # Two ways out of the entrance.
            for dx, dy in _SIDES
            if 0 <= x + dx < across and 0 <= y + dy < across and (x + dx, y + dy) not in cells
        ]
        cells.append(pick(rng, [at for at in touching for _ in range(touching.count(at) ** 3)]))
    columns, rows = {x for x, _ in cells}, {y for _, y in cells}
    if len(rows) > len(columns):  # Screens are wide.
        return _cells(rng, count)
    left, top = min(columns), min(rows)
    return [(x - left, y - top) for x, y in cells]


def _joined_tiles(pack: StrikePack, rng: Random, count: int) -> _Plan:
    entrance = pick(rng, [tile for tile in pack.tiles.values() if is_entrance(tile)])
    rooms = shuffled(rng, [tile for tile in pack.tiles.values() if not is_entrance(tile)])
    size, plan = len(entrance.rows), _Plan()
    cells = _cells(rng, count)
    laid = {cells[0]: entrance, **dict(zip(cells[1:], cycle(rooms)))}
    for (x, y), tile in laid.items():
        turns = 0 if tile is entrance else below(rng, 4)
        _lay(plan, tile, square_at(x * size, y * size), turns, is_mirrored=below(rng, 2) == 1)
    for (x, y), tile in laid.items():
        corner = square_at(x * size, y * size)
        for cell, across, along in (((x + 1, y), 1, ROW), ((x, y + 1), ROW, 1)):
            if cell in laid and not (tile.open and laid[cell].open):
                edge = [corner + across * (size - 1) + along * place for place in range(size)]
                _add_wall_with_door(plan, rng, edge, across)
    return plan


def _lay(plan: _Plan, tile: Tile, corner: int, turns: int, is_mirrored: bool) -> None:
    last = len(tile.rows) - 1

    def placed(square: int) -> int:
        x, y = column_of(square), row_of(square)
        for _ in range(turns):
            x, y = last - y, x
        return corner + square_at(last - x if is_mirrored else x, y)

    for y, row in enumerate(tile.rows):
        plan.symbols |= {placed(square_at(x, y)): symbol for x, symbol in enumerate(row.lower())}
    plan.walls += [(placed(a), placed(b)) for a, b in map(square_pair, tile.walls)]
    plan.tiles.append((corner, corner + square_at(last, last)))


def _add_wall_with_door(plan: _Plan, rng: Random, edge: list[int], across: int) -> None:
    """Between the squares of `edge` and those `across` from them. The door avoids objects."""
    facing = {at: (plan.symbols[at], plan.symbols[at + across]) for at in edge}

    def ease(square: int) -> int:
        if SOLID in facing[square]:
            return 0
        return 3 if set(facing[square]) <= {FLOOR, GREEN, WHITE} else 2

    width = pick(rng, _DOOR_WIDTHS)
    doors = [edge[start : start + width] for start in range(len(edge) - width + 1)]
    door = max(shuffled(rng, doors), key=lambda squares: sum(map(ease, squares)))
    plan.walls += [(at, at + across) for at in edge if at not in door and ease(at)]
