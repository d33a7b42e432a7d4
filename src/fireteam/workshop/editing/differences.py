"""The smallest set of changes that turns the pack that is extended into the wanted one."""

from typing import Any

from fireteam.engine.events import Json
from fireteam.files.dotted_keys import merged


def same_value(first: Any, second: Any) -> bool:
    """Equal as values of a pack, where 1 is 1.0 but not `true`."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(same_value(first[k], second[k]) for k in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same_value, first, second))
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def difference(base: Json, wanted: Json, written: Json) -> tuple[Json, list[str]]:
    """The pack's own tables and its `remove` list.

    What its author has `written` stays, even where it only repeats the base, and it keeps its
    order unless the wanted pack needs another.
    """
    own, removed = _changes(base, wanted, written, "")
    for name, entries in wanted.items():
        if _is_collection(entries) and _is_collection(base.get(name)):
            if name in own and isinstance(listed := written.get(name), dict):
                own[name] = {key: own[name][key] for key in listed if key in own[name]} | own[name]
            _keep_order(name, base[name], entries, own, removed)
    return own, removed


def _is_collection(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(entry, dict) for entry in value.values())


def _changes(base: Json, wanted: Json, written: Json, prefix: str) -> tuple[Json, list[str]]:
    own: Json = {}
    removed = [prefix + name for name in base if name not in wanted]
    for name, value in wanted.items():
        old, as_written = base.get(name), written.get(name)
        if isinstance(old, dict) and isinstance(value, dict):
            inner_written = as_written if isinstance(as_written, dict) else {}
            inner, dropped = _changes(old, value, inner_written, f"{prefix}{name}.")
            removed += dropped
            if inner or as_written == {}:
                own[name] = inner
        elif not same_value(old, value) or same_value(as_written, value):
            own[name] = value
    return own, removed


def _keep_order(name: str, base: Json, wanted: Json, own: Json, removed: list[str]) -> None:
    """Order has meaning: the first map is the default, and figures spawn in the order listed."""
    order = list(wanted)
    kept = {key: entry for key, entry in base.items() if key in wanted}
    changed = own.get(name, {})
    # A pack's own maps and missions come first, so an empty table is enough to move one up.
    for count in range(len(order) + 1):
        table = {**{key: {} for key in order[:count]}, **changed}
        if list(merged({name: kept}, {name: table})[name]) == order:
            if table:
                own[name] = table
            return
    in_place = next(index for index, key in enumerate(kept) if key != order[index])
    moved = order[in_place:]
    # The entries that are out of place are removed, and written again in full.
    own[name] = {key: changed[key] for key in order[:in_place] if key in changed}
    own[name] |= {key: wanted[key] for key in moved}
    inside = tuple(f"{name}.{key}." for key in moved)
    removed[:] = [key for key in removed if not key.startswith(inside)]
    removed += [f"{name}.{key}" for key in moved if key in kept]
