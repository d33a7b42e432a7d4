"""Set positions, as the keys of a new game."""

HEROES = {"cap": "human", "iron-man": "human", "mastermind": "human"}
ATTACK_ON_CAP = ("activate hydra", "attack hydra-1 cap")
RUN_PAST_HEAVY = "move red-scout 14,4.5"
SHOT = "attack red-sniper blu-heavy"
"""No roll can make it fatal."""
STROLL = "move red-heavy 30,21"
WALLED = {
    "pack": "reference",
    "options": {"quiet_turns": 0},
    "map": {"size": [36, 24], "terrain": [[[17, 0], [19, 0], [19, 24], [17, 24]]]},
    "position": {"turn": "red", "units": {"red-heavy": [5, 5], "blu-heavy": [30, 5]}},
}
"""Arena, in which the sides can never meet and no rule ends the game."""


def corridor(turn="mastermind", cap_ap=1):
    """Strike Teams. With an AP, Cap can react to `ATTACK_ON_CAP`."""
    figures = {"cap": "a1", "iron-man": "a6", "hydra-1": "c1"}
    return {
        "pack": "reference",
        "map": {"rows": ["G.......", *["........"] * 4, "G......W"]},
        "position": {"turn": turn, "figures": figures, "ap": {"cap": cap_ap}},
    }


def field():
    """Arena, with RED to play. `RUN_PAST_HEAVY` asks BLU, `SHOT` needs dice, `STROLL` neither."""
    units = {
        "red-scout": [6, 4.5],
        "red-sniper": [10, 16],
        "red-heavy": [30, 20],
        "blu-heavy": [10, 12],
    }
    return {
        "pack": "reference",
        "map": {"size": [36, 24]},
        "position": {"turn": "red", "units": units},
    }
