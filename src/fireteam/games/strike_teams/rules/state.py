"""All that can change in a game of Strike Teams: plain data, which the rules read and change."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.engine.state import State
from fireteam.games.strike_teams.rules.abilities import Ability, Effect
from fireteam.games.strike_teams.rules.config import (
    MASTERMIND,
    Character,
    Figure,
    GameConfig,
    Objective,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE

NOBODY: Final = -1
"""The side on a square that has no figure."""
# The parts of a square's byte in `occupancy`. The bits above them hold its figure's index.
_FIGURE_SIDE: Final = 1
_HAS_FIGURE: Final = 2
_HAS_OBJECT: Final = 4
_INDEX_SHIFT: Final = 3
_NO_RUBBLE: Final[frozenset[int]] = frozenset()


class Pending:
    """Something that has begun and not finished, and the side that must decide on it."""

    def __init__(self, side: i64) -> None:
        self.side: Final = side


class PendingHit(Pending):
    """S18: one effect's hit on one figure, who may react before it lands.

    It holds no numbers. They are worked out from the position when it is on top of the stack.
    """

    def __init__(
        self, attacker: Figure, ability: Ability, effect: Effect, defender: Figure
    ) -> None:
        super().__init__(defender.side)
        self.attacker: Final = attacker
        self.ability: Final = ability
        self.effect: Final = effect
        self.defender: Final = defender


class PendingReinforcements(Pending):
    """S23: the Mastermind may respawn henchmen before the Heroes' next step."""

    def __init__(self) -> None:
        super().__init__(MASTERMIND)


class Turret:
    """S39: the turret that `owner` set on `square` with the card `ability`."""

    def __init__(self, owner: Figure, ability: Ability, square: i64) -> None:
        self.owner: Final = owner
        self.ability: Final = ability
        self.square: Final = square


class Marker:
    """S41: an objective's captive, case or escort. One that is freed or delivered is gone.

    The `square` of a case that has a `carrier` is `NOWHERE`.
    """

    def __init__(self, objective: Objective, square: i64, carrier: Figure | None = None) -> None:
        self.objective: Final = objective
        self.square: Final = square
        self.carrier: Final = carrier


class StrikeState(State):
    """A copy of `original`, or else a game before its first round, with nobody on the map.

    A set of figures, characters or cards is an integer made of their `bit`s. The subclass in
    `position.py` joins this data to the rules.
    """

    def __init__(self, config: GameConfig, original: StrikeState | None = None) -> None:
        self.config: Final = config
        if original is not None:
            self.squares: vec[i64] = original.squares[:]  # by figure; change it with `place`
            self.occupancy: vec[u8] = original.occupancy[:]  # by square
            self.wounds: vec[i64] = original.wounds[:]  # by figure
            self.ap: vec[i64] = original.ap[:]  # by character
            self.command: vec[i64] = original.command[:]  # by side
            self.spawns: tuple[int, ...] = original.spawns  # the white points that stand
            self.rubble: frozenset[int] = original.rubble  # add to it with `make_rubble`
            self.pending: tuple[Pending, ...] = original.pending  # a stack, with its top last
            self.turrets: tuple[Turret, ...] = original.turrets  # in the order of their cards
            self.markers: tuple[Marker, ...] = original.markers  # those of this stage

            self.stage: int = original.stage  # an index, while rounds count from 1
            self.round: int = original.round
            self.turn: i64 = original.turn
            self.turns_begun: int = original.turns_begun
            self.active: Character | None = original.active
            self.acting: Figure | None = original.acting

            self.activated: i64 = original.activated  # characters, this round
            self.finished: i64 = original.finished  # S8, S35: figures that can act no more
            self.attacked: i64 = original.attacked  # S8: figures, this round
            self.respawned: i64 = original.respawned  # S23: henchmen, this round
            self.protected: i64 = original.protected  # S22: figures that cannot be attacked
            self.ran: i64 = original.ran  # S35: figures that ran or marched this round
            self.stunned: i64 = original.stunned  # S37: figures
            # Those stunned in their own side's turn, now in play, who stay so when it ends.
            self.newly_stunned: i64 = original.newly_stunned
            self.spent: int = original.spent  # S7: cards
            self.spent_this_round: int = original.spent_this_round

            self.defeated: i64 = original.defeated  # figures, at any time in the game
            self.defeated_this_stage: i64 = original.defeated_this_stage
            self.henchman_defeats: int = original.henchman_defeats
            # Each objective that has scored: its title, and the Heroes' and Mastermind's points.
            self.awards: tuple[tuple[str, int, int], ...] = original.awards
            self.result: str | None = original.result
            self.resigned: bool = original.resigned
        else:
            self.squares = vec[i64]([NOWHERE] * len(config.figures))
            self.occupancy = vec[u8]([0] * config.board.size)
            for square in config.board.objects:
                self.occupancy[square] = _HAS_OBJECT
            self.wounds = vec[i64]([0] * len(config.figures))
            self.ap = vec[i64]([0] * len(config.characters))
            self.command = vec[i64]([0, 0])
            self.spawns, self.rubble = config.board.white, _NO_RUBBLE
            self.pending, self.awards, self.turrets, self.markers = (), (), (), ()
            self.stage, self.round, self.turn, self.turns_begun = 0, 0, MASTERMIND, 1
            self.active, self.acting, self.result, self.resigned = None, None, None, False
            self.activated = self.finished = self.attacked = self.respawned = self.protected = 0
            self.defeated = self.defeated_this_stage = 0
            self.ran = self.stunned = self.newly_stunned = 0
            self.spent = self.spent_this_round = self.henchman_defeats = 0

    def copy(self) -> StrikeState:
        raise NotImplementedError

    def square_of(self, figure: Figure) -> i64:
        return self.squares[figure.index]

    def is_on_map(self, figure: Figure) -> bool:
        return self.squares[figure.index] != NOWHERE

    def can_be_attacked(self, figure: Figure) -> bool:
        """S22: she is on the map, and has not just respawned."""
        return self.is_on_map(figure) and not self.protected & figure.bit

    def is_stunned(self, figure: Figure) -> bool:
        return self.stunned & figure.bit != 0

    def turret_of(self, card: Ability) -> Turret | None:
        return next((each for each in self.turrets if each.ability is card), None)

    def place(self, figure: Figure, square: i64) -> None:
        """Move the figure to a free square, or to `NOWHERE`."""
        if self.is_on_map(figure):
            self.occupancy[self.square_of(figure)] &= _HAS_OBJECT
        self.squares[figure.index] = square
        if square != NOWHERE:
            occupant = u8(figure.index << _INDEX_SHIFT | _HAS_FIGURE | figure.side)
            self.occupancy[square] = self.occupancy[square] & _HAS_OBJECT | occupant

    def figure_at(self, square: i64) -> Figure | None:
        contents = i64(self.occupancy[square])
        return (
            self.config.figures[int(contents >> _INDEX_SHIFT)] if contents & _HAS_FIGURE else None
        )

    def side_at(self, square: i64) -> i64:
        contents = i64(self.occupancy[square])
        return contents & _FIGURE_SIDE if contents & _HAS_FIGURE else i64(NOBODY)

    def has_object(self, square: i64) -> bool:
        """S21: rubble has no effect."""
        return self.occupancy[square] & _HAS_OBJECT != 0

    def object_strength(self, square: i64) -> i64:
        """The material strength of the object there, or 0."""
        return self.config.board.strengths[square] if self.has_object(square) else i64(0)

    def make_rubble(self, square: int) -> None:
        self.rubble = self.rubble | {square}
        self.occupancy[square] &= 255 - _HAS_OBJECT

    def push(self, pending: Pending) -> None:
        self.pending = (*self.pending, pending)

    def pop(self) -> None:
        self.pending = self.pending[:-1]

    def pending_hit(self) -> PendingHit | None:
        """The hit on top of the stack, if that is what is there."""
        top = self.pending[-1] if len(self.pending) else None
        return top if isinstance(top, PendingHit) else None

    def deciding_side(self) -> i64:
        return self.pending[-1].side if len(self.pending) else self.turn


def as_strike(position: State) -> StrikeState:
    """The position that the engine hands back, with its own type."""
    assert isinstance(position, StrikeState)
    return position
