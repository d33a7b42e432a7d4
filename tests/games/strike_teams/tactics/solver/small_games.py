"""Small random games in their last round, and their values by plain brute force."""

import fireteam
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import square_at, square_name
from fireteam.games.strike_teams.ruleset import RULESET

HOUSE_RULES = ["cards_ready_at_activation", "respawn_between_activations", "wall_corners_block"]
ACTIONS = [
    ["move"], ["heal"], ["attack"], ["area"], ["move", "attack"], ["move", "heal"],
    ["move", "area"], ["attack", "area"], ["attack", "push"], ["area", "push"], ["heal", "attack"],
]  # fmt: skip


class TooLarge(Exception):
    """Brute force would take too long."""


def lead(position):
    heroes, mastermind = score_now(position)
    return heroes - mastermind


def brute_force(position, known, most_positions):
    """The Heroes' final lead, by minimax over every choice. `known` holds values by key."""
    if position.waiting() is None:
        return lead(position)
    key = position.key()
    if key not in known:
        if len(known) > most_positions:
            raise TooLarge
        values = []
        for step in position.choices():
            after = position.copy()
            after.apply(step, None)
            values.append(brute_force(after, known, most_positions))
        known[key] = max(values) if position.waiting() == "heroes" else min(values)
    return known[key]


def _attack(rng):
    ignores = {rng.choice(["armor", "dodge", "obstruction"]): rng.choice([0, 0, 1])}
    reach = rng.choice(["melee", "ranged"])
    return {"reach": reach, "strength": rng.randint(1, 3), "range": 2, "ignores": ignores}


def _defense(rng):
    return {rng.choice(["armor", "dodge"]): rng.randint(1, 2)}


def _character(rng, role, income):
    character = {"name": "Someone", "role": role, "attack": _attack(rng)}
    character |= {"income": rng.randint(0, income), "health": rng.choice([1, 2, 3, 5])}
    if role == "henchmen":
        character["figures"] = rng.randint(1, 3)
    if rng.random() < 0.6:
        character["reaction"] = {"cost": rng.randint(0, 2), **_defense(rng)}
    return character


def _card(rng, owner):
    card = {"name": "Card", "owner": owner, "cost": rng.randint(0, 2)}
    if rng.random() < 0.15:
        return card | {"timing": "reaction", "defend": _defense(rng)}
    if rng.random() < 0.1:
        modify = {rng.choice(["strength", "range", "income", "health"]): 1}
        lasting = rng.choice([{"modify": modify}, {"defend": _defense(rng)}])
        return card | {"timing": "continuous", "cost": 0, **lasting}
    keys = rng.choice(ACTIONS)
    manner = {"straight": rng.random() < 0.5, "through_enemies": rng.random() < 0.5}
    effects = {
        "move": {"squares": rng.randint(1, 3), **manner},
        "heal": {"wounds": 2, "range": 0 if "attack" in keys else rng.randint(0, 2)},
        "attack": _attack(rng),
        "area": {"radius": 1, "strength": rng.randint(1, 3)},
        "push": {"squares": rng.randint(1, 2)},
    }
    return card | {key: effects[key] for key in keys}


def _objective(rng, enemies):
    kind = rng.choice(["spawn-points", "control", "demolish", "defeat"])
    target = {"demolish": {"target": "crate"}, "defeat": {"target": rng.choice(enemies)}}
    worth = {"heroes": rng.randint(0, 2), "mastermind": rng.randint(0, 2)}
    return {"kind": kind, **worth, **target.get(kind, {})}


def _map(rng, width, height):
    symbols = list("GW") + rng.choices(".#GWXc", [8, 0.5, 1, 2, 2, 2], k=width * height - 2)
    rng.shuffle(symbols)
    rows = ["".join(symbols[y * width : (y + 1) * width]) for y in range(height)]
    walls = [
        f"{square_name(square_at(x, y))}-{square_name(square_at(x + across, y + down))}"
        for across, down in [(1, 0), (0, 1)]
        for x in range(width - across)
        for y in range(height - down)
        if rng.random() < 0.08
    ]
    floor = [(x, y) for x in range(width) for y in range(height) if rows[y][x] != "#"]
    return {"rows": rows, "walls": walls}, [square_name(square_at(*each)) for each in floor]


def _pack(rng, income):
    heroes = [f"hero{'s' * n}-x" for n in range(rng.choice([1, 2, 2, 2, 3]))]
    roles = rng.choice([["henchmen"], ["villain"], ["henchmen", "villain"], ["henchmen"] * 2])
    enemies = {f"foe{'s' * n}": role for n, role in enumerate(roles)}
    roles = dict.fromkeys(heroes, "hero") | enemies
    objectives = [_objective(rng, list(enemies)) for _ in range(rng.randint(1, 3))]
    stage = {"name": "Stage", "rounds": 2, "objectives": objectives}
    return {
        "options": {rule: rng.random() < 0.3 for rule in HOUSE_RULES},
        "characters": {ident: _character(rng, role, income) for ident, role in roles.items()},
        "cards": {
            f"card-{n}": _card(rng, rng.choice(list(roles))) for n in range(rng.randint(0, 4))
        },
        "objects": {"crate": {"name": "Crate", "symbol": "c", "strength": rng.randint(1, 2)}},
        "maps": {"roomy": {"rows": ["GGG" + "W" * 6]}},
        "missions": {"job": {"name": "Job", "stages": [stage]}},
    }


def small_game(rng, turn, income=3, sizes=((3, 3), (4, 2), (5, 2), (4, 3)), at_any_time=False):
    """At the start of that side's last turn. No character's income is above `income`.

    If henchmen respawn `at_any_time`, they have the AP to do it.
    """
    values = _pack(rng, income)
    layout, floor = _map(rng, *rng.choice(sizes))
    rng.shuffle(floor)
    figures, wounds, defeated = {}, {}, []
    for ident, character in values["characters"].items():
        count = character.get("figures")
        for figure in [ident] if count is None else [f"{ident}-{n + 1}" for n in range(count)]:
            if floor and rng.random() < 0.88:
                figures[figure] = floor.pop()
                wounds[figure] = rng.randrange(character["health"])
            else:
                defeated.append(figure)
    has_henchmen = any("figures" in each for each in values["characters"].values())
    earlier_defeats = rng.randint(0, 4) if has_henchmen else 0
    position = {
        "turn": turn,
        "round": 2,
        "figures": figures,
        "wounds": wounds,
        "defeated_this_stage": defeated,
        "henchman_defeats": sum(each[-1].isdigit() for each in defeated) + earlier_defeats,
        "ap": {ident: rng.choice([0, 0, 1, 2]) for ident in values["characters"]},
        "command": {side: rng.choice([0, 0, 1]) for side in RULESET.sides},
    }
    if at_any_time:
        values["options"]["respawn_at_any_time"] = True
        for ident, character in values["characters"].items():
            position["ap"][ident] += 3 * ("figures" in character)
    pack = pack_from_data(RULESET, {"game": "strike-teams", **values}, "small")
    return fireteam.new_game("strike-teams", pack, map=layout, position=position)
