"""Finding the turns and reactions that cost most."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from fireteam.bots.coach.results import Advice, Mistake
from fireteam.bots.coach.weighing import (
    FEWEST_TRIALS,
    best_line,
    chance_of,
    deadline_in,
    play_typical_answers,
    try_out,
)
from fireteam.bots.search.lines import Line
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.setup import GameSetup
from fireteam.engine.state import DICE
from fireteam.engine.steps import Resign, Roll, Step

_LEAST_COST = 0.03
_STANDARD_ERRORS = 2.0


@dataclass
class Decision:
    """A side's whole turn or one reaction: the steps that it took, after `at` of the game's."""

    at: int
    side: str | None
    line: Line = field(default_factory=Line)


def decisions_in(setup: GameSetup, steps: list[Step], deadline: float) -> list[Decision]:
    """Set-up is left out, as it pays off further ahead than trials can see."""
    game = Game(setup)
    position = game.position
    decisions: list[Decision] = []
    turns: dict[int, Decision] = {}
    for at, step in enumerate(steps):
        check_time(deadline)
        if game.waiting != DICE and position.turns() > 0 and not isinstance(step, Resign):
            decision = None if position.is_reaction() else turns.get(position.turns())
            if decision is None or decision.side != game.waiting:
                decisions.append(decision := Decision(at, game.waiting))
                if not position.is_reaction():
                    turns[position.turns()] = decision
            decision.line.add(step, len(position.standing()))
        game.play(step)
    return decisions


def mistake_in(
    game: Game, decision: Decision, steps: list[Step], budget: int, share: float, deadline: float
) -> Mistake | None:
    """Elite's better line, if fresh trials show it to be clearly better; or `OutOfTime`.

    `game` stands just before the decision, and `steps` is the whole game's. It aims to take `share`
    seconds, and stops at the `deadline`.
    """
    played, side, aim = decision.line, game.waiting or "", deadline_in(share)
    better = best_line(game, side, budget, deadline_in(share / 2))
    if better.steps[: len(played.steps)] == played.steps:
        return None
    trials = try_out(game, [played, better], budget, aim, deadline)
    if trials < FEWEST_TRIALS:
        raise OutOfTime
    gains = [better.results[n] - played.results[n] for n in range(trials)]
    before, after = chance_of(played, trials), chance_of(better, trials)
    # Roughly Student's t, which asks for more when the trials are few.
    doubt = (_STANDARD_ERRORS + 4 / len(gains)) * stdev(gains) / sqrt(len(gains))
    if after - before < _LEAST_COST or fmean(gains) < doubt:
        return None
    advice = _played_through(game, better)
    same = 0
    while same + 1 < min(len(advice), len(played.steps)) and (
        advice[same].step == str(steps[decision.at + same]) == str(played.steps[same])
    ):
        same += 1
    what = "reaction" if game.position.is_reaction() else "turn"
    return Mistake(
        at=decision.at + same,
        turn=game.position.turns(),
        side=side,
        played=[str(step) for step in played.steps[same:]],
        better=advice[same:],
        chance_played=before,
        chance_better=after,
        cost=after - before,
        text=f"When bots play on, this {what} gives {game.position.names()[side]} a chance of "
        f"{before:.0%}, and the better line {after:.0%}.",
    )


def _played_through(game: Game, line: Line) -> list[Advice]:
    position, advice = game.position.copy(), []
    for step in line.steps:
        advice.append(Advice(str(step), game.ruleset.tactics.reason(position, step)))
        position.apply(step, None)
        for answer in play_typical_answers(game, position):
            reason = (
                "A roll with the typical effect."
                if isinstance(answer, Roll)
                else "The likely answer."
            )
            advice.append(Advice(str(answer), reason))
    return advice
