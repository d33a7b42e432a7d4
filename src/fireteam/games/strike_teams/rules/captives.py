"""Freeing captives (S41)."""

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure, GameConfig
from fireteam.games.strike_teams.rules.events import Freed
from fireteam.games.strike_teams.rules.marker_objectives import (
    CAPTIVE,
    FREE_COST,
    figures_at,
    replace_marker,
)
from fireteam.games.strike_teams.rules.payment import pay
from fireteam.games.strike_teams.rules.state import Marker, StrikeState
from fireteam.games.strike_teams.rules.steps import Free
from fireteam.games.strike_teams.rules.turn import check_can_act, check_not_stunned, start_acting


def captives(state: StrikeState) -> list[Marker]:
    return [marker for marker in state.markers if marker.objective.marker_kind() == CAPTIVE]


def captive_squares(config: GameConfig) -> list[int]:
    """Those that have a captive as any stage begins, in reading order."""
    objectives = [each for stage in config.stages for each in stage.objectives]
    rescues = [each for each in objectives if each.marker_kind() == CAPTIVE]
    return sorted({square for each in rescues for square in each.squares})


def _is_near(state: StrikeState, origin: i64, square: i64) -> bool:
    return origin == square or state.config.board.adjacent(origin, square)


def freeable(state: StrikeState, figure: Figure, origin: i64) -> list[int]:
    """The squares of the captives that a hero on `origin` could free, if she can pay."""
    if figure.side != HEROES or state.is_stunned(figure):
        return []
    squares: list[int] = [each.square for each in captives(state)]
    return [
        square
        for square in squares
        if _is_near(state, origin, square) and not figures_at(state, MASTERMIND, square)
    ]


def free(state: StrikeState, figure: Figure, step: Free, events: list[Event] | None) -> None:
    if figure.side != HEROES:
        raise IllegalStep("S41", "only a hero can free a captive")
    check_can_act(state, figure)
    check_not_stunned(state, figure)
    square, name = step.square_number, step.square
    captive = next((each for each in captives(state) if each.square == square), None)
    if captive is None:
        raise IllegalStep("S41", f"there is no captive on {name}", [name])
    if not _is_near(state, state.square_of(figure), square):
        raise IllegalStep("S41", f"{figure.name} must be on {name} or adjacent to it", [name])
    if guards := figures_at(state, MASTERMIND, square):
        cause = f"{guards[0].name} guards the captive on {name}; no enemy may be on or beside it"
        raise IllegalStep("S41", cause, [name, guards[0].id])
    cp = pay(state, figure.character, FREE_COST, step.cp)
    start_acting(state, figure)
    replace_marker(state, captive, None)
    if events is not None:
        events.append(Freed(figure.id, name, FREE_COST - cp, cp))
