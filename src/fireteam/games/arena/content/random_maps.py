"""Random maps such as a designer might draw: symmetric, with cover, and with ways all round it."""

from random import Random

from fireteam.engine.events import Json
from fireteam.games.arena.rules.lengths import bounds

Outline = list[tuple[float, float]]
_Box = tuple[float, float, float, float]

_TRIES = 60
_OCTAGON = [(1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7)]


def random_map(rng: Random, base: float) -> Json:
    """A table of any usual size, most often with a block in its middle."""
    width = rng.choice([rng.randint(22, 32), rng.randint(28, 40), rng.randint(30, 48)])
    layout = _Layout(rng, base, width, round(width * rng.uniform(0.55, 0.8)), 4)
    if rng.random() < 0.8:
        layout.add(layout.in_the_middle(rng.uniform(0.5, 2.5), rng.uniform(1.5, 3.5)))
    if rng.random() < 0.75:
        layout.add_screens()
    layout.scatter(rng.uniform(50, 130))
    return layout.table()


def random_point_map(rng: Random, base: float, has_health_packs: bool) -> Json:
    """A tight table, with the point in its middle, and often cover on that."""
    width = rng.choice([rng.randint(19, 22), rng.randint(20, 26), rng.randint(22, 32)])
    layout = _Layout(rng, base, width, round(width * rng.uniform(0.65, 0.8)), 3)
    radius = rng.choice([1.5, 2, 2.5, 3, 3, 3.5])
    if radius > 2 and rng.random() < 0.7:
        layout.add(layout.in_the_middle(rng.uniform(0.4, 1.2), rng.uniform(0.7, 1.6)))
    else:
        layout.keep_clear(layout.in_the_middle(0.1, 0.1))
    if rng.random() < 0.9:
        layout.add_screens()
    packs: Outline = []
    for _ in range(rng.choice([1, 1, 2]) if has_health_packs else 0):
        place = [(rng.uniform(4, width / 2), rng.uniform(1, layout.height - 1))]
        if layout.keep_clear(place, layout.twin(place)):
            packs += place + layout.twin(place)
    layout.scatter(rng.uniform(30, 60))
    point = {"at": [width / 2, layout.height / 2], "radius": radius}
    return {**layout.table(), "point": point, "health_packs": _written(packs)}


class _Layout:
    """Its pieces keep more than a base apart, so every part of the table can be reached."""

    def __init__(self, rng: Random, base: float, width: int, height: int, depth: int) -> None:
        self.width, self.height = width, height
        self._rng, self._base = rng, base
        self._is_mirrored, self._is_diagonal = rng.random() < 0.25, rng.random() < 0.25
        self._depth, breadth = depth * max(base, 1), 7 * max(base, 1)
        top = 0 if self._is_diagonal else (height - breadth) / 2
        self._spawn_middle = top + breadth / 2
        self._spawn = _box(0, top, self._depth, top + breadth)
        self._terrain: list[Outline] = []
        self._taken = [bounds(self._spawn), bounds(self.twin(self._spawn))]

    def twin(self, outline: Outline) -> Outline:
        """The same on the other side's half."""
        return [(self.width - x, y if self._is_mirrored else self.height - y) for x, y in outline]

    def in_the_middle(self, half_width: float, half_height: float) -> Outline:
        box = _box(-half_width, -half_height, half_width, half_height)
        return _moved(box, self.width / 2, self.height / 2)

    def keep_clear(self, *outlines: Outline) -> bool:
        """Keep later pieces away from them all, unless one is too near something already."""
        boxes = list(self._taken)
        for box in map(bounds, outlines):
            if any(_gap(box, other) < 1.6 * self._base + 0.2 for other in boxes):
                return False
            boxes.append(box)
        self._taken = boxes
        return True

    def add(self, *outlines: Outline) -> None:
        if self.keep_clear(*outlines):
            self._terrain += outlines

    def add_screens(self) -> None:
        """A wall before each spawn area."""
        rng = self._rng
        left, length = self._depth + 1.6 * self._base + rng.uniform(0.3, 2), rng.uniform(4, 7)
        shift = 1.5 if self._is_diagonal else rng.uniform(-1.5, 1.5)
        low = self._spawn_middle - length / 2 + shift
        screen = _box(left, low, left + rng.choice([0.5, 1]), low + length)
        self.add(screen, self.twin(screen))

    def scatter(self, area_for_each: float) -> None:
        rng, wanted = self._rng, round(self.width * self.height / area_for_each)
        for _ in range(_TRIES):
            if len(self._terrain) < wanted:
                shape = _shape(rng)
                x, y = rng.uniform(2, self.width / 2), rng.uniform(0, self.height - 2)
                self.add(_moved(shape, x, y), self.twin(_moved(shape, x, y)))

    def table(self) -> Json:
        return {
            "size": [self.width, self.height],
            "terrain": [_written(outline) for outline in self._terrain],
            "spawns": {"red": _written(self._spawn), "blu": _written(self.twin(self._spawn))},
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
