"""The loop that plays one game between two bots. It is compiled."""

from random import Random

from fireteam.bots.protocol import Bot
from fireteam.bots.random_bot import RandomBot
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.state import DICE
from fireteam.engine.steps import Step


def play_to_end(
    game: Game, bots: dict[str, Bot], dice_seed: str, events: list[Event] | None, max_steps: int
) -> tuple[int, int, Step | None]:
    """`bots` has each side's bot. Events are appended to `events`, if it is given.

    Returns the number of steps, the number up to the end of the first turn, and the last step.
    """
    position = game.position
    # Seeding a generator takes as long as several steps, so a game without dice has none.
    dice: Random | None = None
    step: Step | None = None
    steps = opening_steps = 0
    while steps < max_steps and (side := position.waiting()) is not None:
        steps += 1
        if position.turns() <= 1:
            opening_steps = steps
        if side == DICE:
            if dice is None:
                dice = Random(dice_seed)
            step = game.roll(dice, events)
        elif isinstance(bot := bots[side], RandomBot):
            # The same call as below, but knowing the class lets the compiler make it directly.
            step = game.play(bot.choose(game), events)
        else:
            step = game.play(bot.choose(game), events)
    return steps, opening_steps, step
