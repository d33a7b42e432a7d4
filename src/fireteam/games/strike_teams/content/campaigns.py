"""A pack's campaigns (S45): their missions, stories and stakes. Also part of the JSON Schema."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from fireteam.engine.errors import Fault, unknown
from fireteam.files.validation import Id, Model, Numeric, Prose, Title

MOST_MISSIONS = 12


class TextByWinner(Model):
    """A passage of the story for each result."""

    heroes: Prose = ""
    """If the Heroes won."""
    mastermind: Prose = ""
    """If the Mastermind won."""
    draw: Prose = ""
    """If neither did."""


class CampaignMission(Model):
    """One mission of a campaign. Its map, and whatever it leaves out, are drawn by seed (S44)."""

    name: Title
    """Its title."""
    previously: TextByWinner = TextByWinner()
    """The start of its briefing, by who won the mission before."""
    briefing: Prose = ""
    """The rest of its briefing."""
    stars: Annotated[int, Field(ge=1, le=12), Numeric] = 1
    """What winning it is worth. The side with more stars wins the campaign."""
    villain: Id | None = None
    """The Mastermind's villain."""
    henchmen: Annotated[list[Id], Field(min_length=1, max_length=4)] | None = None
    """Her groups of henchmen."""
    scenarios: Annotated[list[Id], Field(min_length=1, max_length=3)] | None = None
    """The Scenario Card of each stage."""
    alternative: Id | None = None
    """A Scenario Card that the loser of the mission before may play in place of the first."""


class CampaignEntry(Model):
    """Missions that one team plays in order, gaining levels."""

    name: Title
    """Its title."""
    description: Prose = ""
    """The story that introduces it."""
    missions: Annotated[list[CampaignMission], Field(min_length=1, max_length=MOST_MISSIONS)]
    """The missions, in order."""
    ending: TextByWinner = TextByWinner()
    """The end of the story, by who won the campaign."""


def campaign_faults(
    campaigns: Mapping[str, CampaignEntry], roles: Mapping[str, str], scenarios: Collection[str]
) -> Iterator[Fault]:
    """`roles` has the role of each of the pack's characters, and `scenarios` its cards' ids."""
    for ident, campaign in campaigns.items():
        for index, mission in enumerate(campaign.missions):
            key = f"campaigns.{ident}.missions.{index}"
            yield from _unknown_ids(key, mission, roles, scenarios)
            if cause := _alternative_fault(mission, index):
                yield Fault(f"{key}.alternative", cause)


def _unknown_ids(
    key: str, mission: CampaignMission, roles: Mapping[str, str], scenarios: Collection[str]
) -> Iterator[Fault]:
    villains = [ident for ident, role in roles.items() if role == "villain"]
    groups = [ident for ident, role in roles.items() if role == "henchmen"]
    for name, kind, given, known in (
        ("villain", "villain", [mission.villain], villains),
        ("henchmen", "group of henchmen", mission.henchmen or [], groups),
        ("scenarios", "scenario", mission.scenarios or [], scenarios),
        ("alternative", "scenario", [mission.alternative], scenarios),
    ):
        for place, ident in enumerate(given):
            if ident is not None and ident not in known:
                yield Fault(f"{key}.{name}", unknown(kind, ident, known))
            elif ident in given[:place]:
                yield Fault(f"{key}.{name}", f"has {ident} twice; remove one")


def _alternative_fault(mission: CampaignMission, index: int) -> str | None:
    if mission.alternative is None:
        return None
    if index == 0:
        return "nobody has lost before the first mission, so nobody could choose it; remove it"
    if mission.scenarios is None:
        return "needs `scenarios`, since it takes the place of the first of them"
    if mission.alternative in mission.scenarios:
        return f"{mission.alternative} is already one of the mission's scenarios; name another"
    return None
