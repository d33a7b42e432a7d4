"""A small pack from which missions can be drawn."""

import pytest

import fireteam
from fireteam.engine.errors import BadFile
from fireteam.files.dotted_keys import merged
from fireteam.games.strike_teams.content.game_config import source_of
from tests.games.strike_teams.support import DUMMY, pack

CAST = ["cap", "iron-man", "scout", "medic"]


def card(owner, **keys):
    return {"name": "Trick", "owner": owner, "cost": 1, "move": {"squares": 2}, **keys}


def scenario(stage, *objectives, **keys):
    return {"name": f"Stage {stage}", "stage": stage, "objectives": list(objectives), **keys}


TABLES = {
    "characters": {
        "scout": {**DUMMY, "name": "Scout", "role": "hero"},
        "medic": {**DUMMY, "name": "Medic", "role": "hero"},
        "boss": {**DUMMY, "name": "Boss", "role": "villain"},
        "rat": {**DUMMY, "name": "Rats", "role": "henchmen", "figures": 2},
    },
    "cards": {
        "cheap": card("cap", build=1),
        "dear": card("cap", build=2),
        "late": card("cap", build=2, level=1),
    },
    "objects": {"radio": {"name": "Radio", "symbol": "r", "strength": 3}},
    "missions": {"tutorial": {"characters": ["cap", "iron-man", "hydra"]}},
    "levels": {"points": [0, 5], "build": [2, 5], "cards": [3, 4]},
    "scaling": {
        "tiles": [4, 5, 6, 7],
        "white_points": [5, 1, 1, 1],
        "safe_distance": 5,
        "henchman_figures": [50, 100, 75, 100],
        "henchman_income": [50, 100, 100, 200],
        "villain_health": [60, 100, 100, 100],
    },
    "tiles": {
        "door": {"rows": ["....", "....", ".GG.", ".GG."]},
        "hall": {"rows": ["W..W", ".c..", "....", "W..#"], "open": True},
        "room": {"rows": ["W..W", "....", "..b.", ".W.."], "walls": ["a1-b1", "b2-b3"]},
    },
    "scenarios": {
        "hold": scenario(1, {"kind": "control", "place": {"from_team": 6}}),
        "walk": scenario(
            1,
            {
                "kind": "escort",
                "place": {"count": [3] * 4, "from_team": 2},
                "exit": {"from_previous": 6},
            },
        ),
        "take": scenario(
            2,
            {"kind": "steal", "place": {"from_team": 5}, "exit": {"from_entrance": 1}},
            {"kind": "demolish", "target": "radio", "place": {"count": [1, 2, 3, 4]}},
        ),
        "hunt": scenario(
            3,
            {"kind": "defeat", "target": "villain"},
            {"kind": "defeat", "target": "hero"},
            description="{villain} wants {hero}. {Braces} stay.",
        ),
    },
}


def small_pack(**changes):
    return pack(**merged(TABLES, changes))


PACK = small_pack()


def drawn_game(pack=PACK, seed=1, **draw):
    return fireteam.new_game("strike-teams", pack, draw={"seed": seed, **draw})


def drawn(pack=PACK, seed=1, **draw):
    """Its `layout` and `mission` are the drawn ones."""
    return source_of(drawn_game(pack, seed, **draw).position.config)


def only_fault(make, *arguments, **keys):
    with pytest.raises(BadFile) as caught:
        make(*arguments, **keys)
    [fault] = caught.value.faults
    return f"{fault.key}: {fault.message}"
