"""Standard output and error, made safe for any text and any encoding."""

import codecs
import io
import re
import sys
from typing import Any, TextIO

import typer

# Control characters but tab and newline, and the marks that reorder or break a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_IN_ASCII = {"−": "-", "–": "-", "×": "x", "±": "+/-", "…": "...", "·": "-", "◆": "*", "²": "^2"}


class _Escaping:
    """A text stream that shows control characters as escapes, such as `\\u001b`."""

    def __init__(self, stream: TextIO) -> None:
        # Rich looks for this attribute, and so its progress bar can still move the cursor.
        self.rich_proxied_file = stream

    def write(self, text: str) -> int:
        # While its bar is shown, Rich replaces this stream with its own and draws through it.
        is_bar = getattr(sys.stderr, "rich_proxied_file", None) is self
        self.rich_proxied_file.write(text if is_bar else _without_controls(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        # Typer would write to the bytes below, if it could find them.
        if name in ("buffer", "writelines"):
            raise AttributeError(name)
        return getattr(self.rich_proxied_file, name)


def protect_streams() -> None:
    """From now on no text can control the terminal, or fail for want of a character."""
    codecs.register_error("fireteam", _spelled_out)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for name in "stdout", "stderr":
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="fireteam")
            setattr(sys, name, _Escaping(stream))


def echo_styled(text: str, **style: Any) -> None:
    """Print in a colour or in bold. The style's are the only control characters that get out."""
    stream = getattr(sys.stdout, "rich_proxied_file", sys.stdout)
    typer.secho(_without_controls(text), file=stream, **style)


def echo_toml(text: str) -> None:
    """Print TOML that has the same values when it is saved and read as UTF-8."""
    if codecs.lookup(sys.stdout.encoding).name != "utf-8":
        text = re.sub("[^\x00-\x7f]", lambda found: _escape(found[0]), text)
    typer.echo(text, nl=False)


def _without_controls(text: str) -> str:
    return _CONTROLS.sub(lambda found: _escape(found[0]), text)


def _escape(letter: str) -> str:
    """As TOML and Python write it."""
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def _spelled_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(letter) or _escape(letter) for letter in letters), error.end
