"""What Fireteam raises for bad input. Never compiled, so that each error can be pickled."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

NOTATION = "notation"
"""The rule cited by a step that makes no sense and is near no numbered rule."""
LIMIT = "limit"
"""The rule cited by a step that would make a game too long to save."""

# Control characters, line separators, changes of writing direction, and halves of a character.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(text: str) -> str:
    """The text on one line, with each character that a terminal would obey written like `\\x1b`."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


class FireteamError(Exception):
    """A fault in what the user gave. Its text is fit to show as it is."""

    def __str__(self) -> str:
        return "\n".join(map(escaped, super().__str__().split("\n")))


class IllegalStep(FireteamError):
    """A refused step. The game is as it was.

    `highlight` names what a board should point at: ids, squares or `x,y` points.
    """

    def __init__(self, rule: str, message: str, highlight: Iterable[str] = ()) -> None:
        self.rule = rule
        self.message = escaped(message)
        self.highlight = tuple(highlight)
        super().__init__(rule, message, self.highlight)

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


class OutOfTime(Exception):
    """A search's deadline has passed. Whoever set the deadline catches this."""


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file: its dotted `key`, and a `message` with the cause and the fix.

    A `warning` does not stop play. `highlight` marks squares or `x,y` points on the map.
    """

    key: str
    message: str
    file: str = ""
    warning: bool = False
    highlight: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("key", "message", "file"):
            object.__setattr__(self, name, escaped(getattr(self, name)))

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.key, self.message) if part)


class BadFile(FireteamError):
    """A game file, pack or map that cannot be used, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def in_file(self, file: str) -> "BadFile":
        """The same faults, as this file's."""
        return BadFile(replace(fault, file=file) for fault in self.faults)


def refuse_file(file: str, key: str, message: str) -> BadFile:
    """The error for a file with a single fault."""
    return BadFile([Fault(key, message, file)])


def quoted(text: str) -> str:
    """A user's word for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is no known `kind`, with the nearest one or the list of them."""
    names = list(known)
    start = f"unknown {kind} {quoted(word)}"
    if near := get_close_matches(word[:100].lower(), names, n=1):
        return f"{start}; did you mean {near[0]!r}?"
    if not names:
        return start
    return f"{start}; use {', '.join(names[:12])}{', …' if len(names) > 12 else ''}"
