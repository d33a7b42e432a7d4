"""Going over a game: the win chance, the costliest decisions, and dice against choices."""

from contextlib import suppress
from itertools import groupby
from time import monotonic

from fireteam.bots.coach.analyst import Analyst, deadline_in, elite_budget
from fireteam.bots.coach.luck import ChanceChange, chance_changes, favour, luck_in
from fireteam.bots.coach.mistakes import decisions_in, mistake_in
from fireteam.bots.coach.results import Luck, Mistake, Moment, Review
from fireteam.bots.coach.win_chances import WinChances
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DRAW
from fireteam.engine.steps import Resign, Step
from fireteam.engine.wording import whole_percent

MAX_SECONDS = 600
"""For a review with no limit of its own, as a node can be slow in a very large pack."""
_MISTAKES_A_SIDE = 3
# Of elite's budget for a turn.
_BUDGET_SHARE = 0.125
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

    `budget` is the nodes for each turn, by default an eighth of elite's. A game always
    gets the same review, unless `seconds`, which limits the whole, cuts a search short.
    """
    if budget is None and seconds is None:
        seconds = MAX_SECONDS
    deadline, steps, sides = deadline_in(seconds), game.steps, list(game.ruleset.sides)
    budget = budget or int(elite_budget(game.ruleset) * _BUDGET_SHARE)
    report = progress or (lambda done, total: None)
    analyst = Analyst(game.ruleset, deadline)
    changes = _changes_within(game, analyst.chances, deadline_in(seconds and seconds / 2), report)
    decisions = None
    mistakes, judged = [], 0
    with suppress(OutOfTime):
        decisions = decisions_in(game.setup, steps[: len(changes)], deadline)
        for decision in decisions:
            report(_REPLAY_PARTS + (_PARTS - _REPLAY_PARTS) * judged // len(decisions), _PARTS)
            check_time(deadline)
            # Most decisions are quick, so one may take twice its share of the time left.
            share = min(1.0, 2 / (len(decisions) - judged))
            analyst.search_deadline = deadline_in(seconds and (deadline - monotonic()) * share)
            if mistake := mistake_in(analyst, decision, steps, budget):
                mistakes.append(mistake)
            judged += 1
    report(_PARTS, _PARTS)
    chances = [analyst.chances.of(game.setup.opening, sides[0]), *(each.after for each in changes)]
    if unevaluated := len(steps) - len(changes):
        chances += [chances[-1]] * (unevaluated - 1)
        chances.append(analyst.chances.of(game.position, sides[0], rolls=0))
    names = [game.ruleset.explanations.side_name(side) for side in sides]
    luck, costliest = luck_in(changes, names), _costliest(mistakes)
    summary = [
        _result_sentence(game, steps, chances[-1]),
        *_mistake_sentences(game, costliest),
        *_luck_sentences(luck, names),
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
    return Review(sides, chances, costliest, luck, summary, names, _moments(changes))


def _changes_within(
    game: Game, chances: WinChances, deadline: float, report: Progress
) -> list[ChanceChange]:
    """Each step's change in win chance, for as many steps as there is time for."""
    changes, steps = [], len(game.steps)
    with suppress(OutOfTime):
        for change in chance_changes(game, chances, deadline):
            changes.append(change)
            if change.at % _STEPS_A_REPORT == 0:
                report(_REPLAY_PARTS * change.at // steps, _PARTS)
            check_time(deadline)
    return changes


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """Each side's worst few, so that one side's blunders do not hide the other's.

    Of several that allowed the same thing, only the worst is kept.
    """
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        lessons = [other.allowed for other in kept if other.side == mistake.side]
        if len(lessons) < _MISTAKES_A_SIDE and mistake.allowed not in lessons:
            kept.append(mistake)
    return kept


def _moments(changes: list[ChanceChange]) -> list[Moment]:
    by_name = groupby(changes, lambda change: change.moment)
    return [Moment(next(group).at, name) for name, group in by_name]


def _result_sentence(game: Game, steps: list[Step], chance: float) -> str:
    name = game.ruleset.explanations.side_name
    if game.winner is None:
        first = name(game.ruleset.sides[0])
        return f"The game goes on, with a win chance of {whole_percent(chance)}% for {first}."
    if game.winner == DRAW:
        return "The game was drawn."
    winner = name(game.winner)
    won = f"{winner[0].upper()}{winner[1:]} won"
    last = steps[-1] if steps else None
    return f"{won}, as {name(last.side)} resigned." if isinstance(last, Resign) else f"{won}."


def _mistake_sentences(game: Game, mistakes: list[Mistake]) -> list[str]:
    if not mistakes:
        return ["The coach found no clear mistake by either side."]
    sentences = []
    for side in game.ruleset.sides:
        name = game.ruleset.explanations.side_name(side)
        worst = next((mistake for mistake in mistakes if mistake.side == side), None)
        sentences.append(
            f"The coach found no clear mistake by {name}."
            if worst is None
            else f"The costliest decision by {name} came in {worst.moment}: a win chance of "
            f"{worst.chance_played:.0%} instead of {worst.chance_better:.0%}."
        )
    return sentences


def _luck_sentences(luck: Luck | None, names: list[str]) -> list[str]:
    if luck is None:
        return []
    dice, choices = favour(luck.dice, names), favour(luck.choices, names)
    return [
        f"The dice favoured {dice}. The players' choices favoured {choices}.",
        f"Dice made {luck.dice_share:.0%} of the swings in win chance, and choices the rest.",
    ]
