"""Small pictures of positions, for lists of games and puzzles."""

from dataclasses import replace

from fireteam.drawing.picture import Disc, Label, Shape
from fireteam.drawing.svg import svg_of
from fireteam.engine.game import Game
from fireteam.server.tasks.game_cache import GameVersion, snapshot_of

_LEAST_RADIUS = 1 / 36
"""Of the picture's longer side, so that a piece shows in a picture 100 pixels wide."""


def thumbnail(game: Game) -> bytes:
    """As SVG, with no text, which would be too small to read."""
    picture = game.ruleset.drawing.picture(game.position)
    least = _LEAST_RADIUS * max(picture.width, picture.height)

    def visible(shape: Shape) -> Shape:
        return replace(shape, radius=max(shape.radius, least)) if isinstance(shape, Disc) else shape

    ground = tuple(shape for shape in picture.ground if not isinstance(shape, Label))
    pieces = tuple(visible(shape) for shape in picture.pieces if not isinstance(shape, Label))
    return svg_of(replace(picture, ground=ground, pieces=pieces)).encode()


def latest(version: GameVersion) -> bytes:
    return thumbnail(snapshot_of(version).game)
