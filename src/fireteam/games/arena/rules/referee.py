"""Which rule answers which step."""

from __future__ import annotations

from fireteam.engine import dice
from fireteam.engine.errors import NOTATION, IllegalStep, quoted, unknown
from fireteam.engine.events import Event, Resigned
from fireteam.engine.steps import End, Pass, Resign, Roll, Step
from fireteam.games.arena.rules import attack, movement, steps, turn
from fireteam.games.arena.rules.config import SIDES, side_id
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    Pending,
)
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.steps import Attack, Fire, Move, Place
from fireteam.games.arena.tactics.choices import choices


class RefereedState(ArenaState):
    """A position that can be played on. It is apart from its data so that no import is circular."""

    def copy(self) -> ArenaState:
        twin = RefereedState(self.config, [unit.copy() for unit in self.units], self.stack.copy())
        twin.turn = self.turn
        twin.turns_begun = self.turns_begun
        twin.active = self.active
        twin.quiet_turns = self.quiet_turns
        twin.harm_done = self.harm_done
        twin.result = self.result
        twin.resignation = self.resignation
        return twin

    def choices(self) -> list[Step]:
        return choices(self)

    def parse(self, words: list[str]) -> Step:
        return steps.parse(words)

    def outcomes(self) -> list[tuple[Roll, float]]:
        top = self.pending() if self.result is None else None
        if isinstance(top, AwaitingAim):
            return list(dice.rolls_against(top.dice, top.needs))
        if isinstance(top, AwaitingDamage):
            return list(dice.distinct_rolls(top.dice, attack.live_critical(self, top)))
        return []

    def apply(self, step: Step, events: list[Event] | None) -> None:
        if self.result is not None:
            raise IllegalStep("A5", "the game is over")
        if isinstance(step, Resign):
            self._resign(step.side, events)
        elif self.stack:
            self._answer(self.stack[-1], step, events)
            movement.resume(self, events)
        elif isinstance(step, Roll):
            raise IllegalStep("A11", "no dice are due")
        elif isinstance(step, (Fire, Pass)):
            raise IllegalStep("A19", "nobody is being asked to react")
        elif self.is_deploying():
            if not isinstance(step, Place):
                raise IllegalStep("A3", f"{side_id(self.turn).upper()} has units to place first")
            turn.place(self, self.unit(step.unit), step.x, step.y, events)
        else:
            self._act(step, events)

    def _act(self, step: Step, events: list[Event] | None) -> None:
        if isinstance(step, Move):
            movement.move(self, self.unit(step.unit), step.path, step.jump, events)
        elif isinstance(step, Attack):
            attack.declare(self, step, events)
        elif isinstance(step, End):
            turn.end_turn(self, events)
        elif isinstance(step, Place):
            raise IllegalStep("A3", "deployment is over")
        else:
            raise IllegalStep(NOTATION, f"{quoted(str(step))} is not a step of Arena")

    def _answer(self, top: Pending, step: Step, events: list[Event] | None) -> None:
        if isinstance(top, AwaitingReaction):
            if not isinstance(step, (Fire, Pass)):
                gunner = self.units[top.gunner]
                raise IllegalStep("A19", f"the {gunner.name} must first fire or pass", [gunner.id])
            attack.react(self, top, isinstance(step, Fire), events)
        elif not isinstance(step, Roll):
            raise IllegalStep("A11", f"the dice come first: roll {self.dice_due()} of them")
        elif isinstance(top, AwaitingAim):
            attack.roll_aim(self, top, step.faces, events)
        elif isinstance(top, AwaitingDamage):
            attack.roll_damage(self, top, step.faces, events)

    def _resign(self, side: str, events: list[Event] | None) -> None:
        if side not in SIDES:
            raise IllegalStep(NOTATION, unknown("side", side, SIDES))
        self.result = side_id(1 - SIDES.index(side))
        resignation = Resigned(side, f"RED {self._health(0)} health, BLU {self._health(1)}")
        self.resignation = resignation
        if events is not None:
            events.append(resignation)

    def _health(self, side: int) -> int:
        return sum([unit.health for unit in self.units if unit.side == side])
