"""Facts of a position or a line, and the words for them."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple, TypeVar

from fireteam.engine.events import Event
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.wording import listed
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.events import (
    CaseDelivered,
    CaseTaken,
    Defeated,
    EscortMoved,
    Freed,
    SpawnDestroyed,
    Wounded,
)
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState

_Kind = TypeVar("_Kind", bound=Event)
_DEEDS: dict[type[Event], str] = {
    Freed: "frees the captive on {}",
    CaseTaken: "picks up the case on {}",
    CaseDelivered: "delivers a case to {}",
    EscortMoved: "brings the escort to {}",
}
_NUMBER_WORDS = dict(enumerate(["three", "four", "five", "six", "seven", "eight", "nine"], 3))


def events_in(line: Line, kind: type[_Kind]) -> list[_Kind]:
    return [event for events in line.events for event in events if isinstance(event, kind)]


def wounds_in(line: Line) -> Counter[str]:
    """The wounds that each figure takes, by id."""
    wounds: Counter[str] = Counter()
    for event in events_in(line, Wounded):
        wounds[event.figure] += event.damage
    return wounds


def defeats_in(line: Line, figures: list[Figure]) -> list[Figure]:
    """Those of the figures who are defeated."""
    defeated = {event.figure for event in events_in(line, Defeated)}
    return [figure for figure in figures if figure.id in defeated]


def points_destroyed_in(line: Line) -> list[str]:
    return [event.square for event in events_in(line, SpawnDestroyed)]


def deeds_in(events: list[Event]) -> list[str]:
    """What the heroes do for markers, as in "frees the captive on c4"."""
    return [
        _DEEDS[type(event)].format(event.square)
        for event in events
        if isinstance(event, Freed | CaseTaken | CaseDelivered | EscortMoved)
    ]


def figures_text(figures: list[Figure]) -> str:
    """Their names, but "three of the Hydra Soldiers" for three or more of one group."""
    names = []
    for character, group in groupby(figures, lambda figure: figure.character):
        members = [figure.name for figure in group]
        number = _NUMBER_WORDS.get(len(members), len(members))
        names += members if len(members) < 3 else [f"{number} of the {character.name}"]
    return listed(names)


def health_text(figure: Figure, wounds: int) -> str:
    return f"{figure.character.health - wounds} of {figure.character.health} health"


def points_text(squares: list[str]) -> str:
    return f"the white point{'s' if len(squares) > 1 else ''} on {listed(squares)}"


def object_text(state: StrikeState, square: int) -> str:
    return f"the {state.config.board.objects[square].material.name} on {square_name(square)}"


def score_text(state: StrikeState) -> str:
    """The score if the game ended now."""
    return "Heroes {}, Mastermind {}".format(*score_now(state))


def lead_of(state: StrikeState, side: int) -> int:
    """By how many points the side would win if the game ended now."""
    heroes, mastermind = score_now(state)
    return heroes - mastermind if side == HEROES else mastermind - heroes


class Goal(NamedTuple):
    """A place that scores, and the fewest steps to it if only walls were in the way."""

    steps: int
    square: int
    text: str


def goals_from(state: StrikeState, figure: Figure) -> list[Goal]:
    """What she could still destroy, hold or do for this stage's objectives, nearest first."""
    board, texts = state.config.board, {}
    for objective in state.config.stages[state.stage].objectives:
        for square in objective.squares_to_hold(board):
            if state.side_at(square) != figure.side:
                texts[square] = f"the flag on {square_name(square)}"
        for square in objective.squares_to_destroy(board) if figure.side == HEROES else ():
            if square in state.spawns:
                texts[square] = points_text([square_name(square)])
            elif state.has_object(square) and square not in board.white:
                texts[square] = object_text(state, square)
    for rule in stage_objectives(state):
        for task in rule.tasks(state, figure.side):
            if task.figures & figure.bit:
                thing = "exit" if task.square == rule.exit else rule.marker_kind()
                texts[task.square] = f"the {thing} on {square_name(task.square)}"
    steps = board.steps_from((state.square_of(figure),))
    return sorted(Goal(steps[at], at, text) for at, text in texts.items() if steps.get(at))
