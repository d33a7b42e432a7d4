"""What never changes in a game: characters, their powers and the mission.

Continuous cards are already folded into each character's values.
"""

from typing import Final

from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.steps import Move

HEROES: Final = 0
MASTERMIND: Final = 1
SIDES: Final = ["heroes", "mastermind"]
SIDE_NAMES: Final = ["the Heroes", "the Mastermind"]


class Defense:
    """S19: points of each type."""

    def __init__(self, armor: int = 0, dodge: int = 0, obstruction: int = 0) -> None:
        self.armor: Final = armor
        self.dodge: Final = dodge
        self.obstruction: Final = obstruction


NO_DEFENSE: Final = Defense()


class AttackEffect:
    """S16: `range` is 1 for melee."""

    def __init__(self, strength: int, farthest: int, ignores: Defense) -> None:
        self.strength: Final = strength
        self.range: Final = farthest
        self.ranged: Final = farthest > 1
        self.ignores: Final = ignores


class AreaEffect:
    def __init__(self, strength: int, radius: int) -> None:
        self.strength: Final = strength
        self.radius: Final = radius


class MoveEffect:
    def __init__(self, squares: int, straight: bool, through_enemies: bool) -> None:
        self.squares: Final = squares
        self.straight: Final = straight
        self.through_enemies: Final = through_enemies


class HealEffect:
    def __init__(self, wounds: int, farthest: int) -> None:
        self.wounds: Final = wounds
        self.range: Final = farthest


class Ability:
    """Something paid for. `bit` marks an Action Card as spent; a Character Card's is 0."""

    def __init__(self, ident: str, name: str, cost: int, bit: int) -> None:
        self.id: Final = ident
        self.name: Final = name
        self.cost: Final = cost
        self.bit: Final = bit


class Power(Ability):
    """An action: a card, or the primary attack, whose `id` is empty."""

    def __init__(
        self,
        ident: str,
        name: str,
        cost: int,
        bit: int,
        attack: AttackEffect | None,
        area: AreaEffect | None = None,
        push: int = 0,
        move: MoveEffect | None = None,
        heal: HealEffect | None = None,
    ) -> None:
        super().__init__(ident, name, cost, bit)
        self.attack: Final = attack
        self.area: Final = area
        self.push: Final = push
        self.move: Final = move
        self.heal: Final = heal
        self.strikes: Final = attack is not None or area is not None
        self.targeted: Final = attack is not None or (heal is not None and heal.range > 0)


class Reaction(Ability):
    def __init__(self, ident: str, name: str, cost: int, bit: int, defense: Defense) -> None:
        super().__init__(ident, name, cost, bit)
        self.defense: Final = defense


class Character:
    """A hero, a villain or a group of henchmen. `powers[0]` is the primary attack."""

    def __init__(
        self,
        index: int,
        ident: str,
        name: str,
        role: str,
        income: int,
        health: int,
        defense: Defense,
        powers: list[Power],
        reactions: list[Reaction],
        defense_cards: list[str],
        modifier_cards: list[str],
    ) -> None:
        self.index: Final = index
        self.bit: Final = 1 << index
        self.id: Final = ident
        self.name: Final = name
        self.side: Final = HEROES if role == "hero" else MASTERMIND
        self.is_group: Final = role == "henchmen"
        self.income: Final = income
        self.health: Final = health
        self.defense: Final = defense
        self.powers: Final = powers
        self.reactions: Final = reactions
        self.defense_cards: Final = defense_cards
        self.modifier_cards: Final = modifier_cards
        self.card_bits: Final = sum([power.bit for power in powers]) + sum(
            [reaction.bit for reaction in reactions]
        )
        self.figures: Final[list[Figure]] = []


class Figure:
    """One piece. `index` is its place in a position's lists, and `bit` in its sets."""

    def __init__(self, index: int, ident: str, name: str, character: Character) -> None:
        self.index: Final = index
        self.bit: Final = 1 << index
        self.id: Final = ident
        self.name: Final = name
        self.character: Final = character
        self.side: Final[int] = character.side


class Objective:
    """S34: `worth` is by side, and `target` is an object's or a character's id."""

    def __init__(self, title: str, kind: str, target: str, worth: list[int]) -> None:
        self.title: Final = title
        self.kind: Final = kind
        self.target: Final = target
        self.worth: Final = worth


class Stage:
    def __init__(self, name: str, rounds: int, objectives: list[Objective]) -> None:
        self.name: Final = name
        self.rounds: Final = rounds
        self.objectives: Final = objectives


class Scenario:
    """Shared by every copy of a game. `teams` and `forces` are by side."""

    def __init__(
        self,
        board: Board,
        characters: list[Character],
        stages: list[Stage],
        names: dict[str, str],
        abilities: dict[str, str],
        cards_ready_at_activation: bool,
        respawn_between_activations: bool,
        source: object,
    ) -> None:
        self.board: Final = board
        self.characters: Final = characters
        self.figures: Final = [figure for each in characters for figure in each.figures]
        self.teams: Final = [[each for each in characters if each.side == side] for side in (0, 1)]
        self.forces: Final = [
            [figure for figure in self.figures if figure.side == side] for side in (0, 1)
        ]
        self.character_by_id: Final = {each.id: each for each in characters}
        self.figure_by_id: Final = {figure.id: figure for figure in self.figures}
        self.stages: Final = stages
        self.names: Final = names
        self.abilities: Final = abilities
        self.cards_ready_at_activation: Final = cards_ready_at_activation
        self.respawn_between_activations: Final = respawn_between_activations
        self.single_steps: Final[list[list[Move] | None]] = [None] * (
            len(self.figures) * board.size
        )
        """Kept by `choices`, by figure and square."""
        self.source: Final = source
        """The pack's own description of all this, for drawing. No rule reads it."""
