"""Going over a game: the win chance, the costliest decisions, and dice against choices."""

from contextlib import suppress
from time import monotonic

from fireteam.bots.coach.best_plans import deadline_in
from fireteam.bots.coach.luck import ChanceChange, chance_changes, luck_in
from fireteam.bots.coach.mistakes import decisions_in, mistake_in
from fireteam.bots.coach.results import Luck, Mistake, Review
from fireteam.bots.coach.win_chances import win_chance
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DRAW
from fireteam.engine.steps import Resign, Step

MAX_SECONDS = 600
"""For a review with no limit of its own, as a node can be slow in a very large pack."""
_MISTAKES_A_SIDE = 3
_BUDGET_DIVISOR = 4
_STEPS_A_REPORT = 20
# Progress is reported in this many parts, of which replaying the game takes the first few.
_PARTS, _REPLAY_PARTS = 100, 10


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
        seconds = MAX_SECONDS
    deadline, steps = deadline_in(seconds), game.steps
    budget = budget or game.ruleset.tactics.budget() // _BUDGET_DIVISOR
    report = progress or (lambda done, total: None)
    changes = _changes_within(game, len(steps), deadline_in(seconds and seconds / 2), report)
    decisions = None
    mistakes, judged, replayed = [], 0, Game(game.setup)
    with suppress(OutOfTime):
        decisions = decisions_in(game.setup, steps[: len(changes)], deadline)
        for decision, played in zip(decisions, [0, *(d.at for d in decisions)], strict=False):
            report(_REPLAY_PARTS + (_PARTS - _REPLAY_PARTS) * judged // len(decisions), _PARTS)
            for step in steps[played : decision.at]:
                check_time(deadline)
                replayed.play(step)
            check_time(deadline)
            allowed = (deadline - monotonic()) / (len(decisions) - judged)
            if mistake := mistake_in(replayed, decision, steps, budget, allowed, deadline):
                mistakes.append(mistake)
            judged += 1
    report(_PARTS, _PARTS)
    chances = [win_chance(game.ruleset, game.setup.opening), *(each.after for each in changes)]
    if unevaluated := len(steps) - len(changes):
        chances += [chances[-1]] * (unevaluated - 1)
        chances.append(win_chance(game.ruleset, game.position, rolls=0))
    luck, costliest = luck_in(changes), _costliest(mistakes)
    summary = [
        _result_sentence(game, steps, chances[-1]),
        *_mistake_sentences(game, costliest),
        *_luck_sentences(game, luck),
    ]
    if unevaluated:
        summary.append(
            f"Time ran out after {len(changes):,} of {len(steps):,} steps. The review covers only "
            "those, and the win chance is drawn level from there to the last step."
        )
    if decisions is None:
        summary.append("Time ran out before any decision was judged.")
    elif unjudged := len(decisions) - judged:
        summary.append(f"Time ran out with {unjudged:,} of {len(decisions):,} decisions to go.")
    return Review(list(game.ruleset.sides), chances, costliest, luck, summary)


def _changes_within(
    game: Game, steps: int, deadline: float, report: Progress
) -> list[ChanceChange]:
    """Each step's change in win chance, for as many steps as there is time for."""
    changes = []
    with suppress(OutOfTime):
        for change in chance_changes(game, deadline):
            changes.append(change)
            if change.at % _STEPS_A_REPORT == 0:
                report(_REPLAY_PARTS * change.at // steps, _PARTS)
            check_time(deadline)
    return changes


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """Each side's worst few, so that one side's blunders do not hide the other's."""
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if sum(other.side == mistake.side for other in kept) < _MISTAKES_A_SIDE:
            kept.append(mistake)
    return kept


def _result_sentence(game: Game, steps: list[Step], chance: float) -> str:
    names = game.position.names()
    if game.winner is None:
        return (
            f"The game goes on, with a chance of {chance:.0%} for {names[game.ruleset.sides[0]]}."
        )
    if steps and isinstance(last := steps[-1], Resign):
        return f"{names[game.winner]} won, as {names[last.side]} resigned."
    return "The game was drawn." if game.winner == DRAW else f"{names[game.winner]} won."


def _mistake_sentences(game: Game, mistakes: list[Mistake]) -> list[str]:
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


def _luck_sentences(game: Game, luck: Luck | None) -> list[str]:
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
