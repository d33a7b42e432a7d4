"""What the table's cards say. They have room for the full sentences that printed cards lack."""

from typing import Final

from fireteam.games.arena.content.cards import CardText
from fireteam.games.arena.content.classes import Class
from fireteam.games.arena.rules.wording import dice_text

_ABILITIES: Final = {
    "bat": "As it moves, it bats each enemy within {reach}\u00a0in, for {dice} of damage.",
    "jump": "It may pay {cost} health to move over terrain.",
    "splash": "Other enemies within {range}\u00a0in of its target take {dice} of damage.",
    "flame": (
        "It hits any enemies in range at once, through units. "
        "Each then burns, for {burn}\u00a0damage as its next turn begins."
    ),
    "reaction": "Once in each enemy turn, it may fire {dice} at an enemy that moves in its range.",
    "steady": "If it gives up its move, every die of {critical_from} or more is a critical.",
    "aim": "It misses unless it first rolls {needs} or more on {dice}.",
    "scope": "If it gives up its move, it aims with {scoped_dice}.",
    "close": "Within {range}\u00a0in, a hit deals {dice} of damage instead.",
}
"""By key in `WORDING`, whose own text serves for the rest. Braces hold keys of the pack's table."""

_BUILT: Final = "It cannot move, hold the point or be healed."

TERRAIN: Final = (
    "It blocks sight. No unit can stop on it, and only one whose card says so can cross it. A8 A10"
)
SPAWN_AREA: Final = "This side's units start here. After that it is ordinary ground. A3"


def ability_sentences(card: Class) -> dict[str, str]:
    """As `ability_texts` takes them."""
    length = f"{_whole_move(card):g}\u00a0in ({{factor}}\u00a0×\u00a0{card.move:g})"
    return {**_ABILITIES, "run": f"It runs {length}, through enemies and over terrain."}


def _whole_move(card: Class) -> float:
    """A13: in inches."""
    return card.move * (card.run.factor if card.run else 1)


def main_numbers(card: Class) -> list[str]:
    reach = "any\u00a0range" if card.range == "any" else f"range\u00a0{card.range:g}"
    body = f"{card.health} health, move\u00a0{_whole_move(card):g}"
    return [body, f"{dice_text(card.dice)}, {reach}"]


def summary(card: Class) -> list[CardText]:
    """Its health, its move and its attack."""
    if card.range == "any":
        reach = [CardText("at "), CardText("any", "range"), CardText(" range")]
    else:
        reach = [CardText("within "), CardText(f"{card.range:g}", "range"), CardText("\u00a0in")]
    length = CardText(f"{_whole_move(card):g}", "move")
    moves = [CardText(" health and moves up to "), length, CardText("\u00a0in.")]
    stays = [CardText(" health, and goes when its builder does. " + _BUILT)]
    return [
        CardText("It starts with "),
        CardText(str(card.health), "health"),
        *(moves if card.move else stays),
        CardText(" It attacks an enemy in sight "),
        *reach,
        CardText(", with "),
        CardText(dice_text(card.dice), "dice"),
        CardText(" of damage."),
    ]
