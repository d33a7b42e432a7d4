"""Finding the strings and comments in TOML text, which a parser does not locate."""

import re

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?:[^"\\\n]|\\.)*+"'''
    r"""|'''(?:[^']|'(?!''))*+'{3,5}|'[^'\n]*+'|\#[^\n]*+""",
    re.DOTALL,
)


def masked(toml: str) -> str:
    """The text with each string filled with its quotation mark, and each comment with `#`."""
    return _STRING_OR_COMMENT.sub(lambda found: found[0][0] * len(found[0]), toml)


def comments_in(toml: str) -> list[str]:
    return [found.rstrip() for found in _STRING_OR_COMMENT.findall(toml) if found[0] == "#"]
