"""Strike Teams' campaigns (S45)."""

from collections.abc import Mapping
from typing import Any

from fireteam.engine.events import Json
from fireteam.engine.protocols.campaigns import Campaign, Campaigns, Outcome, Standing
from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.campaigns import messages, text, views
from fireteam.games.strike_teams.campaigns.checks import read_progress
from fireteam.games.strike_teams.campaigns.progress import Progress, ProgressTable


class _Campaign:
    def __init__(self, pack: PackValues, table: ProgressTable) -> None:
        self._pack = pack
        self._now = Progress(pack.values, table)

    @property
    def progress(self) -> Json:
        return self._now.table.model_dump(exclude_defaults=True)

    def standing(self) -> Standing:
        return views.standing_of(self._now)

    def setup_keys(self) -> Json:
        return self._now.setup_keys()

    def owners(self) -> Mapping[str, str]:
        return self._now.owners()

    def chooser(self) -> str | None:
        return self._now.chooser()

    def with_loadout(self, character: str, cards: list[str] | None) -> Campaign:
        return _Campaign(self._pack, self._now.with_loadout(character, cards))

    def with_scenario(self, scenario: str | None) -> Campaign:
        return _Campaign(self._pack, self._now.with_scenario(scenario))

    def after(self, outcome: Outcome) -> Campaign:
        return _Campaign(self._pack, self._now.after(outcome))

    def view(self) -> messages.CampaignView:
        return views.view_of(self._pack, self._now)

    def text(self) -> str:
        return text.campaign_text(self.standing(), self.view())

    def cards_text(self, character: str) -> str:
        self._now.check_in_mission(character)
        return text.cards_text(self.view(), character)


class _Campaigns:
    progress_keys = tuple(ProgressTable.model_fields)

    @property
    def shapes(self) -> Mapping[str, Any]:
        return {"offer": messages.CampaignOffer, "view": messages.CampaignView}

    def offer(self, pack: PackValues) -> messages.CampaignOffer:
        return views.offer_of(pack)

    def open(self, pack: PackValues, progress: Json) -> Campaign:
        return _Campaign(pack, read_progress(pack, progress))


CAMPAIGNS: Campaigns = _Campaigns()
