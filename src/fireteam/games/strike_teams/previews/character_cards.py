"""A character with her cards, as the table and the campaign's page show them."""

from collections.abc import Iterator

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.content.cards import ActionCard
from fireteam.games.strike_teams.content.game_config import figures_of
from fireteam.games.strike_teams.content.models import CharacterCard
from fireteam.games.strike_teams.previews.card_sentences import CardWriter
from fireteam.games.strike_teams.previews.messages import (
    CardPicture,
    CardText,
    CharacterText,
    MarkedValue,
)
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES, Character
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST


def printed_character(pack: PackValues, ident: str) -> CharacterText:
    """With every card that the pack gives her, and no continuous card's additions."""
    printed, held = pack.values.characters[ident], pack.values.cards_of(ident)
    return _character(CardWriter(pack, []), ident, printed, held)


def character_in_play(pack: PackValues, character: Character) -> CharacterText:
    ident = character.id
    printed, held = pack.values.characters[ident], pack.values.cards_of(ident)
    writer = CardWriter(pack, [card.modify for card in held.values() if card.modify])
    return {**_character(writer, ident, printed, held), "health": character.health}


def _character(
    writer: CardWriter, ident: str, printed: CharacterCard, held: dict[str, ActionCard]
) -> CharacterText:
    key = f"characters.{ident}"
    return {
        "id": ident,
        "name": printed.name,
        "side": SIDES[HEROES if printed.role == "hero" else MASTERMIND],
        "role": printed.role,
        "emblem": printed.emblem,
        "colour": printed.colour,
        "figures": list(figures_of(ident, printed)),
        "health": printed.health,
        "sentences": list(writer.profile(printed, key)),
        "cards": list(_cards(writer, printed, held, key)),
    }


def _picture(card: ActionCard) -> CardPicture:
    if card.area or card.move:
        return "area" if card.area else "move"
    if card.attack:
        return card.attack.reach
    return "heal" if card.heal else "defend" if card.defend else "modify"


def _cards(
    writer: CardWriter, printed: CharacterCard, held: dict[str, ActionCard], key: str
) -> Iterator[CardText]:
    pack = writer.pack
    yield {
        "id": "",
        "name": printed.attack.name,
        "timing": "action",
        "picture": printed.attack.reach,
        "cost": {"text": f"{PRIMARY_ATTACK_COST} AP or CP", "rulebook": True},
        "kind": "Attack",
        "sentences": list(writer.attack(printed.attack, f"{key}.attack")),
    }
    if reaction := printed.reaction:
        yield {
            "id": reaction.id,
            "name": reaction.name,
            "timing": "reaction",
            "picture": "defend",
            "cost": _cost(pack, reaction.cost, f"{key}.reaction"),
            "kind": "Reaction",
            "sentences": list(writer.defense(reaction, f"{key}.reaction", False)),
        }
    for ident, card in held.items():
        is_lasting = card.timing == "continuous"
        yield {
            "id": ident,
            "name": card.name,
            "timing": card.timing,
            "picture": _picture(card),
            "cost": _cost(pack, card.cost, f"cards.{ident}"),
            "kind": "Always at work" if is_lasting else f"{card.timing.capitalize()}, once a round",
            "sentences": list(writer.effects(card, f"cards.{ident}")),
        }


def _cost(pack: PackValues, cost: int, key: str) -> MarkedValue:
    return {"text": f"{cost} AP or CP", "rulebook": pack.from_rulebook(f"{key}.cost")}
