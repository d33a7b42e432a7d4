"""Random packs such as a designer might make, for bots to train on and be measured on."""

import tomllib
from copy import deepcopy
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random

from fireteam.engine.events import Json
from fireteam.games.arena.content.random_maps import random_map

BUILT_IN_SHARE = 1 / 3
"""Of rosters, and apart from that of maps, this share are the built-in packs'."""
_HOUSE_RULES = ("bat_replaces_shotgun", "flame_rolls_per_target", "terrain_stops_splash")


def random_pack(rng: Random) -> Json:
    """The sides are about even: they have one roster, or two of the same rough strength."""
    kind = rng.random()
    classes: Json = deepcopy(_built_in("reference")["classes"])
    red = list(classes)
    if kind < BUILT_IN_SHARE:
        for _ in range(rng.choice([0, 1, 2, 4])):
            _change(classes[rng.choice(red)], rng)
    else:
        kept = rng.sample(red, rng.choice([0, 0, 2, 3, 4]))
        classes = {key: classes[key] for key in kept}
        for card in classes.values():
            _change(card, rng)
        classes |= {f"class-{letter}": _new_class(letter, rng) for letter in "abcde"[len(kept) :]}
        red = _roster(list(classes), rng.choice([2, 3, 3, 4, 4, 5, 5, 5, 6, 7]), rng)
    blu = list(red)
    if kind > 0.8:
        blu = _rival_roster(classes, red, rng)
    elif rng.random() < 0.5:
        _vary_one_unit(classes, blu, rng)
    if rng.random() < 0.5:
        red, blu = blu, red
    base = 1.0
    if rng.random() < BUILT_IN_SHARE:
        table = deepcopy(rng.choice(_built_in_maps()))
    else:
        base = rng.choice([1.0, 1.0, 1.0, 1.0, 0.8, 1.2])
        table = random_map(rng, base)
    options = {rule: rng.random() < 0.15 for rule in ("chain_criticals", *_HOUSE_RULES)}
    return {
        "game": "arena",
        "base": base,
        "classes": {key: card for key, card in classes.items() if key in red + blu},
        "rosters": {"red": red, "blu": blu},
        "options": {**options, "quiet_turns": rng.choice([12, 14, 16, 20, 20])},
        "maps": {"random": table},
    }


@cache
def _built_in(name: str) -> Json:
    path = Path(__file__).parent.parent / "packs" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _built_in_maps() -> list[Json]:
    maps = [*_built_in("reference")["maps"].values(), *_built_in("standard")["maps"].values()]
    return [table for table in maps if "size" in table]


def _new_class(letter: str, rng: Random) -> Json:
    reach = rng.choice([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, "any"])
    card: Json = {
        "name": f"Class {letter.upper()}",
        "health": rng.randint(10, 18) if reach in (12, 15, "any") else rng.randint(12, 32),
        "move": rng.choice([2.5, 3, 3, 4, 4, 4, 5, 5, 6]),
        "range": reach,
        "dice": rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5]),
    }
    abilities = _abilities(rng)
    chosen = rng.sample(list(abilities), rng.choice([0, 1, 1, 2, 2, 3]))
    if reach in (12, 15, "any"):
        chosen = [key for key in chosen if key not in ("flame", "run")]
        chosen += [key for key in ("aim", "close") if rng.random() < 0.7]
    return card | {key: abilities[key] for key in chosen}


def _abilities(rng: Random) -> Json:
    return {
        "run": {"factor": rng.choice([1, 2, 2])},
        "bat": {"reach": rng.choice([0.25, 0.5, 1]), "dice": rng.choice([1, 1, 2])},
        "jump": {"cost": rng.randint(0, 4)},
        "splash": {"range": rng.choice([1, 2, 2, 3]), "dice": rng.choice([1, 1, 2])},
        "flame": {"burn": rng.randint(0, 4)},
        "reaction": {"dice": rng.choice([1, 1, 2])},
        "steady": {"critical_from": rng.choice([3, 4, 5, 5])},
        "aim": {"dice": 2, "needs": rng.randint(4, 8), "scoped_dice": rng.choice([0, 3, 3])},
        "close": {"range": rng.randint(2, 6), "dice": rng.choice([1, 1, 2, 4])},
    }


def _change(card: Json, rng: Random) -> None:
    """One change of the size that a designer tries."""
    key = rng.choice(["health", "health", "move", "range", "dice", "ability"])
    if key == "ability":
        abilities = _abilities(rng)
        name = rng.choice(list(abilities))
        if card.pop(name, None) is None or rng.random() < 0.5:
            card[name] = abilities[name]
    elif card[key] != "any":
        most = {"health": 5, "move": 1, "range": 2, "dice": 1}[key]
        card[key] = max(card[key] + rng.choice([-1, 1]) * rng.randint(1, most), 1)


def _vary_one_unit(classes: Json, roster: list[str], rng: Random) -> None:
    place = rng.randrange(len(roster))
    card = deepcopy(classes[roster[place]])
    _change(card, rng)
    roster[place] = "variant"
    classes["variant"] = {**card, "name": "Variant"}


def _roster(keys: list[str], size: int, rng: Random) -> list[str]:
    distinct = rng.sample(keys, min(size - rng.choice([0, 0, 1]), len(keys)))
    return distinct + rng.choices(keys, k=size - len(distinct))


def _rival_roster(classes: Json, roster: list[str], rng: Random) -> list[str]:
    """The nearest in strength of a few others."""
    sizes = [len(roster) + rng.choice([-1, 0, 0, 1]) for _ in range(12)]
    rivals = [_roster(list(classes), max(size, 2), rng) for size in sizes]
    wanted = _strength(classes, roster)
    return min(rivals, key=lambda rival: abs(_strength(classes, rival) - wanted))


def _strength(classes: Json, roster: list[str]) -> float:
    """Health times dice, with more for a long reach."""
    cards = [classes[key] for key in roster]
    reaches = [20 if card["range"] == "any" else card["range"] + card["move"] for card in cards]
    dice = sum(card["dice"] * sqrt(reach) for card, reach in zip(cards, reaches, strict=True))
    return float(dice * sum(card["health"] for card in cards))
