"""The map and the unit cards, with each value marked as the rulebook's or not."""

from string import Formatter

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.arena.content.models import Class, Options
from fireteam.games.arena.previews.messages import Card, Phrase, Recruit, Scene, Trait
from fireteam.games.arena.rules.config import ABILITIES, SIDES, Member
from fireteam.games.arena.rules.events import dice_text
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.steps import in_inches, inches, spots

# Each trait's rule and text. A field in braces is a key of the trait.
_TRAITS = {
    "run": ("A13", "Moves {factor}× as far, through enemies and over terrain."),
    "bat": ("A14", "Bats each enemy passed within {reach} in, for {dice}."),
    "jump": ("A15", "May pay {cost} health to move over terrain."),
    "splash": ("A16", "Enemies within {range} in of the target take {dice}."),
    "flame": ("A17", "Hits any enemies in range, through units. They burn for {burn}."),
    "reaction": ("A19", "Once in each enemy turn, may fire {dice} at a mover in range."),
    "steady": ("A20", "Without moving, criticals start at {critical_from}."),
    "aim": ("A21", "Must first roll {needs} or more on {dice}."),
    "scope": ("A22", "Without moving, aims with {scoped_dice}."),
    "close": ("A21", "Deals {dice} instead within {range} in."),
}
_NAMES = {**ABILITIES, "close": "Close range"}


def scene(state: ArenaState, pack: PackValues) -> Scene:
    board, members = state.board, state.config.members
    return {
        "size": in_inches(board.width, board.height),
        "radius": inches(board.radius),
        "terrain": [spots(piece.corners) for piece in board.terrain.pieces],
        "spawns": {SIDES[n]: spots(area.pieces[0].corners) for n, area in enumerate(board.spawns)},
        "cards": {member.kind.key: _card(pack, member) for member in members},
        "roster": [_recruit(member, members) for member in members],
        "house_rules": [
            f"{key} = {str(value).lower()}. {field.description}"
            for key, field in Options.model_fields.items()
            if (value := getattr(state.options, key)) != field.default
        ],
    }


def _recruit(member: Member, members: list[Member]) -> Recruit:
    peers = [each for each in members if each.kind is member.kind and each.side == member.side]
    number = peers.index(member) + 1 if len(peers) > 1 else 0
    return {"id": member.id, "side": SIDES[member.side], "card": member.kind.key, "number": number}


def _card(pack: PackValues, member: Member) -> Card:
    kind = member.kind
    card: Class = pack.values.classes[kind.key]
    abilities = [*kind.abilities(), *(["close"] if card.close else [])]
    return {
        "name": card.name,
        "health": card.health,
        "range": None if kind.has_any_range else inches(kind.range),
        "stats": {
            key: _value(pack, f"classes.{kind.key}.{key}", getattr(card, key))
            for key in ("health", "move", "range", "dice")
        },
        "traits": [_trait(pack, kind.key, card, ability) for ability in abilities],
    }


def _trait(pack: PackValues, key: str, card: Class, ability: str) -> Trait:
    rule, template = _TRAITS[ability]
    table = "aim" if ability == "scope" else ability
    words: list[Phrase] = []
    for text, field, _, _ in Formatter().parse(template):
        words.append({"text": text, "rulebook": False})
        if field:
            value = getattr(getattr(card, table), field)
            shown = dice_text(value) if field.endswith("dice") else value
            words.append(_value(pack, f"classes.{key}.{table}.{field}", shown))
    return {"key": ability, "name": _NAMES[ability], "rule": rule, "words": words}


def _value(pack: PackValues, key: str, value: float | str) -> Phrase:
    text = value if isinstance(value, str) else f"{value:g}"
    return {"text": text, "rulebook": pack.from_rulebook(key)}
