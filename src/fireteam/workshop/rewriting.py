"""Changing what a TOML file says while keeping its author's comments and layout."""

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from fireteam.engine.errors import BadFile
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.toml_reading import parse_toml
from fireteam.files.toml_scanning import comments_in
from fireteam.files.toml_writing import toml_text
from fireteam.workshop.differences import same


def rewritten(text: str, wanted: Json) -> str:
    """Valid TOML `text`, changed no more than it takes to say `wanted`.

    A comment whose line has to go is kept at the end of the file.
    """
    result = _edited(text, wanted) or toml_text(wanted)
    kept = set(comments_in(result))
    orphans = [comment for comment in comments_in(text) if comment not in kept]
    return "\n".join([result.rstrip("\n"), *([""] if orphans else []), *orphans, ""])


def _edited(text: str, wanted: Json) -> str | None:
    """None for the layouts that tomlkit cannot edit, such as some mixes of dotted keys."""
    with suppress(TOMLKitError, BadFile, ValueError, KeyError):
        document = tomlkit.parse(text)
        _update(document, parse_toml(text, ""), wanted, 0)
        result = document.as_string()
        said = parse_toml(result, "")
        tables = [name for name, value in wanted.items() if isinstance(value, dict)]
        if same(said, wanted) and all(_entries(said[n]) == _entries(wanted[n]) for n in tables):
            return result
    return None


def _entries(table: Json) -> list[str]:
    return [name for name, value in table.items() if isinstance(value, dict)]


def _update(table: MutableMapping[str, Any], old: Json, new: Json, depth: int) -> None:
    spelling = {normalized(key): key for key in table}
    for name in old.keys() - new.keys():
        del table[spelling[name]]
    for name, value in new.items():
        key, before = spelling.get(name, name), old.get(name)
        if isinstance(before, dict) and isinstance(value, dict):
            _update(table[key], before, value, depth + 1)
        elif same(before, value):
            continue
        elif isinstance(table.get(key), AoT) and _same_tables(before, value):
            for item, was, now in zip(table[key], old[name], value, strict=True):
                _update(item, was, now, depth + 1)
        else:
            table[key] = tomlkit.parse(toml_text({name: value})).item(name)
    order = [spelling.get(name, name) for name in _entries(new)]
    if depth == 1 and [key for key in table if key in order] != order:
        for key in order:
            table[key] = table.pop(key)


def _same_tables(before: Any, value: Any) -> bool:
    is_tables = isinstance(value, list) and all(isinstance(item, dict) for item in value)
    return is_tables and len(value) == len(before)
