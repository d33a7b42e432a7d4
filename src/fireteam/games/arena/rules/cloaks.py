"""A32: when a unit loses its cloak, and when it has it again."""

from fireteam.engine.events import Event
from fireteam.games.arena.rules.state import NOBODY, ArenaState
from fireteam.games.arena.rules.support_events import Cloaked, Uncloaked


def uncloak_attacker(state: ArenaState, events: list[Event] | None) -> None:
    """A unit that has used its attack is uncloaked, once all of the dice are rolled."""
    if state.active != NOBODY and not state.stack:
        unit = state.units[state.active]
        if unit.cloaked and unit.attacked:
            unit.cloaked = False
            if events is not None and state.result is None:
                events.append(Uncloaked(unit.id))


def restore_cloaks(state: ArenaState, events: list[Event] | None) -> None:
    """A unit that ends its side's turn without having used its attack is cloaked."""
    for unit in state.team(state.turn):
        if unit.kind.can_cloak and not unit.cloaked and not unit.attacked:
            unit.cloaked = True
            if events is not None:
                events.append(Cloaked(unit.id))
