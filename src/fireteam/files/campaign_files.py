"""Campaign files: a pack, who plays, the progress so far, and any mission in play."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from fireteam.engine import limits
from fireteam.engine.errors import BadFile, Fault, FireteamError, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.protocols.campaigns import Campaign, Campaigns, outcome_of
from fireteam.engine.ruleset import Ruleset
from fireteam.files.game_files import GameFile, read_pack
from fireteam.files.packs import Pack
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import FORMAT, parse_toml
from fireteam.files.toml_writing import toml_text
from fireteam.files.validation import Model, Normalized, validate

_Word = Annotated[str, Field(max_length=200), Normalized]


class _Header(Model):
    format: Literal[1] = 1
    game: _Word
    pack: str
    seats: Annotated[dict[_Word, _Word], Field(max_length=20)] = Field(default_factory=dict)
    one_screen: bool = False
    steps: Annotated[list[str], Field(max_length=limits.STEPS)] = Field(default_factory=list)
    setup: dict[str, Any] | None = None
    content: dict[str, Any] | None = None


@dataclass(frozen=True)
class CampaignFile:
    """`seats` has "human" or a bot's name for each.

    `steps` are those of the coming mission, and `setup` is what they were played from. Without
    it, the campaign draws the mission.
    """

    pack: Pack
    campaign: Campaign
    seats: Mapping[str, str] = field(default_factory=dict)
    one_screen: bool = False
    steps: Sequence[str] = ()
    setup: Setup | None = None

    def text(self) -> str:
        """It carries the pack and any mission in play, so no change to either can alter it."""
        head = {"format": FORMAT, "game": self.pack.ruleset.id, "pack": self.pack.name}
        playing = {
            "one_screen": self.one_screen or None,
            "steps": list(self.steps) or None,
            "seats": dict(self.seats) or None,
            "setup": _setup_table(self._setup()) if self.steps else None,
        }
        content = {"content": self.pack.flattened()}
        return toml_text(head | self.campaign.progress | playing | content)

    def _setup(self) -> Setup:
        return self.setup or set_up(self.pack, self.campaign.setup_keys())

    def game(self) -> Game:
        """The coming mission after its steps, or `BadFile` naming the first illegal one."""
        return GameFile("", self._setup(), list(self.steps)).game()

    def after(self, game: Game) -> "CampaignFile":
        """With this game as the coming mission so far or, if it is over, with its result."""
        steps = [str(step) for step in game.steps]
        if game.winner is None:
            return replace(self, steps=steps, setup=self._setup() if steps else None)
        status = game.ruleset.previews.view(game.position)["status"]
        outcome = outcome_of(game.winner, status, steps[-1])
        return replace(self, campaign=self.campaign.after(outcome), steps=(), setup=None)


def _setup_table(setup: Setup) -> Json:
    """A game file's set-up keys and `content`."""
    values, keys = setup.ruleset.content.used(setup.pack.values, setup.keys)
    return {**keys, "content": setup.pack.reduced_to(values).flattened()}


def _read_setup(table: Json, pack: Pack, campaign: Campaign) -> Setup:
    keys = dict(table)
    try:
        if not isinstance(content := keys.pop("content", None), dict):
            raise refuse_file("", "content", "should be a table, as in a game file")
        setup = set_up(read_pack(pack.ruleset, pack.name, content, "", None), keys, is_new=False)
    except BadFile as error:
        raise BadFile(replace(each, key=f"setup.{each.key}") for each in error.faults) from None
    carried, own = (
        {side: set(seats) for side, seats in split.items()}
        for split in (setup.opening.split_seats(), campaign.standing()["split_seats"])
    )
    if carried != own:
        raise refuse_file("", "setup", "its team is not the campaign's; remove it and `steps`")
    return setup


def seat_of_each_owner(campaign: Campaign, seats: Collection[str]) -> dict[str, str]:
    """Which seat chooses each loadout: her own if that is among `seats`, or else her side."""
    split = campaign.standing()["split_seats"]
    side_of = {part: side for side, parts in split.items() for part in parts}
    return {
        character: seat if seat in seats else side_of.get(seat, seat)
        for character, seat in campaign.owners().items()
    }


def left_to_bots(campaign: Campaign, bot_seats: Collection[str]) -> Campaign:
    """The bots in these seats choose for themselves, whatever was chosen there before."""
    for character, seat in seat_of_each_owner(campaign, bot_seats).items():
        if seat in bot_seats:
            campaign = campaign.with_loadout(character, None)
    if side := campaign.chooser():
        parts = campaign.standing()["split_seats"].get(side, [side])
        if side in bot_seats or all(part in bot_seats for part in parts):
            return campaign.with_scenario(None)
    return campaign


def campaigns_of(ruleset: Ruleset) -> Campaigns:
    if ruleset.campaigns is None:
        raise FireteamError(f"{ruleset.title} has no campaigns")
    return ruleset.campaigns


def parse_campaign_file(
    source: bytes | str, file: str, rulesets: Mapping[str, Ruleset], folder: Path | None
) -> CampaignFile:
    """Read and check a campaign file. Its `pack` may be a path only if `folder` is given."""
    data = parse_toml(source, file, limits.GAME_FILE_BYTES)
    if "campaign" not in data:
        raise refuse_file(file, "campaign", "is missing, so this is not a campaign file")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise refuse_file(file, "format", f"format {version} needs a newer Fireteam; upgrade it")
    given = {key: data.pop(key) for key in _Header.model_fields if key in data}
    try:
        header = validate(_Header, given)
        ruleset = _ruleset(header.game, rulesets)
        known = [*_Header.model_fields, *campaigns_of(ruleset).progress_keys]
        if strays := [key for key in data if key not in known]:
            raise BadFile(Fault(key, unknown("key", key, known)) for key in strays)
    except BadFile as error:
        raise error.in_file(file) from None
    pack = read_pack(ruleset, header.pack, header.content, file, folder)
    try:
        campaign = campaigns_of(ruleset).open(pack, data)
        read = CampaignFile(pack, campaign, header.seats, header.one_screen, header.steps)
        if not header.steps:
            return read
        if header.setup is not None:
            if campaign.standing()["winner"] is not None:
                raise refuse_file("", "setup", "the campaign is over; remove it and `steps`")
            read = replace(read, setup=_read_setup(header.setup, pack, campaign))
        return read.after(read.game())
    except BadFile as error:
        raise error.in_file(file) from None


def _ruleset(game: str, rulesets: Mapping[str, Ruleset]) -> Ruleset:
    if game not in rulesets:
        raise refuse_file("", "game", unknown("game", game, rulesets))
    if rulesets[game].campaigns is None:
        raise refuse_file("", "game", f"{rulesets[game].title} has no campaigns")
    return rulesets[game]
