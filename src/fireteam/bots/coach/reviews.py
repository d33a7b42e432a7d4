"""Going over a game: the win chance, the costliest decisions, and dice against choices."""

from contextlib import suppress
from time import monotonic

from fireteam.bots.coach.luck import Moment, luck_in, moments_of
from fireteam.bots.coach.mistakes import decisions_in, mistake_in
from fireteam.bots.coach.results import Luck, Mistake, Review
from fireteam.bots.coach.weighing import chance_now, deadline_in
from fireteam.bots.search.evaluation import win_chance
from fireteam.bots.workers.process import Progress
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DRAW
from fireteam.engine.steps import Resign, Step

MOST_SECONDS = 600
"""For a review with no limit of its own, as a node can be slow in a very large pack."""
_MISTAKES_A_SIDE = 3
_BUDGET_SHARE = 4
_STEPS_A_REPORT = 20
# Progress is told in this many parts, of which reading the game takes the first few.
_PARTS, _READING = 100, 10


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
    if budget is None and seconds is None:
        seconds = MOST_SECONDS
    deadline, steps = deadline_in(seconds), game.steps
    budget = budget or game.ruleset.tactics.budget() // _BUDGET_SHARE
    tell = progress or (lambda done, total: None)
    moments = _read(game, len(steps), deadline_in(seconds and seconds / 2), tell)
    decisions = None
    mistakes, weighed, then = [], 0, Game(game.setup)
    with suppress(OutOfTime):
        decisions = decisions_in(game.setup, steps[: len(moments)], deadline)
        for decision, played in zip(decisions, [0, *(d.at for d in decisions)], strict=False):
            tell(_READING + (_PARTS - _READING) * weighed // len(decisions), _PARTS)
            for step in steps[played : decision.at]:
                check_time(deadline)
                then.play(step)
            check_time(deadline)
            share = (deadline - monotonic()) / (len(decisions) - weighed)
            if mistake := mistake_in(then, decision, steps, budget, share, deadline):
                mistakes.append(mistake)
            weighed += 1
    tell(_PARTS, _PARTS)
    chances = [chance_now(game.ruleset, game.setup.opening), *(m.after for m in moments)]
    if unread := len(steps) - len(moments):
        chances += [chances[-1]] * (unread - 1) + [win_chance(game.ruleset, game.position)]
    luck, costliest = luck_in(moments), _costliest(mistakes)
    summary = [_result(game, steps, chances[-1]), *_choices(game, costliest), *_dice(game, luck)]
    if unread:
        summary.append(
            f"Time ran out after {len(moments):,} of {len(steps):,} steps. The review covers only "
            "those, and the win chance is drawn level from there to the last step."
        )
    if decisions is None:
        summary.append("Time ran out before any decision was weighed.")
    elif unweighed := len(decisions) - weighed:
        summary.append(f"Time ran out with {unweighed:,} of {len(decisions):,} decisions to weigh.")
    return Review(list(game.ruleset.sides), chances, costliest, luck, summary)


def _read(game: Game, steps: int, deadline: float, tell: Progress) -> list[Moment]:
    """The game's moments, as far as there is time for."""
    moments = []
    with suppress(OutOfTime):
        for moment in moments_of(game, deadline):
            moments.append(moment)
            if moment.at % _STEPS_A_REPORT == 0:
                tell(_READING * moment.at // steps, _PARTS)
            check_time(deadline)
    return moments


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """Each side's worst few, so that one side's blunders do not hide the other's."""
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if sum(other.side == mistake.side for other in kept) < _MISTAKES_A_SIDE:
            kept.append(mistake)
    return kept


def _result(game: Game, steps: list[Step], chance: float) -> str:
    names = game.position.names()
    if game.winner is None:
        return (
            f"The game goes on, with a chance of {chance:.0%} for {names[game.ruleset.sides[0]]}."
        )
    if steps and isinstance(last := steps[-1], Resign):
        return f"{names[game.winner]} won, as {names[last.side]} resigned."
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
