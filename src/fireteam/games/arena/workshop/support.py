"""The workshop's view of an Arena pack."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import Card, Entry, Sketch, Token
from fireteam.games.arena.content.models import LONGEST_SIDE, ArenaPack, Class
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.workshop import outlining

_COLOURS = {"red": "#bb352b", "blu": "#2f6694"}
# For each trait: its label, and its text with the trait's values to fill in.
_TRAITS = {
    "run": ("Run", "Moves up to {factor} times as far, through enemies and over terrain."),
    "bat": ("Bat", "Rolls {dice}d6 against each enemy passed within {reach:g} in."),
    "jump": ("Rocket Jump", "May take {cost} damage to move over terrain."),
    "splash": ("Splash", "{dice}d6 to other enemies within {range:g} in of the target."),
    "flame": ("Flame", "Hits any enemies in range, through units. They burn for {burn}."),
    "reaction": ("Reaction", "Once an enemy turn, {dice}d6 at a unit that moves in range."),
    "steady": ("Steady", "If it does not move, criticals are {critical_from} and up."),
    "aim": ("Aim", "Hits on {needs} or more with {dice}d6."),
    "close": ("Close range", "Rolls {dice}d6 against a target within {range:g} in."),
}


class ArenaWorkshop:
    largest = LONGEST_SIDE
    references = MappingProxyType({"rosters.*.*": ("classes",)})

    def marks(self, values: ArenaPack) -> Mapping[str, str]:
        return {"red": "red", "blu": "blu", "blue": "blu"}

    def map_from(self, sketch: Sketch, values: ArenaPack) -> Json:
        return outlining.map_from(sketch, values)

    def cards(self, values: ArenaPack) -> list[Card]:
        return [
            Card(
                values.classes[name].name,
                side.upper() if count == 1 else f"{side.upper()} · {count} units",
                _COLOURS[side],
                tuple(_entries(values.classes[name], f"classes.{name}")),
            )
            for side in SIDES
            for name, count in Counter(getattr(values.rosters, side)).items()
        ]

    def tokens(self, values: ArenaPack, map_ids: Sequence[str]) -> list[Token]:
        tokens = []
        for side in SIDES:
            for name, count in Counter(getattr(values.rosters, side)).items():
                title = f"{side.upper()} {values.classes[name].name}"
                labels = [title, *(f"{title} {number}" for number in range(2, count + 1))]
                tokens += [Token(label, _COLOURS[side], values.base) for label in labels]
        if any(unit.flame for unit in values.classes.values()):
            tokens += [Token("Burning", "#e8730c", 0.75)] * len(tokens)
        for damage in (1, 5):
            tokens += [Token(f"{damage} Damage", "#4a4f5a", 0.75)] * 22
        return tokens


def _entries(unit: Class, key: str) -> Iterator[Entry]:
    yield Entry("Health", str(unit.health), (f"{key}.health",))
    yield Entry("Move", f"{unit.move:g} in", (f"{key}.move",))
    yield Entry("Range", "any" if unit.range == "any" else f"{unit.range:g} in", (f"{key}.range",))
    yield Entry("Damage", f"{unit.dice}d6", (f"{key}.dice",))
    for name, (label, text) in _TRAITS.items():
        if trait := getattr(unit, name):
            values = dict(trait)
            keys = tuple(f"{key}.{name}.{part}" for part in values if "{" + part in text)
            yield Entry(label, text.format(**values), keys)
    if unit.aim and unit.aim.scoped_dice:
        text = f"If it does not move, it aims with {unit.aim.scoped_dice}d6."
        yield Entry("Scope In", text, (f"{key}.aim.scoped_dice",))
