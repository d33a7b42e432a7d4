"""A game file's `[position]` table, as people write it. Lengths are inches."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Model, Normalized
from fireteam.games.arena.content.fields import Health, Point, Side


class Position(Model):
    """A game in progress, just before a side's turn starts."""

    turn: Side | None = None
    """Whose turn starts; the first player's by default."""
    units: dict[str, Point]
    """Where each unit stands. A unit that is not listed is gone."""
    health: dict[str, Health] = Field(default_factory=dict)
    """By unit; full by default."""
    burning: list[Annotated[str, Normalized]] = Field(default_factory=list)
    """The units that are burning."""
