"""The most crowded position of a pack: every piece in one knot, with every action to hand."""

from itertools import chain, product, zip_longest
from math import dist
from string import ascii_lowercase

from shapely import Point, Polygon

from fireteam.games.strike_teams.rules.config import MOST_POINTS

LARGEST = {
    "campaign": {
        "draw": {
            "seed": 7,
            "heroes": 4,
            "scenarios": ["any", "fuel-store"],
            "levels": {"heroes": 4, "mastermind": 4},
        }
    }
}
"""The set-up with the most pieces and cards, for a pack whose default game is smaller."""
BUSIEST_DRAFT = [
    f"{side}-{unit}"
    for side in ("red", "blu")
    for unit in ("demoman", "engineer", "medic", "spy", "heavy")
]


def crowded_table(server, game, seats=None, **keys):
    """A table in that position, and the seat that is to play."""
    keys |= LARGEST.get(keys.get("pack"), {})
    with server.table(game, **keys).socket() as socket:
        scene = socket.next("welcome")["scene"]
    position = {"strike-teams": _strike_teams, "arena": _arena}[game](scene)
    return server.table(game, seats, position=position, **keys), position["turn"]


def _alternating(first, second):
    return [each for each in chain(*zip_longest(first, second)) if each]


def _strike_teams(scene):
    """The hero with most actions stands on the object that is nearest a white point."""
    points = {
        f"{ascii_lowercase[x]}{y + 1}": (x, y)
        for x, y in product(range(scene["width"]), range(scene["height"]))
    }
    middle, _ = min(
        product(scene["objects"], scene["white"]),
        key=lambda pair: dist(*(points[square] for square in pair)),
    )
    free = [square for square in points if square not in scene["solid"]]
    free.sort(key=lambda square: dist(points[square], points[middle]))
    cast = sorted(
        scene["characters"],
        key=lambda each: -[card["timing"] for card in each["cards"]].count("action"),
    )
    heroes, enemies = (
        [figure for each in cast if each["side"] == side for figure in each["figures"]]
        for side in ("heroes", "mastermind")
    )
    hero = next(each["id"] for each in cast if each["side"] == "heroes")
    return {
        "stage": min(2, len(scene["briefings"])),
        "turn": "heroes",
        "henchman_defeats": 1,
        "figures": dict(zip(_alternating(heroes, enemies), free, strict=False)),
        "wounds": dict.fromkeys(heroes + enemies, 1),
        "ap": {each["id"]: MOST_POINTS for each in cast},
        "command": dict.fromkeys(("heroes", "mastermind"), MOST_POINTS),
        "activated": [hero],
        "active": hero,
        "reinforcing": False,
    }


def _arena(scene):
    """Both teams stand almost base to base, on the open ground nearest the middle."""
    (width, height), gap = scene["size"], 2.1 * scene["radius"]
    terrain = [Polygon(corners) for corners in scene["terrain"]]
    spots = [
        [round(width / 2 + x * gap, 2), round(height / 2 + y * gap, 2)]
        for x, y in product(range(-8, 9), repeat=2)
    ]
    spots = [spot for spot in spots if all(each.distance(Point(spot)) > gap for each in terrain)]
    middle = min(spots, key=lambda spot: dist(spot, (width / 2, height / 2)))
    spots.sort(key=lambda spot: dist(spot, middle))
    built = [unit["id"] for unit in scene["roster"] if scene["cards"][unit["card"]].get("is_built")]
    teams = []
    for side in ("red", "blu"):
        team = [unit["id"] for unit in scene["roster"] if unit["side"] == side]
        teams.append([each for each in BUSIEST_DRAFT if each in team] if built else team)
    units = dict(zip(_alternating(*teams) + built, spots, strict=False))
    return {"turn": "red", "units": units}
