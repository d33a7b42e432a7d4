"""Random maps such as a designer might draw: symmetric, with cover, and with ways all round it."""

from random import Random

from fireteam.engine.events import Json
from fireteam.games.arena.rules.lengths import bounds

Outline = list[tuple[float, float]]
_Box = tuple[float, float, float, float]

_TRIES = 60
_OCTAGON = [(1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7)]


def random_map(rng: Random, base: float) -> Json:
    """Its pieces keep more than a base apart, so every part of it can be reached."""
    width = rng.choice([rng.randint(22, 32), rng.randint(28, 40), rng.randint(30, 48)])
    height = round(width * rng.uniform(0.55, 0.8))
    is_mirrored, is_diagonal = rng.random() < 0.25, rng.random() < 0.25

    def twin(outline: Outline) -> Outline:
        return [(width - x, y if is_mirrored else height - y) for x, y in outline]

    depth, breadth = 4 * max(base, 1), 7 * max(base, 1)
    top = 0 if is_diagonal else (height - breadth) / 2
    spawn = _box(0, top, depth, top + breadth)
    terrain: list[Outline] = []
    taken = [bounds(spawn), bounds(twin(spawn))]

    def add(*outlines: Outline) -> None:
        boxes = list(taken)
        for box in map(bounds, outlines):
            if any(_gap(box, other) < 1.6 * base + 0.2 for other in boxes):
                return
            boxes.append(box)
        terrain.extend(outlines)
        taken[:] = boxes

    if rng.random() < 0.8:
        half_width, half_height = rng.uniform(0.5, 2.5), rng.uniform(1.5, 3.5)
        add(_moved(_box(-half_width, -half_height, half_width, half_height), width / 2, height / 2))
    if rng.random() < 0.75:
        left, length = depth + 1.6 * base + rng.uniform(0.3, 2), rng.uniform(4, 7)
        low = top + breadth / 2 - length / 2 + (1.5 if is_diagonal else rng.uniform(-1.5, 1.5))
        screen = _box(left, low, left + rng.choice([0.5, 1]), low + length)
        add(screen, twin(screen))
    wanted = round(width * height / rng.uniform(50, 130))
    for _ in range(_TRIES):
        if len(terrain) < wanted:
            piece = _moved(_shape(rng), rng.uniform(2, width / 2), rng.uniform(0, height - 2))
            add(piece, twin(piece))
    return {
        "size": [width, height],
        "terrain": [_written(outline) for outline in terrain],
        "spawns": {"red": _written(spawn), "blu": _written(twin(spawn))},
    }


def _shape(rng: Random) -> Outline:
    """A wall, a corner of two walls, a crate or a boulder."""
    kind, thickness = rng.random(), rng.choice([0.5, 0.5, 1, 1])
    long, short = rng.uniform(3, 7), rng.uniform(2, 4)
    if kind < 0.3:
        outline = _box(0, 0, long, thickness)
    elif kind < 0.5:
        inner = [(long, thickness), (thickness, thickness), (thickness, short)]
        outline = [(0, 0), (long, 0), *inner, (0, short)]
    elif kind < 0.75:
        outline = _box(0, 0, short, rng.uniform(1.5, 3))
    else:
        corners = sorted(rng.sample(range(len(_OCTAGON)), rng.randint(5, 7)))
        outline = [(_OCTAGON[n][0] * 0.6 * short, _OCTAGON[n][1] * 0.4 * long) for n in corners]
    flip_x, flip_y, is_turned = rng.choice([-1, 1]), rng.choice([-1, 1]), rng.random() < 0.55
    return [(flip_x * y, flip_y * x) if is_turned else (flip_x * x, flip_y * y) for x, y in outline]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _moved(outline: Outline, dx: float, dy: float) -> Outline:
    return [(x + dx, y + dy) for x, y in outline]


def _gap(one: _Box, other: _Box) -> float:
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


def _written(outline: Outline) -> list[list[float]]:
    return [[round(x, 2), round(y, 2)] for x, y in outline]
