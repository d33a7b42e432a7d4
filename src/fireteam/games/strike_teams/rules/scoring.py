"""Objective Points and winning (S25, S26, S34)."""

from typing import Final

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.events import Event, Resigned
from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    SIDES,
    Figure,
    Objective,
    ObjectiveTiming,
)
from fireteam.games.strike_teams.rules.events import GameEnded, ObjectiveScored
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule
from fireteam.games.strike_teams.rules.state import StrikeState

DEFEATS_PER_POINT: Final = 3
MOST_HENCHMAN_POINTS: Final = 2


def first_defeat_points(figure: Figure) -> int:
    """S25, S27: 1 for the first defeat of a hero or a villain."""
    return 0 if figure.character.is_group else 1


def henchman_points(defeats: int) -> int:
    """S25: the Heroes' points for that many defeats of henchmen."""
    return min(MOST_HENCHMAN_POINTS, defeats // DEFEATS_PER_POINT)


def defeat_points(state: StrikeState, side: int) -> int:
    """The side's points for all the defeats so far."""
    points = 0
    for figure in state.config.figures_by_side[1 - side]:
        if state.defeated & figure.bit:
            points += first_defeat_points(figure)
    if side == HEROES:
        points += henchman_points(state.henchman_defeats)
    return points


def objective_points(state: StrikeState, objective: Objective) -> tuple[int, int]:
    """S25, S34: what it would give the Heroes and the Mastermind if the stage ended now."""
    assert isinstance(objective, ObjectiveRule)
    heroes, mastermind = objective.tally(state)
    return heroes * objective.worth[HEROES], mastermind * objective.worth[MASTERMIND]


def score(state: StrikeState, side: int) -> int:
    """The points earned so far: a head start, defeats, and objectives that have been scored."""
    points = state.config.head_start[side] + defeat_points(state, side)
    for _, heroes, mastermind in state.awards:
        points += heroes if side == HEROES else mastermind
    return points


def score_now(state: StrikeState) -> tuple[int, int]:
    """The Heroes' and the Mastermind's points if the game ended now, or when a side resigned."""
    heroes, mastermind = score(state, HEROES), score(state, MASTERMIND)
    for objective in unscored_objectives(state):
        for_heroes, for_mastermind = objective_points(state, objective)
        heroes += for_heroes
        mastermind += for_mastermind
    return heroes, mastermind


def unscored_objectives(state: StrikeState) -> list[Objective]:
    """Those of the stage in play, or of the one that a resignation cut short."""
    is_played_out = state.result is not None and not state.resigned
    return [] if is_played_out else state.config.stages[state.stage].objectives


def score_objectives(state: StrikeState, ends_stage: bool, events: list[Event] | None) -> None:
    """S28, S34: as a round ends, score each objective whose time it is."""
    for objective in state.config.stages[state.stage].objectives:
        if objective.timing is ObjectiveTiming.STAGE_END and not ends_stage:
            continue
        heroes, mastermind = objective_points(state, objective)
        state.awards = (*state.awards, (objective.title, heroes, mastermind))
        if events is not None:
            events.append(ObjectiveScored(objective.title, heroes, mastermind))


def winner_on_points(state: StrikeState) -> str:
    """S26: more points win, and a tie is a draw, or by S42 the Mastermind's."""
    lead = score(state, HEROES) - score(state, MASTERMIND)
    if lead == 0 and not state.config.mastermind_wins_ties:
        return DRAW
    return SIDES[HEROES if lead > 0 else MASTERMIND]


def end_game(state: StrikeState, events: list[Event] | None) -> None:
    winner = state.result = winner_on_points(state)
    if events is not None:
        events.append(GameEnded(winner, score(state, HEROES), score(state, MASTERMIND)))


def resign(state: StrikeState, side: str, events: list[Event] | None) -> None:
    if side not in SIDES:
        raise IllegalStep(NOTATION, unknown("side", side, SIDES))
    state.result = SIDES[1 - SIDES.index(side)]
    state.resigned = True
    if events is not None:
        heroes, mastermind = score_now(state)
        events.append(Resigned(side, f"Heroes {heroes}, Mastermind {mastermind}"))
