"""The win chance through a game, and how much of its movement was the dice."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.bots.coach.results import Luck, Swing
from fireteam.bots.coach.win_chances import WinChances
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.steps import Roll
from fireteam.engine.wording import whole_percent

_MAX_SWINGS = 3
_MIN_SWING = 0.02


@dataclass(frozen=True)
class ChanceChange:
    """The first side's chance before and after one step. `narration` is the log's."""

    at: int
    turn: int
    moment: str
    rolled: bool
    before: float
    after: float
    narration: str


def chance_changes(played: Game, chances: WinChances, deadline: float) -> Iterator[ChanceChange]:
    game, first = Game(played.setup), played.ruleset.sides[0]
    position, names = game.position, game.position.names()
    before = chances.of(position, first)
    for at, step in enumerate(played.steps):
        turn, rolled = position.turns(), isinstance(step, Roll)
        moment = game.ruleset.explanations.moment(position)
        events: list[Event] = []
        game.play(step, events)
        after = chances.of(position, first, deadline)
        narration = " ".join(event.tell(names) for event in events)
        yield ChanceChange(at, turn, moment, rolled, before, after, narration)
        before = after


def favour(change: float, side_names: list[str]) -> str:
    """Whom a change in the first side's chance helps, as in "RED by 12 percentage points"."""
    points = whole_percent(abs(change))
    unit = "percentage point" if points == 1 else "percentage points"
    return f"{side_names[change < 0]} by {points} {unit}" if points else "neither side"


def luck_in(changes: list[ChanceChange], side_names: list[str]) -> Luck | None:
    """An attack's mean effect counts as choice, and a roll's difference from the mean as dice."""
    if not any(change.rolled for change in changes):
        return None
    # Summed by turn, so that the evaluator's noise from step to step does not count as choice.
    dice: dict[int, float] = defaultdict(float)
    choices: dict[int, float] = defaultdict(float)
    for change in changes:
        (dice if change.rolled else choices)[change.turn] += change.after - change.before
    by_dice, by_choices = (sum(map(abs, part.values())) for part in (dice, choices))
    swings = []
    for rolled, group in groupby(changes, lambda change: change.rolled):
        if rolled:
            rolls = list(group)
            # The step before the rolls says who attacks whom.
            told = changes[max(0, rolls[0].at - 1) : rolls[-1].at + 1]
            narration = " ".join(each.narration for each in told if each.narration)
            gain = rolls[-1].after - rolls[0].before
            title = f"{rolls[0].moment.capitalize()}: the dice favoured {favour(gain, side_names)}"
            swings.append(Swing(rolls[0].at, gain, narration, title))
    swings.sort(key=lambda swing: -abs(swing.change))
    return Luck(
        dice=sum(dice.values()),
        choices=sum(choices.values()),
        dice_share=by_dice / (by_dice + by_choices) if by_dice else 0.0,
        swings=[swing for swing in swings[:_MAX_SWINGS] if abs(swing.change) >= _MIN_SWING],
    )
