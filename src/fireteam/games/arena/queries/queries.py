"""The rules' answers to a bot's questions, in ids and inches."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from immutabledict import immutabledict

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.odds import DamageOdds
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.queries.area import ReachableArea
from fireteam.games.arena.queries.arguments import (
    checked_point,
    checked_unit,
    standing_unit,
    unit_ids,
)
from fireteam.games.arena.queries.objectives import health_pack_infos, point_info, trap_info
from fireteam.games.arena.queries.records import (
    AttackOdds,
    ClassInfo,
    HealthPackInfo,
    MapInfo,
    ModeInfo,
    PathInfo,
    PointInfo,
    TrapInfo,
    UnitInfo,
)
from fireteam.games.arena.queries.steps import Move
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.building import can_build
from fireteam.games.arena.rules.classes import ANY_RANGE
from fireteam.games.arena.rules.config import SIDES, GameConfig
from fireteam.games.arena.rules.geometry.plane import INCH, path_length
from fireteam.games.arena.rules.healing import heal_targets
from fireteam.games.arena.rules.interruptions import may_react
from fireteam.games.arena.rules.lengths import (
    InchPoint,
    inches,
    path_in_inches,
    point_in_inches,
    point_text,
)
from fireteam.games.arena.rules.measuring import gap, overlapped, sight
from fireteam.games.arena.rules.movement import may_move, path_refusal
from fireteam.games.arena.rules.odds import delayed_damage, exact_chance, exact_hit_chance
from fireteam.games.arena.rules.state import ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.targets import damage_rolls, may_attack, targets_from
from fireteam.games.arena.rules.traps import can_lay_trap, traps_at


class Queries:
    """A read-only view of an Arena game, which follows the game as it is played.

    A question with an `origin` is answered as if the unit stood there. No answer depends on whose
    turn it is or on what the unit has already done, so a bot can ask about the enemy's next turn.
    """

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise FireteamError(f"Queries needs a game, not {type(game).__name__}")
        if not isinstance(game.position, ArenaState):
            raise FireteamError(
                f"these queries are for Arena, and the game is {game.ruleset.title}"
            )
        self._state = game.position

    @cached_property
    def map(self) -> MapInfo:
        board = self._state.board
        terrain = tuple(tuple(path_in_inches(piece.corners)) for piece in board.terrain.pieces)
        spawns = {
            SIDES[side]: tuple(path_in_inches(area.pieces[0].corners))
            for side, area in enumerate(board.spawns)
        }
        size = point_in_inches(board.width, board.height)
        return MapInfo(*size, inches(2 * board.radius), terrain, immutabledict(spawns))

    @property
    def classes(self) -> Mapping[str, ClassInfo]:
        """The classes of both rosters, by id."""
        return _classes(self._state.config)

    @property
    def units(self) -> Mapping[str, UnitInfo]:
        """Both rosters by id, with those that are out, or not yet picked, placed or built."""
        return immutabledict({unit.id: self.unit(unit.id) for unit in self._state.units})

    def unit(self, unit: str) -> UnitInfo:
        state, found = self._state, checked_unit(self._state, unit)
        is_in_play = state.result is None and not state.is_deploying()
        return UnitInfo(
            found.id,
            SIDES[found.side],
            self.classes[found.kind.key],
            point_in_inches(found.x, found.y) if found.on_table else None,
            found.health,
            found.burning,
            is_in_play and may_move(state, found),
            is_in_play and may_attack(state, found),
            is_in_play and may_react(found),
            found.picked,
            found.cloaked,
            found.returns_in,
        )

    @property
    def mode(self) -> ModeInfo:
        state, mode = self._state, self._state.mode
        counters = immutabledict(zip(mode.counters, state.counters, strict=True))
        house_rules = immutabledict(state.config.house_rules)
        return ModeInfo(mode.key, state.quiet_turns, mode.quiet_limit, counters, house_rules)

    @property
    def point(self) -> PointInfo | None:
        """A23 to A26. None in a mode without one."""
        return point_info(self._state)

    @property
    def traps(self) -> tuple[TrapInfo, ...]:
        """A29: both sides', oldest first."""
        return tuple(trap_info(self._state, trap) for trap in self._state.traps)

    @property
    def health_packs(self) -> tuple[HealthPackInfo, ...]:
        """A33: all of the map's, whether they are there or not."""
        return health_pack_infos(self._state)

    def is_on_point(self, unit: str, origin: InchPoint | None = None) -> bool:
        """A23: whether it counts as on the point, open or not."""
        state, found = self._placed(unit, origin)
        return not found.kind.is_built and state.board.is_on_point(found.x, found.y)

    def traps_under(self, unit: str, origin: InchPoint | None = None) -> tuple[TrapInfo, ...]:
        """A29: the traps that it would set off by ending a move where it is."""
        state, found = self._placed(unit, origin)
        return tuple(trap_info(state, trap) for trap in traps_at(state, found, found.x, found.y))

    def can_lay_trap(self, unit: str, at: InchPoint, origin: InchPoint | None = None) -> bool:
        """A29: whether it has traps, and one may go there."""
        return can_lay_trap(*self._placed(unit, origin), *checked_point(at))

    def heal_targets(self, unit: str, origin: InchPoint | None = None) -> tuple[str, ...]:
        """A30: the hurt allies that it can heal, in the roster's order."""
        state, found = self._placed(unit, origin)
        return tuple(ally.id for ally in heal_targets(state, found, found.x, found.y))

    def can_build(self, unit: str, at: InchPoint, origin: InchPoint | None = None) -> bool:
        """A31: whether it has a unit to build, and that may go there."""
        return can_build(*self._placed(unit, origin), *checked_point(at))

    def distance(
        self, unit: str, target: str | InchPoint, origin: InchPoint | None = None
    ) -> float:
        """A7: the gap to another unit, or to a base at a point, rounded up to a hundredth."""
        state, found = self._placed(unit, origin)
        _, x, y = _target(state, found, target)
        return inches(gap(state, found.x, found.y, x, y))

    def has_sight(
        self, unit: str, target: str | InchPoint, origin: InchPoint | None = None
    ) -> bool:
        """A8: whether it sees another unit, or a base at a point. Terrain and third units block."""
        state, found = self._placed(unit, origin)
        return sight(state, found, found.x, found.y, *_target(state, found, target)).is_clear()

    def targets(self, unit: str, origin: InchPoint | None = None) -> tuple[str, ...]:
        """A11, A17, A28, A32: the enemies that its attack can reach, in the roster's order."""
        state, found = self._placed(unit, origin)
        return tuple(enemy.id for enemy in targets_from(state, found, found.x, found.y))

    def shortest_path(
        self, unit: str, destination: InchPoint, origin: InchPoint | None = None, jump: bool = False
    ) -> PathInfo | None:
        """A9, A10: its route to a point, however long, or None if none is found."""
        state, found = self._mover(unit, origin, jump)
        x, y = checked_point(destination)
        # With a limit the finder is quicker, and works harder to come in under it.
        one_move = float(found.kind.move_type(jump).distance)
        path = route(state, found, x, y, jump, one_move) or route(state, found, x, y, jump)
        if path is None:
            return None
        step = Move(found.id, path_in_inches(path), jump)
        length = path_length(found.x, found.y, path)
        return PathInfo(step.path, length / INCH, not path_refusal(state, found, path, jump), step)

    def reachable(
        self, unit: str, origin: InchPoint | None = None, jump: bool = False
    ) -> ReachableArea:
        """Where it could end one move, or with `jump` one Rocket Jump."""
        return ReachableArea(*self._mover(unit, origin, jump), jump)

    def attack_odds(
        self,
        unit: str,
        target: str | Iterable[str],
        origin: InchPoint | None = None,
        steady: bool = False,
    ) -> tuple[AttackOdds, ...]:
        """Exact odds for each target, and then for each enemy splashed.

        A flame takes a list of targets. `IllegalStep` says why if one cannot be attacked.
        """
        state, found = self._placed(unit, origin)
        if not found.kind.attack_type(steady).is_available:
            raise FireteamError(f"{found.id} has no steady attack")
        targets, hit = (
            checked_targets(state, found, unit_ids(target)),
            exact_hit_chance(found, steady),
        )
        odds = []
        for roll in damage_rolls(state, found, found.x, found.y, targets, steady):
            dice = roll.dice, roll.critical_from, state.config.chain_criticals
            damage = DamageOdds(*dice)
            for victim in (state.units[index] for index in roll.victims):
                mean, defeat = hit * damage.mean, hit * exact_chance(*dice, victim.health)
                burn = delayed_damage(state, roll, victim)
                odds.append(AttackOdds(victim.id, roll.cause, hit, damage, mean, defeat, burn))
        return tuple(odds)

    def _placed(self, unit: str, origin: InchPoint | None) -> tuple[ArenaState, Unit]:
        if origin is None:
            return self._state, standing_unit(self._state, unit)
        x, y = checked_point(origin)
        if not self._state.board.is_on_table(x, y):
            raise FireteamError(f"a base at {point_text(x, y)} is not wholly on the table")
        return with_unit_at(self._state, checked_unit(self._state, unit), x, y)

    def _mover(self, unit: str, origin: InchPoint | None, jump: bool) -> tuple[ArenaState, Unit]:
        state, found = self._placed(unit, origin)
        if found.kind.is_built:
            raise FireteamError(f"{found.id} cannot move")
        if not found.kind.move_type(jump).is_available:
            raise FireteamError(f"{found.id} has no Rocket Jump")
        if origin is not None and state.board.is_on_terrain(found.x, found.y):
            raise FireteamError(f"no move starts at {point_text(found.x, found.y)}, on terrain")
        return state, found


def _target(state: ArenaState, asker: Unit, target: str | InchPoint) -> tuple[Unit, int, int]:
    """The unit that is meant, and where. A unit at a point is what is seen there, not a blocker."""
    if isinstance(target, str):
        found = standing_unit(state, target)
        return found, found.x, found.y
    x, y = checked_point(target)
    return overlapped(state, asker, x, y) or asker, x, y


@lru_cache(8)
def _classes(config: GameConfig) -> Mapping[str, ClassInfo]:
    tables, cards = config.values()["classes"], {}
    for kind in (entry.kind for entry in config.roster):
        table, attack = tables[kind.key], kind.attack
        abilities = {key: immutabledict(of) for key, of in table.items() if isinstance(of, dict)}
        cards[kind.key] = ClassInfo(
            kind.key,
            kind.name,
            kind.health,
            table["move"],
            inches(kind.walk.distance),
            math.inf if attack.range == ANY_RANGE else inches(attack.range),
            attack.dice,
            immutabledict(abilities),
        )
    return immutabledict(cards)
