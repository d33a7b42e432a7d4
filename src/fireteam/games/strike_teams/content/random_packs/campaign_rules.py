"""Adding the campaign's rules to a new random roster: Run and March, wound slots, and effects."""

from random import Random

from fireteam.engine.events import Json


def add_campaign_rules(rng: Random, characters: Json, cards: Json) -> None:
    """Both sides get them alike, so that an even pack stays about even."""
    can_run, has_slots = rng.random() < 0.5, rng.random() < 0.5
    for ident, character in characters.items():
        if can_run:
            character["run"] = {"cost": 2, "squares": rng.randint(3, 4)}
            character["march"] = {"cost": rng.randint(2, 4), "squares": rng.randint(5, 7)}
        if rng.random() < 0.6:
            number = len(cards) + 1
            card = rng.choice([_stun_card, _throw_card, _turret_card, _triggered_card])(rng)
            cards[f"card-{number}"] = {"name": f"Card {number}", "owner": ident, **card}
    for card in cards.values():
        owner = characters[card["owner"]]
        can_fill = card.get("timing") != "continuous" and owner["role"] != "henchmen"
        if has_slots and can_fill and owner["health"] > 6:
            card["slots"] = rng.randint(1, 2)
            owner["health"] -= card["slots"]


def _stun_card(rng: Random) -> Json:
    attack = {"reach": rng.choice(["melee", "ranged"]), "strength": rng.randint(2, 4)}
    return {"cost": rng.randint(2, 3), "attack": attack, "stun": {}}


def _throw_card(rng: Random) -> Json:
    attack = {"reach": "ranged", "range": rng.randint(3, 4), "strength": rng.randint(4, 6)}
    return {"cost": rng.randint(2, 3), "attack": attack, "throw": {"heaviest": rng.randint(2, 4)}}


def _turret_card(rng: Random) -> Json:
    turret = {"strength": rng.randint(2, 3), "range": rng.randint(2, 4)}
    return {"cost": rng.randint(2, 4), "turret": turret}


def _triggered_card(rng: Random) -> Json:
    when = rng.choice(["activates", "wounded", "defeats"])
    effects: list[Json] = [
        {"heal": {"wounds": rng.randint(1, 2)}},
        {"gain": {rng.choice(["ap", "cp"]): 1}},
        {"area": {"radius": 1, "strength": rng.randint(1, 2)}},
    ]
    if when == "wounded":
        effects.append({"attack": {"reach": "melee", "strength": rng.randint(1, 3)}})
    return {"timing": "triggered", "when": when, **rng.choice(effects)}
