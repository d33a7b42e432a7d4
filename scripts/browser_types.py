"""Write the JSON Schema of every message that the pages send or receive.

`npm run typecheck` turns the schemas into TypeScript declarations with json-schema-to-typescript,
and checks the pages against them. The pages import them as `messages/server` or `messages/GAME`.
"""

import dataclasses
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, Union, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict, is_typeddict

from fireteam.bots.coach.results import GameCourse
from fireteam.engine.events import Event, Json, Resigned
from fireteam.engine.ruleset import Ruleset
from fireteam.games import RULESETS
from fireteam.server.messages import (
    campaigns,
    lessons,
    puzzles,
    replies,
    requests,
    websocket,
    workshop,
)

FOLDER = Path(__file__).parent.parent / ".browser-types"


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """A field with a title would get a named type of its own."""
        return False

    def list_schema(self, schema: Any) -> Json:
        """A list with a minimum length would become a tuple, which no array variable fits."""
        return super().list_schema(schema) | {"minItems": 0}

    def tuple_schema(self, schema: Any) -> Json:
        """json-schema-to-typescript reads tuples in the older notation of JSON Schema."""
        written = super().tuple_schema(schema)
        if "prefixItems" in written:
            written["items"] = written.pop("prefixItems")
        return written


def server_types() -> dict[str, Any]:
    classes = {
        name: value
        for module in (requests, replies, websocket, lessons, puzzles, workshop, campaigns)
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__
        if is_typeddict(value) or isinstance(value, type(BaseModel))
    }
    return {
        **classes,
        "GameCourse": GameCourse,
        "FromBrowser": websocket.FromBrowser,
        "ToBrowser": websocket.ToBrowser,
    }


def game_types(ruleset: Ruleset) -> dict[str, Any]:
    shapes = ruleset.previews.shapes  # This imports the game's events.
    package = f"fireteam.games.{ruleset.folder.name}."
    own = [event for event in _subclasses(Event) if event.__module__.startswith(package)]
    of_campaigns = ruleset.campaigns.shapes if ruleset.campaigns else {}
    return {
        **{f"Campaign{name.title()}": shape for name, shape in of_campaigns.items()},
        **{name.title(): shapes[name] for name in ("scene", "view", "query", "preview")},
        "GameEvent": Union[*map(_as_sent, [*own, Resigned])],
    }


def _subclasses(base: type[Event]) -> Iterator[type[Event]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _as_sent(event: type[Event]) -> Any:
    """The type of what `Event.to_json` gives for this class."""
    hints = get_type_hints(event)
    fields = {field.name: hints[field.name] for field in dataclasses.fields(event)}
    common = {"kind": Literal[event.kind], "rule": str, "text": str}
    return TypedDict(f"{event.__name__}Event", fields | common)  # type: ignore[operator]


def schemas() -> dict[str, Json]:
    """The server's schema and each game's, by file name. Each defines its types in `$defs`."""
    groups = {"server": server_types()} | {
        name: game_types(each) for name, each in RULESETS.items()
    }
    config = ConfigDict(use_attribute_docstrings=True)
    written = {}
    for group, types in groups.items():
        named = [
            each if isinstance(each, type) else TypeAliasType(name, each)
            for name, each in types.items()
        ]
        adapter = TypeAdapter(tuple[*named], config=config)  # type: ignore[valid-type]
        written[group] = adapter.json_schema(schema_generator=_ForTypeScript)
    return written


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, file_schema in schemas().items():
        (FOLDER / f"{file_name}.json").write_text(json.dumps(file_schema), encoding="utf-8")
