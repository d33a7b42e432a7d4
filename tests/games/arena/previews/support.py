"""Asking Arena's previews as the server does."""

import json

from pydantic import TypeAdapter

import fireteam
from fireteam.engine.errors import IllegalStep
from fireteam.games.arena.previews import PREVIEWS
from tests.games.arena.support import box, pack_with

SHAPES = {name: TypeAdapter(shape) for name, shape in PREVIEWS.shapes.items()}


def ask(game, kind, **query):
    before = game.state()
    answer = PREVIEWS.preview(
        game.position, SHAPES["query"].validate_python({"kind": kind, **query})
    )
    assert game.state() == before
    SHAPES["preview"].validate_json(json.dumps(answer))
    return answer


def can_play(game, step):
    try:
        game.copy().play(step)
    except IllegalStep:
        return False
    return True


SPECIALISTS = {
    "demoman": {
        "name": "Demoman",
        "health": 18,
        "move": 4,
        "range": 6,
        "dice": 3,
        "lob": {"dice": 2},
        "traps": {"reach": 4, "radius": 1, "dice": 1, "most": 1},
    },
    "medic": {
        "name": "Medic",
        "health": 16,
        "move": 5,
        "range": 4,
        "dice": 2,
        "heal": {"range": 4, "health": 9},
    },
    "engineer": {
        "name": "Engineer",
        "health": 15,
        "move": 4,
        "range": 4,
        "dice": 2,
        "build": {"unit": "sentry", "reach": 1},
    },
    "sentry": {
        "name": "Sentry",
        "health": 12,
        "move": 0,
        "range": 6,
        "dice": 2,
        "reaction": {"dice": 1},
    },
    "spy": {
        "name": "Spy",
        "health": 13,
        "move": 5,
        "range": 5,
        "dice": 2,
        "cloak": {"range": 2},
        "backstab": {"reach": 0.5, "dice": 5},
    },
}
_TEAM = ["demoman", "medic", "engineer", "spy", "heavy"]
SPECIALIST_PACK = {
    "classes": SPECIALISTS,
    "rosters": {"red": _TEAM, "blu": _TEAM},
    "mode": "king-of-the-hill",
    "options": {
        "point_opens": 3,
        "captures_to_win": 3,
        "turn_limit": 20,
        "respawn_turns": 2,
        "health_pack": 8,
        "health_pack_turns": 6,
    },
}
"""Changes to the `reference` pack."""
HILL = {
    "size": [24, 18],
    "terrain": [box(6, 0, 7, 6)],
    "spawns": {"red": box(0, 7, 3, 13), "blu": box(21, 7, 24, 13)},
    "point": {"at": [12, 10], "radius": 1.5},
    "health_packs": [[12, 16]],
}


def on_the_hill(units, mode="king-of-the-hill", **position):
    """RED to play in turn 5 on `HILL`, with the specialists."""
    pack = pack_with(**SPECIALIST_PACK | {"mode": mode})
    position = {"units": units, "turn": "red", "turn_number": 5, "phase": "playing", **position}
    return fireteam.new_game("arena", pack, map=HILL, position=position)


def view_of(game):
    shown = PREVIEWS.view(game.position)
    SHAPES["view"].validate_json(json.dumps(shown))
    return shown
