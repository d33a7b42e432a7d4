"""Where two packs' values differ."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from fireteam.files.packs import Pack

Change = tuple[str, tuple[Any, Any]]
"""A dotted key, and its value before and after; None where a pack lacks it."""

ORDER = " (order)"
"""Ends the key of a table whose entries come in another order, which can change play."""

_MAX_TEXT = 200


def differences(before: Pack, after: Pack) -> dict[str, tuple[Any, Any]]:
    """A whole card or map that only one pack has is one difference, and so is a list."""
    old, new = (pack.values.model_dump(mode="json", by_alias=True) for pack in (before, after))
    return dict(_differences(old, new, ""))


def described(changes: Mapping[str, tuple[Any, Any]]) -> Iterator[tuple[str, str, str]]:
    """Each change's key and two values as text, narrowed to the items of a list that changed."""
    for key, (old, new) in changes.items():
        if key.endswith(ORDER) or not (isinstance(old, list) and isinstance(new, list)):
            yield key, _text(old), _text(new)
        elif len(old) == len(new):
            items = _differences(dict(enumerate(old)), dict(enumerate(new)), key)
            yield from described(dict(items))
        else:
            yield key, _list_text(old, new), _list_text(new, old)


def _text(value: Any) -> str:
    if value is None or isinstance(value, dict):
        return "absent" if value is None else "present"
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}…"


def _list_text(items: list[Any], others: list[Any]) -> str:
    shared = set(map(repr, others))
    own = [item for item in items if repr(item) not in shared]
    return f"a list of {len(items):,}" + (f", with {_text(own)}" if own else "")


def _differences(old: Any, new: Any, key: str) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        if [name for name in old if name in new] != [name for name in new if name in old]:
            yield key + ORDER, (list(old), list(new))
        for name in old | new:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}" if key else name)
    elif old != new:
        yield key, (old, new)
