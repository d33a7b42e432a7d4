"""Reading built-in and stored packs, and describing the choices that each gives a new game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from fireteam.bots.levels import LEVELS, NAME_OF_LEVEL
from fireteam.engine.errors import BadFile, FireteamError, unknown
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import Pack, built_in_packs, load_pack
from fireteam.files.setups import set_up
from fireteam.games import RULESETS
from fireteam.server.messages.replies import CatalogGame, CatalogLevel, CatalogPack, Participants
from fireteam.workshop.pack_store import PackStore


def pack_named(data: Path, ruleset: Ruleset, name: str | None) -> Pack:
    """A built-in or stored pack, or the default. A name must be in their lists: never a path."""
    name = ruleset.default_pack if name is None else name
    built_in = built_in_packs(ruleset)
    if name in built_in:
        return load_pack(ruleset, name, None)
    stored = PackStore(data).names(ruleset)
    if name not in stored:
        raise FireteamError(unknown("pack", name, [*built_in, *stored]))
    return PackStore(data).load(ruleset, name)


def built_in_games() -> list[CatalogGame]:
    return [
        {
            "id": ruleset.id,
            "title": ruleset.title,
            "sides": list(ruleset.sides),
            "has_dice": ruleset.has_dice,
            "keys": list(ruleset.content.setup_keys),
            "options": _options_schema(ruleset),
            "packs": [
                describe_pack(load_pack(ruleset, name, None), name, stored=False)
                for name in built_in_packs(ruleset)
            ],
        }
        for ruleset in RULESETS.values()
    ]


def catalog_levels() -> list[CatalogLevel]:
    return [
        CatalogLevel(level=level, bot=NAME_OF_LEVEL.get(level, level), description=description)
        for level, description in LEVELS.items()
    ]


def _options_schema(ruleset: Ruleset) -> dict[str, Any]:
    model: Any = ruleset.content.pack_model.model_fields["options"].annotation
    return dict(model.model_json_schema()["properties"])


def stored_pack(data: Path, ruleset: Ruleset, name: str) -> CatalogPack:
    return describe_pack(PackStore(data).load(ruleset, name), name, stored=True)


def describe_pack(pack: Pack, name: str, stored: bool) -> CatalogPack:
    def titles(table: str) -> dict[str, str]:
        return {key: each.get("name", key) for key, each in pack.data.get(table, {}).items()}

    return {
        "id": name,
        "name": pack.name,
        "description": pack.description,
        "stored": stored,
        "superseded": name in pack.ruleset.superseded_packs,
        "maps": titles("maps"),
        "missions": titles("missions"),
        "options": pack.ruleset.content.options_in_use(pack.values),
        "draw": pack.ruleset.content.draw_choices(pack.values),
        "campaigns": titles("campaigns"),
        "casts": dict(_cast_by_mission(pack)),
        **_cast(pack, None),
    }


def _cast_by_mission(pack: Pack) -> Iterator[tuple[str, Participants]]:
    for mission in pack.data.get("missions", {}):
        with suppress(BadFile):  # It may need a map other than the default.
            yield mission, _cast(pack, mission)


def _cast(pack: Pack, mission: str | None) -> Participants:
    opening = set_up(pack, {"mission": mission}).opening
    split = {side: list(seats) for side, seats in opening.split_seats().items()}
    return {"split_seats": split, "names": opening.names()}
