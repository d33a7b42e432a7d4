"""Nested tables, addressed by dotted keys such as `cards.hurl-shield.effects.0.strength`."""

from collections.abc import Iterator
from typing import Any

from fireteam.engine.events import Json

# A game is played on the first map and mission, and a pack's own come before those it inherits.
_OWN_FIRST = ("maps", "missions")


def value_at(data: Any, key: str) -> Any:
    """The value at the key, or None."""
    for part in key.split("."):
        if isinstance(data, dict):
            data = data.get(part)
        elif isinstance(data, list) and part.isdecimal() and int(part[:9]) < len(data):
            data = data[int(part[:9])]
        else:
            return None
    return data


def leaves(data: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every value that is neither a table nor a list of tables, with its key."""
    if isinstance(data, list) and data and all(isinstance(item, dict) for item in data):
        data = dict(enumerate(data))
    if not isinstance(data, dict):
        yield key, data
        return
    for name, item in data.items():
        yield from leaves(item, f"{key}.{name}" if key else str(name))


def lineage(key: str) -> Iterator[str]:
    """The key, and then the key of each table that it is in, innermost first."""
    while key:
        yield key
        key = key.rpartition(".")[0]


def merged(base: Json, changes: Json, key: str = "") -> Json:
    """`base` with `changes`: tables merge key by key, and other values replace."""
    result = {**dict.fromkeys(changes), **base} if key in _OWN_FIRST else dict(base)
    for name, change in changes.items():
        old = base.get(name)
        both = isinstance(old, dict) and isinstance(change, dict)
        result[name] = (
            merged(base[name], change, f"{key}.{name}" if key else name) if both else change
        )
    return result


def without(data: Json, key: str) -> Json:
    """A copy without the table entry at the key."""
    name, _, rest = key.partition(".")
    if not rest:
        return {other: value for other, value in data.items() if other != name}
    inner = data.get(name)
    return {**data, name: without(inner, rest)} if isinstance(inner, dict) else data


def with_value(data: Any, key: str, value: Any) -> Any:
    """A copy with the value at a key whose table or list exists."""
    name, _, rest = key.partition(".")
    if isinstance(data, list):
        place = int(name)
        item = with_value(data[place], rest, value) if rest else value
        return [*data[:place], item, *data[place + 1 :]]
    return {**data, name: with_value(data[name], rest, value) if rest else value}
