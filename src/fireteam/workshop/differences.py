"""The least that a pack must say to turn the pack it extends into the wanted one."""

from typing import Any

from fireteam.engine.events import Json
from fireteam.files.dotted_keys import merged


def same(first: Any, second: Any) -> bool:
    """Equal as values of a pack, where 1 is 1.0 but not `true`."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(same(first[k], second[k]) for k in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same, first, second))
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def difference(base: Json, wanted: Json, written: Json) -> tuple[Json, list[str]]:
    """The pack's own tables and its `remove` list.

    What its author has `written` stays, even where it only repeats the base.
    """
    own, removed = _changes(base, wanted, written, "")
    for name, entries in wanted.items():
        if _is_collection(entries) and _is_collection(base.get(name)):
            _keep_order(name, base[name], entries, own, removed)
    return own, removed


def _is_collection(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(entry, dict) for entry in value.values())


def _changes(base: Json, wanted: Json, written: Json, prefix: str) -> tuple[Json, list[str]]:
    own: Json = {}
    removed = [prefix + name for name in base if name not in wanted]
    for name, value in wanted.items():
        old, mine = base.get(name), written.get(name)
        if isinstance(old, dict) and isinstance(value, dict):
            said = mine if isinstance(mine, dict) else {}
            inner, dropped = _changes(old, value, said, f"{prefix}{name}.")
            removed += dropped
            if inner or mine == {}:
                own[name] = inner
        elif not same(old, value) or same(mine, value):
            own[name] = value
    return own, removed


def _keep_order(name: str, base: Json, wanted: Json, own: Json, removed: list[str]) -> None:
    """Order has meaning: the first map is the default, and figures spawn in the order listed."""
    order = list(wanted)
    kept = {key: entry for key, entry in base.items() if key in wanted}
    changed = own.get(name, {})
    # Where a pack's own entries come first, an empty table is enough to claim a place.
    for claimed in range(len(order) + 1):
        table = {**{key: {} for key in order[:claimed]}, **changed}
        if list(merged({name: kept}, {name: table})[name]) == order:
            if table:
                own[name] = table
            return
    settled = next(place for place, key in enumerate(kept) if key != order[place])
    moved = order[settled:]
    own[name] = {**changed, **{key: wanted[key] for key in moved}}
    inside = tuple(f"{name}.{key}." for key in moved)
    removed[:] = [key for key in removed if not key.startswith(inside)]
    removed += [f"{name}.{key}" for key in moved if key in kept]
