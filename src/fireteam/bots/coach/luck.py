"""The win chance through a game, and how much of its movement was the dice."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.bots.coach.results import Luck, Swing
from fireteam.bots.coach.weighing import chance_now
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.steps import Roll

_SWINGS = 3
_LEAST_SWING = 0.02


@dataclass(frozen=True)
class Moment:
    """One step, and the first side's chance on either side of it. `told` is what dice did."""

    at: int
    turn: int
    rolled: bool
    before: float
    after: float
    told: str


def moments_of(finished: Game, deadline: float) -> Iterator[Moment]:
    game = Game(finished.setup)
    position, names = game.position, game.position.names()
    before = chance_now(game.ruleset, position)
    for at, step in enumerate(finished.steps):
        turn, rolled = position.turns(), isinstance(step, Roll)
        events: list[Event] = []
        game.play(step, events if rolled else None)
        after = chance_now(game.ruleset, position, deadline)
        yield Moment(at, turn, rolled, before, after, " ".join(e.tell(names) for e in events))
        before = after


def luck_in(moments: list[Moment]) -> Luck | None:
    """Declaring an attack earns its mean effect; the dice get only their departure from it."""
    if not any(moment.rolled for moment in moments):
        return None
    # By turn, so that the evaluation's flicker from step to step does not count as choice.
    dice: dict[int, float] = defaultdict(float)
    choices: dict[int, float] = defaultdict(float)
    for moment in moments:
        (dice if moment.rolled else choices)[moment.turn] += moment.after - moment.before
    by_dice, by_choices = (sum(map(abs, part.values())) for part in (dice, choices))
    runs = (list(run) for rolled, run in groupby(moments, lambda m: m.rolled) if rolled)
    swings = [
        Swing(run[0].at, run[-1].after - run[0].before, " ".join(m.told for m in run if m.told))
        for run in runs
    ]
    swings.sort(key=lambda swing: -abs(swing.change))
    return Luck(
        dice=sum(dice.values()),
        choices=sum(choices.values()),
        dice_share=by_dice / (by_dice + by_choices) if by_dice else 0.0,
        swings=[swing for swing in swings[:_SWINGS] if abs(swing.change) >= _LEAST_SWING],
    )
