"""Each mode's table in a pack, and the record that the rules get from it."""

from typing import Annotated, Literal

from fireteam.files.validation import Model, Normalized
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.rules.modes.elimination import Elimination


class EliminationTable(Model):
    """A5: the last side with a unit wins."""

    kind: Annotated[Literal["elimination"], Normalized] = "elimination"
    """How the game is won."""

    def record(self, options: Options) -> Elimination:
        return Elimination(options.quiet_turns)


ModeTable = EliminationTable
"""With a second mode, this becomes a union of their tables."""
