"""A position of Strike Teams: plain data, which the other modules here read and change."""

from __future__ import annotations

from typing import Final

from fireteam.engine.events import Event, Json
from fireteam.engine.state import State
from fireteam.engine.steps import Pass, Resign, Step
from fireteam.games.strike_teams.rules.choices import list_choices
from fireteam.games.strike_teams.rules.notation import read_step
from fireteam.games.strike_teams.rules.pending import Awaiting, AwaitingDefense
from fireteam.games.strike_teams.rules.referee import play
from fireteam.games.strike_teams.rules.scenario import (
    HEROES,
    MASTERMIND,
    SIDES,
    Character,
    Figure,
    Scenario,
)
from fireteam.games.strike_teams.rules.scoring import score
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.steps import Activate, AtSquare, Move, React, Use
from fireteam.games.strike_teams.rules.turn import is_due

_NO_RUBBLE: Final[frozenset[int]] = frozenset()


class StrikeState(State):
    """`at` and `wounds` are by figure, `ap` by character and `command` by side.

    A set of figures, characters or cards is an integer made of their `bit`s.
    """

    def __init__(
        self,
        scenario: Scenario,
        at: list[int],
        wounds: list[int],
        ap: list[int],
        command: list[int],
    ) -> None:
        self.scenario: Final = scenario
        self.at: Final = at
        self.wounds: Final = wounds
        self.ap: Final = ap
        self.command: Final = command
        self.spawns: tuple[int, ...] = scenario.board.white
        self.rubble = _NO_RUBBLE
        self.pending: tuple[Awaiting, ...] = ()

        self.stage = 0  # an index, while rounds count from 1
        self.round = 0
        self.turn = MASTERMIND
        self.turns_begun = 1
        self.active: Character | None = None
        self.acting: Figure | None = None

        self.activated = 0  # characters, this round
        self.finished = 0  # S8: henchmen whose go is over
        self.attacked = 0  # S8: figures, this round
        self.returned = 0  # S23: henchmen who respawned this round
        self.guarded = 0  # S22: heroes and villains who cannot be attacked
        self.spent = 0  # S7: cards
        self.spent_this_round = 0

        self.fallen = 0  # figures ever defeated
        self.fallen_this_stage = 0
        self.henchman_defeats = 0
        self.awards: tuple[tuple[str, int, int], ...] = ()  # objectives, with each side's points
        self.result: str | None = None
        self.resigned = False

    def copy(self) -> StrikeState:
        twin = StrikeState(
            self.scenario, self.at.copy(), self.wounds.copy(), self.ap.copy(), self.command.copy()
        )
        twin.spawns = self.spawns
        twin.rubble = self.rubble
        twin.pending = self.pending
        twin.stage = self.stage
        twin.round = self.round
        twin.turn = self.turn
        twin.turns_begun = self.turns_begun
        twin.active = self.active
        twin.acting = self.acting
        twin.activated = self.activated
        twin.finished = self.finished
        twin.attacked = self.attacked
        twin.returned = self.returned
        twin.guarded = self.guarded
        twin.spent = self.spent
        twin.spent_this_round = self.spent_this_round
        twin.fallen = self.fallen
        twin.fallen_this_stage = self.fallen_this_stage
        twin.henchman_defeats = self.henchman_defeats
        twin.awards = self.awards
        twin.result = self.result
        twin.resigned = self.resigned
        return twin

    def figure_at(self, square: int) -> Figure | None:
        for index, there in enumerate(self.at):
            if there == square:
                return self.scenario.figures[index]
        return None

    def object_strength(self, square: int) -> int:
        """The material strength of the object there, or 0. S21: rubble has no effect."""
        strength = self.scenario.board.strengths[square]
        return 0 if strength and square in self.rubble else strength

    def awaited_defense(self) -> AwaitingDefense | None:
        if not self.pending:
            return None
        top = self.pending[-1]
        return top if isinstance(top, AwaitingDefense) else None

    def deciding_side(self) -> int:
        return self.pending[-1].side if self.pending else self.turn

    def waiting(self) -> str | None:
        return SIDES[self.deciding_side()] if self.result is None else None

    def winner(self) -> str | None:
        return self.result

    def choices(self) -> list[Step]:
        return list_choices(self)

    def parse(self, words: list[str]) -> Step:
        return read_step(self.scenario, words)

    def apply(self, step: Step, events: list[Event] | None) -> None:
        play(self, step, events)

    def describe(self) -> Json:
        scenario = self.scenario
        standing = [figure for figure in scenario.figures if self.at[figure.index] != NOWHERE]
        objects = scenario.board.objects.items()
        return {
            "stage": self.stage + 1,
            "round": self.round,
            "waiting": self.waiting(),
            "ap": {each.id: self.ap[each.index] for each in scenario.characters},
            "command": dict(zip(SIDES, self.command, strict=True)),
            "figures": {figure.id: square_name(self.at[figure.index]) for figure in standing},
            "wounds": {figure.id: self.wounds[figure.index] for figure in standing},
            "objects": {square_name(at): kind.id for at, kind in objects if at not in self.rubble},
            "spawns": [square_name(point) for point in self.spawns],
            "score": {name: score(self, side) for side, name in enumerate(SIDES)},
            "winner": self.result,
        }

    def is_reaction(self) -> bool:
        return self.result is None and len(self.pending) > 0

    def turns(self) -> int:
        return self.turns_begun

    def names(self) -> dict[str, str]:
        return self.scenario.names

    def roster(self) -> dict[str, str]:
        return {figure.id: SIDES[figure.side] for figure in self.scenario.figures}

    def standing(self) -> list[str]:
        return [figure.id for figure in self.scenario.figures if self.at[figure.index] != NOWHERE]

    def abilities(self) -> dict[str, str]:
        return self.scenario.abilities

    def split_seats(self) -> dict[str, tuple[str, ...]]:
        return {SIDES[HEROES]: tuple([hero.id for hero in self.scenario.teams[HEROES]])}

    def owner(self, step: Step) -> str:
        if isinstance(step, Resign):
            return step.side
        character = self._actor(step)
        return SIDES[self.deciding_side()] if character is None else seat_of(character)

    def _actor(self, step: Step) -> Character | None:
        if isinstance(step, Activate):
            return self.scenario.character_by_id.get(step.character)
        if isinstance(step, Move | Use | AtSquare):
            figure = self.scenario.figure_by_id.get(step.figure)
            return None if figure is None else figure.character
        awaited = self.awaited_defense()
        if awaited is not None and isinstance(step, React | Pass):
            return awaited.defender.character
        return self.active

    def deciders(self) -> list[str]:
        if self.result is not None:
            return []
        if self.deciding_side() == MASTERMIND:
            return [SIDES[MASTERMIND]]
        awaited = self.awaited_defense()
        hero = self.active if awaited is None else awaited.defender.character
        if hero is not None:
            return [hero.id]
        return [each.id for each in self.scenario.teams[HEROES] if is_due(self, each)]


def seat_of(character: Character) -> str:
    """S1: each hero can have her own player; the Mastermind has one."""
    return character.id if character.side == HEROES else SIDES[MASTERMIND]


def as_strike(position: State) -> StrikeState:
    """The position that the kernel hands back, as what it is."""
    assert isinstance(position, StrikeState)
    return position
