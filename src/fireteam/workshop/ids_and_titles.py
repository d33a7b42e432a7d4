"""Ids and titles made from whatever a file or a pack happens to be called."""

import re
import unicodedata
from collections.abc import Container
from itertools import chain, count


def unused_id(text: str, taken: Container[str], fallback: str) -> str:
    """An id like the text that is not yet taken: "Café 2" gives `cafe-2`, then `cafe-2-2`."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall(r"[a-z0-9]+", plain))
    stem = (words if words[:1].isalpha() else f"{fallback}-{words}")[:34].rstrip("-")
    candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def title_from(text: str, fallback: str) -> str:
    """A file's stem as a title: `old_mill` gives "Old mill"."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    title = " ".join(re.sub(r"[-_]", " ", printable).split())
    return (title[:1].upper() + title[1:])[:60].strip() or fallback
