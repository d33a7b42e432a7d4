"""The workshop's view of a Strike Teams pack."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import Card, MapSketch, Token
from fireteam.games.strike_teams.content.card_text import colour_of
from fireteam.games.strike_teams.content.game_config import figures_of
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.squares import MOST_SQUARES_ACROSS
from fireteam.games.strike_teams.workshop import map_import
from fireteam.games.strike_teams.workshop.cards import printed_cards
from fireteam.games.strike_teams.workshop.markers import printed_markers

_SIDE_WORDS = {"hero": "green", "heroes": "green", "henchmen": "white", "mastermind": "white"}


class StrikeWorkshop:
    longest_map_side = MOST_SQUARES_ACROSS
    references = MappingProxyType(
        {
            "cards.*.owner": ("characters",),
            "cards.*.shared_with.*": ("characters",),
            "missions.*.characters.*": ("characters",),
            "campaigns.*.missions.*.villain": ("characters",),
            "campaigns.*.missions.*.henchmen.*": ("characters",),
            "campaigns.*.missions.*.scenarios.*": ("scenarios",),
            "campaigns.*.missions.*.alternative": ("scenarios",),
            "missions.*.loadouts.<id>": ("characters",),
            "missions.*.forces.<id>": ("characters",),
            "balance.characters.<id>": ("characters",),
            "balance.scenarios.<id>": ("scenarios",),
            "missions.*.stages.*.objectives.*.target": ("objects", "characters"),
        }
    )

    def for_one_side(self, values: StrikePack, side: str, changes: Mapping[str, float]) -> Json:
        raise FireteamError(
            f"in Strike Teams the sides share no character, so leave out {f'{side}:'!r}"
        )

    def area_words(self, values: StrikePack) -> Mapping[str, str]:
        return {kind: kind for kind in (*map_import.POINTS, *values.objects)} | _SIDE_WORDS

    def map_from(self, sketch: MapSketch, values: StrikePack) -> Json:
        return map_import.map_from(sketch, values)

    def cards(self, values: StrikePack) -> list[Card]:
        return list(printed_cards(values))

    def tokens(self, values: StrikePack, map_ids: Sequence[str]) -> list[Token]:
        def most(symbol: str) -> int:
            return max("".join(values.maps[each].rows).lower().count(symbol) for each in map_ids)

        tokens = [
            Token(label, colour_of(character))
            for ident, character in values.characters.items()
            for label in figures_of(ident, character).values()
        ]
        # White points and objects are printed on the map, and are covered when destroyed.
        tokens += [Token("Destroyed", "#4a4f5a")] * most("w")
        objects = sum(most(kind.symbol) for kind in values.objects.values())
        tokens += [Token("Rubble", "#9a6a33")] * objects
        tokens += printed_markers(values)
        for label, colour in (("AP", "#d99a00"), ("CP", "#6b4bb8"), ("Wound", "#b01e17")):
            tokens += [Token(f"1 {label}", colour, 0.6)] * 12
            tokens += [Token(f"3 {label}", colour, 0.6)] * 8
        return tokens
