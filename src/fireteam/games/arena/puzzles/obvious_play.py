"""The obvious plans, which a puzzle's answer must beat.

Each unit attacks one of the goal's enemies from where it stands, steady if it can, and otherwise
walks to where it can. The plans differ in the order of the units and in the choice of target.
"""

from collections.abc import Callable, Iterator
from typing import Final

from fireteam.engine.steps import END, Step
from fireteam.games.arena.puzzles.expectimax import Expectimax
from fireteam.games.arena.puzzles.options import Option, Options
from fireteam.games.arena.rules.geometry.plane import squared
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import may_attack

TargetRank = Callable[[Unit, Unit], int]
"""Of an attacker and an enemy. The enemy with the lowest is attacked."""

_TARGET_RANKS: Final[list[TargetRank]] = [
    lambda _, enemy: -enemy.health,
    lambda _, enemy: enemy.health,
    lambda unit, enemy: squared(enemy.x - unit.x, enemy.y - unit.y),
]


def obvious_chances(options: Options) -> Iterator[int]:
    """The chance of the goal by each obvious plan."""
    for most_dice_first in True, False:
        for rank in _TARGET_RANKS[: None if len(options.goal) > 1 else 1]:
            yield _ObviousPlay(options, most_dice_first, rank).value(options.start)


class _ObviousPlay(Expectimax):
    def __init__(self, options: Options, most_dice_first: bool, rank: TargetRank) -> None:
        super().__init__(options)
        self._sign: Final = -1 if most_dice_first else 1
        self._rank: Final = rank

    def decide(self, state: ArenaState) -> tuple[int, Step]:
        step = next(self._steps(state), END)
        return self.value_after(state, step), step

    def _steps(self, state: ArenaState) -> Iterator[Step]:
        units = [unit for unit in state.units if may_attack(state, unit)]
        units.sort(key=lambda unit: (not unit.moved, self._sign * unit.kind.attack.dice))
        for unit in units:
            ranked = []
            for option in self.options.of(state, unit)[0]:
                enemies = [state.units[index] for index in option.targets]
                standing = [enemy for enemy in enemies if enemy.on_table]
                if standing and not option.is_run and all(n in self.goal for n in option.targets):
                    ranked.append((self._preference(unit, option, standing), option))
            ranked.sort(key=lambda each: each[0])
            for _, option in ranked:
                walks = [move for move in option.moves if not move.jump]
                if walks or not option.moves:
                    yield from self.options.steps(state, unit, option._replace(moves=walks))

    def _preference(self, unit: Unit, option: Option, targets: list[Unit]) -> tuple[int, ...]:
        dice = max([hit.dice for hit in option.effect.hits])
        rank = self._rank(unit, targets[0])
        return bool(option.moves), -len(targets), rank, not option.steady, -dice
