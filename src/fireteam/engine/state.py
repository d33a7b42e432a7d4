"""The protocol between a game's rules and everything that plays it."""

from typing import Final

from fireteam.engine.events import Event, Json
from fireteam.engine.steps import Roll, Step

DICE: Final = "dice"
DRAW: Final = "draw"


class State:
    """One position, mid-reaction included: plain data over a shared, immutable map and cards.

    A *seat* is a side, or a part of one that can have its own player, such as a hero.
    """

    def copy(self) -> "State":
        """An independent position, in microseconds."""
        raise NotImplementedError

    def waiting(self) -> str | None:
        """The side that must decide, `DICE`, or None when the game is over."""
        raise NotImplementedError

    def winner(self) -> str | None:
        """A side, `DRAW`, or None while the game goes on."""
        raise NotImplementedError

    def choices(self) -> list[Step]:
        """Legal steps for the waiting side, without resign, in a repeatable order.

        Empty when no side is waiting, and when a side can only resign, having no room to deploy.
        """
        raise NotImplementedError

    def parse(self, words: list[str]) -> Step:
        """The step that `notation.words_of` split, or `IllegalStep`. `Game` reads `resign`."""
        raise NotImplementedError

    def apply(self, step: Step, events: list[Event] | None) -> None:
        """Play any step, `Resign` included, or raise `IllegalStep` and change nothing.

        Events are built only if a list is given, as search has no use for them.
        """
        raise NotImplementedError

    def describe(self) -> Json:
        """The public state, as `fireteam judge --json` prints it."""
        raise NotImplementedError

    def snapshot(self) -> Json:
        """The `[position]` table of a game file from which play continues exactly as from here."""
        raise NotImplementedError

    def key(self) -> int:
        """A `keys.position_key`: equal for equal positions, however each was reached.

        It covers the map, the cards and the house rules, and all else that play depends on.
        """
        raise NotImplementedError

    def broken_invariants(self) -> list[str]:
        """A sentence for each thing that should be true of every position, and is not of this."""
        raise NotImplementedError

    def is_reaction(self) -> bool:
        """Whether the waiting side is answering in the other side's turn."""
        raise NotImplementedError

    def turns(self) -> int:
        """How many sides' turns have begun; 0 during set-up."""
        raise NotImplementedError

    def names(self) -> dict[str, str]:
        """Display names by id, for every side, seat, unit and ability. Do not change it."""
        raise NotImplementedError

    def roster(self) -> dict[str, str]:
        """Every figure or unit of this game, standing or not, with its side."""
        raise NotImplementedError

    def standing(self) -> list[str]:
        """Those of the roster that are on the board now."""
        raise NotImplementedError

    def abilities(self) -> dict[str, str]:
        """Every card or class ability that play can use, with its display name."""
        raise NotImplementedError

    def skip(self, figure: str) -> None:
        """For bots' plans: let the figure do nothing more in this turn."""
        raise NotImplementedError

    def is_stalled(self) -> bool:
        """Whether the game was drawn by a rule that stops play in which nothing happens."""
        return False

    def dice_due(self) -> int:
        return 0

    def outcomes(self) -> list[tuple[Roll, float]]:
        """While dice are due: a roll for each distinct effect, with the chance of that effect."""
        return []

    def split_seats(self) -> dict[str, tuple[str, ...]]:
        """For each side that several players can share, its seats."""
        return {}

    def owner(self, step: Step) -> str:
        """The narrowest seat whose step this would be now. The step need not be legal."""
        return self.waiting() or ""

    def deciders(self) -> list[str]:
        """The narrowest seats that have a step now."""
        waiting = self.waiting()
        return [] if waiting is None or waiting == DICE else [waiting]
