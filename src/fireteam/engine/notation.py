"""Splitting a step, however it was typed, into the words that a game reads."""

import re
import unicodedata

from fireteam.engine import limits
from fireteam.engine.errors import NOTATION, IllegalStep

# Word processors and phones swap a typed hyphen for one of these.
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_JOINER = re.compile(r" ?([,=]) ?")


def normalized(text: str) -> str:
    """A name or step in its one spelling: lower case, plain hyphens and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def words_of(text: str) -> list[str]:
    """The step's words, at least one; `3, 4` and `cp = 2` each become one word."""
    if len(text) > limits.STEP_LETTERS:
        raise IllegalStep(NOTATION, f"a step is at most {limits.STEP_LETTERS:,} characters long")
    words = _JOINER.sub(r"\1", normalized(text)).split()
    if not words:
        raise IllegalStep(NOTATION, "the step is empty")
    return words


def whole_number(word: str) -> int | None:
    """The value of `4` or `4.0`, or None if the word is no whole number."""
    match = re.fullmatch(r"([0-9]{1,9})(\.0*)?", word)
    return int(match[1]) if match else None
