"""Whole random packs: a built-in one with a few changes, a drawn mission, or a wholly new one."""

import tomllib
from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random

from fireteam.engine.events import Json
from fireteam.files.dotted_keys import leaves, merged, value_at, with_value
from fireteam.files.toml_reading import FORMAT
from fireteam.games.strike_teams.content.maps import CONTROL, GREEN, WHITE
from fireteam.games.strike_teams.content.models import Options, StrikePack
from fireteam.games.strike_teams.content.random_packs.balance import estimated_lead
from fireteam.games.strike_teams.content.random_packs.campaign_rules import add_campaign_rules
from fireteam.games.strike_teams.content.random_packs.drawn import drawn_tables
from fireteam.games.strike_teams.content.random_packs.maps import random_map, with_squares_moved
from fireteam.games.strike_teams.content.random_packs.rosters import add_random_card, random_roster

_PACKS = Path(__file__).parents[2] / "packs"
# The chance of starting from each built-in pack. Other packs are wholly new.
_BUILT_IN_SHARES = {"quick-start": 0.35, "campaign": 0.4, "standard": 0.06, "clockwork": 0.02}
_DRAWN = "campaign"
"""The pack whose missions are drawn."""
_PLAIN_TABLES = ("options", "characters", "cards", "objects")
# The values that a designer changes, with the least and the most that each may become.
_VALUES = {
    "income": (3, 12),
    "health": (1, 30),
    "strength": (2, 9),
    "cost": (1, 6),
    "range": (2, 6),
    "squares": (1, 6),
    "armor": (0, 6),
    "dodge": (0, 6),
}
_TARGET = "reactor"
_MOST_LEAD = 0.8


def random_pack(rng: Random) -> Json:
    shares = [*_BUILT_IN_SHARES.values(), 1 - sum(_BUILT_IN_SHARES.values())]
    base = rng.choices([*_BUILT_IN_SHARES, ""], shares)[0]
    if base == _DRAWN:
        tables = _drawn(rng)
    else:
        tables = _changed(rng, deepcopy(_built_in(base))) if base else _even(rng)
    options = {name: True for name in Options.model_fields if rng.random() < 0.08}
    return {
        "format": FORMAT,
        "game": "strike-teams",
        "name": "random",
        "options": options,
        **tables,
    }


@cache
def _built_in(name: str) -> Json:
    data = tomllib.loads((_PACKS / f"{name}.toml").read_text(encoding="utf-8"))
    tables = {key: data[key] for key in StrikePack.model_fields if key in data}
    return merged(_built_in(data["extends"]), tables) if "extends" in data else tables


@cache
def _pack_to_draw_from() -> StrikePack:
    return StrikePack.model_validate(_built_in(_DRAWN))


def _drawn(rng: Random) -> Json:
    tables = deepcopy({key: _built_in(_DRAWN)[key] for key in _PLAIN_TABLES})
    return {**tables, **drawn_tables(rng, _pack_to_draw_from())}


def _changed(rng: Random, tables: Json) -> Json:
    characters, cards = tables["characters"], tables["cards"]
    for holder in [*characters.values(), *cards.values()]:
        if holder.get("attack", {}).get("reach") == "ranged":
            holder["attack"].setdefault("range", 3)
    if rng.random() < 0.15:
        add_random_card(rng, characters, cards, rng.choice(list(characters)))
    keys = [
        key
        for key, value in leaves({"characters": characters, "cards": cards})
        if key.rpartition(".")[2] in _VALUES and value
    ]
    for key in rng.sample(keys, rng.choice([1, 1, 2, 2, 3, 4, 6, 8])):
        least, most = _VALUES[key.rpartition(".")[2]]
        value = value_at(tables, key)
        change = rng.choice([-1, 1]) * (rng.randint(1, 3) if value > 9 else 1)
        tables = with_value(tables, key, max(least, min(most, value + change)))
    # The first map is the one that most games are played on.
    maps = list(tables["maps"].values())
    layout = rng.choice([*maps, *maps[:1] * 4])
    if rng.random() < 0.3:
        counts = {each: "".join(layout["rows"]).lower().count(each) for each in (GREEN, WHITE)}
        if len(tables["characters"]) == 3:
            layout = random_map(rng, counts, "bc")
    layout = with_squares_moved(rng, layout, rng.choice([0, 0, 0, 1, 2, 4]))
    return {**tables, "maps": {"random": layout}}


def _even(rng: Random) -> Json:
    while True:
        tables = new_tables(rng)
        if abs(estimated_lead(tables)) <= _MOST_LEAD:
            if rng.random() < 0.4:
                add_campaign_rules(rng, tables["characters"], tables["cards"])
            return tables


def new_tables(rng: Random) -> Json:
    """A new roster, map and mission, however lopsided."""
    characters, cards = random_roster(rng)
    heroes = [each for each in characters.values() if each["role"] == "hero"]
    enemies = {key: each for key, each in characters.items() if each["role"] != "hero"}
    figures = sum(each.get("figures", 1) for each in enemies.values())
    strongest = max(each["attack"]["strength"] for each in heroes)
    objects = {
        "crate": {"name": "Crate", "symbol": "c", "strength": rng.randint(1, 2)},
        "barrels": {"name": "Barrels", "symbol": "b", "strength": rng.randint(3, 4)},
        _TARGET: {"name": "Reactor", "symbol": "r", "strength": rng.randint(2, strongest)},
    }
    count = rng.choices([1, 2, 3], [16, 3, 1])[0]
    stages = [_stage(rng, number, count, list(enemies)) for number in range(count)]
    kinds = [each["kind"] for stage in stages for each in stage["objectives"]]
    counts = {
        GREEN: len(heroes) + (rng.random() < 0.2),
        WHITE: max(figures + rng.choice([0, 0, 0, 1, 2]), 3),
        CONTROL: rng.randint(1, 5) if "control" in kinds else 0,
        "r": rng.randint(2, 7) if "demolish" in kinds else 0,
    }
    return {
        "characters": characters,
        "cards": cards,
        "objects": objects,
        "maps": {"random": random_map(rng, counts, "cb")},
        "missions": {"random": {"name": "Random", "stages": stages}},
    }


def _stage(rng: Random, number: int, count: int, enemies: list[str]) -> Json:
    kinds = ["spawn-points", "control", "demolish", "defeat"]
    chosen = rng.choices(kinds, [10, 3, 3, 2], k=rng.choice([1, 1, 1, 2]))
    objectives = []
    for kind in dict.fromkeys(chosen):
        worth = rng.choice([(1, 1)] * 14 + [(2, 1), (1, 2), (2, 2), (1, 0), (0, 1), (3, 2)])
        objective: Json = {"kind": kind, "heroes": worth[0], "mastermind": worth[1]}
        if kind in ("demolish", "defeat"):
            objective["target"] = _TARGET if kind == "demolish" else enemies[0]
        objectives.append(objective)
    rounds = rng.choice([3, 4, 4, 4, 4, 5, 6] if count == 1 else [2, 2, 3, 4])
    return {"name": f"Stage {number + 1}", "rounds": rounds, "objectives": objectives}
