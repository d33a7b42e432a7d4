"""Objective Points and winning (S25, S26, S34)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine.events import Event, Resigned
from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.scenario import HEROES, MASTERMIND, SIDES, Objective

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState

DEFEATS_PER_POINT: Final = 3
MOST_HENCHMAN_POINTS: Final = 2


def defeat_points(state: StrikeState, side: int) -> int:
    """S25, S27: 1 for the first defeat of each hero or villain, and the points for henchmen."""
    points = 0
    for figure in state.scenario.forces[1 - side]:
        if state.fallen & figure.bit and not figure.character.is_group:
            points += 1
    if side == HEROES:
        points += min(MOST_HENCHMAN_POINTS, state.henchman_defeats // DEFEATS_PER_POINT)
    return points


def objective_points(state: StrikeState, objective: Objective) -> tuple[int, int]:
    """S25, S34: what it would give the Heroes and the Mastermind if the stage ended now."""
    heroes, mastermind = _tally(state, objective)
    return heroes * objective.worth[HEROES], mastermind * objective.worth[MASTERMIND]


def _tally(state: StrikeState, objective: Objective) -> tuple[int, int]:
    board = state.scenario.board
    if objective.kind == "spawn-points":
        return len(board.white) - len(state.spawns), len(state.spawns)
    if objective.kind == "control":
        holders = [state.figure_at(square) for square in board.control]
        sides = [figure.side for figure in holders if figure is not None]
        return sides.count(HEROES), sides.count(MASTERMIND)
    if objective.kind == "demolish":
        won = [
            square in state.rubble
            for square, material in board.objects.items()
            if material.id == objective.target
        ]
    else:
        figures = state.scenario.character_by_id[objective.target].figures
        won = [state.fallen_this_stage & figure.bit != 0 for figure in figures]
    return won.count(True), won.count(False)


def score(state: StrikeState, side: int) -> int:
    """The points earned so far: for defeats, and for stages that have ended."""
    points = defeat_points(state, side)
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
    return [] if is_played_out else state.scenario.stages[state.stage].objectives


def resignation(state: StrikeState, side: str) -> Resigned:
    heroes, mastermind = score_now(state)
    return Resigned(side, f"Heroes {heroes}, Mastermind {mastermind}")


def score_stage(state: StrikeState, events: list[Event] | None) -> None:
    """S28: each stage scores at its end."""
    for objective in state.scenario.stages[state.stage].objectives:
        heroes, mastermind = objective_points(state, objective)
        state.awards = (*state.awards, (objective.title, heroes, mastermind))
        if events is not None:
            events.append(told.ObjectiveScored(objective.title, heroes, mastermind))


def end_game(state: StrikeState, events: list[Event] | None) -> None:
    """S26: more points win, and a tie is a draw."""
    heroes, mastermind = score(state, HEROES), score(state, MASTERMIND)
    winner = DRAW if heroes == mastermind else SIDES[HEROES if heroes > mastermind else MASTERMIND]
    state.result = winner
    if events is not None:
        events.append(told.GameEnded(winner, heroes, mastermind))
