"""Whether a learner's answer does a lesson's task and, if not, what it lacks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game
from fireteam.server.errors import RequestError
from fireteam.server.messages.lessons import LessonGoal, LessonTask


class WrongAnswer(RequestError):
    """A legal step that does not do the task."""

    def __init__(self, message: str) -> None:
        super().__init__(422, message)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self),)


def after_answer(
    game: Game, answer: str, tasks: list[LessonTask], names: Mapping[str, str]
) -> Game:
    """The game after an answer to the first of the tasks, and after the steps that follow it.

    `IllegalStep` if the rules refuse the answer. `WrongAnswer` if it does not do the task, or
    leaves no way to do the others.
    """
    task, *later = tasks
    reached = game.copy()
    events: list[Event] = []
    first, *others = answer.split(";")
    _check_words(str(reached.play(first, events)), task, names)
    for step in others:
        _check_words(str(reached.parse(step)), task, names)
        reached.play(step, events)
    # A missed goal is the better reason to give, and can be why the reply cannot follow.
    reply_refusal = _refusal(reached, task.then, events)
    for goal in task.goals:
        _check_goal(goal, reached.copy(), list(events))
    if reply_refusal:
        raise WrongAnswer(f"The lesson's reply could not follow that: {reply_refusal}.")
    if later and suggestion(reached, later, names) is None:
        raise WrongAnswer(f"After that, the chapter could not go on with: {later[0].do}")
    return reached


def suggestion(game: Game, tasks: list[LessonTask], names: Mapping[str, str]) -> str | None:
    """An answer to the first of the tasks: its own `step`, unless earlier answers rule that out."""
    for answer in _candidates(game, tasks[0]):
        with suppress(IllegalStep, WrongAnswer):
            after_answer(game, answer, tasks, names)
            return answer
    return None


def play_script(game: Game, steps: list[str], events: list[Event] | None = None) -> None:
    """Play steps that a lesson's file gives, with each roll fitted to the dice that are due."""
    for step in steps:
        verb, *faces = step.split()
        due = game.state()["dice"] if verb == "roll" and game.waiting == "dice" else 0
        fitted = " ".join([verb, *(faces + faces[-1:] * due)[:due]]) if due else step
        game.play(fitted, events)


def _check_goal(goal: LessonGoal, game: Game, events: list[Event]) -> None:
    if reason := _refusal(game, goal.after, events):
        raise WrongAnswer(f"{goal.otherwise}: {reason}.")
    lacks_event = goal.event and not any(_is_like(event, goal.event) for event in events)
    if lacks_event or any(game.state()[key] != value for key, value in goal.state.items()):
        raise WrongAnswer(f"{goal.otherwise}.")
    if goal.allows and (reason := _refusal(game, [goal.allows])):
        raise WrongAnswer(f"{goal.otherwise}: {reason}.")


def _candidates(game: Game, task: LessonTask) -> Iterator[str]:
    yield from (task.step, *task.other_steps)
    yield from map(str, game.choices())


def _check_words(step: str, task: LessonTask, names: Mapping[str, str]) -> None:
    """Name the first word in which a step differs from what the task asks for."""
    pattern = (task.like or task.step).split()
    for wanted, given in zip_longest(pattern, step.split()[: len(pattern)]):
        allowed = wanted.split("|")
        if given not in allowed:
            instead = f", not {names.get(given, given)}" if given else " as well"
            raise WrongAnswer(f"This task needs {names.get(allowed[0], allowed[0])}{instead}.")


def _is_like(event: Event, wanted: Json) -> bool:
    return all(getattr(event, field, None) == value for field, value in wanted.items())


def _refusal(game: Game, steps: list[str], events: list[Event] | None = None) -> str | None:
    """Play the steps until the rules refuse one, and give their reason if they do."""
    try:
        play_script(game, steps, events)
    except IllegalStep as refusal:
        return refusal.message
    return None
