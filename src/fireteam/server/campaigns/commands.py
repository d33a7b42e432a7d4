"""What players and hosts do between two missions. Call each inside `CampaignRegistry.locked`."""

from dataclasses import dataclass

from fireteam.engine.errors import unknown
from fireteam.server.campaigns.registry import CampaignRegistry
from fireteam.server.errors import RequestError
from fireteam.server.messages.campaigns import LoadoutRequest, ReadyRequest, ScenarioRequest
from fireteam.server.messages.requests import HUMAN
from fireteam.server.storage.campaign_records import StoredCampaign
from fireteam.server.tables.handovers import check_unseen
from fireteam.server.tasks import campaigns as tasks


@dataclass(frozen=True)
class Commands:
    """One request's commands. Each returns the campaign once the change is on disk."""

    registry: CampaignRegistry
    campaign: StoredCampaign
    address: str

    async def set_loadout(self, token: str, character: str, body: LoadoutRequest) -> StoredCampaign:
        """Its player is then no longer ready."""
        held, record = self._seats_before(body.mission, token), self.campaign.record
        if character not in record.owners:
            raise RequestError(404, unknown("character", character, record.owners))
        if (seat := record.owners[character]) not in held:
            message = f"That loadout is for whoever plays {self._name(seat)} to choose."
            raise RequestError(403, message)
        arguments = tasks.set_loadout, character, body.cards
        new = await self.registry.run(self.campaign, self.address, *arguments)
        ready = tuple(seat for seat in record.ready if seat not in held)
        return await self.registry.save(self.campaign, new, ready=ready)

    async def set_scenario(self, token: str, body: ScenarioRequest) -> StoredCampaign:
        """If it is another, nobody is ready any more."""
        held, record = self._seats_before(body.mission, token), self.campaign.record
        if record.chooser is None:
            raise RequestError(409, "This mission has no scenario to choose.")
        if all(record.sides[seat] != record.chooser for seat in held):
            message = f"The scenario is for whoever plays {self._name(record.chooser)} to choose."
            raise RequestError(403, message)
        arguments = tasks.set_scenario, body.scenario
        new = await self.registry.run(self.campaign, self.address, *arguments)
        ready = record.ready if new.progress == record.progress else ()
        return await self.registry.save(self.campaign, new, ready=ready)

    async def set_ready(self, token: str, body: ReadyRequest) -> StoredCampaign:
        """The mission begins when every person is ready."""
        record = self.campaign.record
        if body.ready and self.campaign.game and body.mission == self._coming:
            self._seats_of(token)
            return self.campaign
        held = self._seats_before(body.mission, token)
        ready = (*(seat for seat in record.ready if seat not in held), *held * body.ready)
        opened = record.opened_with(held)
        campaign = await self.registry.save(self.campaign, record, ready=ready, opened=opened)
        if set(record.human_seats()) <= set(ready):
            return await self.registry.begin(campaign, self.address)
        return campaign

    async def note_opened(self, token: str) -> StoredCampaign:
        """Once a seat's link has been used, the host is no longer shown it."""
        record = self.campaign.record
        opened = record.opened_with(record.seats_held_by(token))
        if opened == record.opened or self.campaign.game:  # A game in play keeps the seats.
            return self.campaign
        return await self.registry.save(self.campaign, record, opened=opened)

    async def hand_over(
        self, seat: str, player: str, token: str, *, if_abandoned: bool
    ) -> StoredCampaign:
        """Give a seat to a bot, or to whoever holds `token`."""
        record, presence = self.campaign.record, self.registry.tables.presence
        if self.campaign.game:
            raise RequestError(409, "A mission is in play, so hand the seat over at its table.")
        if player != HUMAN and record.human_seats() == [seat]:
            raise RequestError(409, "A campaign needs a person, and this is the last one's seat.")
        if if_abandoned and record.seats[seat] == HUMAN:
            check_unseen(presence, self.campaign.id, seat, self._name(seat))
        changed, fields = record.handed_over(seat, player, token)
        reseated = self.campaign._replace(record=record.model_copy(update=fields))
        new = await self.registry.run(reseated, self.address, tasks.reseat)
        presence.mark_seen(self.campaign.id, changed)
        return await self.registry.save(self.campaign, new, ready=())

    @property
    def _coming(self) -> int:
        return len(self.campaign.record.standing["results"]) + 1

    def _name(self, seat: str) -> str:
        return self.campaign.record.standing["names"][seat]

    def _seats_of(self, token: str) -> list[str]:
        if held := self.campaign.record.seats_held_by(token):
            return held
        message = "That token holds no seat in this campaign; ask its host for a new link."
        raise RequestError(403, message)

    def _seats_before(self, mission: int, token: str) -> list[str]:
        """The seats that the token holds, if that mission is the next and has not begun."""
        held = self._seats_of(token)
        if self.campaign.record.standing["winner"]:
            raise RequestError(409, "This campaign is over.")
        if mission != self._coming:
            message = f"That was for mission {mission}, but the campaign is at {self._coming}."
            raise RequestError(409, message)
        if self.campaign.game:
            raise RequestError(409, f"Mission {mission} has begun, so that can no longer change.")
        return held
