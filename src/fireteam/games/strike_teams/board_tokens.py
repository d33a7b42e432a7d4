"""Turrets, markers and objectives' own squares, as the text board and pictures show them."""

from collections.abc import Iterator
from dataclasses import dataclass

from fireteam.games.strike_teams.rules.config import HEROES, Objective
from fireteam.games.strike_teams.rules.marker_objectives import CAPTIVE, CASE, ESCORT, markers_of
from fireteam.games.strike_teams.rules.state import StrikeState

TURRET = "turret"
TOKEN_COLOURS = {CAPTIVE: "#0b7285", CASE: "#8a5a00", ESCORT: "#6b4bb8", TURRET: "#495057"}
_LETTERS = {CAPTIVE: "C", CASE: "$", ESCORT: "E"}
PLACE_COLOUR, STUN_COLOUR = "#b35c00", "#1971c2"


@dataclass(frozen=True)
class BoardToken:
    """`sign` is one or two characters, and `name` is for the legend."""

    square: int
    sign: str
    name: str
    colour: str = PLACE_COLOUR

    @property
    def cell(self) -> str:
        """Three characters for the text board."""
        return f"{{{self.sign}}}" if len(self.sign) == 1 else f"{self.sign}}}"


def board_tokens(state: StrikeState) -> Iterator[BoardToken]:
    """Markers on the floor, then turrets, then the squares that this stage's objectives name."""
    for marker in state.markers:
        if marker.carrier is None:
            kind = marker.objective.marker_kind()
            yield BoardToken(marker.square, _LETTERS[kind], kind, TOKEN_COLOURS[kind])
    for turret in state.turrets:
        sign = "T" if turret.owner.side == HEROES else "t"
        name = f"{turret.ability.id} of {turret.owner.id}"
        yield BoardToken(turret.square, sign, name, TOKEN_COLOURS[TURRET])
    for objective in state.config.stages[state.stage].objectives:
        if objective.squares:
            yield from _places(state, objective)


def _places(state: StrikeState, objective: Objective) -> Iterator[BoardToken]:
    board = state.config.board
    if objective.marker_kind() == CASE:
        yield BoardToken(objective.exit, ">", "exit")
    elif objective.marker_kind() == ESCORT:
        reached = objective.squares.index(markers_of(state, objective)[0].square)
        for number, square in enumerate(objective.squares):
            if number > reached:
                yield BoardToken(square, str(number), "checkpoint")
    for square in objective.squares_to_hold(board):
        yield BoardToken(square, "X", "to hold")
    for square in objective.squares_to_destroy(board):
        if state.has_object(square) or square in state.spawns:
            yield BoardToken(square, "!", "to destroy")
