"""A game in play: a position, and the steps that led to it."""

from __future__ import annotations

from os import PathLike
from random import Random
from typing import Final

from fireteam.drawing.svg import svg_of
from fireteam.engine import limits
from fireteam.engine.errors import LIMIT, NOTATION, FireteamError, IllegalStep, unknown
from fireteam.engine.events import Event, Json
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.notation import normalized, words_of
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State
from fireteam.engine.steps import Resign, Roll, Step

# A game with fewer steps is within both limits on length, however long each step is.
_SHORT_GAME: Final = min(limits.STEPS, limits.GAME_LETTERS // limits.STEP_LETTERS)


class _History:
    """A step and all before it: a linked list, which copies of a game share."""

    def __init__(self, step: Step, before: _History | None) -> None:
        self.step: Final = step
        self.before: Final = before
        self.number: Final[int] = 1 if before is None else before.number + 1
        self._characters = 0

    def characters(self) -> int:
        """The characters in this step and all before it, counted when first asked for."""
        uncounted: list[_History] = []
        played: _History | None = self
        while played is not None and played._characters == 0:
            uncounted.append(played)
            played = played.before
        total = 0 if played is None else played._characters
        for each in reversed(uncounted):
            total += len(str(each.step))
            each._characters = total
        return total


def _check_length(last: _History, step: Step) -> None:
    """Refuse a step that could make the game's file too large to read."""
    if isinstance(step, Resign):
        return
    is_roll = isinstance(step, Roll)
    if last.number >= limits.STEPS + (limits.LATE_ROLLS if is_roll else 0):
        reached = f"{limits.STEPS:,} steps"
    elif not is_roll and last.characters() >= limits.GAME_LETTERS:
        reached = f"{limits.GAME_LETTERS:,} characters of steps"
    else:
        return
    raise IllegalStep(
        LIMIT, f"the game has reached the limit of {reached}; a side can still resign"
    )


def throw(count: int, rng: Random) -> Roll:
    """That many fair dice."""
    draw = rng.random
    return Roll(tuple([int(draw() * 6) + 1 for _ in range(count)]))


class Game:
    """One game of any ruleset. `fireteam.new_game` and `fireteam.load` make one."""

    def __init__(self, setup: GameSetup, position: State | None = None) -> None:
        self.setup: Final = setup
        self.position: Final[State] = setup.opening.copy() if position is None else position
        self._played: _History | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.ruleset

    @property
    def waiting(self) -> str | None:
        """The side that must decide, `"dice"`, or None when the game is over."""
        return self.position.waiting()

    @property
    def winner(self) -> str | None:
        """A side, `"draw"`, or None while the game goes on."""
        return self.position.winner()

    @property
    def steps(self) -> list[Step]:
        """The steps played so far, in order."""
        steps = []
        played = self._played
        while played is not None:
            steps.append(played.step)
            played = played.before
        steps.reverse()
        return steps

    def state(self) -> Json:
        """The position as plain data."""
        return self.position.describe()

    def seats(self) -> list[str]:
        """The sides, and each part of a side that can have its own player."""
        parts = [seat for seats in self.position.split_seats().values() for seat in seats]
        return [*self.ruleset.sides, *parts]

    def choices(self, seat: str | None = None) -> list[Step]:
        """Legal steps for whoever decides, or those of one seat, without resign.

        While dice are due, they are one roll for each distinct effect.
        """
        position = self.position
        if seat is None or seat == position.waiting():
            if position.dice_due():
                return [outcome[0] for outcome in position.outcomes()]
            return position.choices()
        if seat != normalized(seat):
            return self.choices(normalized(seat))
        if seat not in self.seats():
            raise FireteamError(unknown("seat", seat, self.seats()))
        return [step for step in position.choices() if position.owner(step) == seat]

    def outcomes(self) -> list[tuple[Roll, float]]:
        """While dice are due: a roll for each distinct effect, with the chance of that effect."""
        return self.position.outcomes()

    def parse(self, text: str) -> Step:
        """The step that the text spells, legal now or not."""
        words = words_of(text)
        if words[0] != "resign":
            return self.position.parse(words)
        sides = self.ruleset.sides
        if len(words) != 2:
            raise IllegalStep(NOTATION, f"say which side resigns: {sides[0]} or {sides[1]}")
        if words[1] not in sides:
            raise IllegalStep(NOTATION, unknown("side", words[1], sides))
        return Resign(words[1])

    def play(self, step: object, events: list[Event] | None = None) -> Step:
        """Play a step or its text, or raise `IllegalStep` and change nothing.

        What happened is appended to `events`, if given. Returns the step.
        """
        if isinstance(step, Step):
            parsed = step
        elif isinstance(step, str):
            parsed = self.parse(step)
        else:
            raise IllegalStep(NOTATION, f"give a step or its text, not {type(step).__name__}")
        last = self._played
        if last is not None and last.number >= _SHORT_GAME:
            _check_length(last, parsed)
        self.position.apply(parsed, events)
        self._played = _History(parsed, last)
        return parsed

    def roll(self, rng: Random, events: list[Event] | None = None) -> Step:
        """Answer the roll that is due."""
        count = self.position.dice_due()
        if count == 0:
            raise IllegalStep(NOTATION, "no dice are due")
        return self.play(throw(count, rng), events)

    def copy(self) -> Game:
        twin = Game(self.setup, self.position.copy())
        twin._played = self._played
        return twin

    def dumps(self) -> str:
        """The game file, with the values and map that the game is played with."""
        return self.setup.game_file([str(step) for step in self.steps])

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game file. A failed save leaves an older file whole."""
        self.setup.save(path, [str(step) for step in self.steps])

    def snapshot(self) -> str:
        """A game file with no steps, from which `fireteam.loads` continues exactly."""
        return self.setup.position_file(self.position.snapshot())

    def key(self) -> int:
        """A 64-bit integer that is equal for equal positions, on every machine."""
        return self.position.key()

    def svg(self) -> str:
        """The board as an SVG document."""
        return svg_of(self.ruleset.drawing.picture(self.position))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.ruleset.drawing.text(self.position)

    def __repr__(self) -> str:
        standing = f"waiting for {self.waiting}" if self.winner is None else f"over: {self.winner}"
        return f"<Game {self.ruleset.id}, {len(self.steps)} steps, {standing}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return replay, (self.setup, [str(step) for step in self.steps])


def replay(setup: GameSetup, steps: list[str]) -> Game:
    """The game after these steps; `IllegalStep` if one is refused."""
    game = Game(setup)
    for step in steps:
        game.play(step)
    return game
