"""The text of a class's abilities, for the browser's cards and the printed ones."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import NamedTuple

from fireteam.games.arena.content.classes import Class
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.rules.wording import WORDING, dice_text


class CardText(NamedTuple):
    """A piece of a sentence. If it shows a value, `key` is the value's dotted key in its class."""

    text: str
    key: str = ""


def _value_text(field: str, value: float | str) -> str:
    if isinstance(value, str):
        return value.replace("-", " ")
    return dice_text(int(value)) if field.endswith("dice") else f"{value:g}"


def ability_texts(
    card: Class, sentences: Mapping[str, str] | None = None
) -> Iterator[tuple[str, list[CardText]]]:
    """For each ability of the class: its entry in `WORDING`, and its sentence.

    `sentences` replace the short texts of `WORDING`, by key.
    """
    for name, table in card.abilities().items():
        for ability in table.records(Options()):
            pieces = []
            template = (sentences or {}).get(ability.key, WORDING[ability.key].card)
            for text, field, _, _ in Formatter().parse(template):
                pieces.append(CardText(text))
                if field:
                    shown = _value_text(field, getattr(table, field))
                    pieces.append(CardText(shown, f"{name}.{field}"))
            yield ability.key, pieces
