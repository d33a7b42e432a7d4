"""How a game draws its board outside the browser."""

from typing import Protocol

from fireteam.drawing.picture import Picture
from fireteam.engine.state import State


class Drawing(Protocol):
    """A game's board outside the browser."""

    def picture(self, position: State) -> Picture: ...

    def text(self, position: State) -> str:
        """The board, its key and everyone's standing, as plain text."""
        ...

    def notation(self) -> list[tuple[str, str]]:
        """An example of each kind of step, with its meaning."""
        ...
