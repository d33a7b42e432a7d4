"""Sight and obstruction (S17, S22, S30). Nothing here changes a position.

Each function takes an `origin`, so it can be asked about a square that nobody has reached yet.
"""

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.squares import distance
from fireteam.games.strike_teams.rules.state import StrikeState


def in_sight(board: Board, origin: i64, square: i64, farthest: i64) -> bool:
    """S30, S32: near enough, along an unblocked line."""
    return distance(origin, square) <= farthest and board.line(origin, square) is not None


def can_be_attacked(state: StrikeState, figure: Figure) -> bool:
    """S22: she is on the map, and has not just respawned."""
    return state.is_on_map(figure) and not state.protected & figure.bit


def obstruction_at(
    state: StrikeState, attacker: Figure, crossed: i64, target: i64
) -> tuple[i64, i64]:
    """S17: what one square passed through adds, for its figure and for its object."""
    other = state.figure_at(crossed)
    figures = i64(other is not None and other is not attacker)
    covers = state.config.board.adjacent(crossed, target)
    return figures, state.object_strength(crossed) if covers else i64(0)
