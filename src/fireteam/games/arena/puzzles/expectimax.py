"""The exact chance of a goal under some way of deciding. The referee plays every step and roll."""

from typing import Final

from fireteam.engine.dice import NO_CRITICALS, rolls_against
from fireteam.engine.steps import PASS, Roll, Step
from fireteam.games.arena.puzzles.chances import CERTAIN, divided, mixed, weighted_totals
from fireteam.games.arena.puzzles.options import Options
from fireteam.games.arena.rules.damage import lowest_critical
from fireteam.games.arena.rules.odds import exact_chance
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.steps import FIRE
from fireteam.games.arena.rules.turn import may_act

_ONE: Final = Roll((1,))


class Expectimax:
    """The enemy fires or passes, whichever is worse for the goal. A subclass decides the rest."""

    def __init__(self, options: Options) -> None:
        self.options: Final = options
        self.goal: Final = options.goal
        self._budget: Final = options.budget
        self._decisions: Final[dict[int, tuple[int, Step]]] = {}

    def decide(self, state: ArenaState) -> tuple[int, Step]:
        """The step for the side whose turn it is, after the value that it leads to."""
        raise NotImplementedError

    def result(self, state: ArenaState) -> int | None:
        """The value if the goal is reached or the turn is over, and otherwise None."""
        for index in self.goal:
            if state.units[index].on_table:
                is_over = state.result is not None or state.turns() != self.options.start.turns()
                return 0 if is_over else None
        return CERTAIN

    def value(self, state: ArenaState) -> int:
        return self._value(state.copy())

    def step(self, state: ArenaState) -> Step:
        """For whichever side is waiting."""
        return (self._reaction(state) if state.stack else self._decision(state.copy()))[1]

    def value_after(self, state: ArenaState, step: Step) -> int:
        after = state.copy()
        after.apply(step, None)
        return self._value(after)

    def _value(self, scratch: ArenaState) -> int:
        self._budget.spend(1)
        if (result := self.result(scratch)) is not None:
            return result
        top = scratch.pending()
        if top is None:
            return self._decision(scratch)[0]
        if isinstance(top, AwaitingDamage):
            return self._damage(scratch, top)
        if isinstance(top, AwaitingAim):
            values = [
                self.value_after(scratch, roll) for roll, _ in rolls_against(top.dice, top.needs)
            ]
            return mixed(
                exact_chance(top.dice, NO_CRITICALS, False, top.needs), values[-1], values[0]
            )
        return self._reaction(scratch)[0]

    def _reaction(self, state: ArenaState) -> tuple[int, Step]:
        firing, passing = self.value_after(state, FIRE), self.value_after(state, PASS)
        return (firing, FIRE) if firing <= passing else (passing, PASS)

    def _damage(self, state: ArenaState, due: AwaitingDamage) -> int:
        """Each total is landed as one last die that shows 1, so criticals make no branches."""
        cap = max([1] + [state.units[index].health - due.total for index in due.roll.victims])
        chain = state.config.chain_criticals
        totals, whole = weighted_totals(due.dice, lowest_critical(state, due), chain, cap)
        weighted_sum = 0
        for total, weight in totals:
            after = state.copy()
            after.stack[-1] = AwaitingDamage(due.roll, 1, due.total + total - 1)
            after.apply(_ONE, None)
            weighted_sum += weight * self._value(after)
        return divided(weighted_sum, whole)

    def _decision(self, scratch: ArenaState) -> tuple[int, Step]:
        self._forget_idle_health(scratch)
        key = scratch.key()
        known = self._decisions.get(key)
        if known is None:
            known = self._decisions[key] = self.decide(scratch)
        return known

    def _forget_idle_health(self, scratch: ArenaState) -> None:
        """Restore all health that nothing can lower again, so that more positions are equal."""
        may_harm_bystanders = False
        for unit in scratch.team(scratch.turn):
            if unit.moved or unit.finished:
                unit.health = unit.kind.health
            if may_act(scratch, unit) and (
                (unit.kind.area_dice and not unit.attacked)
                or (unit.kind.passing_dice and not unit.moved)
            ):
                may_harm_bystanders = True
        if not may_harm_bystanders:
            for enemy in scratch.team(1 - scratch.turn):
                if enemy.index not in self.goal and enemy.index not in self.options.obstacles:
                    enemy.health = enemy.kind.health
