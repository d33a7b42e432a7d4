"""The workshop's view of an Arena pack."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import Card, CardLine, MapSketch, Token
from fireteam.games.arena.content.cards import ability_texts
from fireteam.games.arena.content.classes import Class
from fireteam.games.arena.content.game_config import class_of
from fireteam.games.arena.content.models import ArenaPack
from fireteam.games.arena.content.modes import mode_of
from fireteam.games.arena.content.value_types import LONGEST_SIDE
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.wording import WORDING
from fireteam.games.arena.workshop.own_classes import own_class_tables

_COLOURS = {"red": "#bb352b", "blu": "#2f6694"}


class ArenaWorkshop:
    longest_map_side = LONGEST_SIDE
    references = MappingProxyType(
        dict.fromkeys(["rosters.*.*", "classes.*.extends", "classes.*.build.unit"], ("classes",))
    )

    def for_one_side(self, values: ArenaPack, side: str, changes: Mapping[str, float]) -> Json:
        return own_class_tables(values, side, changes)

    def area_words(self, values: ArenaPack) -> Mapping[str, str]:
        return {"red": "red", "blu": "blu", "blue": "blu"}

    def map_from(self, sketch: MapSketch, values: ArenaPack) -> Json:
        # Imported late: it needs Shapely, which printing a pack does not.
        from fireteam.games.arena.workshop import map_import

        return map_import.map_from(sketch, values)

    def cards(self, values: ArenaPack) -> list[Card]:
        return [
            Card(
                values.classes[name].name,
                side.upper() if count == 1 else f"{side.upper()} · {count} units",
                _COLOURS[side],
                tuple(_card_lines(values.classes[name], f"classes.{name}")),
            )
            for side in SIDES
            for name, count in _unit_counts(values, side).items()
        ]

    def tokens(self, values: ArenaPack, map_ids: Sequence[str]) -> list[Token]:
        tokens = []
        for side in SIDES:
            for name, count in _unit_counts(values, side).items():
                title = f"{side.upper()} {values.classes[name].name}"
                labels = [title, *(f"{title} {number}" for number in range(2, count + 1))]
                tokens += [Token(label, _COLOURS[side], values.base) for label in labels]
        kinds = [class_of(key, card, values.options) for key, card in values.classes.items()]
        if any(kind.delayed_damage for kind in kinds):
            tokens += [Token("Burning", "#e8730c", 0.75)] * len(tokens)
        for damage in (1, 5):
            tokens += [Token(f"{damage} Damage", "#4a4f5a", 0.75)] * 22
        return tokens + _markers(values, map_ids)


def _unit_counts(values: ArenaPack, side: str) -> Counter[str]:
    return Counter(values.with_built(getattr(values.rosters, side)))


def _markers(values: ArenaPack, map_ids: Sequence[str]) -> list[Token]:
    """For traps, cloaks, captures and health packs."""
    mode, tokens = mode_of(values.mode, values.options), []
    for side in SIDES:
        cards = [values.classes[name] for name in _unit_counts(values, side).elements()]
        counts = {
            "Trap": sum(card.traps.most for card in cards if card.traps),
            "Cloak": sum(card.cloak is not None for card in cards),
            "Capture": mode.captures_to_win,
            "Point": int(mode.keeps_owner),
        }
        for label, count in counts.items():
            tokens += [Token(f"{side.upper()} {label}", _COLOURS[side], 0.75)] * count
    packs = max((len(values.maps[name].health_packs) for name in map_ids), default=0)
    return tokens + [Token("Health pack", "#1f8a4c", 0.75)] * packs


def _card_lines(unit: Class, key: str) -> Iterator[CardLine]:
    yield CardLine("Health", str(unit.health), (f"{key}.health",))
    yield CardLine("Move", f"{unit.move:g} in" if unit.move else "none", (f"{key}.move",))
    reach = "any" if unit.range == "any" else f"{unit.range:g} in"
    yield CardLine("Range", reach, (f"{key}.range",))
    yield CardLine("Damage", f"{unit.dice}d6", (f"{key}.dice",))
    for ability, pieces in ability_texts(unit):
        keys = tuple(f"{key}.{piece.key}" for piece in pieces if piece.key)
        yield CardLine(WORDING[ability].name, "".join(piece.text for piece in pieces), keys)
