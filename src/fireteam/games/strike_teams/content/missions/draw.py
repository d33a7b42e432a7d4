"""The set-up key `draw`, and the cast, scenario cards, levels and loadouts of its seed (S44)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Discriminator, Field, Tag

from fireteam.engine.errors import BadFile, Fault, refuse_file, unknown
from fireteam.files.validation import Id, Model, Numeric, Prose, Title
from fireteam.games.strike_teams.content.field_types import MOST_HEROES, MOST_STAGES
from fireteam.games.strike_teams.content.mission_tables import MOST_LEVEL
from fireteam.games.strike_teams.content.missions.loadouts import (
    default_loadout,
    loadout_faults,
    top_level,
)
from fireteam.games.strike_teams.content.missions.seeded import below, pick, seeded, shuffled
from fireteam.games.strike_teams.content.models import StrikePack

LARGEST_SEED = 2**53 - 1
"""The largest whole number that a browser holds exactly."""
ANY = "any"
"""In place of a scenario card: whichever the seed decides."""
_Level = Annotated[int, Field(ge=0, le=MOST_LEVEL), Numeric]
_Team = Annotated[
    Annotated[int, Field(ge=1, le=MOST_HEROES), Numeric, Tag("number")]
    | Annotated[list[Id], Field(min_length=1, max_length=MOST_HEROES), Tag("list")],
    Discriminator(lambda given: "number" if isinstance(given, int | float) else "list"),
]


class SideLevels(Model):
    """Each side's level (S43)."""

    heroes: _Level = 0
    mastermind: _Level = 0


class Draw(Model):
    """Asks for a mission. The seed decides whatever is left out."""

    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED), Numeric]
    """The same seed, with the same other keys, always gives the same mission."""
    heroes: _Team | None = None
    """The heroes, or how many."""
    villain: Id | None = None
    """The villain."""
    henchmen: Annotated[list[Id], Field(max_length=3)] | None = None
    """Groups of henchmen. A team meets as many as the pack's scaling says, from the first."""
    scenarios: Annotated[list[Id], Field(min_length=1, max_length=MOST_STAGES)] | None = None
    """The scenario card of each stage, or "any". Fewer than three make a shorter mission."""
    levels: SideLevels | None = None
    """If left out, the seed decides one level for both sides."""
    loadouts: Annotated[
        dict[Id, Annotated[list[Id], Field(max_length=20)]], Field(max_length=12)
    ] = Field(default_factory=dict)
    """By character: the cards that she holds, in the order in which wounds fill them."""
    name: Title | None = None
    """The mission's title."""
    description: Prose | None = None
    """The story that introduces it."""


class CompletedDraw(Draw):
    """A draw that leaves nothing to the seed but the map and its markers."""

    heroes: list[Id]
    villain: Id
    henchmen: list[Id]
    scenarios: list[Id]
    levels: SideLevels

    def cast(self) -> list[str]:
        return [*self.heroes, self.villain, *self.henchmen]

    def level_of(self, character: str) -> int:
        return self.levels.heroes if character in self.heroes else self.levels.mastermind


def with_role(pack: StrikePack, role: str) -> list[str]:
    return [ident for ident, each in pack.characters.items() if each.role == role]


def deck(pack: StrikePack, stage: int) -> list[str]:
    """The scenario cards for that stage, which counts from 1."""
    return [ident for ident, each in pack.scenarios.items() if each.stage == stage]


def completed(pack: StrikePack, draw: Draw) -> CompletedDraw:
    """The draw with all that its seed decides, or `BadFile` with faults under the key `draw`."""
    if not pack.scenarios:
        fix = "use a pack that has them, such as campaign"
        raise refuse_file("", "draw", f"this pack has no scenario cards to draw from; {fix}")
    if faults := list(_choice_faults(pack, draw)):
        raise BadFile(faults)
    heroes = _heroes(pack, draw)
    groups = pack.scaling.groups[len(heroes) - 1]
    henchmen = [*(draw.henchmen or ()), *_in_drawn_order(pack, draw, "henchmen")]
    scenarios = [
        pick(seeded(draw.seed, f"stage {stage}"), deck(pack, stage)) if ident == ANY else ident
        for stage, ident in enumerate(draw.scenarios or [ANY] * MOST_STAGES, 1)
    ]
    level = below(seeded(draw.seed, "level"), top_level(pack) + 1)
    whole = CompletedDraw(
        **draw.model_dump(include={"seed", "name", "description"}),
        heroes=heroes,
        villain=draw.villain or _in_drawn_order(pack, draw, "villain")[0],
        henchmen=list(dict.fromkeys(henchmen))[:groups],
        scenarios=scenarios,
        levels=draw.levels or SideLevels(heroes=level, mastermind=level),
    )
    return whole.model_copy(update={"loadouts": _loadouts(pack, whole, draw.loadouts)})


def _in_drawn_order(pack: StrikePack, draw: Draw, role: str) -> list[str]:
    return shuffled(seeded(draw.seed, role), with_role(pack, role))


def _heroes(pack: StrikePack, draw: Draw) -> list[str]:
    if isinstance(draw.heroes, list):
        return draw.heroes
    everyone = _in_drawn_order(pack, draw, "hero")
    size = draw.heroes or 1 + below(seeded(draw.seed, "team"), min(MOST_HEROES, len(everyone)))
    return [ident for ident in pack.characters if ident in everyone[:size]]


def _loadouts(
    pack: StrikePack, draw: CompletedDraw, given: dict[str, list[str]]
) -> dict[str, list[str]]:
    faults = []
    for ident, cards in given.items():
        key = f"draw.loadouts.{ident}"
        if ident in draw.cast():
            faults += loadout_faults(pack, ident, draw.level_of(ident), cards, key)
        else:
            cause = f"{ident!r} is not in this mission, which has {', '.join(draw.cast())}"
            faults.append(Fault(key, f"{cause}; remove this loadout"))
    if faults:
        raise BadFile(faults)
    return {
        ident: given[ident]
        if ident in given
        else default_loadout(pack, ident, draw.level_of(ident), seeded(draw.seed, f"cards {ident}"))
        for ident in draw.cast()
    }


def _choice_faults(pack: StrikePack, draw: Draw) -> Iterator[Fault]:
    heroes = with_role(pack, "hero")
    if isinstance(draw.heroes, list):
        yield from _list_faults("draw.heroes", "hero", draw.heroes, heroes)
    elif draw.heroes and draw.heroes > len(heroes):
        yield Fault("draw.heroes", f"the pack has only {len(heroes)} to draw from; ask for fewer")
    if draw.villain and draw.villain not in (villains := with_role(pack, "villain")):
        yield Fault("draw.villain", unknown("villain", draw.villain, villains))
    groups = with_role(pack, "henchmen")
    yield from _list_faults("draw.henchmen", "group of henchmen", draw.henchmen or [], groups)
    for index, ident in enumerate(draw.scenarios or ()):
        key, cards = f"draw.scenarios.{index}", deck(pack, index + 1)
        if ident == ANY:
            continue
        if ident not in pack.scenarios:
            yield Fault(key, unknown("scenario card", ident, cards))
        elif ident not in cards:
            cause = f"{ident!r} is a card for stage {pack.scenarios[ident].stage}"
            yield Fault(key, f"{cause}; for stage {index + 1} use {', '.join(cards)}")
    for side, level in draw.levels or ():
        if level > top_level(pack):
            message = f"the pack's highest level is {top_level(pack)} (it is {level})"
            yield Fault(f"draw.levels.{side}", message)


def _list_faults(key: str, noun: str, given: Sequence[str], known: list[str]) -> Iterator[Fault]:
    for index, ident in enumerate(given):
        if ident not in known:
            yield Fault(f"{key}.{index}", unknown(noun, ident, known))
        elif ident in given[:index]:
            yield Fault(f"{key}.{index}", f"{ident!r} is listed twice; remove one")
