"""What each unit can do towards a goal: its effects, and the steps that have them."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from fireteam.engine.steps import Step
from fireteam.games.arena.puzzles.chances import Budget
from fireteam.games.arena.puzzles.effects import (
    NO_EFFECTS,
    Effect,
    Effects,
    Goal,
    attack_effect,
    followed_by,
    hits_of,
    useful,
)
from fireteam.games.arena.puzzles.every_move import worth_attacking
from fireteam.games.arena.puzzles.move_sample import MoveSample, with_only
from fireteam.games.arena.rules.geometry.plane import passes_within, path_length
from fireteam.games.arena.rules.interruptions import encounter_roll, interruptions_along, may_react
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.odds import defeat_chance
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, Move
from fireteam.games.arena.rules.targets import can_hit, can_steady, damage_rolls, may_attack

# Of the moves that have one effect, this many are searched.
_MOVES_TRIED: Final = 2
# An enemy that is only in the way is attacked if that has this chance of removing it.
_WORTH_CLEARING: Final = 0.25
_STEP_ASIDE: Final = Effect(None, (), NO_EFFECTS)

Targets = tuple[int, ...]


class Option(NamedTuple):
    """An attack on `targets` from where the unit stands, or else any of these `moves`.

    A move bats if it `is_run`. Any other leads to an attack on `targets`, or clears an ally's line.
    """

    effect: Effect
    targets: Targets
    steady: bool
    moves: list[Move]
    is_run: bool


class Options:
    """They depend only on `start` and on the unit, so each list is worked out once.

    All searches over them share the `budget`.
    """

    def __init__(self, start: ArenaState, goal: Goal, sample: MoveSample, budget: Budget) -> None:
        self.start: Final = start
        self.goal: Final = goal
        self.budget: Final = budget
        self._sample: Final = sample
        empty, enemies = with_only(start, []), start.team(1 - start.turn)
        # Each unit and enemy with a line of fire between them, but for other units.
        self._lines: Final = [
            (unit, enemy)
            for unit in start.units
            if may_attack(start, unit)
            for enemy in worth_attacking(start, unit, goal)
            if can_hit(empty, unit, unit.x, unit.y, enemy, enemy.x, enemy.y)
        ]
        self.obstacles: Final = [
            enemy.index
            for enemy in enemies
            if enemy.index not in goal
            and (may_react(enemy) or self._lines_through(enemy, enemy.x, enemy.y))
        ]
        """Other enemies that it may be worth removing first."""
        staying = [enemy for enemy in enemies if enemy.index not in (*goal, *self.obstacles)]
        self._cleared: Final = with_only(start, staying)
        self._enemies: Final = {
            unit.index: list(
                dict.fromkeys(
                    worth_attacking(start, unit, goal) + [start.units[n] for n in self.obstacles]
                )
            )
            for unit in start.team(start.turn)
        }
        self._known: Final[dict[tuple[int, ...], tuple[list[Option], Effects]]] = {}

    def of(self, state: ArenaState, unit: Unit) -> tuple[list[Option], Effects]:
        """The unit's options in that position, and their effects."""
        moves, attacks = may_move(state, unit), may_attack(state, unit)
        key = unit.index, unit.x, unit.y, moves, attacks
        if key not in self._known:
            options = self._moving(self.start.units[unit.index], attacks) if moves else []
            if attacks:
                options = self._standing(unit, options) + options
            self._known[key] = options, useful([option.effect for option in options])
        return self._known[key]

    def steps(self, state: ArenaState, unit: Unit, option: Option) -> Iterator[Step]:
        """Legal steps that begin the option now, if there are any."""
        targets = [state.units[index] for index in option.targets if state.units[index].on_table]
        if not option.moves:
            if targets and _has_shot(state, unit, unit.x, unit.y, targets):
                yield Attack(unit.id, tuple([each.id for each in targets]), option.steady)
            return
        if not (targets or option.is_run or (not option.targets and self._blocks(state, unit))):
            return
        free = [move for move in option.moves if can_stand(state, unit, *move.corners[-1])]
        tried = 0
        for move in free:
            if tried < _MOVES_TRIED and _has_shot(state, unit, *move.corners[-1], targets):
                tried += 1
                yield move
        if option.is_run and not tried:
            yield from free[:1]

    def _standing(self, unit: Unit, moving: list[Option]) -> list[Option]:
        runs = useful([each.effect._replace(then=NO_EFFECTS) for each in moving if each.is_run])
        steady = self._attacks(unit, unit.x, unit.y, True) if can_steady(unit) else []
        return [Option(effect, targets, True, [], False) for targets, effect in steady] + [
            Option(followed_by(unit, effect, runs), targets, False, [], False)
            for targets, effect in self._attacks(unit, unit.x, unit.y, False)
        ]

    def _moving(self, unit: Unit, may_also_attack: bool) -> list[Option]:
        """Each option's moves have first those that draw no fire, block no line and are short."""
        start = self.start
        may_bat = may_also_attack or not unit.kind.passing_uses_attack
        is_in_the_way = bool(self._lines_through(unit, unit.x, unit.y))
        ranked = []
        for move in self._sample.moves(unit, self.goal):
            self.budget.spend(1)
            x, y = move.corners[-1]
            attacks = self._attacks(unit, x, y, False) if may_also_attack else []
            if not (attacks or is_in_the_way or unit.kind.passing_dice):
                continue
            stops = interruptions_along(start, unit, move.corners, move.jump)
            bats = [encounter_roll(start, stop.encounter) for stop in stops if not stop.is_reaction]
            blocked = len(self._lines_through(unit, x, y))
            purposes = [(effect, targets, False) for targets, effect in attacks]
            if may_bat and (hits := hits_of(start, bats, self.goal)):
                shots = useful([effect for _, effect in attacks])
                run = followed_by(unit, Effect(None, hits, NO_EFFECTS), shots)
                wanted = {index for targets, _ in attacks for index in targets} & set(self.goal)
                purposes.append((run, tuple(sorted(wanted)), True))
            if is_in_the_way and not blocked:
                purposes.append((_STEP_ASIDE, (), False))
            length = path_length(unit.x, unit.y, move.corners)
            ranked.append(((len(stops) - len(bats), blocked, move.jump, length), move, purposes))
        ranked.sort(key=lambda each: each[0])
        grouped: dict[tuple[Effect, Targets, bool], list[Move]] = {}
        for _, move, purposes in ranked:
            for purpose in purposes:
                grouped.setdefault(purpose, []).append(move)
        return [
            Option(effect, targets, False, moves, is_run)
            for (effect, targets, is_run), moves in grouped.items()
        ]

    def _attacks(self, unit: Unit, x: int, y: int, steady: bool) -> list[tuple[Targets, Effect]]:
        """Those from (x, y), if every unit that may yet move or be removed were out of the way."""
        start, attacker = self.start, self.start.units[unit.index]
        enemies = [
            enemy
            for enemy in self._enemies[unit.index]
            if can_hit(
                self._cleared, unit, x, y, self._cleared.units[enemy.index], enemy.x, enemy.y
            )
        ]
        groups = [[enemy] for enemy in enemies]
        if unit.kind.attack.hits_many and len(enemies) > 1:
            wanted = [enemy for enemy in enemies if enemy.index in self.goal]
            groups = ([wanted] if len(wanted) > 1 else []) + groups
        attacks = []
        for targets in groups:
            rolls = damage_rolls(start, attacker, x, y, targets, steady)
            effect = attack_effect(start, attacker, steady, rolls, self.goal)
            if effect.hits or defeat_chance(start, rolls[0], targets[0].health) >= _WORTH_CLEARING:
                attacks.append((tuple([target.index for target in targets]), effect))
        return attacks

    def _lines_through(self, unit: Unit, x: int, y: int) -> list[tuple[Unit, Unit]]:
        """The other units' lines of fire that its base would narrow or block at (x, y)."""
        width = 2 * self.start.board.radius
        return [
            (ally, enemy)
            for ally, enemy in self._lines
            if unit.index not in (ally.index, enemy.index)
            and passes_within(ally.x, ally.y, enemy.x, enemy.y, x, y, width)
        ]

    def _blocks(self, state: ArenaState, unit: Unit) -> bool:
        """Whether it stands on a line that an ally still needs, and does not have."""
        for first, second in self._lines_through(unit, unit.x, unit.y):
            ally, enemy = state.units[first.index], state.units[second.index]
            if (
                may_attack(state, ally)
                and enemy.on_table
                and not _has_shot(state, ally, ally.x, ally.y, [enemy])
            ):
                return True
        return False


def _has_shot(state: ArenaState, unit: Unit, x: int, y: int, targets: list[Unit]) -> bool:
    return all(can_hit(state, unit, x, y, target, target.x, target.y) for target in targets)
