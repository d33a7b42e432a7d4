"""Replaying a game file to say whether it is legal, or does what it expects."""

from dataclasses import dataclass

from fireteam.engine.errors import IllegalStep, escaped
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.files import fair_dice
from fireteam.files.expectations import mismatches
from fireteam.files.game_files import GameFile


@dataclass(frozen=True)
class Verdict:
    """`game` stands just before the refused step, if there is one. No `problems` is a pass."""

    file: GameFile
    game: Game
    refusal: IllegalStep | None
    problems: list[str]

    @property
    def next_step(self) -> int:
        """The number of the refused step, counted from 1."""
        return len(self.game.steps) + 1

    def to_json(self) -> Json:
        refused = self.refusal and {
            "step": self.next_step,
            "rule": self.refusal.rule,
            "message": self.refusal.message,
        }
        return {
            "file": self.file.name,
            "refused": refused,
            "state": self.game.state(),
            "problems": self.problems,
        }


def verdict_on(file: GameFile) -> Verdict:
    game, refusal = file.replay()
    problems = mismatches(file, game, refusal) + fair_dice.faults(file)
    return Verdict(file, game, refusal, [escaped(problem) for problem in problems])
