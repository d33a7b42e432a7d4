"""Reading a campaign's progress, and refusing any that could not have come about."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import PackValues
from fireteam.engine.state import DRAW
from fireteam.files.validation import validate
from fireteam.games.strike_teams.campaigns.progress import (
    Progress,
    ProgressTable,
    Result,
    other_side,
)
from fireteam.games.strike_teams.content.missions.building import map_and_mission
from fireteam.games.strike_teams.content.missions.draw import Draw, completed
from fireteam.games.strike_teams.content.missions.loadouts import loadout_faults
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.config import SIDES


def check_has_campaigns(pack: StrikePack) -> None:
    if not pack.campaigns:
        raise refuse_file("", "pack", "this pack has no campaigns; use one that has")


def read_progress(pack: PackValues, data: Json) -> ProgressTable:
    """With the campaign and the heroes filled in, or `BadFile`."""
    values: StrikePack = pack.values
    table = validate(ProgressTable, data)
    check_has_campaigns(values)
    campaign = table.campaign or next(iter(values.campaigns))
    if campaign not in values.campaigns:
        raise refuse_file("", "campaign", unknown("campaign", campaign, values.campaigns))
    try:
        heroes = completed(values, Draw(seed=table.seed, heroes=table.heroes)).heroes
    except BadFile as error:
        raise _rekeyed(error, "") from None
    _check_missions(pack, campaign, table.seed, tuple(heroes))
    now = Progress(values, table.model_copy(update={"campaign": campaign, "heroes": heroes}))
    # Levels follow from the results, so loadouts are judged only if those are sound.
    if faults := list(_results_faults(now)) or list(_loadouts_faults(now)):
        raise BadFile(faults)
    return now.with_scenario(table.scenario)


def _rekeyed(error: BadFile, prefix: str) -> BadFile:
    """A draw's faults, under the keys that its values were taken from."""
    return BadFile(
        replace(fault, key=(prefix + fault.key.removeprefix("draw")).strip("."))
        if fault.key.startswith("draw")
        else fault
        for fault in error.faults
    )


@lru_cache(maxsize=32)
def _check_missions(pack: PackValues, campaign: str, seed: int, heroes: tuple[str, ...]) -> None:
    """Every mission must be playable, or a team could be stopped halfway."""
    start = Progress(pack.values, ProgressTable(campaign=campaign, seed=seed, heroes=list(heroes)))
    for index, mission in enumerate(start.entry.missions):
        try:
            for scenario in dict.fromkeys([None, mission.alternative]):
                map_and_mission(pack.values, start.draw_of(index, scenario))
        except BadFile as error:
            raise _rekeyed(error, f"campaigns.{campaign}.missions.{index}") from None


def _results_faults(now: Progress) -> Iterator[Fault]:
    if (extra := now.played - len(now.entry.missions)) > 0:
        cause = f"there are {now.played}, and the campaign has {len(now.entry.missions)} missions"
        yield Fault("results", f"{cause}; remove {extra}")
    for index, result in enumerate(now.table.results):
        for key, cause in _contradictions(result):
            yield Fault(f"results.{index}.{key}", cause)


def _contradictions(result: Result) -> Iterator[tuple[str, str]]:
    score, earned = result.score, result.earned
    if not result.resigned:
        if score.leader() not in (DRAW, result.winner):
            standing = f"{score.heroes} to {score.mastermind}"
            yield "winner", f"cannot be {result.winner} at {standing}, unless resigned = true"
        for side in SIDES:
            if earned.of(side) > score.of(side):
                yield f"earned.{side}", f"cannot be more than the side's score, {score.of(side)}"
    elif result.winner == DRAW:
        yield "winner", "a resigned mission is not drawn; name the side that did not resign"
    elif earned.of(loser := other_side(result.winner)):
        yield f"earned.{loser}", "a side that resigns earns nothing; set it to 0"


def _loadouts_faults(now: Progress) -> Iterator[Fault]:
    pack = now.pack
    opponents = [ident for ident, each in pack.characters.items() if each.role != "hero"]
    known = [*(now.table.heroes or ()), *opponents]
    for ident, cards in now.table.loadouts.items():
        key = f"loadouts.{ident}"
        if ident in known:
            yield from loadout_faults(pack, ident, now.level(now.side_of(ident)), cards, key)
        elif ident in pack.characters:
            yield Fault(key, f"{pack.characters[ident].name} is not in the team; remove this")
        else:
            yield Fault(key, unknown("character", ident, known))
