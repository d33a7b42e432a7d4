"""What a Strike Teams pack may say, but for its `cards`. These models are also the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from fireteam.files.validation import Id, Model, Normalized, Numeric, Prose, Title
from fireteam.games.strike_teams.content.campaigns import CampaignEntry
from fireteam.games.strike_teams.content.cards import (
    ActionCard,
    Defend,
    Points,
    Strength,
    TargetedAttack,
)
from fireteam.games.strike_teams.content.field_types import MOST_STAGES, ObjectiveName, Place, Row
from fireteam.games.strike_teams.content.mission_tables import (
    Balance,
    Levels,
    Scaling,
    Scenario,
    Tile,
)
from fireteam.games.strike_teams.rules.squares import MOST_SQUARES_ACROSS

Emblem = Literal[
    "shield", "reactor", "serpent", "hammer", "bolt", "arrow",
    "lantern", "crown", "gear", "skull", "flame", "wing", "wrench", "fist",
]  # fmt: skip
Figures = Annotated[int, Field(ge=1, le=12), Numeric]
Health = Annotated[int, Field(ge=1, le=60), Numeric]
CHARACTER_CARD = "character"
"""S36: the word in a loadout that stands for the Character Card."""


class Options(Model):
    """Which reading of a rule is played."""

    cards_ready_at_activation: bool = False
    """S7, by the book: a used card is ready again at its owner's activation in the next round.
    Without it, every card is ready as a round begins."""
    respawn_at_any_time: bool = False
    """S23, by the book: henchmen may respawn at any time, also before each step of the Heroes'
    turn. Without it, they respawn only in their own activation."""
    respawn_between_activations: bool = False
    """S23: henchmen may also respawn between the heroes' activations."""
    wall_corners_block: bool = False
    """S10: a line through a grid corner is blocked if any wall meets that corner."""
    mastermind_wins_ties: bool = False
    """S42: equal scores are a win for the Mastermind, and not a draw."""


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


class MovementAction(Model):
    """A Run or a March. It takes no step for which an advance would pay a penalty."""

    cost: Points
    """Its price in AP."""
    squares: Annotated[int, Field(ge=1, le=12), Numeric]
    """How far it goes at most."""


class CharacterCard(Model):
    """A Character Card."""

    name: Title
    """What people call the character or group."""
    role: Annotated[Literal["hero", "villain", "henchmen"], Normalized]
    """Heroes are one side; villains and groups of henchmen are the Mastermind's."""
    figures: Figures = 1
    """How many figures a group of henchmen has."""
    figure_name: Title | None = None
    """What one henchman is called, before his number."""
    income: Points
    """AP gained at each activation."""
    health: Health
    """The wounds at which a figure is defeated, before her cards' wound slots are added."""
    attack: PrimaryAttack
    """The primary attack."""
    reaction: CharacterReaction | None = None
    """The Character Card's own reaction."""
    run: MovementAction | None = None
    """A quick move. A figure has one Run or one March in a round."""
    march: MovementAction | None = None
    """A longer or cheaper move, which is the figure's only action of the round."""
    emblem: Annotated[Emblem, Normalized] | None = None
    """The picture on its figures. One is chosen if this is left out."""
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), Normalized] | None = None
    """The colour of its figures and cards, such as "#2f6fd0"."""

    def movement_actions(self) -> dict[str, MovementAction]:
        """S35: those that she has, by id."""
        both = {"run": self.run, "march": self.march}
        return {ident: each for ident, each in both.items() if each}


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
    """Points scored when a stage ends, or as each of its rounds does."""

    kind: ObjectiveName
    """What is counted: white points destroyed or standing, control squares held by each side,
    objects destroyed or standing, figures defeated or not in this stage, captives freed or not,
    cases taken or left, or an escort's checkpoints reached or not."""
    target: Id | None = None
    """The kind of object to demolish, or the character to defeat."""
    squares: Annotated[list[Place], Field(max_length=12)] | None = None
    """Its own places, such as "c4": the captives, the cases, the checkpoints in order, or the only
    white points, control squares or objects that count."""
    exit: Place | None = None
    """The square to which stolen cases are delivered."""
    every_round: bool = False
    """Whether it scores as each round ends, and not only the last."""
    heroes: Points = 1
    """Points for each one that counts for the Heroes."""
    mastermind: Points = 1
    """Points for each one that counts for the Mastermind."""


class ScenarioCard(Model):
    """A Scenario Card."""

    name: Title
    """Its title."""
    description: Prose = ""
    """A few words of story."""
    rounds: Annotated[int, Field(ge=1, le=12), Numeric] = 4
    """How long it lasts."""
    objectives: Annotated[list[ObjectiveEntry], Field(max_length=6)] = Field(default_factory=list)
    """What scores at its end."""


class Force(Model):
    """Values that replace those on a Character Card for one mission."""

    figures: Figures | None = None
    """How many figures a group of henchmen has."""
    income: Points | None = None
    """AP gained at each activation."""
    health: Health | None = None
    """The Character Card's health."""


class HeadStart(Model):
    """Objective Points that each side has at the start."""

    heroes: Annotated[int, Field(ge=0, le=60), Numeric] = 0
    """The Heroes' points."""
    mastermind: Annotated[int, Field(ge=0, le=60), Numeric] = 0
    """The Mastermind's points."""


Loadout = Annotated[list[Id], Field(max_length=40)]


class Mission(Model):
    """Up to three stages, played one after another on the same map."""

    name: Title
    """Its title."""
    description: Prose = ""
    """The story that introduces it."""
    characters: Annotated[list[Id], Field(max_length=12)] | None = None
    """Who takes part; every character of the pack if this is left out."""
    stages: Annotated[list[ScenarioCard], Field(min_length=1, max_length=MOST_STAGES)]
    """The stages, in order."""
    loadouts: Annotated[dict[Id, Loadout], Field(max_length=12)] | None = None
    """By character: the only cards that she holds, in the order that wounds fill them. The word
    "character" stands for her Character Card, which is first if it is left out."""
    forces: Annotated[dict[Id, Force], Field(max_length=12)] | None = None
    """By character: values that replace those on her Character Card."""
    head_start: HeadStart | None = None
    """Objective Points at the start."""

    def loadout_of(self, character: str) -> list[str] | None:
        """S36, S42: her cards in wound order, with `CHARACTER_CARD` in its place, if it says."""
        cards = (self.loadouts or {}).get(character)
        return cards if cards is None or CHARACTER_CARD in cards else [CHARACTER_CARD, *cards]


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
    levels: Levels = Levels()
    """What Objective Points earn between missions."""
    tiles: Annotated[dict[Id, Tile], Field(max_length=100)] = Field(default_factory=dict)
    """The pieces of which a drawn mission's map is made."""
    scenarios: Annotated[dict[Id, Scenario], Field(max_length=100)] = Field(default_factory=dict)
    """The scenario cards of which a drawn mission's stages are made."""
    scaling: Scaling = Scaling()
    """How a drawn mission suits the size of its team."""
    balance: Balance = Balance()
    """What decides a drawn mission's head start."""
    campaigns: Annotated[dict[Id, CampaignEntry], Field(max_length=20)] = Field(
        default_factory=dict
    )
    """Stories of drawn missions, which one team plays in order."""

    def characters_in(self, mission: Mission) -> dict[str, CharacterCard]:
        """Those who take part, in the pack's order, with the values of the mission's forces."""
        chosen = self.characters if mission.characters is None else mission.characters
        found = {ident: each for ident, each in self.characters.items() if ident in chosen}
        for ident, force in (mission.forces or {}).items():
            if ident in found:
                found[ident] = found[ident].model_copy(update=force.model_dump(exclude_none=True))
        return found

    def cards_of(self, character: str, mission: Mission | None = None) -> dict[str, ActionCard]:
        """Every card that she may hold or, given a mission, those that she holds in it."""
        cards = {ident: card for ident, card in self.cards.items() if character in card.holders()}
        loadout = mission.loadout_of(character) if mission else None
        return cards if loadout is None else {key: cards[key] for key in loadout if key in cards}
