"""A pack's values, each with where it comes from."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomlkit

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.dotted_keys import leaves, value_at
from fireteam.files.packs import Pack
from fireteam.workshop.differences import same

RULEBOOK, OURS, YOURS = "rulebook", "ours", "yours"
_WIDEST = 60
_KEY = (
    "rulebook  from the publisher's text\n"
    "ours      chosen for Fireteam; your box may say otherwise\n"
    "yours     set by this pack"
)


@dataclass(frozen=True)
class Listed:
    key: str
    value: Any
    source: str
    """`RULEBOOK`; `OURS` for a value that Fireteam's packs made up; otherwise `YOURS`."""


def spelled_out(pack: Pack) -> Json:
    """The pack's values with every default written in."""
    data: Json = pack.values.model_dump(mode="json", by_alias=True, exclude_none=True)
    return data


def listing(pack: Pack, built_in: Pack | None, under: str = "") -> list[Listed]:
    """The values at or below a key. `built_in` is the shipped pack that this one stems from."""
    ours = spelled_out(built_in) if built_in else {}
    values = dict(leaves(spelled_out(pack)))
    under = normalized(under)

    def source(key: str) -> str:
        if pack.from_rulebook(key):
            return RULEBOOK
        return OURS if same(value_at(ours, key), values[key]) else YOURS

    keys = [key for key in values if not under or f"{key}.".startswith(f"{under}.")]
    if not keys:
        depth = under.count(".") + 1
        raise FireteamError(
            unknown("key", under, {".".join(k.split(".")[:depth]): 0 for k in values})
        )
    return [Listed(key, values[key], source(key)) for key in keys]


def as_table(values: list[Listed]) -> str:
    """One value a line, with its source. A list of rows, such as a map, goes below its key."""
    width = max(len(value.key) for value in values)
    lines = []
    for listed in values:
        text = json.dumps(listed.value, ensure_ascii=False)
        is_long = isinstance(listed.value, list) and len(text) > _WIDEST
        lines.append(
            f"{listed.source:<8}  {listed.key:<{width}}  {'' if is_long else text}".rstrip()
        )
        lines += [f"{'':12}{json.dumps(item)}" for item in listed.value] if is_long else []
    return "\n".join([*lines, "", _KEY])


def as_comments(pack: Pack) -> str:
    """The pack's values but its maps, each a line that a pack which extends it can take up."""
    lines = ["", "# To change a value, remove the # at the start of its line and edit it."]
    for section, table in pack.data.items():
        if section != "maps":
            lines += ["", *(f"# {line}" for line in _assignments(pack, section, table))]
    return "\n".join([*lines, ""])


def _assignments(pack: Pack, key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _assignments(pack, f"{key}.{name}", inner)
        return
    # As an item of an array, tomlkit writes even a list of tables on one line.
    holder = tomlkit.array()
    holder.append(value)
    note = f"  # {RULEBOOK}" if pack.from_rulebook(key) else ""
    yield f"{key} = {holder.as_string()[1:-1]}{note}"
