"""Playing on from one position: to draft a line, or to see how a line turns out."""

from contextlib import suppress
from math import inf
from random import Random
from time import monotonic
from typing import Final

from fireteam.bots.search.evaluation import Evaluation
from fireteam.bots.search.lines import Line
from fireteam.engine.errors import OutOfTime
from fireteam.engine.protocols.tactics import Script, check_time
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Roll, Step

# The share of a trial's remaining weight that the evaluation takes at each turn's end. Early
# readings are steadier than the last one, and they make a quick win worth more than a slow one.
EARLY_WEIGHT: Final = 0.15
# A roll with more distinct outcomes than this, as of seven dice, is not worth evaluating each.
MOST_OUTCOMES: Final = 100


def sampled(outcomes: list[tuple[Roll, float]], luck: float) -> Roll:
    """The outcome at that point, from 0 to 1, of their cumulative chance."""
    for roll, chance in outcomes:
        luck -= chance
        if luck < 0.0:
            return roll
    return outcomes[-1][0]


class Trials:
    """The look-ahead of one decision. `nodes` counts the steps that it has played.

    It stops once the `deadline`, a time of `monotonic`, has passed.
    """

    def __init__(
        self, root: State, seat: str, evaluation: Evaluation, rng: Random, deadline: float
    ) -> None:
        self.deadline: Final = deadline
        self.root: Final = root
        self.seat: Final = seat
        self.side: Final = root.waiting()
        self.evaluation: Final = evaluation
        self.tactics: Final = evaluation.tactics
        self.rng: Final = rng
        self.seed: Final = rng.getrandbits(48)
        self.nodes = 0

    def is_late(self) -> bool:
        return monotonic() >= self.deadline

    def options(self, position: State) -> list[Step]:
        """The seat's legal steps."""
        choices = position.choices()
        if self.seat == self.side:
            return choices
        return [step for step in choices if position.owner(step) == self.seat]

    def draft(self, opening: Line, author: Script, detour: bool) -> Line:
        """The line that starts with `opening`, and that `author` finishes.

        With `detour`, a step taken at random comes between them: one that no script may think of.
        It is left unfinished at the deadline, but always has a step.
        """
        line = Line()
        with suppress(OutOfTime):
            self._write(line, opening, author, detour)
        return line

    def _write(self, line: Line, opening: Line, author: Script, detour: bool) -> None:
        position = self.root.copy()
        others = self.tactics.veteran(self.rng)
        following = True
        deadline = inf
        while self._advance(position, others):
            check_time(deadline)
            standing = len(position.standing())
            following = following and opening.play(len(line.steps), position)
            if following:
                step = opening.steps[len(line.steps)]
            else:
                step = (
                    self._any_step(position)
                    if detour
                    else author.choose(position, self.seat, deadline)
                )
                detour = False
                position.apply(step, None)
            line.add(step, standing)
            self.nodes += 1
            deadline = self.deadline

    def run(self, line: Line) -> bool:
        """Give the line its next trial: veterans play on for a few turns, and it is scored.

        False, with no score, if the deadline came first.
        """
        try:
            line.results.append(self._trial(line))
        except OutOfTime:
            return False
        return True

    def _trial(self, line: Line) -> float:
        seed = self.seed + 2 * len(line.results)
        script = self.tactics.veteran(Random(seed))
        dice = Random(seed + 1)
        position = self.root.copy()
        turn = position.turns()
        last = turn + self.tactics.horizon()
        played = 0
        result = 0.0
        weight = 1.0
        while True:
            waiting = position.waiting()
            if waiting is None or position.turns() > last:
                break
            check_time(self.deadline)
            if position.turns() > turn:
                turn = position.turns()
                result += weight * EARLY_WEIGHT * self._value(position)
                weight *= 1.0 - EARLY_WEIGHT
            self.nodes += 1
            if waiting == DICE:
                result -= weight * self._roll(position, dice.random())
            elif waiting != self.side:
                position.apply(script.choose(position, waiting, self.deadline), None)
            elif line.play(played, position):
                played += 1
            else:
                played = len(line.steps)
                position.apply(script.choose(position, waiting, self.deadline), None)
        return result + weight * self._value(position)

    def _advance(self, position: State, others: Script) -> bool:
        """Play dice and answers up to the seat's next decision. False once its turn is over."""
        while position.turns() == self.root.turns():
            waiting = position.waiting()
            if waiting is None:
                break
            if waiting == self.side:
                return self.seat == waiting or self.seat in position.deciders()
            if waiting == DICE:
                position.apply(sampled(position.outcomes(), self.rng.random()), None)
            else:
                position.apply(others.choose(position, waiting), None)
            self.nodes += 1
        return False

    def _any_step(self, position: State) -> Step:
        """Each kind of step is as likely as another, or moves would crowd out the rest."""
        kinds: dict[type[Step], list[Step]] = {}
        for step in self.options(position):
            kinds.setdefault(type(step), []).append(step)
        steps = self.rng.choice(list(kinds.values()))
        return steps[self.rng.randrange(len(steps))]

    def _roll(self, position: State, luck: float) -> float:
        """Roll the dice, and return how much better they fell than their exact odds promise.

        Taking that off the trial's result leaves its mean as it was, and removes most of the noise.
        """
        outcomes = position.outcomes()
        if len(outcomes) > MOST_OUTCOMES:
            position.apply(sampled(outcomes, luck), None)
            return 0.0
        expected = 0.0
        for roll, chance in outcomes:
            after = position.copy()
            after.apply(roll, None)
            expected += chance * self._value(after)
        position.apply(sampled(outcomes, luck), None)
        return self._value(position) - expected

    def _value(self, position: State) -> float:
        chance = self.evaluation.chance(position)
        return chance if self.side == self.evaluation.first else 1.0 - chance
