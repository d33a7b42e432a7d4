"""From a `[position]` table to the position that it describes."""

from collections.abc import Iterator
from dataclasses import replace

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.games.arena.content.abilities import FlameTable
from fireteam.games.arena.content.position_table import (
    PendingAim,
    PendingDamage,
    PendingMove,
    PendingReaction,
    PendingTable,
    Position,
)
from fireteam.games.arena.rules.attack import await_dice
from fireteam.games.arena.rules.board import Circle
from fireteam.games.arena.rules.config import SIDES, Encounter
from fireteam.games.arena.rules.draft import add_to_team, picking_side
from fireteam.games.arena.rules.ending import check_end, resign
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.invariants import encounter_of, position_faults
from fireteam.games.arena.rules.lengths import point_in_hundredths
from fireteam.games.arena.rules.pending import AwaitingDamage, AwaitingReaction, Moving
from fireteam.games.arena.rules.placement import deploying_side
from fireteam.games.arena.rules.snapshot import is_finished_by_another
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Trap, Unit
from fireteam.games.arena.rules.targets import attack_roll
from fireteam.games.arena.rules.triggers import Trigger
from fireteam.games.arena.rules.turn import begin_turn

_UNIT_FLAGS = ("moved", "attacked", "finished", "reacted", "stood_still")
_KEYS_OF_STANDING_UNITS = ("units", "health", "burning", "lit_by", "cloaked")
_KEYS_WHILE_DEPLOYING = {"phase", "turn", "units", "resigned", "picked", "cloaked"}
_KEYS_OF_A_BEGUN_TURN = {
    *("active", "moved", "attacked", "finished", "reacted"),
    *("harm_done", "pending", "resigned"),
}


def load_position(state: ArenaState, table: Position) -> None:
    """Arrange a new state as the table says, or raise `BadFile` with keys under `position`."""
    try:
        _raise_any([*_phase_faults(table), *_name_faults(state, table)])
        _set_picks(state, table)
        _set_turn_and_units(state, table)
        _set_traps_and_health_packs(state, table)
        for place, pending in enumerate(table.pending):
            _push(state, pending, f"pending.{place}")
        if table.resigned:
            resign(state, table.resigned, None)
        elif not table.is_before_play():
            check_end(state, None)
        _raise_any(position_faults(state, table.phase == "turn-start"))
    except BadFile as error:
        raise BadFile(replace(each, key=f"position.{each.key}") for each in error.faults) from None
    if table.phase == "turn-start":
        state.turns_begun -= 1
        begin_turn(state, state.turn, None)


def _raise_any(faults: list[Fault]) -> None:
    if faults:
        raise BadFile(dict.fromkeys(faults))


def _phase_faults(table: Position) -> Iterator[Fault]:
    is_emptied = table.phase == "playing" and "units" in table.model_fields_set
    if not table.units and not table.is_before_play() and not is_emptied:
        yield Fault("units", "is empty; list the units that are on the table")
    for key in table.model_dump(exclude_defaults=True):
        if table.is_before_play() and key not in _KEYS_WHILE_DEPLOYING:
            yield Fault(key, "has no meaning during deployment; take it out")
        elif table.phase == "turn-start" and key in _KEYS_OF_A_BEGUN_TURN:
            yield Fault(key, 'belongs to a turn that has begun; add phase = "playing"')


def _name_faults(state: ArenaState, table: Position) -> Iterator[Fault]:
    on_table = {key: list(getattr(table, key)) for key in _KEYS_OF_STANDING_UNITS}
    on_table["traps"] = [trap.unit for trap in table.traps]
    anywhere = {key: list(getattr(table, key)) for key in (*_UNIT_FLAGS, "removed", "returns_in")}
    anywhere["picked"] = table.picked or []
    anywhere["lit_by"] = list(table.lit_by.values())
    anywhere["active"] = [] if table.active is None else [table.active]
    for place, pending in enumerate(table.pending):
        anywhere[f"pending.{place}.unit"] = [pending.unit]
        if isinstance(pending, PendingMove):
            names = [name for names in pending.resolved.values() for name in names]
            anywhere[f"pending.{place}.resolved"] = names
        elif not isinstance(pending, PendingReaction):
            on_table[f"pending.{place}.targets"] = pending.targets
    known = state.config.index_of
    for key, names in [*on_table.items(), *anywhere.items()]:
        # The search for a near name is slow, so a long list of wrong ones is cut short.
        for name in list(dict.fromkeys(names))[: 2 * len(known)]:
            if name not in known:
                yield Fault(key, unknown("unit", name, known))
            elif name not in table.units and names is on_table.get(key):
                yield Fault(key, f"{name} is not on the table; add it to position.units")
    for name in table.removed.keys() & table.units.keys():
        yield Fault("removed", f"{name} is on the table; take it out")
    for name in [name for name in table.counters if name not in state.mode.counters][:1]:
        yield Fault("counters", unknown("counter", name, state.mode.counters))


def _set_picks(state: ArenaState, table: Position) -> None:
    """A27: without `picked`, the teams are the units that are on the table or will return."""
    if not state.config.draft:
        if table.picked is not None or table.phase == "drafting":
            key = "picked" if table.picked is not None else "phase"
            raise refuse_file("", key, "this game has no draft (A27); take it out")
        return
    names = [*table.units, *table.returns_in] if table.picked is None else table.picked
    for unit in state.units:
        if unit.id in names and not unit.kind.is_built:
            add_to_team(state, unit)
    if table.phase != "drafting":
        state.picks_left = 0
    elif not state.is_drafting():
        raise refuse_file("", "phase", 'every pick is made; write phase = "deploying"')


def _set_traps_and_health_packs(state: ArenaState, table: Position) -> None:
    for place, trap in enumerate(table.traps):
        owner = state.unit(trap.unit)
        if owner.kind.traps is None:
            raise refuse_file("", f"traps.{place}", f"the {owner.name} has no traps (A29)")
        area = Circle(*point_in_hundredths(trap.at), owner.kind.traps.radius)
        state.traps += (Trap(owner.index, area),)
    if table.health_pack_waits:
        if len(table.health_pack_waits) != (packs := len(state.pack_waits)):
            message = f"should have a number for each of the map's {packs} health packs"
            raise refuse_file("", "health_pack_waits", message)
        state.pack_waits = tuple(table.health_pack_waits)


def _set_turn_and_units(state: ArenaState, table: Position) -> None:
    is_deploying = table.is_before_play()
    state.turns_begun = 0 if is_deploying else table.turn_number
    state.active = NOBODY if table.active is None else state.unit(table.active).index
    state.quiet_turns, state.harm_done = table.quiet_turns, table.harm_done
    state.counters = tuple(table.counters.get(name, 0) for name in state.mode.counters)
    for unit in state.units:
        unit.on_table = unit.id in table.units
        at = table.units.get(unit.id) or table.removed.get(unit.id) or (0, 0)
        unit.x, unit.y = point_in_hundredths(at)
        if unit.on_table:
            unit.health = table.health.get(unit.id, unit.kind.health)
        elif not is_deploying:
            unit.health = 0
        unit.returns_in = table.returns_in.get(unit.id, 0)
        is_just_placed = is_deploying and unit.on_table
        unit.cloaked = unit.id in table.cloaked or (is_just_placed and unit.kind.can_cloak)
        for flag in _UNIT_FLAGS:
            setattr(unit, flag, unit.id in getattr(table, flag))
        unit.finished = unit.finished or is_finished_by_another(state, unit)
        if unit.id in table.lit_by:
            unit.lit_by = state.unit(table.lit_by[unit.id]).index
        if unit.id in table.burning:
            unit.burning = _burn(state, unit)
    if table.turn:
        state.turn = SIDES.index(table.turn)
    elif state.is_drafting():
        state.turn = picking_side(state)
    elif is_deploying:
        state.turn = max(deploying_side(state), 0)


def _burn(state: ArenaState, unit: Unit) -> int:
    """That of the unit that lit it, or else of the enemy's strongest flame, or else the default."""
    enemies = [other for other in state.units if other.side != unit.side]
    sources = enemies if unit.lit_by == NOBODY else [state.units[unit.lit_by]]
    return max(other.kind.delayed_damage for other in sources) or FlameTable().burn


def _push(state: ArenaState, table: PendingTable, key: str) -> None:
    unit = state.unit(table.unit)
    if isinstance(table, PendingMove):
        state.stack.append(_moving(state, unit, table, key))
    elif isinstance(table, PendingReaction):
        moving = state.pending()
        if not isinstance(moving, Moving):
            raise refuse_file("", key, "a reaction should directly follow the move it interrupts")
        encounter = _encounter(state, moving.mover, table.ability, unit, key)
        if not encounter.is_reaction:
            raise refuse_file("", f"{key}.ability", f"{table.ability} is not a reaction")
        _count_as_resolved(state, encounter)
        state.stack.append(AwaitingReaction(encounter))
    elif isinstance(table, PendingAim):
        if not unit.kind.attack_type(unit.finished).aim_dice:
            raise refuse_file("", key, f"the {unit.name} does not aim (A21)")
        if len(set(table.targets)) < len(table.targets):
            raise refuse_file("", f"{key}.targets", "it names a target twice")
        if len(table.targets) > 1 and not unit.kind.attack.hits_many:
            raise refuse_file("", f"{key}.targets", f"the {unit.name} has exactly one (A11)")
        await_dice(state, unit, [state.unit(name) for name in table.targets], unit.finished)
    else:
        record = _awaiting_damage(state, unit, table, key)
        if encounter_made := encounter_of(state, record.roll):
            _count_as_resolved(state, encounter_made)
        state.stack.append(record)


def _moving(state: ArenaState, unit: Unit, table: PendingMove, key: str) -> Moving:
    route = tuple(map(point_in_hundredths, table.path))
    leg = Leg(route[0], route[1])
    point = next((n for n in range(leg.last + 1) if leg.point(n) == (unit.x, unit.y)), 0)
    resolved = 0
    for ability, names in table.resolved.items():
        for name in names:
            enemy = state.unit(name)
            resolved |= _encounter(state, unit.index, ability, enemy, f"{key}.resolved").bit
    return Moving(unit.index, route, table.jump, point, resolved)


def _encounter(state: ArenaState, mover: int, ability: str, enemy: Unit, key: str) -> Encounter:
    for encounter in state.config.encounters[mover]:
        if encounter.ability.key == ability and encounter.enemy == enemy.index:
            return encounter
    pair = f"the {enemy.name} and the moving {state.units[mover].name}"
    raise refuse_file("", key, f"no ability {ability!r} triggers between {pair}")


def _count_as_resolved(state: ArenaState, encounter: Encounter) -> None:
    """What is interrupting a move need not also be listed in that move's `resolved`."""
    old = state.pending()
    if isinstance(old, Moving):
        resolved = old.resolved | encounter.bit
        state.stack[-1] = Moving(old.mover, old.route, old.jump, old.point, resolved)


def _awaiting_damage(
    state: ArenaState, unit: Unit, table: PendingDamage, key: str
) -> AwaitingDamage:
    """The rules supply the roll's dice and criticals, so a table cannot give wrong ones."""
    targets = [state.unit(name) for name in table.targets]
    rolling = {a.key: a for a in unit.kind.abilities if isinstance(a, Trigger) and a.dice}
    if table.ability is None:
        roll = attack_roll(state, unit, unit.x, unit.y, targets, unit.finished)
    elif table.ability in rolling:
        roll = rolling[table.ability].roll(unit, [each.index for each in targets], unit.finished)
    else:
        message = f"the {unit.name} rolls for no such ability; leave the key out for its attack"
        raise refuse_file("", f"{key}.ability", message)
    if bool(table.total) != bool(table.dice):
        raise refuse_file("", key, "give both `total` and `dice` after criticals, or else neither")
    return AwaitingDamage(roll, table.dice or roll.dice, table.total)
