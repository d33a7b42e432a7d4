"""A26: removed units return to their spawn areas."""

from fireteam.engine.events import Event
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.point_events import Respawned
from fireteam.games.arena.rules.state import ArenaState, Unit


def respawn(state: ArenaState, events: list[Event] | None) -> None:
    """As a side's turn starts, its units that have missed enough turns return, in roster order."""
    for unit in state.units:
        if unit.side == state.turn and unit.returns_in > 1:
            unit.returns_in -= 1
        elif unit.side == state.turn and unit.returns_in == 1:
            _return(state, unit, events)


def _return(state: ArenaState, unit: Unit, events: list[Event] | None) -> None:
    """On the first of its side's places that is free. With none free, it waits another turn."""
    for x, y in state.config.respawn_places[unit.side]:
        if overlapped(state, unit, x, y) is None:
            unit.enter(x, y)
            unit.returns_in = 0
            if events is not None:
                events.append(Respawned(unit.id, point_in_inches(x, y), unit.health))
            return
