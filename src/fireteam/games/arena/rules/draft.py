"""A27: the sides pick their teams."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.support_events import Picked


def side_of_pick(first: int, number: int) -> int:
    """Who makes the pick with this number, from 0: the first player one, and then each two."""
    return first if number % 4 in (0, 3) else 1 - first


def picking_side(state: ArenaState) -> int:
    return side_of_pick(state.config.first, 2 * state.config.draft - state.picks_left)


def may_pick(state: ArenaState, unit: Unit) -> bool:
    return (
        state.is_drafting()
        and unit.side == state.turn
        and not unit.picked
        and not unit.kind.is_built
    )


def pick_refusal(state: ArenaState, unit: Unit) -> IllegalStep:
    """Why a unit that fails `may_pick` cannot be picked."""
    if not state.is_drafting():
        return IllegalStep(
            "A27", "the draft is over" if state.config.draft else "there is no draft"
        )
    if unit.side != state.turn:
        picking = side_id(state.turn).upper()
        return IllegalStep("A27", f"it is {picking}'s pick; name a {picking} unit", [unit.id])
    if unit.kind.is_built:
        builder = state.units[unit.entry.builder]
        return IllegalStep("A27", f"the {unit.name} comes with the {builder.name}", [builder.id])
    return IllegalStep("A27", f"the {unit.name} is already picked", [unit.id])


def add_to_team(state: ArenaState, unit: Unit) -> None:
    """With the unit that it builds, if any."""
    unit.picked, unit.health = True, unit.kind.health
    if unit.entry.builds != NOBODY:
        state.units[unit.entry.builds].picked = True
    state.picks_left -= 1


def pick(state: ArenaState, unit: Unit, events: list[Event] | None) -> None:
    """After the last pick, the first player deploys."""
    if not may_pick(state, unit):
        raise pick_refusal(state, unit)
    add_to_team(state, unit)
    state.turn = picking_side(state) if state.is_drafting() else state.config.first
    if events is not None:
        events.append(Picked(unit.id))
