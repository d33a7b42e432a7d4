"""What the coach says. Every field is a JSON value, and every chance counts a draw as half."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Advice:
    """A step in game-file notation, and what it achieves in a plain sentence."""

    step: str
    reason: str


@dataclass(frozen=True)
class Hint:
    """The step to play now. `line` starts with it and can be played in order, with no roll.

    `chance` is that of `side` winning if it follows the plan.
    """

    side: str
    step: str
    reason: str
    line: list[Advice]
    chance: float


@dataclass(frozen=True)
class Mistake:
    """A costly decision, made when `at` steps of the game had been played.

    `better` can be played in order from there; it includes any typical rolls and answers that it
    needs. The chances are those of `side`, before the dice, and `cost` is their difference.
    """

    at: int
    turn: int
    side: str
    played: list[str]
    better: list[Advice]
    chance_played: float
    chance_better: float
    cost: float
    text: str


@dataclass(frozen=True)
class Luck:
    """How far the dice, and how far the choices, moved the first side's chance.

    The two add up to its last chance less its first. `dice_share` is the dice's part of all
    the movement, whoever it favoured. `swings` are the rolls that mattered most.
    """

    dice: float
    choices: float
    dice_share: float
    swings: list["Swing"]


@dataclass(frozen=True)
class Swing:
    """A roll made when `at` steps had been played, and what it did to the first side's chance."""

    at: int
    change: float
    text: str


@dataclass(frozen=True)
class Review:
    """`chances[n]` is the chance of `sides[0]` after n steps, so there is one more than steps.

    `mistakes` has the costliest first, and `luck` is None if no dice were rolled.
    """

    sides: list[str]
    chances: list[float]
    mistakes: list[Mistake]
    luck: Luck | None
    summary: list[str]
