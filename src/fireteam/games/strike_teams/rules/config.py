"""What never changes in a game: the board, the characters, the mission and the house rules."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.keys import config_digest
from fireteam.games.strike_teams.rules.abilities import (
    NO_TARGET,
    Ability,
    AbilityTiming,
    EffectTiming,
    Target,
    total_defense,
)
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.steps import StrikeStep

HEROES: Final = 0
MASTERMIND: Final = 1
SIDES: Final = ["heroes", "mastermind"]
SIDE_NAMES: Final = ["the Heroes", "the Mastermind"]
MOST_POINTS: Final = 12
"""S3, S5: the most that a dial or a character holds."""


def _with_timing(abilities: list[Ability], timing: AbilityTiming) -> list[Ability]:
    found = [ability for ability in abilities if ability.timing is timing]
    for index, ability in enumerate(found):
        ability.index = index
    return found


class Character:
    """A hero, a villain or a group of henchmen. `powers[0]` is the primary attack.

    Her income, health and abilities already include what her continuous cards add (S33),
    and her health includes her cards' wound slots (S36).
    """

    def __init__(
        self,
        index: i64,
        ident: str,
        name: str,
        role: str,
        income: int,
        health: int,
        abilities: list[Ability],
    ) -> None:
        self.index: Final = index
        self.bit: Final[i64] = 1 << index
        self.id: Final = ident
        self.name: Final = name
        self.side: Final[i64] = HEROES if role == "hero" else MASTERMIND
        self.is_group: Final = role == "henchmen"
        self.seat: Final = ident if role == "hero" else SIDES[MASTERMIND]
        """S1: each hero can have her own player; the Mastermind has one."""
        self.income: Final = income
        self.health: Final = health
        self.abilities: Final = {ability.id: ability for ability in abilities}
        self.powers: Final = _with_timing(abilities, AbilityTiming.ACTION)
        self.reactions: Final = _with_timing(abilities, AbilityTiming.REACTION)
        self.continuous: Final = _with_timing(abilities, AbilityTiming.CONTINUOUS)
        self.triggered: Final = _with_timing(abilities, AbilityTiming.TRIGGERED)
        self.can_march: Final = any(each.is_march for each in abilities)
        self.defense: Final = total_defense([card.defense for card in self.continuous])
        self.card_bits: Final = sum([ability.bit for ability in abilities])
        self.figures: Final[list[Figure]] = []

    def continuous_cards(self, timing: EffectTiming) -> list[str]:
        """The ids of her continuous cards that have an effect with this timing."""
        cards = self.continuous
        return [card.id for card in cards if any(each.timing is timing for each in card.effects)]


class Figure(Target):
    """One piece. `index` is its place in a position's arrays, and `bit` in its sets."""

    def __init__(self, index: i64, ident: str, name: str, character: Character) -> None:
        super().__init__(ident)
        self.index: Final = index
        self.bit: Final[i64] = 1 << index
        self.name: Final = name
        self.character: Final = character
        self.side: Final[i64] = character.side
        self.enemies: list[Figure] = []


class ObjectiveTiming(Enum):
    STAGE_END = "stage"
    ROUND_END = "round"


class Objective:
    """S34: `worth` is by side, and `target` is an object's or a character's id, or empty.

    S41: `squares` are its own places, if it has any, and `exit` is where its cases are delivered.
    Each kind overrides the methods that describe it, here and in `ObjectiveRule`. Bots read those.
    """

    def __init__(
        self,
        title: str,
        timing: ObjectiveTiming,
        target: str,
        worth: list[int],
        squares: tuple[int, ...] = (),
        exit_square: int = NOWHERE,
    ) -> None:
        self.title: Final = title
        self.timing: Final = timing
        self.target: Final = target
        self.worth: Final = worth
        self.squares: Final = squares
        self.exit: Final = exit_square

    def marker_kind(self) -> str:
        """S41: what its markers are called, or empty if it has none."""
        return ""

    def squares_to_destroy(self, board: Board) -> list[int]:
        """Those of the white points or objects that the Heroes score by destroying."""
        return []

    def squares_to_hold(self, board: Board) -> list[int]:
        """Those that a side scores by standing on."""
        return []

    def figures_to_defeat(self, config: GameConfig) -> list[Figure]:
        """Those that count for their enemies once they have been defeated in this stage."""
        return []


class Stage:
    def __init__(self, name: str, rounds: int, objectives: list[Objective]) -> None:
        self.name: Final = name
        self.rounds: Final = rounds
        self.objectives: Final = objectives


class GameConfig:
    """Shared by every copy of a game."""

    def __init__(
        self,
        board: Board,
        characters: list[Character],
        stages: list[Stage],
        names: dict[str, str],
        ability_names: dict[str, str],
        cards_ready_at_activation: bool,
        respawn_between_activations: bool,
        respawn_at_any_time: bool,
        mastermind_wins_ties: bool,
        head_start: list[int],
        source: object,
        values_in_play: Callable[[], object],
    ) -> None:
        self.board: Final = board
        self.characters: Final = characters
        self.figures: Final = [figure for each in characters for figure in each.figures]
        self.characters_by_side: Final = [
            [each for each in characters if each.side == side] for side in (HEROES, MASTERMIND)
        ]
        self.figures_by_side: Final = [
            [each for each in self.figures if each.side == side] for side in (HEROES, MASTERMIND)
        ]
        for figure in self.figures:
            figure.enemies = self.figures_by_side[1 - figure.side]
        self.character_by_id: Final = {each.id: each for each in characters}
        self.figure_by_id: Final = {figure.id: figure for figure in self.figures}
        self.targets: Final[list[Target]] = [NO_TARGET, *self.figures, *board.objects.values()]
        self.target_by_id: Final = {target.id: target for target in self.targets}
        for number, target in enumerate(self.targets):
            target.number = number
        self.stages: Final = stages
        self.names: Final = names
        self.ability_names: Final = ability_names
        self.cards_ready_at_activation: Final = cards_ready_at_activation
        self.respawn_between_activations: Final = respawn_between_activations
        self.respawn_at_any_time: Final = respawn_at_any_time
        self.mastermind_wins_ties: Final = mastermind_wins_ties
        self.head_start: Final = head_start
        """S42: each side's Objective Points at the start."""
        # Which of S35 to S41 this game uses. A position is described without the others.
        abilities = [ability for each in characters for ability in each.abilities.values()]
        self.has_runs: Final = any(each.is_run for each in abilities)
        self.has_stun: Final = any(each.stuns for each in abilities)
        self.has_turrets: Final = any(each.turret is not None for each in abilities)
        self.has_triggers: Final = any(each.when is not None for each in abilities)
        objectives = [objective for stage in stages for objective in stage.objectives]
        self.has_markers: Final = any(each.marker_kind() != "" for each in objectives)
        self.source: Final = source
        """The pack's own description of all this, for drawing. No rule reads it."""
        self.step_cache = vec[StrikeStep | None]()  # see `actions.py`
        self._values_in_play: Final = values_in_play
        self._digest = b""

    def digest(self) -> bytes:
        """The part of a position's key that stands for all of this."""
        if not self._digest:
            self._digest = config_digest(self._values_in_play())
        return self._digest
