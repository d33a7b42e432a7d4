"""A character with her cards, as the table and the campaign's page show them."""

from collections.abc import Iterator

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.content.cards import ActionCard
from fireteam.games.strike_teams.content.game_config import figures_of, source_of
from fireteam.games.strike_teams.content.models import CharacterCard
from fireteam.games.strike_teams.previews.card_sentences import CardWriter
from fireteam.games.strike_teams.previews.messages import (
    CardPicture,
    CardText,
    CharacterText,
    MarkedValue,
    WoundSlots,
)
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    SIDES,
    Character,
    GameConfig,
)
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST

_CHARACTER_CARD = "Character Card"


def printed_character(pack: PackValues, ident: str) -> CharacterText:
    """With every card that the pack gives her, and nothing that those cards add to her values."""
    printed, held = pack.values.characters[ident], pack.values.cards_of(ident)
    writer = CardWriter(pack, [], pack.values.options.cards_ready_at_activation)
    return _character(writer, ident, printed, held, 0)


def character_in_play(pack: PackValues, config: GameConfig, character: Character) -> CharacterText:
    ident, source = character.id, source_of(config)
    printed = source.pack.characters_in(source.mission)[ident]
    held = source.pack.cards_of(ident, source.mission)
    modifiers = [card.modify for card in held.values() if card.modify]
    if ident in (source.mission.forces or {}):
        pack = _WithForces(pack, ident, printed)
    writer = CardWriter(pack, modifiers, config.cards_ready_at_activation)
    slots = sum(each.slots for each in character.abilities.values())
    text = _character(writer, ident, printed, held, slots)
    return {**text, "health": character.health, "wound_slots": wound_slots(character)}


class _WithForces:
    """A pack in which a value that the mission has changed (S42) is no longer the rulebook's."""

    def __init__(self, pack: PackValues, ident: str, printed: CharacterCard) -> None:
        self._pack, self.values = pack, pack.values
        before = dict(pack.values.characters[ident])
        self._changed = {f"characters.{ident}.{key}" for key, now in printed if now != before[key]}

    def from_rulebook(self, key: str) -> bool:
        return key not in self._changed and self._pack.from_rulebook(key)


def wound_slots(character: Character) -> list[WoundSlots]:
    """S36: her cards that have slots, in the order that wounds fill them."""
    cards = [
        (each.full_at, each.id, each.name) for each in character.abilities.values() if each.slots
    ]
    if not cards:
        return []
    cards = sorted([*cards, (character.powers[0].full_at, "", _CHARACTER_CARD)])
    starts = [0, *(end for end, _, _ in cards)]
    return [
        {"card": ident, "name": name, "slots": end - start, "full_at": end}
        for start, (end, ident, name) in zip(starts, cards, strict=False)
    ]


def _character(
    writer: CardWriter, ident: str, printed: CharacterCard, held: dict[str, ActionCard], slots: int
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
        "sentences": list(writer.profile(printed, key, slots)),
        "cards": list(_cards(writer, printed, held, key)),
        "wound_slots": [],
    }


def _picture(card: ActionCard) -> CardPicture:
    if card.turret or card.throw or card.stun:
        return "turret" if card.turret else "throw" if card.throw else "stun"
    if card.area or card.move:
        return "area" if card.area else "move"
    if card.attack:
        return card.attack.reach
    if card.heal or card.defend:
        return "heal" if card.heal else "defend"
    return "gain" if card.gain else "modify"


def _kind(card: ActionCard, is_ready_late: bool) -> str:
    """S7: by the book, what a hero spends in the Mastermind's turn misses her next turn too."""
    if card.timing == "continuous":
        return "Always at work"
    is_answer = card.timing == "reaction" or card.when == "wounded"
    often = "every other round" if is_answer and is_ready_late else "once a round"
    return f"{card.timing.capitalize()}, {often}"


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
        "slots": 0,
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
            "slots": 0,
        }
    for ident, action in printed.movement_actions().items():
        is_march = action is printed.march
        yield {
            "id": ident,
            "name": ident.title(),
            "timing": "action",
            "picture": "march" if is_march else "run",
            "cost": _cost(pack, action.cost, f"{key}.{ident}"),
            "kind": "Only action" if is_march else "Once a round",
            "sentences": list(writer.movement(action, f"{key}.{ident}", is_march)),
            "slots": 0,
        }
    for ident, card in held.items():
        yield {
            "id": ident,
            "name": card.name,
            "timing": card.timing,
            "picture": _picture(card),
            "cost": _cost(pack, card.cost, f"cards.{ident}"),
            "kind": _kind(card, writer.is_ready_at_activation and printed.role == "hero"),
            "sentences": list(writer.effects(card, f"cards.{ident}")),
            "slots": 0 if printed.role == "henchmen" else card.slots,
        }


def _cost(pack: PackValues, cost: int, key: str) -> MarkedValue:
    return {"text": f"{cost} AP or CP", "rulebook": pack.from_rulebook(f"{key}.cost")}
