"""S45: the results of a campaign so far, and the levels, choices and mission that follow."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from fireteam.engine.errors import BadFile, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.protocols.campaigns import Outcome
from fireteam.engine.state import DRAW
from fireteam.files.validation import Id, Model, Normalized, Numeric, as_written
from fireteam.games.strike_teams.content.campaigns import (
    MOST_MISSIONS,
    CampaignEntry,
    CampaignMission,
)
from fireteam.games.strike_teams.content.field_types import MOST_HEROES
from fireteam.games.strike_teams.content.missions.draw import (
    LARGEST_SEED,
    CompletedDraw,
    Draw,
    SideLevels,
    completed,
)
from fireteam.games.strike_teams.content.missions.loadouts import (
    cards_on_offer,
    level_for,
    loadout_faults,
    top_level,
)
from fireteam.games.strike_teams.content.missions.scaling import head_start
from fireteam.games.strike_teams.content.missions.seeded import below, pick, seeded
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES

_MISSION_SEEDS = 10**9
_Points = Annotated[int, Field(ge=0, le=100_000), Numeric]


class BySide(Model):
    heroes: _Points
    mastermind: _Points

    def of(self, side: str) -> int:
        return self.heroes if side == SIDES[HEROES] else self.mastermind

    def leader(self) -> str:
        lead = self.heroes - self.mastermind
        return DRAW if lead == 0 else SIDES[HEROES if lead > 0 else MASTERMIND]


class Result(Model):
    """How one mission ended."""

    winner: Annotated[Literal["heroes", "mastermind", "draw"], Normalized]
    resigned: bool = False
    score: BySide
    """As the table showed it."""
    earned: BySide
    """The Objective Points that count towards levels."""


class ProgressTable(Model):
    """A campaign file's own keys."""

    campaign: Id | None = None
    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED), Numeric]
    heroes: Annotated[list[Id], Field(min_length=1, max_length=MOST_HEROES)] | None = None
    scenario: Id | None = None
    """The first Scenario Card of the coming mission, if a person has chosen it."""
    loadouts: Annotated[
        dict[Id, Annotated[list[Id], Field(max_length=20)]], Field(max_length=40)
    ] = Field(default_factory=dict)
    """A character without one takes the loadout that the mission's seed suggests."""
    results: Annotated[list[Result], Field(max_length=MOST_MISSIONS)] = Field(default_factory=list)


def other_side(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]


@dataclass(frozen=True)
class Progress:
    """`table` has been checked, and names its campaign and heroes."""

    pack: StrikePack
    table: ProgressTable

    @property
    def entry(self) -> CampaignEntry:
        return self.pack.campaigns[self.table.campaign or ""]

    @property
    def played(self) -> int:
        return len(self.table.results)

    @property
    def is_over(self) -> bool:
        return self.played == len(self.entry.missions)

    @property
    def mission(self) -> CampaignMission:
        """The coming one."""
        return self.entry.missions[self.played]

    def points(self, side: str) -> int:
        return sum(result.earned.of(side) for result in self.table.results)

    def level(self, side: str) -> int:
        """S43."""
        return level_for(self.pack, self.points(side))

    def stars(self, side: str) -> int:
        played = zip(self.entry.missions, self.table.results, strict=False)
        return sum(mission.stars for mission, result in played if result.winner == side)

    def winner(self) -> str | None:
        """After the last mission: the side with more stars, or else with more Objective Points."""
        if not self.is_over:
            return None
        heroes, mastermind = ((self.stars(side), self.points(side)) for side in SIDES)
        return (
            DRAW if heroes == mastermind else SIDES[HEROES if heroes > mastermind else MASTERMIND]
        )

    def side_of(self, character: str) -> str:
        return SIDES[HEROES if self.pack.characters[character].role == "hero" else MASTERMIND]

    def chooser(self) -> str | None:
        """The loser of a mission chooses the first Scenario Card of the next."""
        if self.is_over or self.mission.alternative is None:
            return None
        winner = self.table.results[-1].winner
        return None if winner == DRAW else other_side(winner)

    def scenarios_on_offer(self) -> list[str]:
        if not (self.chooser() and self.mission.scenarios and self.mission.alternative):
            return []
        return [self.mission.scenarios[0], self.mission.alternative]

    def scenario(self) -> str | None:
        """The one of those that will be played. Unless a person has chosen, the seed does."""
        if not (offer := self.scenarios_on_offer()):
            return None
        return self.table.scenario or pick(seeded(self.table.seed, f"choice {self.played}"), offer)

    def draw_of(self, index: int, scenario: str | None = None) -> CompletedDraw:
        """S44: that mission at the sides' present levels, with `scenario` as any first card."""
        mission, table = self.entry.missions[index], self.table
        scenarios = mission.scenarios
        asked = Draw(
            seed=below(seeded(table.seed, f"mission {index}"), _MISSION_SEEDS),
            heroes=table.heroes,
            villain=mission.villain,
            henchmen=mission.henchmen,
            scenarios=[scenario, *scenarios[1:]] if scenario and scenarios else scenarios,
            levels=SideLevels(**{side: self.level(side) for side in SIDES}),
            name=mission.name,
            description=mission.briefing or None,
        )
        whole = completed(self.pack, asked)
        chosen = {
            ident: table.loadouts.get(ident, cards) for ident, cards in whole.loadouts.items()
        }
        return whole.model_copy(update={"loadouts": chosen})

    @cached_property
    def draw(self) -> CompletedDraw:
        """The coming mission's."""
        if self.is_over:
            raise refuse_file("", "", "the campaign is over, so there is no mission to come")
        return self.draw_of(self.played, self.scenario())

    def setup_keys(self) -> Json:
        return {"draw": as_written(self.draw)}

    def owners(self) -> dict[str, str]:
        if self.is_over:
            return {}
        heroes = self.draw.heroes
        return {
            ident: ident if ident in heroes else SIDES[MASTERMIND] for ident in self.draw.cast()
        }

    def check_in_mission(self, character: str) -> None:
        if character not in self.draw.cast():
            raise refuse_file("", "", unknown("character", character, self.draw.cast()))

    def with_loadout(self, character: str, cards: list[str] | None) -> ProgressTable:
        self.check_in_mission(character)
        loadouts = {
            ident: held for ident, held in self.table.loadouts.items() if ident != character
        }
        if cards is not None:
            level = self.draw.level_of(character)
            if faults := loadout_faults(self.pack, character, level, cards, "cards"):
                raise BadFile(faults)
            loadouts[character] = cards
        return self.table.model_copy(update={"loadouts": loadouts})

    def with_scenario(self, scenario: str | None) -> ProgressTable:
        if scenario is not None and scenario not in (offer := self.scenarios_on_offer()):
            cause = unknown("scenario card", scenario, offer)
            raise refuse_file(
                "", "scenario", cause if offer else "there is none to choose; remove it"
            )
        return self.table.model_copy(update={"scenario": scenario})

    def after(self, outcome: Outcome) -> ProgressTable:
        """Everyone keeps her cards, and a new level's build points are spent for her to review."""
        result = Result.model_validate({**outcome, "earned": self._earned(outcome)})
        results = [*self.table.results, result]
        later = Progress(self.pack, self.table.model_copy(update={"results": results}))
        loadouts = {**self.table.loadouts, **self.draw.loadouts}
        for ident, cards in loadouts.items():
            if (level := later.level(side := self.side_of(ident))) > self.level(side):
                loadouts[ident] = _filled(self.pack, ident, level, cards)
        return later.table.model_copy(update={"loadouts": loadouts, "scenario": None})

    def _earned(self, outcome: Outcome) -> dict[str, int]:
        """A head start is not earned. Resigning gives all that was to the winner, and a level."""
        given = head_start(self.pack, self.draw)
        earned = {side: max(0, outcome["score"][side] - given[side]) for side in SIDES}
        if not outcome["resigned"]:
            return earned
        winner, needed = outcome["winner"], self.pack.levels.points
        level = min(self.level(winner) + 1, top_level(self.pack))
        one_level = needed[level] - needed[max(level - 1, 0)]
        return {winner: max(sum(earned.values()), one_level), other_side(winner): 0}


def _filled(pack: StrikePack, character: str, level: int, cards: list[str]) -> list[str]:
    """The loadout with as many more cards as the level allows, the dearest first."""
    offer = cards_on_offer(pack, character, level)
    for ident in sorted(offer, key=lambda each: -offer[each].build):
        if not loadout_faults(pack, character, level, [*cards, ident], ""):
            cards = [*cards, ident]
    return cards
