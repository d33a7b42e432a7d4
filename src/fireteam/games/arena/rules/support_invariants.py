"""A23 to A33: what is true of captures, picks, traps, built units, cloaks and health packs.

As in `invariants.py`, each fault's key is the key of a `[position]` table.
"""

from collections.abc import Iterator

from fireteam.engine.errors import Fault
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.draft import picking_side, side_of_pick
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.traps import is_open_ground


def support_faults(state: ArenaState) -> Iterator[Fault]:
    for why in state.mode.counter_faults(state):
        yield Fault("counters", why)
    if 0 < state.mode.turn_limit < state.turns_begun:
        yield Fault("turn_number", f"should be at most {state.mode.turn_limit}, the limit (A25)")
    if state.config.draft:
        yield from _draft_faults(state)
    for unit in state.units:
        yield from _unit_faults(state, unit)
    for place, trap in enumerate(state.traps):
        if not is_open_ground(state.board, trap.area.x, trap.area.y):
            yield Fault(f"traps.{place}", "is on terrain or off the table (A29); move it")
    if max([0, *state.pack_waits]) > state.config.health_pack_turns:
        most = state.config.health_pack_turns
        yield Fault("health_pack_waits", f"a health pack is away for at most {most} turns (A33)")


def _draft_faults(state: ArenaState) -> Iterator[Fault]:
    """A position from the middle of a game may leave out units that are gone for good."""
    draft, first = state.config.draft, state.config.first
    made = [side_of_pick(first, number) for number in range(2 * draft - state.picks_left)]
    for side in range(2):
        picked, due = len(state.fielded(side)), made.count(side)
        if picked > due or (picked < due and state.is_deploying()):
            message = f"{side_id(side).upper()} should have {due} picked, not {picked} (A27)"
            yield Fault("picked", message)
    if state.is_drafting() and state.turn != picking_side(state):
        yield Fault("turn", f"should be {side_id(picking_side(state))}, whose pick it is (A27)")
    if state.is_drafting() and state.standing():
        yield Fault("units", "no unit is placed until the draft is over (A27); take them out")


def _unit_faults(state: ArenaState, unit: Unit) -> Iterator[Fault]:
    name, builder, traps = f"the {unit.name}", unit.entry.builder, unit.kind.traps
    if builder != NOBODY and unit.on_table:
        if state.is_deploying() or not state.units[builder].on_table:
            message = f"it stands only in play, while the {state.units[builder].name} does (A31)"
            yield Fault(f"units.{unit.id}", message)
    elif not unit.picked and (unit.on_table or unit.returns_in):
        yield Fault("picked", f"{name} takes part, so it was picked (A27); add it")
    if unit.kind.is_built and unit.moved:
        yield Fault("moved", f"{name} cannot move (A31); take it out")
    if unit.returns_in:
        key, turns = f"returns_in.{unit.id}", state.mode.respawn_turns
        if unit.on_table or unit.kind.is_built or not turns:
            yield Fault(key, f"{name} is not waiting to return (A26); take it out")
        elif unit.returns_in > turns + 1:
            yield Fault(key, f"should be at most {turns + 1} (A26)")
    if unit.cloaked and not (unit.kind.can_cloak and unit.on_table):
        yield Fault("cloaked", f"{name} has no cloak (A32); take it out")
    elif unit.cloaked and unit.attacked and not (state.stack and unit.index == state.active):
        yield Fault("cloaked", f"{name} has attacked, which uncloaked it (A32); take it out")
    laid = len([trap for trap in state.traps if trap.owner == unit.index])
    most = traps.most if traps is not None and unit.on_table else 0
    if laid > most:
        yield Fault("traps", f"{name} can have {most} at most, not {laid} (A29)")
