"""What a Strike Teams pack may say, but for its `cards`. These models are also the JSON Schema."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from fireteam.files.validation import Id, Model, Normalized, Numeric, Prose, Title
from fireteam.games.strike_teams.content.cards import (
    ActionCard,
    Defend,
    Points,
    Strength,
    TargetedAttack,
)
from fireteam.games.strike_teams.rules.squares import MOST_SQUARES_ACROSS


def _unspaced(value: object) -> object:
    return "".join(value.split()) if isinstance(value, str) else value


Row = Annotated[str, BeforeValidator(_unspaced)]
Place = Annotated[str, StringConstraints(max_length=20), BeforeValidator(_unspaced), Normalized]
Emblem = Literal[
    "shield", "reactor", "serpent", "hammer", "bolt", "arrow",
    "lantern", "crown", "gear", "skull", "flame", "wing",
]  # fmt: skip


class Options(Model):
    """House rules. Each is another reading of a rule that the rulebook leaves open."""

    cards_ready_at_activation: bool = False
    """S7: a used card is ready again only at its owner's activation in the next round."""
    respawn_between_activations: bool = False
    """S23: henchmen may also respawn between the heroes' activations."""
    wall_corners_block: bool = False
    """S10: a line through a grid corner is blocked if any wall meets that corner."""


class PrimaryAttack(TargetedAttack):
    """The attack on a Character Card. It costs 2 AP."""

    name: Title = "Attack"
    """What the log calls it."""


class CharacterReaction(Defend):
    """The reaction on a Character Card. It has no limit per round."""

    id: Id = "dodge"
    """Its word in the step `react dodge`."""
    name: Title = "Dodge"
    """What the log calls it."""
    cost: Points = 2
    """Its price in AP."""


class CharacterCard(Model):
    """A Character Card."""

    name: Title
    """What people call the character or group."""
    role: Annotated[Literal["hero", "villain", "henchmen"], Normalized]
    """Heroes are one side; villains and groups of henchmen are the Mastermind's."""
    figures: Annotated[int, Field(ge=1, le=12), Numeric] = 1
    """How many figures a group of henchmen has."""
    figure_name: Title | None = None
    """What one henchman is called, before his number."""
    income: Points
    """AP gained at each activation."""
    health: Annotated[int, Field(ge=1, le=60), Numeric]
    """The wounds at which a figure is defeated."""
    attack: PrimaryAttack
    """The primary attack."""
    reaction: CharacterReaction | None = None
    """The Character Card's own reaction."""
    emblem: Annotated[Emblem, Normalized] | None = None
    """The picture on its figures. One is chosen if this is left out."""
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), Normalized] | None = None
    """The colour of its figures and cards, such as "#2f6fd0"."""


class ObjectKind(Model):
    """Something that stands in a square, gives cover and can be destroyed."""

    name: Title
    """What people call it."""
    symbol: Annotated[str, StringConstraints(pattern=r"^[A-Za-z]$"), Normalized]
    """Its letter in a map's rows: any but g, w and x."""
    strength: Strength
    """Its material strength: the cover it gives, and the damage that destroys it."""


class Map(Model):
    """Squares and walls."""

    name: Title | None = None
    """What people call it."""
    rows: Annotated[list[Row], Field(min_length=1, max_length=MOST_SQUARES_ACROSS)]
    """Top row first: . floor, # solid, G green point, W white point, X control square, or an
    object's letter."""
    walls: Annotated[list[Place], Field(max_length=20_000)] = Field(default_factory=list)
    """Each is the edge between two squares, such as "b1-c1"."""
    tiles: Annotated[list[Place], Field(max_length=64)] = Field(default_factory=list)
    """Rectangles of floor that are shaded as one tile, such as "a1-d4". No rule reads them."""


class ObjectiveEntry(Model):
    """Points scored when a stage ends."""

    kind: Annotated[Literal["spawn-points", "control", "demolish", "defeat"], Normalized]
    """What is counted: white points destroyed or standing, control squares held by each side,
    objects destroyed or standing, or figures defeated or not in this stage."""
    target: Id | None = None
    """The kind of object to demolish, or the Mastermind's character to defeat."""
    heroes: Points = 1
    """Points for each one that counts for the Heroes."""
    mastermind: Points = 1
    """Points for each one that counts for the Mastermind."""


class ScenarioCard(Model):
    """A Scenario Card."""

    name: Title
    """Its title."""
    rounds: Annotated[int, Field(ge=1, le=12), Numeric] = 4
    """How long it lasts."""
    objectives: Annotated[list[ObjectiveEntry], Field(max_length=6)] = Field(default_factory=list)
    """What scores at its end."""


class Mission(Model):
    """Up to three stages, played one after another on the same map."""

    name: Title
    """Its title."""
    description: Prose = ""
    """The story that introduces it."""
    characters: Annotated[list[Id], Field(max_length=12)] | None = None
    """Who takes part; every character of the pack if this is left out."""
    stages: Annotated[list[ScenarioCard], Field(min_length=1, max_length=3)]
    """The stages, in order."""


class StrikePack(Model):
    """A Strike Teams pack."""

    options: Options = Options()
    """House rules."""
    characters: Annotated[dict[Id, CharacterCard], Field(min_length=2, max_length=40)]
    """Heroes, villains and groups of henchmen. Figures fill the spawn points in this order."""
    cards: Annotated[dict[Id, ActionCard], Field(max_length=200)] = Field(default_factory=dict)
    """Action Cards."""
    objects: Annotated[dict[Id, ObjectKind], Field(max_length=23)] = Field(default_factory=dict)
    """The kinds of object that maps may hold."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """The first is the default."""
    missions: Annotated[dict[Id, Mission], Field(min_length=1, max_length=20)]
    """The first is the default."""

    def characters_in(self, mission: Mission) -> dict[str, CharacterCard]:
        """Those who take part, in the pack's order."""
        chosen = self.characters if mission.characters is None else mission.characters
        return {ident: each for ident, each in self.characters.items() if ident in chosen}

    def cards_of(self, character: str) -> dict[str, ActionCard]:
        return {ident: card for ident, card in self.cards.items() if character in card.holders()}
