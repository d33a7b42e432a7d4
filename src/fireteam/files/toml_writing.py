"""Writing TOML that people can read, and that Fireteam can read back."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json

_LINE = 70
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def toml_text(data: Json, compact: bool = False) -> str:
    """The tables as TOML. Each long list has one item to a line, unless `compact`.

    They are laid out here to keep a point or a wall on one line, and the memory small.
    """
    return "\n".join(_sections(data, "", "", compact))


def _sections(table: Json, path: str, heading: str, compact: bool) -> Iterator[str]:
    """The table's own values under its heading, and then each table inside it."""
    inner = {key: value for key, value in table.items() if _has_headings(value)}
    lines = [
        f"{_key(key)} = {_laid_out(value, compact)}\n"
        for key, value in table.items()
        if value is not None and key not in inner
    ]
    if lines or (heading and not inner) or heading.startswith("[["):
        yield "".join([heading, *lines])
    for key, value in inner.items():
        name = f"{path}.{_key(key)}" if path else _key(key)
        if isinstance(value, dict):
            yield from _sections(value, name, f"[{name}]\n", compact)
        else:
            for item in value:
                yield from _sections(item, name, f"[[{name}]]\n", compact)


def _has_headings(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and all(isinstance(item, dict) for item in value)
    return isinstance(value, dict)


def _laid_out(value: Any, compact: bool) -> str:
    text = _inline(value, "," if compact else ", ")
    if compact or len(text) <= _LINE or not isinstance(value, list | tuple):
        return text
    return one_to_a_line(value)


def one_to_a_line(items: Sequence[Any]) -> str:
    return "".join(["[\n", *(f"    {_inline(item, ', ')},\n" for item in items), "]"])


def inline_lines(table: Json) -> str:
    """Each of the table's keys on a line of its own, with all that is under it."""
    given = [(key, value) for key, value in table.items() if value is not None]
    return "".join(f"{_key(key)} = {_inline(value, ', ')}\n" for key, value in given)


def _inline(value: Any, comma: str) -> str:
    if type(value) in (int, float):
        return repr(value)
    if isinstance(value, str):
        # JSON's escapes are all TOML's too, and TOML needs one more.
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, list | tuple):
        return f"[{comma.join([_inline(item, comma) for item in value])}]"
    if isinstance(value, dict):
        pairs = [f"{_key(k)} = {_inline(v, comma)}" for k, v in value.items() if v is not None]
        return f"{{{comma.join(pairs)}}}"
    # What is left is a boolean, a date or a time.
    return str(value).lower()


def _key(key: object) -> str:
    text = str(key)
    return text if _BARE_KEY.fullmatch(text) else _inline(text, "")


def pack_text(data: Json) -> str:
    """A pack's file, compact if only that fits the limit; `FireteamError` if even that does not."""
    for compact in (False, True):
        text = toml_text(data, compact)
        if len(text.encode()) <= limits.FILE_BYTES:
            return text
    raise FireteamError(
        f"as one file this pack would be larger than the limit of {limits.FILE_BYTES >> 20} MB; "
        "remove some of its maps, or write a pack that extends it"
    )
