"""Writing TOML that people can read."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import tomlkit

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
