"""A position that can be played on: the rules, joined to the sample of steps that it lists."""

from __future__ import annotations

from librt.vecs import vec

from fireteam.engine.events import Event, Json
from fireteam.engine.steps import Roll, Step
from fireteam.games.arena.rules.config import GameConfig
from fireteam.games.arena.rules.invariants import position_faults
from fireteam.games.arena.rules.key import key_of
from fireteam.games.arena.rules.notation import parse
from fireteam.games.arena.rules.referee import apply_step, outcomes
from fireteam.games.arena.rules.snapshot import describe, snapshot
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.tactics.choices import choices


def new_position(config: GameConfig) -> ArenaPosition:
    """With no unit picked or placed yet."""
    state = ArenaPosition(config, vec[Unit]([Unit(entry) for entry in config.roster]), [])
    state.picks_left = 2 * config.draft
    for unit in state.units:
        unit.picked = config.draft == 0
        if not unit.picked or unit.kind.is_built:
            unit.health = 0
    return state


class ArenaPosition(ArenaState):
    def copy(self) -> ArenaState:
        units = vec[Unit]([unit.copy() for unit in self.units])
        other = ArenaPosition(self.config, units, self.stack.copy())
        other.turn = self.turn
        other.turns_begun = self.turns_begun
        other.active = self.active
        other.quiet_turns = self.quiet_turns
        other.harm_done = self.harm_done
        other.counters = self.counters
        other.result = self.result
        other.resigned = self.resigned
        other.picks_left = self.picks_left
        other.traps = self.traps
        other.pack_waits = self.pack_waits
        return other

    def choices(self) -> list[Step]:
        return choices(self)

    def parse(self, words: list[str]) -> Step:
        return parse(words)

    def outcomes(self) -> list[tuple[Roll, float]]:
        return outcomes(self)

    def apply(self, step: Step, events: list[Event] | None) -> None:
        apply_step(self, step, events)

    def skip(self, figure: str) -> None:
        self.unit(figure).finished = True

    def describe(self) -> Json:
        return describe(self)

    def snapshot(self) -> Json:
        return snapshot(self)

    def key(self) -> int:
        return key_of(self)

    def broken_invariants(self) -> list[str]:
        return [str(fault) for fault in position_faults(self)]
