"""Writing TOML that people can read, in files that a failure cannot leave half written."""

import os
import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomlkit

from fireteam.kernel.errors import refuse_file
from fireteam.kernel.events import Json
from fireteam.kernel.reading import FORMAT
from fireteam.kernel.setups import Setup

_LINE = 70


def toml_text(data: Json) -> str:
    """The tables as TOML, with each long list one item to a line."""

    def laid_out(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: laid_out(item) for key, item in value.items() if item is not None}
        if not isinstance(value, list | tuple):
            return value
        if any(isinstance(item, dict) for item in value):
            return [laid_out(item) for item in value]
        return tomlkit.item(list(value)).multiline(len(str(value)) > _LINE)

    return tomlkit.dumps(laid_out(data))


def game_file_text(setup: Setup, steps: Sequence[str], extra: Json | None = None) -> str:
    """A game file that carries its pack, so that later changes to the pack cannot alter it.

    `extra` holds further tables, such as `dice`.
    """
    head, keys, content = _fixed_parts(setup)
    # Line by line, because tomlkit takes quadratic time over one long array.
    lines = "".join(f"    {tomlkit.string(step).as_string()},\n" for step in steps)
    parts = (f"{head}steps = [\n{lines}]\n", keys, toml_text(extra or {}), content)
    return "\n".join(part for part in parts if part)


@lru_cache(maxsize=8)
def _fixed_parts(setup: Setup) -> tuple[str, str, str]:
    pack = setup.pack
    head = {"format": FORMAT, "game": setup.ruleset.id, "pack": pack.name}
    return toml_text(head), toml_text(setup.keys), toml_text({"content": pack.flattened()})


def write_whole(path: str | os.PathLike[str], content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file in one step, or raise `BadFile` and leave it as it was."""
    target = Path(path).resolve()
    scratch = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        try:
            with scratch.open("xb") as stream:
                raw = content.encode() if isinstance(content, str) else content
                stream.writelines([raw] if isinstance(raw, bytes) else raw)
                stream.flush()
                os.fsync(stream.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise refuse_file(str(path), "", f"cannot be written: {cause}") from None
