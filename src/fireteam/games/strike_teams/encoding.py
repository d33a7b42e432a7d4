"""Strike Teams as numbers.

Actions, in order: end; pass; for each character, activate, rest and each reaction; then for each
figure, go to each square (by advancing, or respawning), destroy each white point, and each power.
A power has an index for each target (none, each figure, each object), and if it moves the figure,
for each offset of the destination too. Every cost is paid AP first: CP can do all that AP can.
"""

from typing import Final

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError
from fireteam.engine.observations import flag, share
from fireteam.engine.protocols.encoding import Codec, Encoding
from fireteam.engine.state import State
from fireteam.engine.steps import End, Step
from fireteam.games.strike_teams.rules.scenario import SIDES, Figure, Power, Scenario
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import NOWHERE, column_of, row_of, square_name
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike
from fireteam.games.strike_teams.rules.steps import (
    AP_FIRST,
    Activate,
    AtSquare,
    Destroy,
    Move,
    React,
    Use,
)
from fireteam.games.strike_teams.rules.turn import MOST_POINTS

_UNLISTED: Final = -1
_SCORE_SCALE: Final = 24
_STRENGTH_SCALE: Final = 12


class _PowerBlock:
    """The indices of one figure's power."""

    def __init__(self, start: int, power: Power, targets: int) -> None:
        self.start: Final = start
        self.reach: Final = 0 if power.move is None else power.move.squares
        self.across: Final = 2 * self.reach + 1
        self.targets: Final = targets if power.targeted or power.strikes else 1
        self.size: Final = self.across * self.across * self.targets

    def index(self, origin: int, destination: int, target: int) -> int:
        end = origin if destination == NOWHERE else destination
        row = row_of(end) - row_of(origin) + self.reach
        column = column_of(end) - column_of(origin) + self.reach
        return self.start + (row * self.across + column) * self.targets + target


class _FigureBlock:
    """The indices of one figure's steps."""

    def __init__(self, start: int, figure: Figure, scenario: Scenario, targets: int) -> None:
        board = scenario.board
        self.figure: Final = figure
        self.squares: Final = start
        self.points: Final = start + board.width * board.height
        self.powers: Final[dict[str, _PowerBlock]] = {}
        self.end: int = self.points + len(board.white)
        for power in figure.character.powers:
            self.powers[power.id] = _PowerBlock(self.end, power, targets)
            self.end += self.powers[power.id].size


class StrikeCodec:
    def __init__(self, opening: StrikeState) -> None:
        scenario = opening.scenario
        self._board: Final = scenario.board
        names = ["", *scenario.figure_by_id, *map(square_name, scenario.board.objects)]
        self._targets: Final = {name: place for place, name in enumerate(names)}
        self._characters: Final[dict[str, int]] = {}
        self._figures: Final[dict[str, _FigureBlock]] = {}
        count = 2
        for character in scenario.characters:
            self._characters[character.id] = count
            count += 2 + len(character.reactions)
        for figure in scenario.figures:
            self._figures[figure.id] = _FigureBlock(count, figure, scenario, len(names))
            count = self._figures[figure.id].end
        if count > limits.ACTIONS:
            raise FireteamError(
                f"this game has {count:,} actions, and an environment's limit is "
                f"{limits.ACTIONS:,}; use fewer cards that move and attack, or fewer objects"
            )
        self.action_count: Final = count
        self.observation_size: Final[int] = len(self.observe(opening, SIDES[0]))

    def actions(self, position: State) -> dict[int, Step]:
        state = as_strike(position)
        actions: dict[int, Step] = {}
        for step in state.choices():
            index = self._index(state, step)
            # Of two ways across allies to one square, the cheaper is listed later.
            if index != _UNLISTED:
                actions[index] = step
        return actions

    def _index(self, state: StrikeState, step: Step) -> int:
        if isinstance(step, Move):
            return self._go(step.figure, step.path.square) if step.cp == AP_FIRST else _UNLISTED
        if isinstance(step, Use):
            return self._use(state, step) if step.cp == AP_FIRST else _UNLISTED
        if isinstance(step, AtSquare):
            return self._at_square(step) if step.cp == AP_FIRST else _UNLISTED
        if isinstance(step, React):
            return self._react(state, step) if step.cp == AP_FIRST else _UNLISTED
        if isinstance(step, Activate):
            return self._characters[step.character] + int(step.rest)
        return 0 if isinstance(step, End) else 1

    def _go(self, figure: str, square: int) -> int:
        place = row_of(square) * self._board.width + column_of(square)
        return self._figures[figure].squares + place

    def _at_square(self, step: AtSquare) -> int:
        if isinstance(step, Destroy):
            return self._figures[step.figure].points + self._board.white.index(step.square)
        return self._go(step.figure, step.square)

    def _use(self, state: StrikeState, step: Use) -> int:
        block = self._figures[step.figure]
        origin = state.at[block.figure.index]
        return block.powers[step.card].index(origin, step.destination, self._targets[step.target])

    def _react(self, state: StrikeState, step: React) -> int:
        awaited = state.awaited_defense()
        assert awaited is not None
        character = awaited.defender.character
        place = [reaction.id for reaction in character.reactions].index(step.reaction)
        return self._characters[character.id] + 2 + place

    def observe(self, position: State, side: str) -> list[float]:
        """The side and the clock, then each character, figure, white point and object."""
        state = as_strike(position)
        values = _overview(state, side)
        _add_characters(state, values)
        _add_figures(state, values)
        for point in self._board.white:
            values.append(flag(point in state.spawns))
        for square in self._board.objects:
            values.append(flag(square not in state.rubble))
        return values


def _overview(state: StrikeState, side: str) -> list[float]:
    stages = state.scenario.stages
    awaited = state.awaited_defense()
    values = [
        flag(side == SIDES[1]),
        flag(state.waiting() == side),
        flag(state.turn == 1),
        flag(state.is_reaction()),
        share(state.stage, len(stages)),
        share(state.round, stages[state.stage].rounds),
        share(state.henchman_defeats, _SCORE_SCALE),
        share(0 if awaited is None else awaited.hit.strength, _STRENGTH_SCALE),
        share(0 if awaited is None else awaited.hit.screens + awaited.hit.cover, _STRENGTH_SCALE),
        share(0 if awaited is None else awaited.hit.ignores.armor, _STRENGTH_SCALE),
        share(0 if awaited is None else awaited.hit.ignores.dodge, _STRENGTH_SCALE),
    ]
    for points in state.command:
        values.append(share(points, MOST_POINTS))
    heroes, mastermind = score_now(state)
    values.append(share(heroes, _SCORE_SCALE))
    values.append(share(mastermind, _SCORE_SCALE))
    return values


def _add_characters(state: StrikeState, values: list[float]) -> None:
    for character in state.scenario.characters:
        values.append(share(state.ap[character.index], MOST_POINTS))
        values.append(flag(character is state.active))
        values.append(flag(state.activated & character.bit != 0))
        for power in character.powers:
            if power.bit:
                values.append(flag(state.spent & power.bit != 0))
        for reaction in character.reactions:
            if reaction.bit:
                values.append(flag(state.spent & reaction.bit != 0))


def _add_figures(state: StrikeState, values: list[float]) -> None:
    board, awaited = state.scenario.board, state.awaited_defense()
    marks = [state.finished, state.attacked, state.returned, state.guarded, state.fallen]
    for figure in state.scenario.figures:
        square = state.at[figure.index]
        stands = square != NOWHERE
        values.append(flag(stands))
        values.append(share(column_of(square) + 1 if stands else 0, board.width))
        values.append(share(row_of(square) + 1 if stands else 0, board.height))
        values.append(share(state.wounds[figure.index] if stands else 0, figure.character.health))
        values.append(flag(figure is state.acting))
        values.append(flag(awaited is not None and awaited.defender is figure))
        values.append(flag(awaited is not None and awaited.hit.attacker is figure))
        for mark in marks:
            values.append(flag(mark & figure.bit != 0))


class StrikeEncoding:
    def codec(self, opening: State) -> Codec:
        return StrikeCodec(as_strike(opening))


ENCODING: Final[Encoding] = StrikeEncoding()
