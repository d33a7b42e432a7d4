"""What a game tells the coach: steps and plans in the table's own words and numbers.

It states facts of the positions that it is given. Which plan is better is for search to say.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from fireteam.engine.events import Event
from fireteam.engine.state import State
from fireteam.engine.steps import Step


class Line:
    """Steps played in order. Step n leads from `positions[n]` to the next, with `events[n]`."""

    def __init__(self, start: State, steps: Iterable[Step] = ()) -> None:
        self.steps: list[Step] = []
        self.positions = [start]
        self.events: list[list[Event]] = []
        for step in steps:
            self.play(step)

    @property
    def start(self) -> State:
        return self.positions[0]

    @property
    def end(self) -> State:
        return self.positions[-1]

    def play(self, step: Step) -> None:
        position = self.end.copy()
        events: list[Event] = []
        position.apply(step, events)
        self.steps.append(step)
        self.positions.append(position)
        self.events.append(events)

    def part(self, first: int, stop: int | None = None) -> "Line":
        """The steps from index `first` up to `stop`."""
        part = Line(self.positions[first])
        part.steps, part.events = self.steps[first:stop], self.events[first:stop]
        part.positions = self.positions[first : first + len(part.steps) + 1]
        return part


class Variation(NamedTuple):
    """A side's turn or reaction, the other side's best reply, and the side's own next turn.

    Each begins where the one before ends, and includes its rolls and reactions. After a reaction,
    the reply is the rest of the other side's turn. The last two may be empty or cut short.
    """

    side: str
    plan: Line
    reply: Line
    next_turn: Line


class Sentence(NamedTuple):
    """What one figure, unit or character does. `subject` is its name, or empty for nobody."""

    subject: str
    text: str


class Difference(NamedTuple):
    """One way in which a better plan does better than what was played."""

    allowed: str
    """Sentences on what the played plan allowed or missed."""
    gain: str
    """What the better plan does, to follow "It": "destroys the white point on e5"."""
    is_material: bool
    """Whether it is about damage, defeats or the score, and not only about position."""


class Explanations(Protocol):
    """Nothing here uses notation. Any number that a preview also shows is the preview's."""

    def moment(self, position: State) -> str:
        """When it is, as the table says: "round 2"."""
        ...

    def side_name(self, side: str) -> str:
        """As it stands in the middle of a sentence: "the Heroes"."""
        ...

    def is_action(self, step: Step) -> bool:
        """False for a step that only begins, ends or declines something."""
        ...

    def simplified(self, line: Line) -> Line:
        """A line that does the same, with any needless steps taken out."""
        ...

    def instruction(self, position: State, step: Step) -> str:
        """A sentence that tells the waiting side to take the step."""
        ...

    def reason(self, variation: Variation, index: int) -> str:
        """Why the side takes the step at that index of its plan, in a sentence or two."""
        ...

    def summary(self, line: Line, side: str, is_past: bool) -> list[Sentence]:
        """What the side does in the line, or did, in a sentence for each figure or unit."""
        ...

    def differences(self, played: Variation, better: Variation) -> list[Difference]:
        """Between two variations from one position, weightiest first."""
        ...
