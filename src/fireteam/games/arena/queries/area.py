"""Where a unit could end a move."""

from functools import cached_property

from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.queries.arguments import checked_point
from fireteam.games.arena.queries.records import Outline
from fireteam.games.arena.rules.lengths import InchPoint
from fireteam.games.arena.rules.movement import path_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit


class ReachableArea:
    """The points at which a unit's centre could end one move, as things stood when it was made."""

    def __init__(self, state: ArenaState, unit: Unit, jump: bool) -> None:
        self._state = state.copy()
        self._unit = self._state.units[unit.index]
        self._jump = jump

    def contains(self, point: InchPoint) -> bool:
        """Whether `shortest_path` has a legal move to it. Its own place is not in the area."""
        state, unit, jump = self._state, self._unit, self._jump
        limit = float(unit.kind.move_type(jump).distance)
        path = route(state, unit, *checked_point(point), jump, limit)
        return path is not None and path_refusal(state, unit, path, jump) is None

    def __contains__(self, point: InchPoint) -> bool:
        return self.contains(point)

    @cached_property
    def outline(self) -> tuple[tuple[Outline, ...], ...]:
        """Polygons that are right to about 0.05 in. Each is its outer ring, and then its holes."""
        # Imported late: it needs Shapely, which takes longer to load than most games do to play.
        from fireteam.games.arena.paths.areas.reach import reachable

        polygons = reachable(self._state, self._unit, self._jump)
        return tuple(tuple(tuple(ring) for ring in polygon) for polygon in polygons)
