"""Going over a game: the win chance, the costliest decisions, and dice against choices."""

from time import monotonic

from fireteam.bots.coach.luck import luck_in, moments_of
from fireteam.bots.coach.mistakes import decisions_in, mistake_in
from fireteam.bots.coach.results import Luck, Mistake, Review
from fireteam.bots.coach.weighing import chance_now
from fireteam.bots.workers.process import Progress
from fireteam.kernel.game import Game
from fireteam.kernel.state import DRAW

_MISTAKES_A_SIDE = 3
_BUDGET_SHARE = 4
_STEPS_A_REPORT = 20


def review(
    game: Game,
    *,
    budget: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review a game, finished or not.

    `budget` is elite's nodes for each turn, by default a quarter of its usual. A game always
    gets the same review, unless `seconds`, which limits the whole, cuts a search short.
    """
    began, steps = monotonic(), game.steps
    budget = budget or game.ruleset.tactics.budget() // _BUDGET_SHARE
    decisions = decisions_in(game)
    tell = progress or (lambda done, total: None)
    reading = len(steps) // _STEPS_A_REPORT + 1
    total = reading + len(decisions)
    moments = []
    for moment in moments_of(game):
        moments.append(moment)
        if moment.at % _STEPS_A_REPORT == 0:
            tell(moment.at // _STEPS_A_REPORT, total)
    mistakes, unweighed = [], 0
    for done, decision in enumerate(decisions):
        tell(reading + done, total)
        left = None if seconds is None else seconds - (monotonic() - began)
        if left is not None and left <= 0:
            unweighed = len(decisions) - done
            break
        share = None if left is None else left / (len(decisions) - done)
        if (mistake := mistake_in(decision, steps, budget, share)) is not None:
            mistakes.append(mistake)
    tell(total, total)
    chances = [chance_now(game.ruleset, game.setup.opening), *(m.after for m in moments)]
    luck, costliest = luck_in(moments), _costliest(mistakes)
    summary = [_result(game, chances[-1]), *_choices(game, costliest), *_dice(game, luck)]
    if unweighed:
        summary.append(f"Time ran out with {unweighed:,} of {len(decisions):,} decisions to weigh.")
    return Review(list(game.ruleset.sides), chances, costliest, luck, summary)


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """Each side's worst few, so that one side's blunders do not hide the other's."""
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if sum(other.side == mistake.side for other in kept) < _MISTAKES_A_SIDE:
            kept.append(mistake)
    return kept


def _result(game: Game, chance: float) -> str:
    names = game.position.names()
    if game.winner is None:
        return (
            f"The game goes on, with a chance of {chance:.0%} for {names[game.ruleset.sides[0]]}."
        )
    return "The game was drawn." if game.winner == DRAW else f"{names[game.winner]} won."


def _choices(game: Game, mistakes: list[Mistake]) -> list[str]:
    sentences = []
    for side in game.ruleset.sides:
        name = game.position.names()[side]
        worst = next((mistake for mistake in mistakes if mistake.side == side), None)
        sentences.append(
            f"The coach found nothing clearly better for {name}."
            if worst is None
            else f"The costliest decision for {name} came in turn {worst.turn}, "
            f"and gave up {100 * worst.cost:.0f} points of win chance."
        )
    return sentences


def _dice(game: Game, luck: Luck | None) -> list[str]:
    if luck is None:
        return []

    def favour(change: float) -> str:
        points = round(100 * abs(change))
        name = game.position.names()[game.ruleset.sides[change < 0]]
        return f"{name} by {points} point{'' if points == 1 else 's'}" if points else "neither side"

    return [
        f"The dice favoured {favour(luck.dice)}, and the choices {favour(luck.choices)}.",
        f"Dice made {luck.dice_share:.0%} of the swings in win chance, and choices the rest.",
    ]
