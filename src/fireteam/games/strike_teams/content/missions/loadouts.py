"""Levels, build points and the cards that they buy (S43)."""

from bisect import bisect_right
from collections.abc import Sequence
from random import Random

from fireteam.engine.errors import Fault, unknown
from fireteam.games.strike_teams.content.cards import ActionCard
from fireteam.games.strike_teams.content.missions.seeded import shuffled
from fireteam.games.strike_teams.content.models import CHARACTER_CARD, StrikePack


def top_level(pack: StrikePack) -> int:
    return len(pack.levels.points) - 1


def level_for(pack: StrikePack, points: int) -> int:
    """The level of a side that has earned that many Objective Points."""
    return bisect_right(pack.levels.points, points) - 1


def build_points(pack: StrikePack, level: int) -> int:
    """What each character of a side at that level may spend on cards."""
    return pack.levels.build[level]


def card_limit(pack: StrikePack, level: int) -> int:
    """The most cards that a character may hold, starter cards included."""
    return pack.levels.cards[level]


def cards_on_offer(pack: StrikePack, character: str, level: int) -> dict[str, ActionCard]:
    """The character's cards that the level allows, starter cards too, in the pack's order."""
    return {ident: card for ident, card in pack.cards_of(character).items() if card.level <= level}


def default_loadout(pack: StrikePack, character: str, level: int, rng: Random) -> list[str]:
    """The Character Card, the starter cards, and random others for as long as any can be added."""
    offer = cards_on_offer(pack, character, level)
    left = build_points(pack, level)
    held: list[str] = []
    for ident in sorted(shuffled(rng, offer), key=lambda each: offer[each].build > 0):
        if len(held) < card_limit(pack, level) and offer[ident].build <= left:
            held.append(ident)
            left -= offer[ident].build
    return [CHARACTER_CARD, *(ident for ident in offer if ident in held)]


def loadout_faults(
    pack: StrikePack, character: str, level: int, cards: Sequence[str], key: str
) -> list[Fault]:
    """Why the character may not hold these cards at that level. `key` is the loadout's own."""
    name, own = pack.characters[character].name, pack.cards_of(character)
    faults = []
    for index, ident in enumerate(cards):
        if ident in cards[:index]:
            why = f"{ident!r} is listed twice; remove one"
        elif ident == CHARACTER_CARD:
            continue
        elif ident not in pack.cards:
            why = unknown("card", ident, own)
        elif ident not in own:
            why = f"{pack.cards[ident].name} is not a card of {name}; remove it"
        elif own[ident].level > level:
            why = f"{own[ident].name} needs level {own[ident].level}, and the side has {level}"
        else:
            continue
        faults.append(Fault(f"{key}.{index}", why))
    held = [card for ident, card in own.items() if ident in cards]
    spent, points = sum(card.build for card in held), build_points(pack, level)
    if spent > points:
        cause = f"the cards of {name} cost {spent} build points, and level {level} gives {points}"
        faults.append(Fault(key, f"{cause}; remove a card"))
    if len(held) > (most := card_limit(pack, level)):
        cause = f"the loadout of {name} has {len(held)} cards, and level {level} allows {most}"
        faults.append(Fault(key, f"{cause}; remove {len(held) - most}"))
    return faults
