"""Putting a number on a position, and on a line of play."""

from collections import Counter
from math import inf
from random import Random
from time import monotonic

from fireteam.bots.search.elite import Elite
from fireteam.bots.search.evaluation import evaluation_of, win_chance
from fireteam.bots.search.lines import Line
from fireteam.bots.search.trials import Trials, sampled
from fireteam.kernel.errors import IllegalStep
from fireteam.kernel.game import Game
from fireteam.kernel.ruleset import Ruleset
from fireteam.kernel.state import DICE, State
from fireteam.kernel.steps import Step

_SLICES = 48
_TRIALS = 32
_FEWEST_TRIALS = 4


def chance_now(ruleset: Ruleset, position: State, slices: int = _SLICES) -> float:
    """The first side's chance. While dice are due, its mean over equal slices of their odds."""
    if position.waiting() != DICE:
        return win_chance(ruleset, position)
    outcomes = position.outcomes()
    total = 0.0
    for roll, count in Counter(
        sampled(outcomes, (n + 0.5) / slices) for n in range(slices)
    ).items():
        after = position.copy()
        after.apply(roll, None)
        total += count * chance_now(ruleset, after, count)
    return total / slices


def best_line(game: Game, seat: str, budget: int | None, seconds: float | None) -> Line:
    """Elite's plan for the rest of the turn, as far as it holds with typical dice."""
    elite = Elite(seconds)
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
        while (answer := typical_answer(game, position)) is not None:
            position.apply(answer, None)
    return line


def typical_answer(root: Game, position: State) -> Step | None:
    """The middling roll or the veteran's reaction, if one is due in the turn that `root` is in."""
    waiting = position.waiting()
    if waiting == DICE:
        return sampled(position.outcomes(), 0.5)
    if waiting is None or waiting == root.waiting or not position.is_reaction():
        return None
    return root.ruleset.tactics.veteran(Random(0)).choose(position, waiting)


def try_out(game: Game, lines: list[Line], budget: int | None, seconds: float | None) -> None:
    """Give the lines the same trials, on dice that the search never saw and cannot have fitted."""
    trials = Trials(game.position, game.waiting or "", evaluation_of(game.ruleset), Random(1))
    ends = inf if seconds is None else monotonic() + seconds
    for done in range(_TRIALS):
        if done >= _FEWEST_TRIALS and (trials.nodes > (budget or inf) or monotonic() > ends):
            break
        for line in lines:
            trials.run(line)


def chance_of(line: Line) -> float:
    """Its side's chance, from the trials. Their correction for luck can overshoot a little."""
    return min(1.0, max(0.0, line.mean(len(line.results))))
