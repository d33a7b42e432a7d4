"""Checking plain data against a model, with faults in words that its author can act on."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
)

from fireteam.engine.errors import BadFile, Fault, quoted, unknown
from fireteam.engine.notation import normalized


def _fold(value: object) -> object:
    return normalized(value) if isinstance(value, str) else value


def _not_a_truth(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    return value


Normalized = BeforeValidator(_fold)
"""Annotate a `Literal` or a name with this, so that any letter case reads the same."""
Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]*$", max_length=40), Normalized]
ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f]*$"
"""Text without control characters, in a form that every JSON Schema editor can read."""
_LINES = r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$"
Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60, pattern=ONE_LINE),
]
Prose = Annotated[str, StringConstraints(max_length=1000, pattern=_LINES)]
Numeric = BeforeValidator(_not_a_truth)
"""Annotate a number with this after its range: `Annotated[int, Field(ge=0, le=9), Numeric]`."""


class Model(BaseModel):
    """The base of everything that people write: no unknown keys and no `nan`."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True
    )


M = TypeVar("M", bound=BaseModel)
_MOST_FAULTS = 200
# TOML gives a key to the table above it, so one of these typed at the end of a file goes astray.
_TOP_KEYS = ("format", "game", "pack", "steps", "first", "mission", "extends", "remove")
_MENDS = {
    "missing": "is missing; add it",
    "dict_type": "should be a table",
    "model_type": "should be a table",
    "list_type": "should be a list",
    "tuple_type": "should be a list",
    "int_from_float": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "string_type": "should be text in quotes",
}


def validate(model: type[M], data: Mapping[str, Any], under: str = "") -> M:
    """The model, or `BadFile` with every fault. Keys are reported below the key `under`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False)[:_MOST_FAULTS]
        faults = (
            Fault(_key(under, problem, data), _message(model, problem, under))
            for problem in problems
        )
        raise BadFile(dict.fromkeys(faults)) from None


def as_written(model: BaseModel) -> dict[str, Any]:
    """The values that were given, in their one spelling, as data that `validate` reads back."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return int(value) if isinstance(value, float) and value.is_integer() else value

    written: dict[str, Any] = plain(model.model_dump(exclude_unset=True, exclude_none=True))
    return written


def unknown_in_table(key: str, known: Iterable[str]) -> str:
    """Say that a table has no such key, or that the key belongs at the top of the file."""
    if key in _TOP_KEYS:
        return f"this table has no key {key!r}; move its line above the file's first [table]"
    return unknown("key", key, known)


def _key(under: str, problem: Mapping[str, Any], data: Any) -> str:
    """The dotted key as written, without the labels that pydantic gives a union's members."""
    parts = [under] if under else []
    for place, part in enumerate(problem["loc"], 1):
        if (isinstance(data, Mapping) and part in data) or (
            isinstance(data, list | tuple) and isinstance(part, int) and part < len(data)
        ):
            data = data[part]
        elif not (problem["type"] == "missing" and place == len(problem["loc"])):
            continue
        parts.append(str(part) if str(part).isprintable() else quoted(str(part)))
    return ".".join(parts)


def _message(model: type[BaseModel], problem: Mapping[str, Any], under: str) -> str:
    kind, given, context = problem["type"], problem["input"], problem.get("ctx", {})
    if kind == "extra_forbidden":
        key, beside = str(problem["loc"][-1]), _keys_beside(model, problem["loc"])
        is_nested = under or len(problem["loc"]) > 1
        return unknown_in_table(key, beside) if is_nested else unknown("key", key, beside)
    if kind == "literal_error" and (known := re.findall(r"'([^']*)'", context["expected"])):
        return unknown("value", str(given), known)
    if kind == "union_tag_invalid":
        return unknown("kind", context["tag"], re.findall(r"'([^']*)'", context["expected_tags"]))
    if kind == "string_pattern_mismatch":
        if context["pattern"] in (ONE_LINE, _LINES):
            return "should have no control characters"
        if context["pattern"].startswith("^[a-z]"):
            return f"{quoted(given)} should be a letter followed by letters, digits and hyphens"
    if kind == "value_error":
        return str(context["error"])
    text = _MENDS.get(kind) or re.sub(r"^(Input|String|List|Tuple|Dictionary) ", "", problem["msg"])
    text = text.replace(" after validation", "")
    is_plain = isinstance(given, int | float | str) and kind != "missing"
    return f"{text} (it is {quoted(str(given))})" if is_plain else text


def _keys_beside(model: type[BaseModel], location: tuple[int | str, ...]) -> list[str]:
    """The keys that are allowed where an unknown one stands."""
    models: tuple[type[BaseModel], ...] = (model,)
    for part in location[:-1]:
        inner = [found for outer in models for found in _models_in_field(outer, str(part))]
        models = tuple(inner) or models
    keys = (field.alias or name for each in models for name, field in each.model_fields.items())
    return list(dict.fromkeys(keys))


def _models_in(annotation: Any) -> tuple[type[BaseModel], ...]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return (annotation,)
    return tuple(found for inner in get_args(annotation) for found in _models_in(inner))


def _models_in_field(model: type[BaseModel], name: str) -> tuple[type[BaseModel], ...]:
    field = model.model_fields.get(name)
    return _models_in(field.annotation) if field else ()
