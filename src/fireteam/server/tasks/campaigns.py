"""Applying a campaign's rules. Each change returns the record for the server to store."""

import secrets
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from fireteam.engine.errors import refuse_file
from fireteam.engine.protocols.campaigns import Campaign, Outcome
from fireteam.files.campaign_files import (
    CampaignFile,
    campaigns_of,
    left_to_bots,
    parse_campaign_file,
    seat_of_each_owner,
)
from fireteam.files.game_files import parse_game_file
from fireteam.files.packs import Pack, built_in_packs, load_pack, pack_from_data
from fireteam.files.seats import side_of_each_seat
from fireteam.files.toml_reading import parse_toml
from fireteam.files.toml_writing import pack_text
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.errors import RequestError
from fireteam.server.messages.campaigns import NewCampaign
from fireteam.server.messages.requests import HUMAN
from fireteam.server.security.tokens import new_secret
from fireteam.server.storage.campaign_records import CampaignRecord
from fireteam.server.storage.seats import Seats, new_seats
from fireteam.server.tasks import history, new_games, setup_cache
from fireteam.server.tasks.game_cache import GameVersion, commands_of, setup_of, store_in
from fireteam.server.tasks.packs import pack_named

_SEED_BITS = 30


class CampaignVersion(NamedTuple):
    """Identifies a stored campaign as it now stands."""

    data: str
    """The data folder."""
    id: str
    pack: str
    """The digest of its pack."""
    record: CampaignRecord


class CreatedCampaign(NamedTuple):
    pack_file: str
    record: CampaignRecord
    in_play: str | None
    """The game file of a mission that was in play in the file that it came from."""
    tokens: dict[str, str]
    """By human seat."""
    host: str


def offer(data: Path, game: str, pack: str) -> bytes:
    return _offer_of(pack_named(data, ruleset_named(game), pack))


@lru_cache(maxsize=2)
def _offer_of(pack: Pack) -> bytes:
    """Every visit to the front page asks for the built-in one."""
    return orjson.dumps(campaigns_of(pack.ruleset).offer(pack))


def from_pack(request: NewCampaign, data: Path) -> CreatedCampaign:
    ruleset = ruleset_named(request.game)
    campaigns, pack = campaigns_of(ruleset), pack_named(data, ruleset, request.pack)
    seed = secrets.randbits(_SEED_BITS) if request.seed is None else request.seed
    given = request.model_dump(include={"campaign", "heroes"}, exclude_none=True)
    campaign = campaigns.open(pack, {**given, "seed": seed})
    return _create(CampaignFile(pack, campaign, request.seats, request.one_screen), "")


def from_file(source: bytes, name: str) -> CreatedCampaign:
    return _create(parse_campaign_file(source, name, RULESETS, None), name)


def _create(file: CampaignFile, name: str) -> CreatedCampaign:
    """A file that names no seats is played at one screen."""
    ruleset, standing = file.pack.ruleset, file.campaign.standing()
    players, host = file.seats or dict.fromkeys(ruleset.sides, HUMAN), new_secret()
    sides = side_of_each_seat(ruleset.sides, standing["split_seats"], players, name)
    if HUMAN not in players.values():
        raise refuse_file(name, "seats", 'a campaign needs a person; give a seat to "human"')
    seats, tokens = new_seats(players, sides, file.one_screen or not file.seats, host)
    values = file.pack.data
    campaign = file.campaign if file.steps else _with_bots_choices(file.campaign, seats)
    record = CampaignRecord(
        **seats.seating(),
        **_described(campaign, seats),
        game=ruleset.id,
        built_in=any(values == load_pack(ruleset, each).data for each in built_in_packs(ruleset)),
        games=(None,) * len(standing["results"]),
    )
    in_play = file.game().dumps() if file.steps else None
    return CreatedCampaign(pack_text(file.pack.flattened()), record, in_play, tokens, host)


def _with_bots_choices(campaign: Campaign, seats: Seats) -> Campaign:
    return left_to_bots(campaign, seats.seats.keys() - seats.human_seats())


def _described(campaign: Campaign, seats: Seats) -> Mapping[str, Any]:
    return {
        "progress": campaign.progress,
        "standing": campaign.standing(),
        "owners": seat_of_each_owner(campaign, seats.seats),
        "chooser": campaign.chooser(),
    }


@lru_cache(maxsize=8)
def _stored_pack(data: str, game: str, digest: str) -> Pack:
    if (file := store_in(data).campaign_pack(digest)) is None:
        raise RequestError(404, "The host has deleted this campaign.")
    name = "the campaign's pack"
    return pack_from_data(ruleset_named(game), parse_toml(file, name), name, is_new=False)


def _opened(version: CampaignVersion) -> tuple[Pack, Campaign]:
    pack = _stored_pack(version.data, version.record.game, version.pack)
    return pack, campaigns_of(pack.ruleset).open(pack, version.record.progress)


def _record_of(version: CampaignVersion, campaign: Campaign) -> CampaignRecord:
    old = version.record
    return old.model_copy(update=_described(_with_bots_choices(campaign, old), old))


def view(version: CampaignVersion) -> bytes:
    return orjson.dumps(_opened(version)[1].view())


def set_loadout(
    version: CampaignVersion, character: str, cards: list[str] | None
) -> CampaignRecord:
    return _record_of(version, _opened(version)[1].with_loadout(character, cards))


def set_scenario(version: CampaignVersion, scenario: str) -> CampaignRecord:
    return _record_of(version, _opened(version)[1].with_scenario(scenario))


def reseat(version: CampaignVersion) -> CampaignRecord:
    """The version's record already has the new seats."""
    return _record_of(version, _opened(version)[1])


def add_result(version: CampaignVersion, outcome: Outcome) -> CampaignRecord:
    return _record_of(version, _opened(version)[1].after(outcome))


def file_text(version: CampaignVersion, in_play: GameVersion | None) -> str:
    """It names the players of the seats, but has none of their secrets."""
    steps = history.steps_of(commands_of(in_play)) if in_play else []
    record, setup = version.record, setup_of(in_play).setup if in_play else None
    return CampaignFile(*_opened(version), record.seats, record.one_screen, steps, setup).text()


def mission_game(
    game_id: str, version: CampaignVersion, in_play: str | None
) -> new_games.CreatedGame:
    """The game of the coming mission, for `TableRegistry.create`. It has the campaign's seats."""
    record, (pack, campaign) = version.record, _opened(version)
    standing, steps = record.standing, []
    loaded = drawn = setup_cache.from_pack(pack, campaign.setup_keys())
    if in_play is not None:
        file = parse_game_file(in_play, "its mission", RULESETS, None)
        loaded, steps = setup_cache.from_setup(file.setup), file.steps
    return new_games.for_seats(
        game_id,
        loaded,
        record,
        steps,
        title=f"{standing['name']}, mission {len(standing['results']) + 1}",
        built_in=record.built_in and loaded.stored.digest == drawn.stored.digest,
        campaign=version.id,
    )
