"""Standard output and error, made safe for any text and any encoding."""

import codecs
import io
import re
import sys
from typing import Any, TextIO

import typer

from fireteam.engine.errors import escaped

_AS_ASCII = {"−": "-", "–": "-", "×": "x", "±": "+/-", "…": "...", "·": "-", "◆": "*", "²": "^2"}


class _EscapingStream:
    """A text stream that shows control characters as escapes, such as `\\x1b`."""

    def __init__(self, stream: TextIO) -> None:
        # Rich writes to this attribute directly, so its progress bar can still move the cursor.
        self.rich_proxied_file = stream

    def write(self, text: str) -> int:
        # While its bar is shown, Rich replaces this stream with its own and draws through it.
        is_bar = getattr(sys.stderr, "rich_proxied_file", None) is self
        self.rich_proxied_file.write(text if is_bar else _escaped_lines(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        # Hidden, or Typer would use them and bypass the escaping.
        if name in ("buffer", "writelines"):
            raise AttributeError(name)
        return getattr(self.rich_proxied_file, name)


def protect_streams() -> None:
    """From now on, escape control characters and any letter that the output's encoding lacks."""
    codecs.register_error("fireteam", _replace_unencodable)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for name in "stdout", "stderr":
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="fireteam")
            setattr(sys, name, _EscapingStream(stream))


def echo_styled(text: str, **style: Any) -> None:
    """Print in a colour or in bold. Control characters in the text are still escaped."""
    stream = getattr(sys.stdout, "rich_proxied_file", sys.stdout)
    typer.secho(_escaped_lines(text), file=stream, **style)


def echo_toml(text: str) -> None:
    """Print TOML that has the same values when it is saved and read as UTF-8."""
    if codecs.lookup(sys.stdout.encoding).name != "utf-8":
        text = re.sub("[^\x00-\x7f]", lambda found: _unicode_escape(found[0]), text)
    typer.echo(text, nl=False)


def _escaped_lines(text: str) -> str:
    return "\n".join(map(escaped, text.split("\n")))


def _unicode_escape(letter: str) -> str:
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_AS_ASCII.get(each) or _unicode_escape(each) for each in letters), error.end
