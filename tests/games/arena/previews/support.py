"""Asking Arena's previews as the server does."""

import json

from pydantic import TypeAdapter

from fireteam.engine.errors import IllegalStep
from fireteam.games.arena.previews import PREVIEWS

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
