"""The best way to a goal. Options are tried in order of their bounds, while any could be better."""

from fractions import Fraction
from typing import Final

from fireteam.engine.state import State
from fireteam.engine.steps import END, Step
from fireteam.engine.wording import listed
from fireteam.games.arena.puzzles.bound import Bound, needs_in
from fireteam.games.arena.puzzles.chances import CERTAIN
from fireteam.games.arena.puzzles.effects import NO_EFFECTS
from fireteam.games.arena.puzzles.expectimax import Expectimax
from fireteam.games.arena.puzzles.options import Options
from fireteam.games.arena.rules.state import ArenaState, arena_state
from fireteam.games.arena.rules.turn import may_act


class BestPlay(Expectimax):
    """A `PuzzleSolver`. Every value is one that legal steps achieve."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        start = options.start
        ready = [unit for unit in start.units if may_act(start, unit)]
        effects = {unit.index: options.of(start, unit)[1] for unit in ready}
        self.bound: Final = Bound(start, self.goal, effects, options.budget)

    def chance(self, position: State) -> Fraction:
        return Fraction(self.value(arena_state(position)), CERTAIN)

    def best_step(self, position: State) -> Step:
        state = arena_state(position)
        return self._modest_roll(state) if state.dice_due() else self.step(state)

    def _modest_roll(self, state: ArenaState) -> Step:
        """The worst roll that leaves the chance no lower, and among equals the likeliest."""
        before = self.value(state)
        rolls = [(self.value_after(state, roll), -odds, roll) for roll, odds in state.outcomes()]
        least = min(before, max(value for value, _, _ in rolls))
        return min([each for each in rolls if each[0] >= least], key=lambda each: each[:2])[2]

    def aim(self) -> tuple[str, list[str]]:
        enemies = [self.options.start.units[index] for index in self.goal]
        names = listed([f"the {enemy.name}" for enemy in enemies])
        return f"Remove {names}", [enemy.id for enemy in enemies]

    def is_finished(self, position: State) -> bool:
        return self.result(arena_state(position)) is not None

    def decide(self, state: ArenaState) -> tuple[int, Step]:
        needs, ready, active = needs_in(state, self.goal), 0, NO_EFFECTS
        units = [unit for unit in state.units if may_act(state, unit)]
        for unit in units:
            if unit.index == state.active:
                active = self.options.of(state, unit)[1]
            else:
                ready |= 1 << unit.index
        if self.bound.value(needs, ready, active) == 0:
            return 0, END
        best = self.value_after(state, END) if not any(need for need, _ in needs) else 0
        chosen: Step = END
        ranked = []
        for unit in units:
            for option in self.options.of(state, unit)[0]:
                bound = self.bound.after(option.effect, needs, ready & ~(1 << unit.index))
                # Among equals: finish with the active unit, deal damage, and stay put.
                ties = unit.index == state.active, bool(option.effect.hits), not option.moves
                ranked.append(((bound, *ties), unit, option))
        ranked.sort(key=lambda each: each[0], reverse=True)
        for (bound, *_), unit, option in ranked:
            if bound <= best:
                break
            for step in self.options.steps(state, unit, option):
                if (value := self.value_after(state, step)) > best:
                    best, chosen = value, step
                if best >= bound:
                    break
        return best, chosen
