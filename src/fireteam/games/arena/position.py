"""A position that can be played on: the rules, joined to the sample of steps that it lists."""

from __future__ import annotations

from fireteam.engine.events import Event, Json
from fireteam.engine.steps import Roll, Step
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.lengths import inches
from fireteam.games.arena.rules.notation import parse
from fireteam.games.arena.rules.referee import apply_step, outcomes
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.tactics.choices import choices


class ArenaPosition(ArenaState):
    def copy(self) -> ArenaState:
        other = ArenaPosition(self.config, [unit.copy() for unit in self.units], self.stack.copy())
        other.turn = self.turn
        other.turns_begun = self.turns_begun
        other.active = self.active
        other.quiet_turns = self.quiet_turns
        other.harm_done = self.harm_done
        other.counters = self.counters
        other.result = self.result
        other.resigned = self.resigned
        return other

    def choices(self) -> list[Step]:
        return choices(self)

    def parse(self, words: list[str]) -> Step:
        return parse(words)

    def outcomes(self) -> list[tuple[Roll, float]]:
        return outcomes(self)

    def apply(self, step: Step, events: list[Event] | None) -> None:
        apply_step(self, step, events)

    def describe(self) -> Json:
        standing = [unit for unit in self.units if unit.on_table]
        return {
            "turn": side_id(self.turn),
            "waiting": self.waiting(),
            "dice": self.dice_due(),
            "units": {unit.id: [inches(unit.x), inches(unit.y)] for unit in standing},
            "health": {unit.id: unit.health for unit in standing},
            "burning": sorted([unit.id for unit in standing if unit.burning]),
            "winner": self.result,
        }
