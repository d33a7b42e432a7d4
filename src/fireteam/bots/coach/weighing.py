"""Putting a number on a position, and on a line of play."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from random import Random
from time import monotonic

from fireteam.bots.search.elite import Elite
from fireteam.bots.search.evaluation import evaluation_of, win_chance
from fireteam.bots.search.lines import Line
from fireteam.bots.search.trials import Trials, sampled
from fireteam.engine.errors import IllegalStep
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Step

_SLICES = 48
_TRIALS = 32
FEWEST_TRIALS = 4
# Enough for aim, damage and splash with their criticals. Chained criticals have no last roll.
_ROLLS_FORESEEN = 5
_GOLDEN_STEP = 0.618


def deadline_in(seconds: float | None) -> float:
    """As a time of `monotonic`."""
    return inf if seconds is None else monotonic() + seconds


def chance_now(
    ruleset: Ruleset,
    position: State,
    deadline: float = inf,
    slices: int = _SLICES,
    rolls: int = _ROLLS_FORESEEN,
) -> float:
    """The first side's chance. While dice are due, its mean over equal slices of their odds.

    After that many `rolls`, the evaluation's own estimate stands for any that are still due.
    Each outcome may resume a long move, so it raises `OutOfTime` between them at the `deadline`.
    """
    if position.waiting() != DICE or rolls == 0:
        return win_chance(ruleset, position)
    outcomes = position.outcomes()
    total = 0.0
    for roll, count in Counter(
        sampled(outcomes, (n + 0.5) / slices) for n in range(slices)
    ).items():
        check_time(deadline)
        after = position.copy()
        after.apply(roll, None)
        total += count * chance_now(ruleset, after, deadline, count, rolls - 1)
    return total / slices


def best_line(game: Game, seat: str, budget: int | None, deadline: float) -> Line:
    """Elite's plan for the rest of the turn, as far as it holds with typical dice."""
    elite = Elite(deadline - monotonic())
    elite.start(seat, Random(0), budget)
    plan = elite.plan(game)
    position, line = game.position.copy(), Line()
    for step in plan:
        if position.waiting() != game.waiting:
            break
        standing = len(position.standing())
        try:
            position.apply(step, None)
        except IllegalStep:
            break
        line.add(step, standing)
        play_typical_answers(game, position)
    return line


def play_typical_answers(root: Game, position: State) -> list[Step]:
    """Play the typical rolls and the veteran's reactions that are due in the turn of `root`."""
    answers: list[Step] = []
    lucks = _typical_lucks()
    while (waiting := position.waiting()) is not None:
        if waiting == DICE:
            answers.append(sampled(position.outcomes(), next(lucks)))
        elif waiting != root.waiting and position.is_reaction():
            answers.append(root.ruleset.tactics.veteran(Random(0)).choose(position, waiting))
        else:
            break
        position.apply(answers[-1], None)
    return answers


def _typical_lucks() -> Iterator[float]:
    """Two middling rolls, and then an even mix of good and bad ones.

    Middling rolls alone would never end a chain of criticals in which the middle face is one.
    """
    luck = 0.5
    yield luck
    while True:
        yield luck
        luck = (luck + _GOLDEN_STEP) % 1


def try_out(game: Game, lines: list[Line], budget: int | None, aim: float, deadline: float) -> int:
    """Give the lines the same trials, on dice that the search never saw and cannot have fitted.

    They stop at the time `aim` if there have been `FEWEST_TRIALS`, and at the `deadline` in any
    case. Returns how many every line has had.
    """
    evaluation = evaluation_of(game.ruleset)
    trials = Trials(game.position, game.waiting or "", evaluation, Random(1), deadline)
    for done in range(_TRIALS):
        is_enough = done >= FEWEST_TRIALS and (trials.nodes > (budget or inf) or monotonic() > aim)
        if is_enough or not all(trials.run(line) for line in lines):
            return done
    return _TRIALS


def chance_of(line: Line, trials: int) -> float:
    """Its side's chance, from its first trials, whose correction for luck can overshoot."""
    return min(1.0, max(0.0, line.mean(trials)))
