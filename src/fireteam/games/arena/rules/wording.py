"""The words for each ability, which cards, the log and the coach all share."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Wording:
    name: str
    rule: str
    card: str = ""
    """The text on a unit card. A word in braces is a key of the ability's table in a pack."""
    button: str = ""
    """The label of an attack that uses it, if that is not its name."""
    did: str = ""
    """The log's verb for a move or attack that uses it."""
    manner: str = ""
    """What the log adds to the end of an attack that uses it."""
    damage: str = ""
    """What the log calls the source of its damage."""


WORDING: Final = {
    # These three are not abilities, but the log speaks of them in the same way.
    "walk": Wording("Move", "A9", did="moved"),
    "shot": Wording("Attack", "A11", did="attacked", damage="the shot"),
    "burning": Wording("Burning", "A18", damage="burning"),
    "run": Wording(
        "Run",
        "A13",
        "Moves {factor}× as far, through enemies and over terrain.",
        did="ran",
    ),
    "bat": Wording(
        "BOINK!",
        "A14",
        "Bats each enemy passed within {reach} in, for {dice}.",
        damage="the bat",
    ),
    "jump": Wording(
        "Rocket Jump",
        "A15",
        "May pay {cost} health to move over terrain.",
        did="flew",
    ),
    "splash": Wording(
        "Splash", "A16", "Enemies within {range} in of the target take {dice}.", damage="splash"
    ),
    "flame": Wording(
        "Flamethrower",
        "A17",
        "Hits any enemies in range, through units. They burn for {burn}.",
        button="Flame",
        did="flamed",
        damage="the flame",
    ),
    "reaction": Wording(
        "Reaction fire",
        "A19",
        "Once in each enemy turn, may fire {dice} at a mover in range.",
        damage="reaction fire",
    ),
    "steady": Wording(
        "Steady fire",
        "A20",
        "Without moving, criticals start at {critical_from}.",
        manner=", standing steady",
    ),
    "aim": Wording("Aimed shot", "A21", "Must first roll {needs} or more on {dice}."),
    "scope": Wording(
        "Scope In",
        "A22",
        "Without moving, aims with {scoped_dice}.",
        manner=", scoped in",
    ),
    "close": Wording("Close range", "A21", "Deals {dice} instead within {range} in."),
    "lob": Wording(
        "Lob",
        "A28",
        "May attack an enemy in range that it cannot see, for {dice}.",
        did="lobbed a grenade at",
        damage="the grenade",
    ),
    "traps": Wording(
        "Traps",
        "A29",
        "Instead of attacking, may lay a trap within {reach} in, and have {most} at once. "
        "The first enemy to stop within {radius} in of one takes {dice}.",
        button="Lay a trap",
        damage="the trap",
    ),
    "heal": Wording(
        "Heal",
        "A30",
        "Instead of attacking, may restore {health} health to an ally in sight within {range} in.",
    ),
    "build": Wording(
        "Build",
        "A31",
        "Instead of attacking, may build its {unit} within {reach} in. It has one at a time.",
    ),
    "cloak": Wording(
        "Cloak",
        "A32",
        "Draws no reaction, and is a target only within {range} in. "
        "Attacking uncloaks it until it ends a turn without attacking.",
    ),
    "backstab": Wording(
        "Backstab",
        "A32",
        "While cloaked, deals {dice} instead within {reach} in.",
        did="backstabbed",
        damage="the backstab",
    ),
}


def dice_text(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"
