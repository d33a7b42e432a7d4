"""Turning a TOML file, however it was saved, into plain data within the limits."""

import re
from pathlib import Path
from typing import Any

import tomli
import webencodings

from fireteam.engine import limits
from fireteam.engine.errors import quoted, refuse_file
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized

FORMAT = 1
"""The version of game files and packs that this release writes."""

# TOML's own limit, which tomli does not apply. Python refuses to print a much longer number.
_NUMBER_BITS = 64
_TOO_DEEP = f"it nests deeper than the limit of {limits.NESTING} levels"
_TOO_LARGE = "is far too large; write a smaller one"
_SLIPS = {
    "\u201c": 'use straight quotes (")',
    "\u201d": 'use straight quotes (")',
    "\u00a0": "retype its no-break spaces as plain ones",
    "`": "delete the lines that start with ```",
    "\\": "write a path with / and not \\",
}
# tomli takes quadratic time over one very long dotted key.
_LONG_KEY = re.compile(
    rf"""(?:^|[{{,])[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+)"""
    rf"{{{limits.NESTING + 1}}}",
    re.MULTILINE,
)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """The file's bytes, reading no further than it takes to see that it is too large."""
    try:
        with path.open("rb") as stream:
            raw = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise refuse_file(str(path), "", f"cannot be read: {cause.lower()}") from None
    _check_size(raw, str(path), limit)
    return raw


def _check_size(raw: bytes, file: str, limit: int) -> None:
    if len(raw) > limit:
        raise refuse_file(file, "", f"it is larger than the limit of {limit >> 20} MB")


def decode(raw: bytes, file: str) -> str:
    """UTF-8, or UTF-16 with its byte-order mark, with any line ends."""
    try:
        text, _ = webencodings.decode(raw, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refuse_file(file, f"line {line}", "this is not UTF-8; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(source: bytes | str, file: str, limit: int = limits.FILE_BYTES) -> Json:
    """The file's tables, with every key in lower case."""
    raw = source.encode(errors="replace") if isinstance(source, str) else source
    _check_size(raw, file, limit)
    text = decode(raw, file)
    if _LONG_KEY.search(text):
        raise refuse_file(file, "", _TOO_DEEP)
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise refuse_file(file, "", _TOO_DEEP) from None
    except tomli.TOMLDecodeError as error:
        raise refuse_file(file, "", f"it is not valid TOML: {error}{_fix_at(error)}") from None
    except ValueError:
        raise refuse_file(file, "", f"a number in it {_TOO_LARGE}") from None
    return with_normalized_keys(data, file)


def _fix_at(error: tomli.TOMLDecodeError) -> str:
    """What to do about the characters at which the parser stopped, if they are a usual slip."""
    # The parser stops up to two characters after a bad escape or a curly closing quote.
    nearby = error.doc[max(0, error.pos - 2) : error.pos + 1]
    return next((f"; {fix}" for slip, fix in _SLIPS.items() if slip in nearby), "")


def with_normalized_keys(data: Json, file: str) -> Json:
    """A copy with lower-case keys, refusing deep nesting, huge numbers and a name given twice."""

    def checked(value: Any, key: str, depth: int) -> Any:
        if isinstance(value, int) and value.bit_length() > _NUMBER_BITS:
            raise refuse_file(file, key, f"this number {_TOO_LARGE}")
        if not isinstance(value, dict | list | tuple):
            return value
        if depth > limits.NESTING:
            raise refuse_file(file, "", _TOO_DEEP)
        if not isinstance(value, dict):
            return [checked(item, key, depth + 1) for item in value]
        table = {}
        for written, item in value.items():
            name = normalized(str(written))
            if name in table:
                raise refuse_file(file, key, f"{quoted(name)} is given twice; keep one")
            table[name] = checked(item, f"{key}.{name}" if key else name, depth + 1)
        return table

    result: Json = checked(data, "", 1)
    return result
