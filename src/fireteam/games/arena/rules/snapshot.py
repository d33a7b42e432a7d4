"""A position as plain data: the public state, and the `[position]` table of a game file."""

from fireteam.engine.events import Json
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.interruptions import is_open
from fireteam.games.arena.rules.lengths import inches
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    Moving,
    Pending,
)
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit


def describe(state: ArenaState) -> Json:
    units = state.units
    standing = [unit for unit in units if unit.on_table]
    return {
        "turn": side_id(state.turn),
        "waiting": state.waiting(),
        "dice": state.dice_due(),
        "units": _places(standing),
        "health": {unit.id: unit.health for unit in standing},
        "burning": sorted([unit.id for unit in standing if unit.burning]),
        "winner": state.result,
        "phase": phase_of(state),
        "first": side_id(state.config.first),
        "turn_number": state.turns_begun,
        "active": None if state.active == NOBODY else units[state.active].id,
        "moved": sorted([unit.id for unit in units if unit.moved]),
        "attacked": sorted([unit.id for unit in units if unit.attacked]),
        "finished": sorted([unit.id for unit in units if unit.finished]),
        "reacted": sorted([unit.id for unit in units if unit.reacted]),
        "stood_still": sorted([unit.id for unit in units if unit.stood_still]),
        "lit_by": {unit.id: units[unit.lit_by].id for unit in units if unit.lit_by != NOBODY},
        "quiet_turns": state.quiet_turns,
        "harm_done": state.harm_done,
        "counters": dict(zip(state.mode.counters, state.counters, strict=True)),
        "pending": [_pending_table(state, record) for record in state.stack],
        **_optional_keys(state),
    }


def phase_of(state: ArenaState) -> str:
    return "drafting" if state.is_drafting() else "deploying" if state.is_deploying() else "playing"


def _optional_keys(state: ArenaState) -> Json:
    """Each of these is there only in a game that has its rule."""
    config, units = state.config, state.units
    table: Json = {}
    if config.draft:
        table["picked"] = sorted([unit.id for unit in state.fielded(0) + state.fielded(1)])
    if state.mode.respawn_turns:
        table["returns_in"] = {unit.id: unit.returns_in for unit in units if unit.returns_in}
    if config.has_cloaks:
        table["cloaked"] = sorted([unit.id for unit in units if unit.cloaked])
    if config.has_traps:
        table["traps"] = [
            {"unit": units[trap.owner].id, "at": [inches(trap.area.x), inches(trap.area.y)]}
            for trap in state.traps
        ]
    if state.pack_waits:
        table["health_pack_waits"] = list(state.pack_waits)
    return table


def snapshot(state: ArenaState) -> Json:
    """The public state, without what is at its default and what follows from the rest."""
    units, table = state.units, describe(state)
    for derived in "waiting", "dice", "winner", "first":
        del table[derived]
    table["health"] = {unit.id: unit.health for unit in units if 0 < unit.health < unit.kind.health}
    table["finished"] = sorted(
        [unit.id for unit in units if unit.finished and not is_finished_by_another(state, unit)]
    )
    table["removed"] = _places([unit for unit in units if _is_a_removed_source(state, unit)])
    if not any(state.pack_waits):
        table.pop("health_pack_waits", None)
    if not any(state.counters):
        del table["counters"]
    if state.resigned != NOBODY:
        table["resigned"] = side_id(state.resigned)
    if state.turns_begun == 1:
        del table["turn_number"]
    table = {key: value for key, value in table.items() if value}
    # A game that began with one side absent can end with no unit at all.
    return table if state.is_deploying() else {**table, "units": table.get("units", {})}


def is_finished_by_another(state: ArenaState, unit: Unit) -> bool:
    """A4: it has acted, and another unit has acted since."""
    return (unit.moved or unit.attacked) and unit.index != state.active


def _is_a_removed_source(state: ArenaState, unit: Unit) -> bool:
    """Whether it is out but has damage still to come, whose event will say where it stood."""
    sources = [other.lit_by for other in state.units]
    sources += [each.roll.attacker for each in state.stack if isinstance(each, AwaitingDamage)]
    return not unit.on_table and unit.index in sources


def _places(units: list[Unit]) -> Json:
    return {unit.id: [inches(unit.x), inches(unit.y)] for unit in units}


def _pending_table(state: ArenaState, record: Pending) -> Json:
    units = state.units
    table: Json
    if isinstance(record, Moving):
        table = {
            "kind": "move",
            "unit": units[record.mover].id,
            "path": [[inches(x), inches(y)] for x, y in record.route],
            "jump": record.jump,
            "resolved": _resolved(state, record),
        }
    elif isinstance(record, AwaitingReaction):
        key = record.encounter.ability.key
        ability = "" if key == "reaction" else key
        table = {"kind": "reaction", "unit": units[record.reactor].id, "ability": ability}
    elif isinstance(record, AwaitingAim):
        targets = [n for roll in record.rolls if roll.trigger is None for n in roll.victims]
        table = {
            "kind": "aim",
            "unit": units[record.attacker].id,
            "targets": [units[index].id for index in targets],
        }
    else:
        assert isinstance(record, AwaitingDamage)
        roll = record.roll
        table = {
            "kind": "damage",
            "unit": units[roll.attacker].id,
            "targets": [units[index].id for index in roll.victims],
            "ability": "" if roll.trigger is None else roll.trigger.key,
            "total": record.total,
            "dice": record.dice if record.total else 0,
        }
    return {key: value for key, value in table.items() if value}


def _resolved(state: ArenaState, moving: Moving) -> dict[str, list[str]]:
    """By ability, the enemies with whom it could still happen if this move had not resolved it."""
    resolved: dict[str, list[str]] = {}
    for encounter in state.config.encounters[moving.mover]:
        if moving.resolved & encounter.bit and is_open(state, encounter, 0):
            resolved.setdefault(encounter.ability.key, []).append(state.units[encounter.enemy].id)
    return resolved
