"""Finding the turns and reactions that cost most."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from fireteam.bots.coach.best_plans import best_plan, deadline_in, play_typical_responses
from fireteam.bots.coach.results import Advice, Mistake
from fireteam.bots.coach.win_chances import MIN_ROLLOUTS, plan_chance, roll_out_all
from fireteam.bots.old_search.plans import Plan
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DICE
from fireteam.engine.steps import Resign, Roll, Step

_MIN_COST = 0.03
_STANDARD_ERRORS = 2.0


@dataclass
class PlayedDecision:
    """A side's whole turn or one reaction: the steps that it took, from step index `at` on."""

    at: int
    side: str | None
    plan: Plan = field(default_factory=Plan)


def decisions_in(setup: GameSetup, steps: list[Step], deadline: float) -> list[PlayedDecision]:
    """Set-up is left out, as it pays off further ahead than rollouts can see."""
    game = Game(setup)
    position = game.position
    decisions: list[PlayedDecision] = []
    turns: dict[int, PlayedDecision] = {}
    for at, step in enumerate(steps):
        check_time(deadline)
        if game.waiting != DICE and position.turns() > 0 and not isinstance(step, Resign):
            decision = None if position.is_reaction() else turns.get(position.turns())
            if decision is None or decision.side != game.waiting:
                decisions.append(decision := PlayedDecision(at, game.waiting))
                if not position.is_reaction():
                    turns[position.turns()] = decision
            decision.plan.add(step, len(position.standing()))
        game.play(step)
    return decisions


def mistake_in(
    game: Game,
    decision: PlayedDecision,
    steps: list[Step],
    budget: int,
    seconds: float,
    deadline: float,
) -> Mistake | None:
    """Elite's plan, if fresh rollouts show it to be clearly better; or `OutOfTime`.

    `game` stands just before the decision, and `steps` is the whole game's. It aims to take
    `seconds`, and stops at the `deadline`.
    """
    played, side, soft_deadline = decision.plan, game.waiting or "", deadline_in(seconds)
    better = best_plan(game, side, budget, deadline_in(seconds / 2))
    if better.steps[: len(played.steps)] == played.steps:
        return None
    rollouts = roll_out_all(game, [played, better], budget, soft_deadline, deadline)
    if rollouts < MIN_ROLLOUTS:
        raise OutOfTime
    gains = [better.scores[n] - played.scores[n] for n in range(rollouts)]
    before, after = plan_chance(played, rollouts), plan_chance(better, rollouts)
    # Roughly Student's t, which asks for more when the rollouts are few.
    margin = (_STANDARD_ERRORS + 4 / len(gains)) * stdev(gains) / sqrt(len(gains))
    if after - before < _MIN_COST or fmean(gains) < margin:
        return None
    advice = _advice_for(game, better)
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


def _advice_for(game: Game, plan: Plan) -> list[Advice]:
    position, advice = game.position.copy(), []
    for step in plan.steps:
        advice.append(Advice(str(step), game.ruleset.tactics.reason(position, step)))
        position.apply(step, None)
        for response in play_typical_responses(game, position):
            reason = (
                "A roll with the typical effect."
                if isinstance(response, Roll)
                else "The likely answer."
            )
            advice.append(Advice(str(response), reason))
    return advice
