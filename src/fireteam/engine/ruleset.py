"""A game's name and parts, as the rest of Fireteam finds them."""

from abc import ABC, abstractmethod
from pathlib import Path

from fireteam.engine.protocols.campaigns import Campaigns
from fireteam.engine.protocols.content import Content
from fireteam.engine.protocols.drawing import Drawing
from fireteam.engine.protocols.encoding import Encoding
from fireteam.engine.protocols.explanations import Explanations
from fireteam.engine.protocols.previews import Previews
from fireteam.engine.protocols.puzzles import Puzzles
from fireteam.engine.protocols.tactics import Tactics
from fireteam.engine.protocols.workshop import WorkshopSupport
from fireteam.engine.state import State

MAIN_WEIGHTS = "weights.npz"


class Ruleset(ABC):
    """Each game has one instance, called `RULESET`, in its `ruleset.py`.

    A game imports each part when it is first used, so a command loads only what it needs.
    """

    id: str
    title: str
    sides: tuple[str, str]
    has_dice = False
    default_pack: str
    """The built-in pack of a new game that names none."""
    superseded_packs: tuple[str, ...]
    """Built-in packs that stay because files name them, and that the lobby does not put forward."""
    folder: Path
    """Where the game keeps its data: `packs/`, `lessons/`, `puzzles.toml`, `rules.md`."""

    def other(self, side: str) -> str:
        return self.sides[1 - self.sides.index(side)]

    def weights_name(self, position: State) -> str:
        """The file in `folder` with the bots' network for this position's game."""
        return MAIN_WEIGHTS

    @property
    @abstractmethod
    def content(self) -> Content: ...

    @property
    @abstractmethod
    def previews(self) -> Previews: ...

    @property
    @abstractmethod
    def explanations(self) -> Explanations: ...

    @property
    @abstractmethod
    def drawing(self) -> Drawing: ...

    @property
    @abstractmethod
    def tactics(self) -> Tactics: ...

    @property
    @abstractmethod
    def encoding(self) -> Encoding: ...

    @property
    @abstractmethod
    def workshop(self) -> WorkshopSupport: ...

    @property
    @abstractmethod
    def puzzles(self) -> Puzzles: ...

    @property
    def campaigns(self) -> Campaigns | None:
        """None for a game that has no campaigns."""
        return None

    def __repr__(self) -> str:
        return f"<Ruleset {self.id}>"

    def __reduce__(self) -> str:
        return "RULESET"
