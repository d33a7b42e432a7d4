"""Changing what a TOML file says while keeping its author's comments and layout."""

import re
from collections import Counter
from itertools import takewhile
from typing import Any

import tomlrt

from fireteam.engine.errors import refuse_file
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.toml_reading import decode
from fireteam.files.toml_scanning import comments_in, masked
from fireteam.files.toml_writing import toml_text
from fireteam.workshop.editing.differences import same_value

_Table = tomlrt.Document | tomlrt.Table
_FIRST_HEADER = re.compile(r"""^[ \t]*+\[+[ \t]*+[A-Za-z"'][^],\n]*+\]+[ \t#]*+$""", re.MULTILINE)
_PLACEHOLDER = "'end of the top-level keys' = 0\n"


def edited_toml(text: str, old: Json, new: Json, file: str) -> str:
    """The `text` that says `old`, changed no more than it takes to say `new`.

    A comment whose line has to go is kept at the end of the file.
    """
    text = decode(text.encode(errors="replace"), file)
    try:
        document = tomlrt.loads(_with_placeholder(text))
        _update(document, old, new, 0)
    except tomlrt.TOMLError as error:
        raise refuse_file(file, "", f"it cannot be edited, so nothing changed: {error}") from None
    result = tomlrt.dumps(document).replace(_PLACEHOLDER, "", 1)
    displaced = Counter(comments_in(text)) - Counter(comments_in(result))
    return "\n".join([result.rstrip("\n"), *([""] if displaced else []), *displaced.elements(), ""])


def _with_placeholder(text: str) -> str:
    """The text with a key that keeps comments among the top-level keys from moving below a table.

    `pack new` writes values there as comments, and below a table they would mean something else.
    """
    bare = masked(text)
    if (header := _FIRST_HEADER.search(bare)) is None:
        return text.rstrip("\n") + "\n" + _PLACEHOLDER
    last_value = len(bare[: header.start()].rstrip("# \t\n"))
    blank_line = bare.rfind("\n\n", last_value, header.start()) + 1
    return text[:blank_line] + _PLACEHOLDER + text[blank_line:] if blank_line else text


def _update(table: _Table, old: Json, new: Json, depth: int) -> None:
    new = {name: value for name, value in new.items() if value is not None}
    spelling = {normalized(key): key for key in table}
    for name, value in new.items():
        key, before = spelling.get(name, name), old.get(name)
        if isinstance(before, dict) and isinstance(value, dict):
            _update(table[key], before, value, depth + 1)
        elif same_value(before, value):
            continue
        elif isinstance(table.get(key), tomlrt.AoT) and _are_as_many_tables(before, value):
            for item, was, now in zip(table[key], old[name], value, strict=True):
                _update(item, was, now, depth + 1)
        else:
            is_inline = isinstance(table, tomlrt.Table) and table.is_inline
            laid_out = tomlrt.loads(toml_text({name: value}))
            if _has_comments(table.get(key)) and isinstance(value, list):
                _update_list(table[key], old[name], laid_out.to_dict()[name])
            else:
                table[key] = (laid_out.to_dict() if is_inline else laid_out)[name]
    for name in old.keys() - new.keys():
        del table[spelling[name]]
    if depth == 1:
        _put_in_order(table, [spelling.get(n, n) for n in new if isinstance(new[n], dict)])


def _has_comments(value: object) -> bool:
    return isinstance(value, tomlrt.Array) and bool(value.comments or value.leading_comments)


def _update_list(array: tomlrt.Array, old: list[Any], new: list[Any]) -> None:
    """Replace only the stretch that differs, so that the other items keep their comments."""
    start = sum(takewhile(bool, map(same_value, old, new)))
    same_at_end = sum(takewhile(bool, map(same_value, old[start:][::-1], new[start:][::-1])))
    array[start : len(old) - same_at_end] = new[start : len(new) - same_at_end]


def _put_in_order(table: _Table, entries: list[str]) -> None:
    """The order of a pack's maps, missions and characters has meaning."""
    rank = {key: index for index, key in enumerate(entries)}
    if [key for key in table if key in rank] != entries:
        table.sort(key=lambda key: rank.get(key, -1))
    if [key for key in table if key in rank] != entries:
        # In TOML, entries written as dotted keys precede all those under headers.
        for key in entries:
            above, beside = dict(table[key].leading_block), dict(table[key].comments)
            table[key] = tomlrt.Table.section(table.pop(key))
            table[key].leading_block.update(above)
            table[key].comments.update(beside)


def _are_as_many_tables(before: Any, value: Any) -> bool:
    is_tables = isinstance(value, list) and all(isinstance(item, dict) for item in value)
    return is_tables and len(value) == len(before)
