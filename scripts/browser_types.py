"""Write src/fireteam/web/types/*.d.ts from the server's messages and each game's shapes.

Run it after changing either; a test fails while the files are stale. Name some of the files
(`server`, `arena`) to write only those.
"""

import json
import sys
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_origin

from pydantic import ConfigDict, TypeAdapter
from typing_extensions import is_typeddict

from fireteam.files.validation import Model
from fireteam.games import RULESETS
from fireteam.server import messages
from fireteam.server.tasks import lessons

FOLDER = Path(__file__).parent.parent / "src" / "fireteam" / "web" / "types"
NAMES = ("server", *RULESETS)
Schema = dict[str, Any]
PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def shapes_of(name: str) -> Mapping[str, Any]:
    if name in RULESETS:
        return {key.title(): shape for key, shape in RULESETS[name].previews.shapes.items()}
    found = {
        key: shape
        for key, shape in vars(messages).items()
        if not get_origin(shape) and isinstance(shape, type) and shape is not Model
        if is_typeddict(shape) or issubclass(shape, Model)
    }
    return {
        **found,
        "FromBrowser": messages.FromBrowser,
        "ToBrowser": messages.ToBrowser,
        "Lesson": lessons.Lesson,
        "LessonMoment": lessons.LessonMoment,
    }


def type_of(schema: Schema | bool) -> str:
    if isinstance(schema, bool):
        return "any"
    if "$ref" in schema:
        return identifier(schema["$ref"].rpartition("/")[2])
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(dict.fromkeys(map(type_of, members)))
    kind = schema.get("type")
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if kind == "array":
        item = type_of(schema.get("items", True))
        return f"({item})[]" if " | " in item else f"{item}[]"
    if kind == "object":
        return f"Record<string, {type_of(schema.get('additionalProperties', True))}>"
    return "null" if kind == "null" else PLAIN.get(str(kind), "any")


def identifier(name: str) -> str:
    return "".join(letter for letter in name if letter.isalnum())


def comment(schema: Schema, indent: str) -> Iterator[str]:
    lines = textwrap.wrap(" ".join(schema.get("description", "").split()), 90)
    if len(lines) == 1:
        yield f"{indent}/** {lines[0]} */"
    elif lines:
        yield from (f"{indent}/**", *(f"{indent} * {line}" for line in lines), f"{indent} */")


def declaration(name: str, schema: Schema) -> Iterator[str]:
    yield from comment(schema, "")
    if "properties" not in schema:
        yield f"export type {name} = {type_of(schema)};"
        return
    yield f"export interface {name} {{"
    for key, field in schema["properties"].items():
        yield from comment(field, "  ")
        optional = "" if key in schema.get("required", ()) else "?"
        yield f"  {key if key.isidentifier() else json.dumps(key)}{optional}: {type_of(field)};"
    yield "}"


def declarations(name: str) -> str:
    """The text of one file. Each shape is exported under its own name, and under its key."""
    shapes = shapes_of(name)
    together = TypeAdapter(
        tuple[*shapes.values()], config=ConfigDict(use_attribute_docstrings=True)
    ).json_schema()
    schemas = {identifier(key): schema for key, schema in together.get("$defs", {}).items()}
    schemas = dict(zip(shapes, together["prefixItems"], strict=True)) | schemas
    blocks = ["\n".join(declaration(key, schema)) for key, schema in sorted(schemas.items())]
    return "\n\n".join(["// Written by scripts/browser_types.py. Do not edit.", *blocks]) + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for wanted in sys.argv[1:] or NAMES:
        (FOLDER / f"{wanted}.d.ts").write_text(declarations(wanted), encoding="utf-8")
