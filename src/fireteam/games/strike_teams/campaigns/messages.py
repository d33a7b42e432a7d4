"""What the campaign's pages are told."""

from typing_extensions import TypedDict

from fireteam.games.strike_teams.previews.messages import CardText, CharacterText, Scene, View


class MissionResult(TypedDict):
    """`score` and `earned` are by side; only the second counts towards levels."""

    winner: str
    resigned: bool
    score: dict[str, int]
    earned: dict[str, int]


class MissionStop(TypedDict):
    """One mission on the campaign's path."""

    name: str
    stars: int
    villain: str | None
    result: MissionResult | None


class CampaignStory(TypedDict):
    id: str
    name: str
    description: str
    missions: list[MissionStop]


class LevelledCard(TypedDict):
    text: CardText
    level: int
    """The least with which it can be taken."""


class CampaignOffer(TypedDict):
    campaigns: list[CampaignStory]
    characters: list[CharacterText]
    """With only what is printed on their Character Cards."""
    cards: dict[str, list[LevelledCard]]
    """By hero: her Action Cards, the earliest first."""
    most_heroes: int
    rules: list[str]
    """How a campaign goes, in a few sentences."""


class SideProgress(TypedDict):
    stars: int
    points: int
    """The Objective Points earned so far."""
    level: int
    level_from: int
    """The points with which this level was reached."""
    next_level_at: int | None
    is_new_level: bool
    """Whether the last mission raised it."""
    build: int
    """The build points of each of the side's characters."""
    most_cards: int


class OfferedCard(LevelledCard):
    build: int
    is_locked: bool
    """Whether it needs a higher level."""
    refusal: str | None
    """Why it cannot be added now. Null if it can be, or is held."""


class WoundRow(TypedDict):
    """A card that has wound slots. `id` is its word in the loadout."""

    id: str
    name: str
    slots: int


class Loadout(TypedDict):
    character: CharacterText
    """As she will be in the mission, but with only what is printed on her Character Card."""
    cards: list[str]
    """Those held, and `character` for the Character Card, in the order of wounds."""
    spent: int
    """Build points."""
    wounds: list[WoundRow]
    """In the order in which they fill. Empty for henchmen."""
    offer: list[OfferedCard]


class ScenarioText(TypedDict):
    """A Scenario Card, as it is played in this mission."""

    id: str
    name: str
    story: str
    goals: dict[str, str]
    """By side; empty for one that it gives nothing."""


class ComingMission(TypedDict):
    story: list[str]
    """Paragraphs."""
    head_start: dict[str, int]
    """By side."""
    scene: Scene
    opening: View
    stages: list[ScenarioText]
    options: list[ScenarioText]
    """For its first stage, the chosen one among them. Empty if nobody chooses."""
    loadouts: list[Loadout]


class CampaignView(TypedDict):
    story: CampaignStory
    characters: list[CharacterText]
    """All of the pack's, with only what is printed on their Character Cards."""
    sides: dict[str, SideProgress]
    coming: ComingMission | None
    ending: str
    """Empty until the last mission has been played."""
    rules: list[str]
