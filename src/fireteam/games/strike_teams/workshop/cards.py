"""A pack's Character, Action and Scenario Cards, in the order that they are printed."""

from collections.abc import Iterator

from fireteam.engine.protocols.workshop import Card, CardLine
from fireteam.games.strike_teams.content import card_text
from fireteam.games.strike_teams.content.models import StrikePack

_SCENARIO_COLOUR = "#4a4f5a"


def printed_cards(pack: StrikePack) -> Iterator[Card]:
    for owner, character in pack.characters.items():
        colour = card_text.colour_of(character)
        entries = tuple(card_text.character_lines(character, f"characters.{owner}"))
        yield Card(character.name, character.role.capitalize(), colour, entries)
        for name, card in pack.cards_of(owner).items():
            cost = CardLine("Cost", f"{card.cost} AP", (f"cards.{name}.cost",))
            effects = tuple(card_text.effect_lines(card, f"cards.{name}"))
            entries = effects if card.timing == "continuous" else (cost, *effects)
            subtitle = f"{card.timing.capitalize()} · {character.name}"
            yield Card(card.name, subtitle, colour, entries)
    for name, mission in pack.missions.items():
        for place, stage in enumerate(mission.stages):
            entries = tuple(card_text.stage_lines(pack, stage, f"missions.{name}.stages.{place}"))
            subtitle = f"{mission.name} · stage {place + 1} of {len(mission.stages)}"
            yield Card(stage.name, subtitle, _SCENARIO_COLOUR, entries)
    if pack.objects:
        strengths = tuple(
            CardLine(kind.name, str(kind.strength), (f"objects.{name}.strength",))
            for name, kind in pack.objects.items()
        )
        yield Card("Objects", "Material strength", _SCENARIO_COLOUR, strengths)
