"""Random characters, and their Action Cards."""

from random import Random

from fireteam.engine.events import Json


def random_roster(rng: Random) -> tuple[Json, Json]:
    """The `characters` and `cards` tables. The Mastermind's income grows with the Heroes'."""
    heroes = rng.choice([1, 2, 2, 2, 2, 2, 3, 3, 4])
    characters = {f"hero-{letter}": _hero(rng, heroes) for letter in "abcd"[:heroes]}
    income = sum(each["income"] for each in characters.values()) * rng.uniform(0.8, 1.35)
    has_villain = rng.random() < 0.15 * heroes
    groups = 2 if rng.random() < 0.2 * heroes - 0.2 else 1
    if has_villain:
        characters["villain"] = _villain(rng)
        income -= 0.7 * characters["villain"]["income"]
        groups -= rng.random() < 0.1
    for letter in "ab"[:groups]:
        figures = rng.randint(2, 4) if groups > 1 else rng.randint(4, 7) - has_villain
        characters[f"group-{letter}"] = _group(rng, figures, round(income / groups))
    cards: Json = {}
    for ident, character in characters.items():
        character["name"] = ident.replace("-", " ").title()
        for _ in range(rng.choice([0, 1, 2, 2, 2, 3])):
            add_random_card(rng, characters, cards, ident)
    return characters, cards


def add_random_card(rng: Random, characters: Json, cards: Json, owner: str) -> None:
    is_group = characters[owner]["role"] == "henchmen"
    kinds = [_attack_card, _move_card, _area_card, _heal_card, _reaction_card, _continuous_card]
    weights = [8, 1.5, 1, 0.3, 1, 1] if is_group else [5, 3, 1.5, 1.2, 2.5, 2.5]
    card = rng.choices(kinds, weights)[0](rng, is_group)
    role = characters[owner]["role"]
    allies = [key for key, each in characters.items() if key != owner and each["role"] == role]
    # Now and then an ally has the same card.
    for holder in [owner, rng.choice(allies)] if allies and rng.random() < 0.1 else [owner]:
        number = len(cards) + 1
        cards[f"card-{number}"] = {"name": f"Card {number}", "owner": holder, **card}


def _hero(rng: Random, heroes: int) -> Json:
    return {
        "role": "hero",
        "income": rng.randint(6, 9) if heroes == 1 else rng.randint(4, 7 if heroes == 2 else 6),
        "health": rng.randint(8, 17) + 4 * (heroes == 1),
        **_card_face(rng, rng.choice([2, 3, 3, 3, 4, 4, 5]), 0.5, 0.9),
    }


def _villain(rng: Random) -> Json:
    return {
        "role": "villain",
        "income": rng.randint(4, 8),
        "health": rng.randint(8, 20),
        **_card_face(rng, rng.randint(3, 5), 0.4, 0.9),
    }


def _group(rng: Random, figures: int, income: int) -> Json:
    return {
        "role": "henchmen",
        "figures": figures,
        "income": max(4, min(12, income)),
        "health": rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5, 6]),
        **_card_face(rng, rng.choice([2, 3, 3, 3, 4]), 0.7, 0.75),
    }


def _card_face(rng: Random, strength: int, ranged: float, reacting: float) -> Json:
    """The primary attack and the reaction, given the chances of a ranged one and of any."""
    face = {"attack": _attack(rng, strength, ranged, 0.08)}
    if rng.random() < reacting:
        kind = rng.choice(["dodge", "dodge", "armor"])
        cost = rng.choice([1, 2, 2, 2, 3])
        face["reaction"] = {"cost": cost, kind: max(1, cost - rng.choice([0, 0, 1]))}
    return face


def _attack(rng: Random, strength: int, ranged: float, ignoring: float) -> Json:
    attack: Json = {"reach": "melee", "strength": strength}
    if rng.random() < ranged:
        attack |= {"reach": "ranged", "range": rng.choice([2, 3, 3, 3, 3, 4, 4, 5])}
    if rng.random() < ignoring:
        attack["ignores"] = {rng.choice(["armor", "dodge", "obstruction"]): rng.randint(1, 2)}
    return attack


def _move(rng: Random) -> Json:
    is_straight = rng.random() < 0.5
    squares = rng.randint(2, 4) + is_straight
    return {"squares": squares, "straight": is_straight, "through_enemies": rng.random() < 0.25}


def _attack_card(rng: Random, is_group: bool) -> Json:
    cost = rng.choice([1, 2, 2, 3, 3, 3, 4, 4])
    card = {"cost": cost, "attack": _attack(rng, cost + rng.choice([1, 1, 2, 2, 3]), 0.65, 0.25)}
    extra = rng.random()
    if extra < 0.15:
        card["area"] = {"radius": rng.choice([1, 1, 2]), "strength": rng.randint(1, 3)}
    elif extra < 0.3:
        card |= {"move": _move(rng), "cost": cost + 1}
    elif extra < 0.35:
        card["heal"] = {"wounds": rng.randint(1, 3)}
    if rng.random() < 0.15:
        card["push"] = {"squares": rng.randint(1, 3)}
    return card


def _move_card(rng: Random, is_group: bool) -> Json:
    card: Json = {"cost": rng.choice([1, 2, 2, 2, 3]), "move": _move(rng)}
    return card | ({"heal": {"wounds": rng.randint(1, 3)}} if rng.random() < 0.12 else {})


def _area_card(rng: Random, is_group: bool) -> Json:
    area = {"radius": rng.choice([1, 1, 2, 2, 3]), "strength": rng.randint(2, 4)}
    card = {"cost": rng.randint(2, 4), "area": area}
    return card | ({"push": {"squares": rng.randint(1, 2)}} if rng.random() < 0.4 else {})


def _heal_card(rng: Random, is_group: bool) -> Json:
    heal = {"wounds": rng.randint(2, 6), "range": rng.choice([0, 0, 1, 2, 3, 4])}
    return {"cost": rng.randint(1, 3), "heal": heal}


def _reaction_card(rng: Random, is_group: bool) -> Json:
    defense = {rng.choice(["armor", "dodge"]): rng.randint(2, 5)}
    return {"timing": "reaction", "cost": rng.choice([0, 1, 1, 1, 2]), "defend": defense}


def _continuous_card(rng: Random, is_group: bool) -> Json:
    if rng.random() < 0.5:
        return {"timing": "continuous", "defend": {rng.choice(["armor", "armor", "dodge"]): 1}}
    value = rng.choice(["strength", "range", "income", "health"])
    amount = rng.randint(2, 4) if value == "health" and not is_group else 1
    return {"timing": "continuous", "modify": {value: amount}}
