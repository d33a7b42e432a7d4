"""The course of a game: the win chance after each step, and the turn that moved it most.

It needs no search, so it is ready long before a review.
"""

from itertools import groupby

from fireteam.bots.coach.advice import joined
from fireteam.bots.coach.luck import ChanceChange, chance_changes
from fireteam.bots.coach.results import GameCourse, TurningPoint
from fireteam.bots.coach.win_chances import WinChances
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DICE
from fireteam.engine.steps import Resign
from fireteam.engine.wording import whole_percent

_MIN_SWING = 0.05


def course_of(game: Game, deadline: float) -> GameCourse:
    """Raises `OutOfTime` at the `deadline`, a time of `monotonic`."""
    sides, chances = list(game.ruleset.sides), WinChances(game.ruleset)
    changes = []
    for change in chance_changes(game, chances, deadline):
        check_time(deadline)
        changes.append(change)
    curve = [chances.of(game.setup.opening, sides[0]), *(each.after for each in changes)]
    return GameCourse(sides, curve, _turning_point(game, changes))


def _turning_point(game: Game, changes: list[ChanceChange]) -> TurningPoint | None:
    """The turn with the largest gain that the winner kept. In a draw, the largest of all."""
    sides, steps, explanations = game.ruleset.sides, game.steps, game.ruleset.explanations
    played = (each for each in changes if not isinstance(steps[each.at], Resign))
    turns = [list(group) for _, group in groupby(played, lambda each: each.turn)]
    gainers = [game.winner] if game.winner in sides else sides

    def chance(side: str | None, of_first_side: float) -> float:
        return of_first_side if side == sides[0] else 1 - of_first_side

    def gain(side: str | None, run: list[ChanceChange]) -> float:
        return chance(side, run[-1].after) - chance(side, run[0].before)

    candidates = []
    for side in filter(None, gainers):
        lowest_since = 1.0
        for turn in reversed(turns):
            lowest_since = min(lowest_since, chance(side, turn[-1].after))
            kept = lowest_since - chance(side, turn[0].before)
            candidates.append((kept if game.winner in sides else gain(side, turn), side, turn))
    best = max(candidates, key=lambda each: each[0], default=None)
    if best is None or best[0] < _MIN_SWING:
        return None
    _, side, turn = best
    before, after = (whole_percent(chance(side, each)) for each in (turn[0].before, turn[-1].after))
    swing = f"The win chance for {explanations.side_name(side)} rose from {before}% to {after}%."
    actions = _actions(game, turn)
    told = ""
    if actions:
        line, run = max(actions, key=lambda each: gain(side, each[1]))
        told = joined(explanations.summary(line, line.start.waiting() or "", True))
        # A miss, or a great roll, may be the whole story.
        rolls = [each.narration for each in run if each.rolled]
        told = " ".join([told, *rolls[-1:]])
        decisive = max(turn, key=lambda each: gain(side, [each]))
        if gain(side, run) < _MIN_SWING <= gain(side, [decisive]):
            # What mattered was no action, but such a step as ending an activation too soon.
            told = decisive.narration
    return TurningPoint(turn[0].at, turn[0].moment, f"{told} {swing}".strip())


def _actions(game: Game, turn: list[ChanceChange]) -> list[tuple[Line, list[ChanceChange]]]:
    """Each of a turn's actions, with the rolls and reactions that follow it."""
    steps, position = game.steps, game.setup.opening.copy()
    for step in steps[: turn[0].at]:
        position.apply(step, None)
    actions: list[tuple[Line, list[ChanceChange]]] = []
    for change in turn:
        if not actions or not (position.waiting() == DICE or position.is_reaction()):
            actions.append((Line(position), []))
        line, run = actions[-1]
        line.play(steps[change.at])
        run.append(change)
        position = line.end
    return [each for each in actions if game.ruleset.explanations.is_action(each[0].steps[0])]
