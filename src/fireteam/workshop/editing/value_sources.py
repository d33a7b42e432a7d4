"""A pack's values, each with where it comes from."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomlrt

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.dotted_keys import leaves, value_at
from fireteam.files.packs import Pack
from fireteam.workshop.editing.differences import same_value

RULEBOOK, OURS, YOURS = "rulebook", "ours", "yours"
_MAX_VALUE_WIDTH = 60
_LEGEND = (
    "rulebook  from the publisher's text\n"
    "ours      chosen for Fireteam; your box may say otherwise\n"
    "yours     set by this pack"
)


@dataclass(frozen=True)
class SourcedValue:
    key: str
    value: Any
    source: str
    """`RULEBOOK`; `OURS` for a value that Fireteam's packs made up; otherwise `YOURS`."""


def _with_defaults(pack: Pack) -> Json:
    data: Json = pack.values.model_dump(mode="json", by_alias=True, exclude_none=True)
    return data


def sourced_values(pack: Pack, built_in: Pack | None, under: str = "") -> list[SourcedValue]:
    """The values at or below a key. `built_in` is the shipped pack that this one is based on."""
    ours = _with_defaults(built_in) if built_in else {}
    values = dict(leaves(_with_defaults(pack)))
    under = normalized(under)

    def source(key: str) -> str:
        if pack.from_rulebook(key):
            return RULEBOOK
        return OURS if same_value(value_at(ours, key), values[key]) else YOURS

    keys = [key for key in values if not under or f"{key}.".startswith(f"{under}.")]
    if not keys:
        depth = under.count(".") + 1
        raise FireteamError(
            unknown("key", under, {".".join(k.split(".")[:depth]): 0 for k in values})
        )
    return [SourcedValue(key, values[key], source(key)) for key in keys]


def as_table(values: list[SourcedValue]) -> str:
    """One value a line, with its source. A list of rows, such as a map, goes below its key."""
    width = max(len(value.key) for value in values)
    lines = []
    for entry in values:
        text = json.dumps(entry.value, ensure_ascii=False)
        is_long = isinstance(entry.value, list) and len(text) > _MAX_VALUE_WIDTH
        lines.append(f"{entry.source:<8}  {entry.key:<{width}}  {'' if is_long else text}".rstrip())
        lines += [f"{'':12}{json.dumps(item)}" for item in entry.value] if is_long else []
    return "\n".join([*lines, "", _LEGEND])


def as_comments(pack: Pack) -> str:
    """The pack's values, except its maps, as commented-out lines for a pack that extends it."""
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
    # An `Array` keeps even a list of tables on one line.
    line = tomlrt.Document()
    line["x"] = tomlrt.Array(value) if isinstance(value, list) else value
    note = f"  # {RULEBOOK}" if pack.from_rulebook(key) else ""
    yield f"{key}{tomlrt.dumps(line)[1:].rstrip()}{note}"
