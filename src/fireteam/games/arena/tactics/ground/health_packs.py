"""A33: where a hurt unit can find health."""

from __future__ import annotations

from math import inf

from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.board import Circle
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.tactics.ground.spots import Spot


def nearest_health_pack(state: ArenaState, spot: Spot) -> Circle | None:
    """In a straight line, of those that are there to take."""
    nearest: Circle | None = None
    least = inf
    for number, pack in enumerate(state.board.health_packs):
        away = distance_to(spot, pack)
        if away < least and state.pack_waits[number] == 0:
            nearest, least = pack, away
    return nearest


def distance_to(spot: Spot, pack: Circle) -> float:
    return norm(float(pack.x) - spot.real_x, float(pack.y) - spot.real_y)
