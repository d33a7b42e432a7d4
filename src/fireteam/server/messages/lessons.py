"""The format of a game's `lesson.toml`, and what the lesson routes accept and send."""

from typing import Annotated

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.files.validation import Model


class LessonTask(Model):
    """One step for the learner to make."""

    say: str
    """The explanation."""
    do: str
    """The instruction."""
    step: str
    """An answer that always works."""
    like: str = ""
    """The words that any other answer must start with; all those of `step` by default."""
    point: list[str] = Field(default_factory=list)
    """What to highlight on the board."""
    then: list[str] = Field(default_factory=list)
    """The rolls and opposing steps that follow."""


class Chapter(Model):
    title: str
    setup: Json
    """A game file's keys, such as `map` and `position`."""
    before: list[str] = Field(default_factory=list)
    """Steps played before the learner's first."""
    tasks: list[LessonTask] = Field(min_length=1)
    closing: str


class Lesson(Model):
    chapters: list[Chapter] = Field(min_length=1)


class LessonProgress(Model):
    steps: list[Annotated[str, StringConstraints(max_length=2000)]] = Field(max_length=50)
    """The learner's own steps in this chapter, one for each task done."""


class LessonPreviewRequest(LessonProgress):
    query: Json


class LessonFrame(TypedDict):
    events: list[Json]
    view: Json
    state: Json


class LessonPosition(TypedDict):
    """`frames` has one for each step since the last task began, or since the set-up."""

    names: dict[str, str]
    scene: Json
    frames: list[LessonFrame]
