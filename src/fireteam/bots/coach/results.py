"""What the coach says. Every field is a JSON value, and every chance counts a draw as half.

`step` and `played` hold notation, for programs. All other text is in words, for people.
"""

import textwrap
from dataclasses import dataclass

from fireteam.engine.wording import percent, whole_percent

_CHART_ROWS, _CHART_WIDTH = 12, 40
_TEXT_WIDTH = 80


def _wrapped(text: str, lead: str = "") -> str:
    """The text after its lead, with further lines indented to match."""
    indent = " " * len(lead)
    return textwrap.fill(
        text, _TEXT_WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )


@dataclass(frozen=True)
class Advice:
    """A step in notation, the same as an instruction in words, and the reason for it.

    A roll or an answer by the other side has no `action`, and its `reason` says what happens.
    """

    step: str
    reason: str
    action: str

    def __str__(self) -> str:
        return f"{self.action} {self.reason}".strip()


@dataclass(frozen=True)
class Hint:
    """The step to play now. `line` starts with it and can be played in order, with no roll.

    `afterwards` sums up the rest of the turn, if rolls are typical and answers good. `chance` is
    that of `side` winning if it follows the plan.
    """

    side: str
    step: str
    reason: str
    line: list[Advice]
    chance: float
    action: str
    afterwards: str
    side_name: str

    def __str__(self) -> str:
        lines = [_wrapped(self.action), _wrapped(self.reason, "  ")]
        if self.line[1:]:
            lines += ["Then:", *(_wrapped(str(advice), "  - ") for advice in self.line[1:])]
        if self.afterwards:
            lines += ["After that, if all goes as expected:", _wrapped(self.afterwards, "  ")]
        chance = f"the win chance for {self.side_name} is {percent(self.chance)}"
        return "\n".join([*lines, f"With this plan, {chance}."])


@dataclass(frozen=True)
class Mistake:
    """A costly decision, made when `at` steps of the game had been played.

    `better` can be played in order from there; it includes any typical rolls and reactions that it
    needs. The chances are those of `side`, before the dice, in whole percent, and `cost` is their
    difference. `text` joins the last four fields.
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
    moment: str
    title: str
    what_was_played: str
    allowed: str
    better_plan: str
    gains: str

    def __str__(self) -> str:
        chances = f"win chance {self.chance_played:.0%} instead of {self.chance_better:.0%}"
        return "\n".join(
            [
                f"{self.title}: {chances}",
                _wrapped(self.what_was_played, "  Played:  "),
                _wrapped(self.allowed, "  Allowed: "),
                _wrapped(self.better_plan, "  Better:  "),
                _wrapped(self.gains, "  Gains:   "),
            ]
        )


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
    title: str


@dataclass(frozen=True)
class Moment:
    """A round or a turn, which began when `at` steps had been played."""

    at: int
    name: str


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
    side_names: list[str]
    moments: list[Moment]

    def __str__(self) -> str:
        parts = ["\n".join(map(_wrapped, self.summary)), self._chart(), *map(str, self.mistakes)]
        for swing in self.luck.swings if self.luck else ():
            parts.append(f"{swing.title}\n{_wrapped(swing.text, '  ')}")
        return "\n\n".join(parts)

    def _chart(self) -> str:
        stride = len(self.moments) // (_CHART_ROWS + 1) + 1
        rows = [(each.name.capitalize(), self.chances[each.at]) for each in self.moments[::stride]]
        rows.append(("Last step", self.chances[-1]))
        width = max(len(name) for name, _ in rows)
        lines = [f"Win chance for {self.side_names[0]}"]
        for name, chance in rows:
            bar = "#" * round(_CHART_WIDTH * chance)
            lines.append(f"  {name:{width}} {whole_percent(chance):3}% |{bar:{_CHART_WIDTH}}|")
        return "\n".join(lines)


@dataclass(frozen=True)
class TurningPoint:
    """`at` is the number of steps before the turn. `title` says when that was, as in "round 2"."""

    at: int
    title: str
    text: str


@dataclass(frozen=True)
class GameCourse:
    """`chances[n]` is the chance of `sides[0]` after n steps.

    `turning_point` is None if no turn moved it by five percentage points towards the result.
    """

    sides: list[str]
    chances: list[float]
    turning_point: TurningPoint | None
