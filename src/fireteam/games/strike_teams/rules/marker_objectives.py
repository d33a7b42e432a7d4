"""The objectives that set markers on the map: rescue, steal and escort (S41)."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure, Objective
from fireteam.games.strike_teams.rules.events import (
    CaseDelivered,
    CaseTaken,
    EscortMoved,
    EscortWaited,
)
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule, Task
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import Marker, StrikeState

CAPTIVE: Final = "captive"
CASE: Final = "case"
ESCORT: Final = "escort"
FREE_COST: Final = 2


def markers_of(state: StrikeState, objective: Objective) -> list[Marker]:
    return [marker for marker in state.markers if marker.objective is objective]


def replace_marker(state: StrikeState, old: Marker, new: Marker | None) -> None:
    """With no new marker, the old one is removed."""
    changed = [new if marker is old else marker for marker in state.markers]
    state.markers = tuple([marker for marker in changed if marker is not None])


def case_of(state: StrikeState, figure: Figure) -> Marker | None:
    """The case that she carries."""
    return next((marker for marker in state.markers if marker.carrier is figure), None)


def figures_at(state: StrikeState, side: i64, square: i64) -> list[Figure]:
    """The side's figures that are on the square or adjacent to it."""
    board = state.config.board
    return [
        figure
        for figure in state.config.figures_by_side[side]
        if state.square_of(figure) == square
        or (state.is_on_map(figure) and board.adjacent(square, state.square_of(figure)))
    ]


def _everyone(state: StrikeState, side: i64) -> i64:
    return sum([figure.bit for figure in state.config.figures_by_side[side]])


def _guarding(state: StrikeState, square: i64, reach: i64, swing: int) -> Task:
    task = Task("guard", square, reach, swing, _everyone(state, MASTERMIND))
    task.stays = True
    return task


class RescueObjective(ObjectiveRule):
    """Freed captives count for the Heroes, and the others for the Mastermind."""

    def marker_kind(self) -> str:
        return CAPTIVE

    def first_markers(self) -> list[Marker]:
        return [Marker(self, square) for square in self.squares]

    def tally(self, state: StrikeState) -> tuple[int, int]:
        held = len(markers_of(state, self))
        return len(self.squares) - held, held

    def tasks(self, state: StrikeState, side: i64) -> list[Task]:
        swing, found = sum(self.worth), []
        for captive in markers_of(state, self):
            if side == MASTERMIND:
                found.append(_guarding(state, captive.square, 1, swing))
                continue
            task = Task("free", captive.square, 1, swing, _everyone(state, HEROES), FREE_COST)
            task.is_blocked = len(figures_at(state, MASTERMIND, captive.square)) > 0
            found.append(task)
        return found


class StealObjective(ObjectiveRule):
    """A case counts twice for the Heroes if delivered, once if carried, and else against them."""

    def marker_kind(self) -> str:
        return CASE

    def first_markers(self) -> list[Marker]:
        return [Marker(self, square) for square in self.squares]

    def tally(self, state: StrikeState) -> tuple[int, int]:
        cases = markers_of(state, self)
        carried = len([case for case in cases if case.carrier is not None])
        return 2 * (len(self.squares) - len(cases)) + carried, len(cases) - carried

    def on_arrival(self, state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
        if figure.side != HEROES:
            return
        square, carried = state.square_of(figure), case_of(state, figure)
        if carried is None:
            case = next((each for each in markers_of(state, self) if each.square == square), None)
            if case is not None:
                replace_marker(state, case, Marker(self, NOWHERE, figure))
                if events is not None:
                    events.append(CaseTaken(figure.id, square_name(square)))
        elif carried.objective is self and square == self.exit:
            replace_marker(state, carried, None)
            if events is not None:
                events.append(CaseDelivered(figure.id, square_name(square)))

    def tasks(self, state: StrikeState, side: i64) -> list[Task]:
        return [self._task(state, side, case) for case in markers_of(state, self)]

    def _task(self, state: StrikeState, side: i64, case: Marker) -> Task:
        carrier, swing = case.carrier, sum(self.worth)
        if side == MASTERMIND:
            if carrier is None:
                return _guarding(state, case.square, 0, swing)
            task = Task("defeat", state.square_of(carrier), 1, swing, _everyone(state, side))
            task.enemy = carrier
            return task
        if carrier is None:
            heroes = state.config.figures_by_side[HEROES]
            able = sum([hero.bit for hero in heroes if case_of(state, hero) is None])
            task = Task("pick up", case.square, 0, swing, able)
        else:
            task = Task("deliver", self.exit, 0, self.worth[HEROES], carrier.bit)
        task.is_blocked = state.side_at(task.square) == MASTERMIND
        return task


class EscortObjective(ObjectiveRule):
    """Of the checkpoints after the first, those reached count for the Heroes, the rest against."""

    def marker_kind(self) -> str:
        return ESCORT

    def first_markers(self) -> list[Marker]:
        return [Marker(self, self.squares[0])]

    def reached(self, state: StrikeState) -> int:
        """The place in `squares` of the checkpoint that the escort is on."""
        return self.squares.index(markers_of(state, self)[0].square)

    def tally(self, state: StrikeState) -> tuple[int, int]:
        reached = self.reached(state)
        return reached, len(self.squares) - 1 - reached

    def why_waiting(self, state: StrikeState) -> str:
        """Why the escort would not go on if the round ended now, or empty if it would."""
        reached = self.reached(state)
        square = self.squares[reached]
        heroes = len(figures_at(state, HEROES, square))
        if reached == len(self.squares) - 1:
            return "it has arrived"
        if heroes == 0:
            return "no hero is beside it"
        if state.side_at(square) == MASTERMIND:
            return "an enemy is on its square"
        if len(figures_at(state, MASTERMIND, square)) > heroes:
            return "enemies outnumber the heroes beside it"
        return ""

    def on_round_end(self, state: StrikeState, events: list[Event] | None) -> None:
        reached = self.reached(state)
        if reached == len(self.squares) - 1:
            return
        origin, why = square_name(self.squares[reached]), self.why_waiting(state)
        checkpoint = self.squares[reached + 1]
        if not why:
            replace_marker(state, markers_of(state, self)[0], Marker(self, checkpoint))
        if events is not None:
            events.append(
                EscortWaited(origin, why) if why else EscortMoved(origin, square_name(checkpoint))
            )

    def tasks(self, state: StrikeState, side: i64) -> list[Task]:
        reached, swing = self.reached(state), sum(self.worth)
        square = self.squares[reached]
        if reached == len(self.squares) - 1:
            return []
        if side == MASTERMIND:
            return [_guarding(state, square, 0, swing)]
        task = Task("escort", square, 1, swing, _everyone(state, HEROES))
        task.stays = True
        enemies, heroes = figures_at(state, MASTERMIND, square), figures_at(state, HEROES, square)
        task.is_blocked = state.side_at(square) == MASTERMIND or len(enemies) > max(1, len(heroes))
        return [task]
