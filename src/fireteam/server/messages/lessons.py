"""The format of a game's `lessons/PACK.toml`, and what the lesson routes accept and send."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.files.validation import Model


class LessonGoal(Model):
    """Something that a task's instruction asks of an answer, beyond how its step starts."""

    after: list[str] = Field(default_factory=list)
    """Steps to try after the answer and the task's `then`, for a goal that only they show."""
    event: Json = Field(default_factory=dict)
    """The `kind`, and any other fields, of an event that all those steps must cause."""
    state: Json = Field(default_factory=dict)
    """Values that the game's state must have after them."""
    allows: str = ""
    """A step that must be legal after them."""
    otherwise: str
    """What an answer that misses this goal is told, without a full stop."""


class LessonTask(Model):
    """One step for the learner to make."""

    say: str
    """The explanation."""
    do: str
    """The instruction."""
    step: str
    """The answer to suggest. If earlier answers rule it out, another is found."""
    other_steps: list[str] = Field(default_factory=list)
    """Answers to try then, before the game's choices, which in Strike Teams move one square."""
    like: str = ""
    """The words that each step of any other answer must start with; all those of `step` by default.

    `move|jump` stands for either word.
    """
    goals: list[LessonGoal] = Field(default_factory=list)
    point: list[str] = Field(default_factory=list)
    """What to highlight on the board."""
    then: list[str] = Field(default_factory=list)
    """The rolls and opposing steps that follow.

    A roll is fitted to the number of dice that are due: it is cut short, or its last face repeats.
    """


class Chapter(Model):
    title: str
    changes: Json = Field(default_factory=dict)
    """Tables to merge into the pack, such as a mission of the chapter's own."""
    setup: Json
    """A game file's keys, such as `map` and `position`."""
    before: list[str] = Field(default_factory=list)
    """Steps played before the learner's first."""
    names: dict[str, str] = Field(default_factory=dict)
    """Additions to the lesson's `names`, for this chapter."""
    tasks: list[LessonTask] = Field(min_length=1)
    closing: str


class Lesson(Model):
    """In a file, `{cards.jet-boots.cost}` stands for the number at that key of the pack."""

    title: str
    leads_to: Literal["game", "campaign"] = "game"
    """What its ending offers to start, on its pack."""
    names: dict[str, str] = Field(default_factory=dict)
    """What a refusal calls each word of a step that has no name in the game, such as `move`."""
    chapters: list[Chapter] = Field(min_length=1)


class LessonReply(Lesson):
    pack: str
    lessons: dict[str, str]
    """The titles of all the game's lessons by pack, in the order in which to take them."""


class LessonProgress(Model):
    steps: list[Annotated[str, StringConstraints(max_length=2000)]] = Field(max_length=50)
    """The learner's own steps in this chapter, one for each task done.

    Steps that are made at once, as in a group advance, are joined by `;`.
    """


class LessonPreviewRequest(LessonProgress):
    query: Json


class LessonFrame(TypedDict):
    events: list[Json]
    view: Json
    state: Json


class LessonSuggestion(TypedDict):
    """A task's `step` and `point`, adapted to the learner's earlier answers."""

    step: str
    point: list[str]


class LessonPosition(TypedDict):
    """`frames` has one for each step since the last task began, or since the set-up."""

    names: dict[str, str]
    scene: Json
    frames: list[LessonFrame]
    suggestion: LessonSuggestion | None
    """For the next task. Null once the chapter is complete."""
