"""The tokens that a pack's cards and objectives need (S37, S39, S41)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fireteam.engine.protocols.workshop import Token
from fireteam.games.strike_teams.board_tokens import PLACE_COLOUR, STUN_COLOUR, TOKEN_COLOURS
from fireteam.games.strike_teams.content.card_text import colour_of
from fireteam.games.strike_teams.content.models import StrikePack

_STUN_TOKENS = 6
_LABELS = {
    "rescue": "Captive",
    "steal": "Case",
    "escort": "Checkpoint",
    "control": "Hold",
    "demolish": "Target",
    "spawn-points": "Target",
}


def printed_markers(pack: StrikePack) -> Iterator[Token]:
    """Enough for any one stage."""
    most: Counter[str] = Counter()
    for mission in pack.missions.values():
        for stage in mission.stages:
            most |= _needed((each.kind, len(each.squares or ())) for each in stage.objectives)
    for scenario in pack.scenarios.values():
        placed = scenario.objectives
        most |= _needed((each.kind, max(each.place.count)) for each in placed if each.place)
    for label, number in most.items():
        yield from [Token(label, TOKEN_COLOURS.get(label.lower(), PLACE_COLOUR), 0.75)] * number
    for card in pack.cards.values():
        for holder in card.holders() if card.turret else ():
            yield Token(card.name, colour_of(pack.characters[holder]), 0.75)
    if any(card.stun for card in pack.cards.values()):
        yield from [Token("Stunned", STUN_COLOUR, 0.6)] * _STUN_TOKENS


def _needed(objectives: Iterable[tuple[str, int]]) -> Counter[str]:
    """For objectives of these kinds, each with that many squares."""
    needed: Counter[str] = Counter()
    for kind, squares in objectives:
        if squares:
            needed[_LABELS[kind]] += squares
            needed["Exit"] += kind == "steal"
            needed["Escort"] += kind == "escort"
    return needed
