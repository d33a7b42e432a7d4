"""What the coach says. Every field is a JSON value, and every chance counts a draw as half."""

from dataclasses import dataclass

_CHART_ROWS, _CHART_WIDTH = 12, 40


@dataclass(frozen=True)
class Advice:
    """A step in game-file notation, and what it achieves in a plain sentence."""

    step: str
    reason: str

    def __str__(self) -> str:
        return f"{self.step}: {self.reason}"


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

    def __str__(self) -> str:
        rest = ["Then:", *(f"  {advice}" for advice in self.line[1:])] if self.line[1:] else []
        chance = f"With this plan, the win chance for {self.side} is about {self.chance:.0%}."
        return "\n".join([self.step, f"  {self.reason}", *rest, chance])


@dataclass(frozen=True)
class Mistake:
    """A costly decision, made when `at` steps of the game had been played.

    `better` can be played in order from there; it includes any typical rolls and reactions that it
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

    def __str__(self) -> str:
        lines = [f"Turn {self.turn}, from step {self.at + 1}. {self.text}"]
        lines += [f"  Played: {'; '.join(self.played)}", "  Better:"]
        return "\n".join([*lines, *(f"    {advice}" for advice in self.better)])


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

    def __str__(self) -> str:
        parts = ["\n".join(self.summary), self._chart(), *map(str, self.mistakes)]
        for swing in self.luck.swings if self.luck else ():
            gain = f"{100 * abs(swing.change):.0f} points to {self.sides[swing.change < 0]}"
            parts.append(f"The dice at step {swing.at + 1} were worth {gain}. {swing.text}")
        return "\n\n".join(parts)

    def _chart(self) -> str:
        last = len(self.chances) - 1
        lines = [f"  Step  Win chance for {self.sides[0]}"]
        for at in sorted({round(last * n / _CHART_ROWS) for n in range(_CHART_ROWS + 1)}):
            bar = "#" * round(_CHART_WIDTH * self.chances[at])
            lines.append(f"{at:6}  {self.chances[at]:4.0%} |{bar:{_CHART_WIDTH}}|")
        return "\n".join(lines)
