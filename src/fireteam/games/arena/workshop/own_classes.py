"""Changing a class for one side only, by giving that side a class of its own."""

from collections.abc import Container, Mapping
from itertools import count

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.events import Json
from fireteam.games.arena.content.models import ArenaPack

# So that a side and a number still fit in an id.
_KEPT_LETTERS = 32


def own_class_tables(pack: ArenaPack, side: str, changes: Mapping[str, float]) -> Json:
    """`changes` has keys such as `classes.scout.health`.

    A class that the side shares is extended by a new one, which takes its places in the roster.
    """
    rosters = pack.rosters.model_dump()
    roster = rosters.pop(side)
    [others] = rosters.values()
    shared = {*others, *(each.extends for each in pack.classes.values())}
    classes: Json = {}
    own_ids: dict[str, str] = {}
    for key, value in changes.items():
        if not key.startswith("classes."):
            raise FireteamError(f"only a class can change for one side, and {key} is not in one")
        _, name, *path, last = key.split(".")
        if name not in roster and name in pack.with_built(roster):
            raise FireteamError(f"{name} is built, and cannot change for one side alone")
        if name not in roster:
            raise FireteamError(unknown(f"class in {side}'s roster", name, dict.fromkeys(roster)))
        if name in shared and name not in own_ids:
            own_ids[name] = _unused_id(side, name, {*pack.classes, *classes})
            classes[own_ids[name]] = {"name": pack.classes[name].name, "extends": name}
        table = classes.setdefault(own_ids.get(name, name), {})
        for part in path:
            table = table.setdefault(part, {})
        table[last] = value
    if not own_ids:
        return {"classes": classes}
    return {"classes": classes, "rosters": {side: [own_ids.get(name, name) for name in roster]}}


def _unused_id(side: str, name: str, used: Container[str]) -> str:
    """Such as `red-scout`. A number goes after the side, as units are numbered at the end."""
    stem = name[:_KEPT_LETTERS].rstrip("-")
    ids = (f"{side}{number if number > 1 else ''}-{stem}" for number in count(1))
    return next(each for each in ids if each not in used)
