"""Asking the previews what the board asks."""

from pathlib import Path

from pydantic import TypeAdapter

from fireteam.games.strike_teams.previews import PREVIEWS

EVERY_RULE = str(Path(__file__).parent.parent / "every_rule.toml")
SHAPES = {name: TypeAdapter(shape) for name, shape in PREVIEWS.shapes.items()}


def ask(game, **query):
    return PREVIEWS.preview(game.position, SHAPES["query"].validate_python(query))


def menu(game, figure="", begun=None, cp=0, **more):
    return ask(game, kind="menu", figure=figure, begun=begun, cp=cp, **more)


def option(game, label, **more):
    return next(each for each in menu(game, **more)["options"] if each["label"] == label)


def point(game, chosen, square, cp=0):
    return ask(game, kind="point", intent=chosen["intent"], square=square, cp=cp)


def click(game, square, figure="", cp=0):
    """A click on the board with no button pressed."""
    return point(game, menu(game, figure), square, cp)


def labels(game, **more):
    return [each["label"] for each in menu(game, **more)["options"]]
