"""The win chance through a game, and how much of its movement was the dice."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.bots.coach.results import Luck, Swing
from fireteam.bots.coach.win_chances import win_chance
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.steps import Roll

_MAX_SWINGS = 3
_MIN_SWING = 0.02


@dataclass(frozen=True)
class ChanceChange:
    """The first side's chance before and after one step. Only a roll has a `narration`."""

    at: int
    turn: int
    rolled: bool
    before: float
    after: float
    narration: str


def chance_changes(played: Game, deadline: float) -> Iterator[ChanceChange]:
    game = Game(played.setup)
    position, names = game.position, game.position.names()
    before = win_chance(game.ruleset, position)
    for at, step in enumerate(played.steps):
        turn, rolled = position.turns(), isinstance(step, Roll)
        events: list[Event] = []
        game.play(step, events if rolled else None)
        after = win_chance(game.ruleset, position, deadline)
        narration = " ".join(event.tell(names) for event in events)
        yield ChanceChange(at, turn, rolled, before, after, narration)
        before = after


def luck_in(changes: list[ChanceChange]) -> Luck | None:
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
            narration = " ".join(roll.narration for roll in rolls if roll.narration)
            swings.append(Swing(rolls[0].at, rolls[-1].after - rolls[0].before, narration))
    swings.sort(key=lambda swing: -abs(swing.change))
    return Luck(
        dice=sum(dice.values()),
        choices=sum(choices.values()),
        dice_share=by_dice / (by_dice + by_choices) if by_dice else 0.0,
        swings=[swing for swing in swings[:_MAX_SWINGS] if abs(swing.change) >= _MIN_SWING],
    )
