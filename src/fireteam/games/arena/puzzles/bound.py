"""An upper bound on the chance of a goal: expectimax over effects and health alone.

It supposes that no unit is in another's way and that nobody reacts.
"""

from typing import Final

from fireteam.engine.dice import average_up_to
from fireteam.games.arena.puzzles.chances import CERTAIN, Budget, divided, mixed, weighted_totals
from fireteam.games.arena.puzzles.effects import NO_EFFECTS, Effect, Effects, Goal, Hit
from fireteam.games.arena.rules.state import ArenaState

Needs = tuple[tuple[int, int], ...]
"""For each enemy of the goal: the damage that it still needs, and the burning that it will take."""

_REMOVED: Final = (0, 0)
# A roll with many totals counts as further positions, so that the budget still bounds the time.
_TOTALS_A_POSITION: Final = 32


def needs_in(state: ArenaState, goal: Goal) -> Needs:
    units = [state.units[index] for index in goal]
    return tuple([_need(unit.health - unit.burning, unit.burning) for unit in units])


def _need(damage: int, burning: int) -> tuple[int, int]:
    return (damage, burning) if damage > 0 else _REMOVED


class Bound:
    """`effects` has what each unit can do from `start`, by its index.

    A set of units that have yet to act is a number, with a bit for each index.
    """

    def __init__(
        self, start: ArenaState, goal: Goal, effects: dict[int, Effects], budget: Budget
    ) -> None:
        self.useful_units: Final = len([each for each in effects.values() if each])
        self._effects: Final = [(1 << index, each) for index, each in effects.items() if each]
        self._everyone: Final[int] = sum([bit for bit, _ in self._effects])
        self._active: Final = effects.get(start.active, NO_EFFECTS)
        self._ready: Final = self._everyone & ~(1 << start.active if self._active else 0)
        self._needs: Final = needs_in(start, goal)
        self._done: Final = (_REMOVED,) * len(goal)
        self._chain: Final = start.config.chain_criticals
        self._budget: Final = budget
        self._values: Final[dict[tuple[Needs, int, Effects], int]] = {}
        self._outcomes: Final[dict[tuple[Hit, Needs], tuple[list[tuple[Needs, int]], int]]] = {}

    def at_start(self) -> int:
        return self.value(self._needs, self._ready, self._active)

    def mean_share(self) -> float:
        """A quick estimate: the damage that all can deal on average, over what the goal needs."""
        dealt = sum([self._best_mean(effects) for _, effects in self._effects], 0.0)
        return dealt / max(1, sum([need for need, _ in self._needs]))

    def _best_mean(self, effects: Effects) -> float:
        best = 0.0
        for effect in effects:
            mean = 0.0
            for dice, critical_from, victims in effect.hits:
                for place, burning in victims:
                    need = self._needs[place][0]
                    mean += average_up_to(dice, critical_from, self._chain, need) + burning
            best = max(best, mean * float(effect.aim or 1) + self._best_mean(effect.then))
        return best

    def value(self, needs: Needs, ready: int, active: Effects) -> int:
        """`active` has what is left to the unit that acted last."""
        if needs == self._done:
            return CERTAIN
        ready &= self._everyone
        if not ready and not active:
            return 0
        key = needs, ready, active
        best = self._values.get(key)
        if best is None:
            self._budget.spend(1)
            best = 0
            for effect in active:
                best = max(best, self.after(effect, needs, ready))
            for bit, effects in self._effects:
                if ready & bit:
                    for effect in effects:
                        best = max(best, self.after(effect, needs, ready ^ bit))
            self._values[key] = best
        return best

    def after(self, effect: Effect, needs: Needs, ready: int) -> int:
        """The bound if this is done next. `ready` is without the unit that does it."""
        aim, hits, then = effect
        value = self._after_hits(hits, needs, ready, then)
        return value if aim is None else mixed(aim, value, self.value(needs, ready, then))

    def _after_hits(self, hits: tuple[Hit, ...], needs: Needs, ready: int, then: Effects) -> int:
        if not hits:
            return self.value(needs, ready, then)
        outcomes, whole = self._outcomes_of(hits[0], needs)
        rest, total = hits[1:], 0
        if rest or len(outcomes) >= _TOTALS_A_POSITION:
            self._budget.spend(1 + len(outcomes) // _TOTALS_A_POSITION)
        if rest:
            for left, weight in outcomes:
                total += weight * self._after_hits(rest, left, ready, then)
        else:
            for left, weight in outcomes:
                total += weight * self.value(left, ready, then)
        return divided(total, whole)

    def _outcomes_of(self, hit: Hit, needs: Needs) -> tuple[list[tuple[Needs, int]], int]:
        known = self._outcomes.get((hit, needs))
        if known is None:
            cap = max([1] + [needs[place][0] for place, _ in hit.victims])
            totals, whole = weighted_totals(hit.dice, hit.critical_from, self._chain, cap)
            outcomes = [(_after_damage(needs, hit, total), weight) for total, weight in totals]
            known = self._outcomes[hit, needs] = outcomes, whole
        return known


def _after_damage(needs: Needs, hit: Hit, total: int) -> Needs:
    left = list(needs)
    for place, lit in hit.victims:
        need, burning = needs[place]
        hotter = max(burning, lit)
        left[place] = _need(need - total - (hotter - burning), hotter)
    return tuple(left)
