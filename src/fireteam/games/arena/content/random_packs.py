"""Random packs such as a designer might make, for bots to train on and be measured on."""

import tomllib
from copy import deepcopy
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random

from fireteam.engine.events import Json
from fireteam.games.arena.content.random_maps import random_map, random_point_map

BUILT_IN_SHARE = 1 / 3
"""Without a point, this share of rosters, and apart from that of maps, are built in."""
CONTROL_POINT_SHARE = KING_OF_THE_HILL_SHARE = 0.4
"""The other packs have no point."""
_HOUSE_RULES = ("bat_replaces_shotgun", "flame_rolls_per_target", "terrain_stops_splash")
_TUNED_ABILITIES = ("lob", "traps", "heal", "build", "cloak", "backstab")


def random_pack(rng: Random) -> Json:
    """A pack with one map, in any mode."""
    kind = rng.random()
    if kind < CONTROL_POINT_SHARE:
        pack = _point_pack(rng, "control-point", "classic")
    elif kind < CONTROL_POINT_SHARE + KING_OF_THE_HILL_SHARE:
        pack = _point_pack(rng, "king-of-the-hill", "nine-classes")
    else:
        pack = _elimination_pack(rng)
    pack["options"] |= {rule: rng.random() < 0.15 for rule in ("chain_criticals", *_HOUSE_RULES)}
    return {"game": "arena", **pack}


def _elimination_pack(rng: Random) -> Json:
    teams = _even_teams(rng, "reference", BUILT_IN_SHARE)
    base = 1.0
    if rng.random() < BUILT_IN_SHARE:
        table = _built_in_map(rng, ["reference", "standard"])
    else:
        base = rng.choice([1.0, 1.0, 1.0, 1.0, 0.8, 1.2])
        table = random_map(rng, base)
    options = {"quiet_turns": rng.choice([12, 14, 16, 20, 20])}
    return {**teams, "base": base, "options": options, "maps": {"random": table}}


def _point_pack(rng: Random, mode: str, like: str) -> Json:
    """Mostly with the teams and health packs of the built-in pack that it is `like`."""
    has_nine = (like == "nine-classes") == (rng.random() < 0.9)
    teams = _teams_of_nine(rng) if has_nine else _even_teams(rng, "classic", 0.7)
    # How long units last changes the game most, so it varies for all of them together.
    share = rng.choice([0.4, 0.6, 0.8, 1, 1, 1, 1, 1.15])
    for card in teams["classes"].values():
        card["health"] = max(round(share * card["health"]), 1)
    if rng.random() < 0.5:
        table = _built_in_map(rng, ["classic", "nine-classes"] if has_nine else ["classic"])
    else:
        table = random_point_map(rng, 1.0, has_nine)
    options = {
        "point_opens": rng.choice([1, 2, 2, 2, 3, 3, 4, 6]),
        "captures_to_win": rng.choice([1, 2, 3, 3, 4, 4, 5]),
        "turn_limit": rng.choice([10, 16, 24, 30, 40, 40]),
        "health_pack": rng.choice([6, 10, 15, 20]),
        "health_pack_turns": rng.choice([2, 4, 6, 6, 10]),
    }
    if mode == "king-of-the-hill":
        options["captures_to_win"] += rng.choice([0, 1, 1, 2])
        options["respawn_turns"] = rng.choice([1, 2, 2, 2, 3, 4])
    return {**teams, "mode": mode, "options": options, "maps": {"random": table}}


def _teams_of_nine(rng: Random) -> Json:
    """The nine classes with changed values: to draft from, or already dealt at random."""
    classes: Json = deepcopy(_built_in("classic")["classes"])
    for key, card in _built_in("nine-classes")["classes"].items():
        classes[key] = classes.get(key, {}) | deepcopy(card)
    nine, size = _built_in("nine-classes")["rosters"]["red"], rng.choice([3, 4, 5, 5, 5, 5])
    for key in rng.sample(list(classes), rng.choice([0, 2, 4, 7])):
        _change_a_number(classes[key], rng)
    if rng.random() < 0.25:
        _change(classes[rng.choice(nine)], rng)
    if rng.random() < 0.2:
        return {"classes": classes, "rosters": {"red": nine[:], "blu": nine[:]}, "draft": size}
    return {
        "classes": classes,
        "rosters": {side: rng.sample(nine, size) for side in ("red", "blu")},
    }


def _even_teams(rng: Random, pack: str, built_in_share: float) -> Json:
    """The sides have one roster, or two of the same rough strength."""
    kind = rng.random()
    classes: Json = deepcopy(_built_in(pack)["classes"])
    red = list(classes)
    if kind < built_in_share:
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
    if kind > 0.7 + 0.3 * built_in_share:
        blu = _rival_roster(classes, red, rng)
    elif rng.random() < 0.5:
        _vary_one_unit(classes, blu, rng)
    if rng.random() < 0.5:
        red, blu = blu, red
    return {
        "classes": {key: card for key, card in classes.items() if key in red + blu},
        "rosters": {"red": red, "blu": blu},
    }


@cache
def _built_in(name: str) -> Json:
    path = Path(__file__).parent.parent / "packs" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _built_in_map(rng: Random, packs: list[str]) -> Json:
    """One of these packs', each of which extends the one before it."""
    maps: Json = {}
    for pack in packs:
        for key, table in _built_in(pack)["maps"].items():
            maps[key] = maps.get(key, {}) | table
    chosen: Json = deepcopy(rng.choice(list(maps.values())))
    return chosen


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


def _change_a_number(card: Json, rng: Random) -> None:
    """By up to a third: one of the card's own, or one of an ability's."""
    table = rng.choice([card, *(card[key] for key in _TUNED_ABILITIES if key in card)])
    key = rng.choice([key for key, value in table.items() if isinstance(value, int | float)])
    value = table[key] * rng.uniform(0.67, 1.33)
    if table[key]:
        is_length = key in ("move", "range", "reach", "radius")
        table[key] = round(value, 1) if is_length else max(round(value), 1)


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
