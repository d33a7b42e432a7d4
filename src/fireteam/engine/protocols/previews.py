"""What a game tells a person at the browser table. The server passes it on unread."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, Protocol, runtime_checkable

from typing_extensions import TypedDict

from fireteam.engine.state import State
from fireteam.engine.steps import Step

Order = Literal["ask", "always", "never", "to-survive"]
"""A private standing order for one character's or unit's reactions.

A side that has `Interruptions` gives one for those too, under its own id: `always` be asked,
`never` be asked, or else be asked when it matters.
"""


class ObjectiveStatus(TypedDict):
    text: str
    """A few words, such as "Destroy the boilers"."""
    text_for: NotRequired[dict[str, str]]
    """By side, other words for one whose aim is the opposite, such as "Guard the boilers"."""
    progress: str
    """Such as "1 of 4"."""
    progress_for: NotRequired[dict[str, str]]
    """By side, its own progress, where each side has the same aim against the other."""


class GameStatus(TypedDict):
    """What a table keeps in view at all times."""

    turn: str | None
    """The side whose turn it is, even while the other reacts. None once the game is over."""
    round: str
    """Such as "Round 2 of 4"."""
    stage: int
    """Which of the scene's `briefings` applies, counted from 0."""
    objectives: list[ObjectiveStatus]
    score: dict[str, int]
    """By side, in the order of the game's sides."""
    score_name: str
    """What the score counts, such as "Victory points"."""
    last_stage: list[str]
    """Sentences on how the previous stage ended. Empty in the first."""
    is_interrupted: NotRequired[bool]
    """The other side is being offered one of its `Interruptions`."""


class Briefing(TypedDict):
    """What the players are told before a stage begins. A game without stages has one."""

    title: str
    story: NotRequired[list[str]]
    """What the mission and the stage are about, a paragraph each."""
    goals: dict[str, str]
    """By side: a sentence or two on how it scores and wins."""
    notes: list[str]
    """A few sentences for both sides, on how a turn goes and how long the stage lasts."""


class PackValues(Protocol):
    """What a scene shows of a pack."""

    @property
    def values(self) -> Any:
        """An instance of the game's pack model."""
        ...

    def from_rulebook(self, key: str) -> bool:
        """Whether the value at this dotted key is the rulebook's own."""
        ...

    def __hash__(self) -> int: ...


class Previews(Protocol):
    """Messages are TypedDicts: cheap to build, and the browser's types are made from them."""

    @property
    def shapes(self) -> Mapping[str, Any]:
        """The types of the `scene`, `view`, `query` and `preview` messages."""
        ...

    def scene(self, position: State, pack: PackValues) -> Mapping[str, Any]:
        """What never changes in a game: the map, the cards, and whose each value is.

        It has `briefings`, a `Briefing` for each stage.
        """
        ...

    def view(self, position: State) -> Mapping[str, Any]:
        """All else that the board draws. Small and quick: it is sent and stored at every step.

        It has `prompt`, a sentence on who must do what, `status`, a `GameStatus`, and `result`,
        a list of sentences on how the score stands or the game ended.
        """
        ...

    def preview(self, position: State, query: Any) -> Mapping[str, Any]:
        """Answer a board's question, already validated as `shapes["query"]`.

        It says what could be done, what that would lead to, or why it is refused. It leaves
        the position as it was, and may raise `IllegalStep` for an unknown name.
        """
        ...

    def reactors(self, position: State) -> Mapping[str, str]:
        """Who can be given a standing order, with the narrowest seat that gives it."""
        ...

    def standing_answer(self, position: State, orders: Mapping[str, Order]) -> Step | None:
        """The answer to a pending reaction, or None to ask the player.

        It is a pass whenever nothing is at stake. A reactor without an order is asked.
        """
        ...


@runtime_checkable
class Interruptions(Protocol):
    """What `Previews` adds in a game that offers a side a step before each of its enemy's.

    The side nearly always passes, so such a pass has no event and does not stand in Undo's way.
    The side is among the `reactors`, and the scene's `interruption` names its standing order.
    """

    def is_interruption(self, position: State) -> bool:
        """Whether that is what the position waits for."""
        ...

    def is_worth_asking(self, position: State, before: State) -> bool:
        """Whether something has happened since `before` that the side may want to answer."""
        ...
