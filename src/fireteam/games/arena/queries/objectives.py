"""The records of the point, the traps and the health packs."""

from immutabledict import immutabledict

from fireteam.engine.odds import DamageOdds
from fireteam.games.arena.queries.records import HealthPackInfo, PointInfo, TrapInfo
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import inches, point_in_inches
from fireteam.games.arena.rules.modes.control_point import is_on_point, leader_on_time
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Trap
from fireteam.games.arena.rules.traps import trap_roll


def _side(side: int) -> str | None:
    return None if side == NOBODY else SIDES[side]


def point_info(state: ArenaState) -> PointInfo | None:
    point, mode = state.board.point, state.mode
    if point is None:
        return None
    return PointInfo(
        point_in_inches(point.x, point.y),
        inches(point.radius),
        mode.is_point_open(state),
        mode.point_opens,
        state.turns_begun,
        mode.turn_limit,
        tuple(unit.id for unit in state.units if is_on_point(state, unit)),
        _side(mode.holder(state)),
        _side(mode.owner(state)),
        SIDES[leader_on_time(state)[0]],
        mode.captures_to_win,
        immutabledict({name: mode.captures(state, side) for side, name in enumerate(SIDES)}),
    )


def trap_info(state: ArenaState, trap: Trap) -> TrapInfo:
    owner, area = state.units[trap.owner], trap.area
    # The dice are the same whoever the victim is.
    roll = trap_roll(state, trap, owner)
    damage = DamageOdds(roll.dice, roll.critical_from, state.config.chain_criticals)
    return TrapInfo(owner.id, point_in_inches(area.x, area.y), inches(area.radius), damage)


def health_pack_infos(state: ArenaState) -> tuple[HealthPackInfo, ...]:
    health = state.config.health_pack
    return tuple(
        HealthPackInfo(point_in_inches(pack.x, pack.y), inches(pack.radius), health, wait)
        for pack, wait in zip(state.board.health_packs, state.pack_waits, strict=True)
    )
