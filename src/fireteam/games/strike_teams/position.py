"""A position of Strike Teams as the engine sees it: the state, joined to the rules."""

from __future__ import annotations

from fireteam.engine.events import Event, Json
from fireteam.engine.steps import Pass, Resign, Step
from fireteam.games.strike_teams.rules.choices import list_choices
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES, Character
from fireteam.games.strike_teams.rules.dispatch import play
from fireteam.games.strike_teams.rules.invariants import position_faults
from fireteam.games.strike_teams.rules.notation import read_step
from fireteam.games.strike_teams.rules.position_key import key_of
from fireteam.games.strike_teams.rules.snapshot import describe, snapshot
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, FigureStep, React
from fireteam.games.strike_teams.rules.turn import is_due, is_turn_over


class StrikePosition(StrikeState):
    def copy(self) -> StrikePosition:
        return StrikePosition(self.config, self)

    def waiting(self) -> str | None:
        return SIDES[self.deciding_side()] if self.result is None else None

    def winner(self) -> str | None:
        return self.result

    def choices(self) -> list[Step]:
        return list_choices(self)

    def parse(self, words: list[str]) -> Step:
        return read_step(self.config, words)

    def apply(self, step: Step, events: list[Event] | None) -> None:
        play(self, step, events)

    def describe(self) -> Json:
        return describe(self)

    def snapshot(self) -> Json:
        return snapshot(self)

    def key(self) -> int:
        return key_of(self)

    def broken_invariants(self) -> list[str]:
        if faults := position_faults(self):
            return [str(fault) for fault in faults]
        is_stuck = self.result is None and is_turn_over(self)
        return ["nobody is left to activate in this turn"] if is_stuck else []

    def is_reaction(self) -> bool:
        return self.result is None and len(self.pending) > 0

    def turns(self) -> int:
        return self.turns_begun

    def names(self) -> dict[str, str]:
        return self.config.names

    def roster(self) -> dict[str, str]:
        return {figure.id: SIDES[figure.side] for figure in self.config.figures}

    def standing(self) -> list[str]:
        return [figure.id for figure in self.config.figures if self.is_on_map(figure)]

    def abilities(self) -> dict[str, str]:
        return self.config.ability_names

    def split_seats(self) -> dict[str, tuple[str, ...]]:
        return {SIDES[HEROES]: tuple([hero.id for hero in self.config.characters_by_side[HEROES]])}

    def owner(self, step: Step) -> str:
        if isinstance(step, Resign):
            return step.side
        character = self._actor(step)
        return SIDES[self.deciding_side()] if character is None else character.seat

    def _actor(self, step: Step) -> Character | None:
        if isinstance(step, Activate):
            return self.config.character_by_id.get(step.character)
        if isinstance(step, FigureStep):
            figure = self.config.figure_by_id.get(step.figure)
            return None if figure is None else figure.character
        pending = self.pending_hit()
        if len(self.pending) and isinstance(step, React | Pass):
            return None if pending is None else pending.defender.character
        return self.active

    def deciders(self) -> list[str]:
        if self.result is not None:
            return []
        if self.deciding_side() == MASTERMIND:
            return [SIDES[MASTERMIND]]
        pending = self.pending_hit()
        hero = self.active if pending is None else pending.defender.character
        if hero is not None:
            return [hero.id]
        return [each.id for each in self.config.characters_by_side[HEROES] if is_due(self, each)]
