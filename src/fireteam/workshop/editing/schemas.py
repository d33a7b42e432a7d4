"""JSON Schemas of a game's packs, made from the models that validate them."""

from functools import cache
from typing import Any

from fireteam.engine.events import Json
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import PackHeader, built_in_packs

_PARTIAL = "Partial"


@cache
def whole_schema(ruleset: Ruleset) -> Json:
    """The schema of a pack that extends nothing. The result is cached, so never change it."""
    schema: Json = _portable(ruleset.content.pack_model.model_json_schema())
    header = _portable(PackHeader.model_json_schema())["properties"]
    header["game"] = {"description": header["game"]["description"], "const": ruleset.id}
    header["extends"]["examples"] = built_in_packs(ruleset)
    return {**schema, "properties": {**header, **schema["properties"]}}


def editor_schema(ruleset: Ruleset) -> Json:
    """For text editors: a whole pack, or any part of one if it `extends` another."""
    whole = dict(whole_schema(ruleset))
    definitions = whole.pop("$defs", {})
    partial = {_PARTIAL + name: _all_optional(schema) for name, schema in definitions.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_all_optional(whole),
        "title": f"A Fireteam pack for {ruleset.title}",
        "if": {"not": {"required": ["extends"]}},
        "then": whole,
        "$defs": {**definitions, **partial},
    }


def _portable(schema: Any) -> Any:
    """The schema without patterns for Unicode classes, which many validators cannot read."""
    if isinstance(schema, list):
        return [_portable(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        keyword: _portable(value)
        for keyword, value in schema.items()
        if not (keyword == "pattern" and "\\P{" in str(value))
    }


def _all_optional(schema: Any) -> Any:
    """Tables merge key by key, so any key may be left out. A list replaces, so it stays whole."""
    if not isinstance(schema, dict):
        return schema
    result: Json = {}
    for keyword, value in schema.items():
        if keyword == "$ref":
            result[keyword] = value.replace("$defs/", f"$defs/{_PARTIAL}")
        elif keyword in ("properties", "patternProperties"):
            result[keyword] = {name: _all_optional(inner) for name, inner in value.items()}
        elif keyword in ("anyOf", "oneOf"):
            result["anyOf"] = [_all_optional(inner) for inner in value]
        elif keyword == "additionalProperties":
            result[keyword] = _all_optional(value)
        elif keyword not in ("required", "minProperties", "discriminator"):
            result[keyword] = value
    return result
