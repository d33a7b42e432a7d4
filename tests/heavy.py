"""Valid inputs that are as much work as the limits allow, as TOML text."""

import json
import math

POSTS = 650
HENCHMEN = 12
CARDS = 187
MAPS = 99


def _compact(value):
    return json.dumps(value, separators=(",", ":"))


def _posts(left, top):
    """Small triangles, 26 by 25, with gaps that a base fits through."""
    corners = [(left + 2 * (n % 26), top + 2 * (n // 26)) for n in range(POSTS)]
    posts = [[[x, y], [x + 0.2, y], [x, y + 0.2]] for x, y in corners]
    return _compact([[[round(c, 2) for c in corner] for corner in post] for post in posts])


def _circle(x, y):
    angles = [math.tau * n / 100 for n in range(100)]
    return _compact(
        [[round(x + 3 * math.cos(a), 2), round(y + 3 * math.sin(a), 2)] for a in angles]
    )


def many_posts_game():
    """Arena: `red-soldier`, whose move is 50, is to play in the middle of 650 posts."""
    return f"""\
game = "arena"
steps = []

[map]
size = [68, 60]
terrain = {_posts(8.11, 5.13)}

[position]
turn = "red"
units = {{ red-soldier = [33.2, 30.2], blu-heavy = [65, 57] }}

[content]
extends = "reference"
classes.soldier.move = 50
"""


def many_cards_game():
    """Strike Teams: 12 active henchmen among crates, with 187 cards that move and then attack."""
    rows = [["c" if x % 4 == y % 4 == 0 else "." for x in range(24)] for y in range(24)]
    rows[1][1] = rows[1][2] = "G"
    for number in range(HENCHMEN):
        rows[10 + number // 6][9 + number % 6] = "W"
    cards = "".join(
        f'trick-{number} = {{ name = "Trick {number}", owner = "hydra", cost = 1, '
        'move = { squares = 8 }, attack = { reach = "ranged", strength = 3, range = 4 } }\n'
        for number in range(CARDS)
    )
    return f"""\
game = "strike-teams"
steps = ["activate hydra"]

[map]
rows = {json.dumps(["".join(row) for row in rows])}

[content]
extends = "reference"
characters.hydra.figures = {HENCHMEN}
maps.warehouse.rows = ["GG{"W" * HENCHMEN}"]
maps.warehouse.walls = []
maps.warehouse.tiles = []

[content.cards]
{cards}"""


def many_maps_pack():
    """An Arena pack of 3.4 MB, or over 4 MB when laid out: `posts-0` to `posts-98`."""
    maps = "".join(
        f"""
[maps.posts-{number}]
size = [168, 160]
terrain = {_posts(108.11, 105.03 + number / 100)}
spawns.red = {_circle(104, 130)}
spawns.blu = {_circle(164, 130)}
"""
        for number in range(MAPS)
    )
    return f'game = "arena"\nname = "Many maps"\nextends = "reference"\n{maps}'
