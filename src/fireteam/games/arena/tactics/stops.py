"""Points at which one unit's move might end, and the legal move to each."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.course import Effort
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.paths.lattice import Milestone, Spot
from fireteam.games.arena.paths.pivots import heading
from fireteam.games.arena.paths.visibility import Roaming, Visibility
from fireteam.games.arena.rules.geometry.plane import distance
from fireteam.games.arena.rules.movement import crosses_terrain, is_leg_clear
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move

_LEEWAY: Final = 0.03
"""A bot's path may be this much longer than the shortest, which saves corners and time."""
_LEGS_FOR_A_FAN: Final = 200_000
_RIM: Final = [
    (math.cos(number * math.pi / 8.0), math.sin(number * math.pi / 8.0))
    for number in [*range(0, 16, 2), *range(1, 16, 2)]
]


class Stop:
    """A point, the spot that stands for it in the tables, and how much it is wanted."""

    def __init__(self, x: int, y: int, spot: Spot) -> None:
        self.x: Final = x
        self.y: Final = y
        self.spot: Final = spot
        self.merit = 0.0
        self.exposure = -1
        self.is_taken = False
        self.is_routed = False
        self.move: Move | None = None


class Mark:
    """A unit, as the tables know it."""

    def __init__(self, survey: Visibility, unit: Unit) -> None:
        self.survey: Final = survey
        self.unit: Final = unit
        self.x: Final = unit.x
        self.y: Final = unit.y
        self.spot: Final = survey.lattice.nearest(unit.x, unit.y)
        self.range: Final = float(unit.kind.range + 2 * survey.board.radius)
        self._roaming: Roaming | None = None
        self._milestones: list[Milestone | None] | None = None

    def away(self, stop: Stop) -> float:
        """From centre to centre."""
        return distance(self.x, self.y, stop.x, stop.y)

    def sees(self, stop: Stop) -> bool:
        return self.survey.sees(self.spot, stop.spot)

    def has_shot_at(self, stop: Stop) -> bool:
        """From where it stands."""
        return self.away(stop) <= self.range and self.sees(stop)

    def could_hit(self, stop: Stop) -> bool:
        """In its next turn, after a move if need be."""
        survey, kind = self.survey, self.unit.kind
        if self.away(stop) > self.range + kind.stride:
            return False
        if self._roaming is None:
            flies = crosses_terrain(self.unit, kind.jumps)
            self._roaming = survey.roaming(self.spot, kind.stride, flies)
        return self.has_shot_at(stop) or (
            survey.firing_line(self._roaming, stop.spot) <= self.range + survey.lattice.spacing
        )

    def walk_from(self, stop: Stop) -> float:
        """About how far a walk to it is. Where there is no way, the straight distance."""
        if self._milestones is None:
            self._milestones = self.survey.milestones_to(self.spot)
        straight = self.away(stop)
        milestone = self._milestones[stop.spot.index]
        # Walks end at a hub, so the last stretch is better measured directly.
        if milestone is None or (straight < 4 * self.survey.lattice.spacing and self.sees(stop)):
            return straight
        spot = milestone.spot
        return max(straight, distance(stop.x, stop.y, spot.x, spot.y) + milestone.length)


class Fan:
    """One unit's stops for one way of moving. Unless it `minds_allies`, some may be on one."""

    def __init__(
        self, state: ArenaState, survey: Visibility, unit: Unit, jump: bool, minds_allies: bool
    ) -> None:
        home = survey.lattice.nearest(unit.x, unit.y)
        self.state: Final = state
        self.survey: Final = survey
        self.unit: Final = unit
        self.jump: Final = jump
        self.minds_allies: Final = minds_allies
        self.here: Final = Stop(unit.x, unit.y, home)
        self.roaming: Final = survey.roaming(home, unit.kind.stride, crosses_terrain(unit, jump))
        self.stops: Final[list[Stop]] = []
        self._routed: Final[list[Stop]] = []
        self._effort: Final = Effort(_LEGS_FOR_A_FAN)

    def add_landmarks(self, enemies: list[Mark]) -> None:
        """The limit of its move all round, corners, and the distances that matter to each enemy."""
        stride = float(self.unit.kind.stride)
        for dx, dy in _RIM:
            self.add_offset(stride * dx, stride * dy)
        touching = 2 * self.state.board.radius
        for enemy in enemies:
            dx, dy = heading(float(enemy.x - self.unit.x), float(enemy.y - self.unit.y))
            away = enemy.away(self.here) - touching
            # Two hundredths to spare, as rounding may take either.
            for run in (away - self.unit.kind.range + 2.0, away - 2.0):
                if abs(run) < stride:
                    self.add_offset(dx * run, dy * run)
        self.add_spots(self.roaming.landmarks)

    def add_ground(self, density: int) -> None:
        """All the spots in reach, and for a `density` above 1 that many times as many points."""
        self.add_spots(self.roaming.spots)
        extra = (density - 1) * len(self.stops)
        for number in range(extra):
            # A sunflower's spiral covers a disc evenly.
            away, angle = self.unit.kind.stride * math.sqrt((number + 1) / extra), 2.399963 * number
            self.add_offset(away * math.cos(angle), away * math.sin(angle))

    def add_spots(self, spots: list[Spot]) -> None:
        if not self.survey.lattice.has_real_spots:
            return
        unit = self.unit
        for spot in spots:
            is_near = 0.0 < distance(unit.x, unit.y, spot.x, spot.y) <= unit.kind.stride
            if is_near and self._is_wanted(spot.x, spot.y):
                self.stops.append(Stop(spot.x, spot.y, spot))

    def add_offset(self, dx: float, dy: float) -> None:
        """The point that far from the unit, rounded towards it."""
        board, unit = self.state.board, self.unit
        x, y = unit.x + int(dx), unit.y + int(dy)
        if board.has_room_for(x, y) and self._is_wanted(x, y) and not board.is_on_terrain(x, y):
            self.stops.append(Stop(x, y, self.survey.lattice.nearest(x, y)))

    def _is_wanted(self, x: int, y: int) -> bool:
        """A jump costs health, so it only goes where terrain is in the way."""
        board, unit = self.state.board, self.unit
        if self.jump:
            return board.terrain.swept(unit.x, unit.y, x, y, board.radius) is not None
        return x != unit.x or y != unit.y

    def reaches(self, stop: Stop) -> bool:
        """Whether a move ends there. If so, it is `stop.move`.

        Of two stops at one point only the first to ask is reached, so no move is listed twice.
        """
        if not stop.is_routed:
            stop.is_routed = True
            stop.move = self._route(stop)
        return stop.move is not None

    def _route(self, stop: Stop) -> Move | None:
        state, unit, x, y = self.state, self.unit, stop.x, stop.y
        for other in state.units:
            minded = other.side != unit.side or (self.minds_allies and other is not unit)
            if (
                minded
                and other.on_table
                and distance(x, y, other.x, other.y) < 2 * state.board.radius
            ):
                return None
        for twin in self._routed:
            if twin.x == x and twin.y == y:
                return None
        self._routed.append(stop)
        if is_leg_clear(state, unit, unit.x, unit.y, x, y, self.jump):
            return Move(unit.id, ((x, y),), self.jump)
        stride = float(unit.kind.stride)
        is_rim = distance(unit.x, unit.y, x, y) > stride - 2.0
        if is_rim or self._effort.legs <= 0 or not self.roaming.includes[stop.spot.index]:
            return None
        path = route(state, unit, x, y, self.jump, stride, _LEEWAY, self._effort)
        return None if path is None else Move(unit.id, path, self.jump)


def marks_of(state: ArenaState, survey: Visibility, side: int) -> list[Mark]:
    return [Mark(survey, unit) for unit in state.units if unit.on_table and unit.side == side]
