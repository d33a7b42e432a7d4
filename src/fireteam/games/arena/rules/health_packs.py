"""A33: taking a health pack, and its return."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.support_events import HealthPackReturned, HealthPackTaken


def health_regained(unit: Unit, most: int) -> int:
    """A30, A33: never above its full health."""
    return min(most, unit.kind.health - unit.health)


def health_pack_at(state: ArenaState, x: i64, y: i64) -> int:
    """The number of the first pack that is there to take for a base at (x, y), or NOBODY."""
    for number, pack in enumerate(state.board.health_packs):
        if state.pack_waits[number] == 0 and state.board.touches(x, y, pack):
            return number
    return NOBODY


def take_health_pack(state: ArenaState, unit: Unit, events: list[Event] | None) -> None:
    """A hurt unit that has ended a move touching a pack takes it."""
    number = health_pack_at(state, unit.x, unit.y)
    amount = health_regained(unit, state.config.health_pack)
    if number == NOBODY or amount == 0:
        return
    waits = list(state.pack_waits)
    waits[number] = state.config.health_pack_turns
    state.pack_waits = tuple(waits)
    if events is not None:
        pack = state.board.health_packs[number]
        at = point_in_inches(pack.x, pack.y)
        events.append(HealthPackTaken(unit.id, at, amount, unit.health))
    unit.health += amount


def return_health_packs(state: ArenaState, events: list[Event] | None) -> None:
    """As either side's turn starts, each pack that was taken is a turn nearer to being back."""
    if events is not None:
        for number, pack in enumerate(state.board.health_packs):
            if state.pack_waits[number] == 1:
                events.append(HealthPackReturned(point_in_inches(pack.x, pack.y)))
    state.pack_waits = tuple([max(wait - 1, 0) for wait in state.pack_waits])
