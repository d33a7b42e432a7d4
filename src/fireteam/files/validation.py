"""Checking plain data against a model, with faults in words that its author can act on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
)

from fireteam.engine.errors import BadFile, Fault, quoted, unknown
from fireteam.engine.notation import normalized


def _normalize(value: object) -> object:
    return normalized(value) if isinstance(value, str) else value


def _refuse_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    return value


Normalized = BeforeValidator(_normalize)
"""Annotate a `Literal` or a name with this, so that any letter case reads the same."""
_ID = r"^[a-z][a-z0-9-]*$"
Id = Annotated[str, StringConstraints(pattern=_ID, max_length=40), Normalized]
ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f]*$"
"""Text without control characters, in a form that every JSON Schema editor can read."""
_LINES = r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$"
Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60, pattern=ONE_LINE),
]
Prose = Annotated[str, StringConstraints(max_length=1000, pattern=_LINES)]
Numeric = BeforeValidator(_refuse_boolean)
"""Annotate a number with this after its range: `Annotated[int, Field(ge=0, le=9), Numeric]`."""


class Model(BaseModel):
    """The base of everything that people write: no unknown keys and no `nan`."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )


M = TypeVar("M", bound=BaseModel)
_MOST_FAULTS = 200
# TOML gives a key to the table above it, so one of these typed last would land in that table.
_TOP_KEYS = ("format", "game", "pack", "steps", "first", "mission", "extends", "remove")
# By pydantic's error type. A field in braces is a key of the error's context.
_MESSAGES = {
    "missing": "is missing; add it",
    "dict_type": "should be a table",
    "model_type": "should be a table",
    "model_attributes_type": "should be a table",
    "list_type": "should be a list",
    "tuple_type": "should be a list",
    "too_short": "should have at least {min_length} item{s}",
    "too_long": "should have at most {max_length} item{s}",
    "int_from_float": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "float_parsing": "should be a number",
    "float_type": "should be a number",
    "finite_number": "should be a finite number",
    "greater_than": "should be greater than {gt:.10g}",
    "greater_than_equal": "should be greater than or equal to {ge:.10g}",
    "less_than": "should be less than {lt:.10g}",
    "less_than_equal": "should be less than or equal to {le:.10g}",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "string_type": "should be text in quotes",
    "string_too_short": "should have at least {min_length} character{s}",
    "string_too_long": "should have at most {max_length} character{s}",
    "string_pattern_mismatch": "should match the pattern {pattern}",
    "union_tag_not_found": "needs the key {discriminator}",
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
    kind, given, location = problem["type"], problem["input"], problem["loc"]
    context = problem.get("ctx", {})
    if kind == "extra_forbidden":
        key, beside = str(location[-1]), _keys_of(_types_at(model, location[:-1]))
        is_nested = under or len(location) > 1
        return unknown_in_table(key, beside) if is_nested else unknown("key", key, beside)
    if kind == "literal_error":
        known = _literals_in(_types_at(model, location))
        if str(given) in known:
            return f"should be the number {given}, without quotes"
        return unknown("value", str(given), known)
    if kind == "union_tag_invalid":
        return unknown("kind", context["tag"], _literals_in(_types_at(model, (*location, "kind"))))
    if context.get("pattern") in (ONE_LINE, _LINES):
        return "should have no control characters"
    if context.get("pattern") == _ID:
        return f"{quoted(given)} should be a letter followed by letters, digits and hyphens"
    if kind == "value_error":
        return str(context["error"])
    plural = "" if 1 in (context.get("min_length"), context.get("max_length")) else "s"
    text = _MESSAGES[kind].format(**context, s=plural) if kind in _MESSAGES else problem["msg"]
    is_plain = isinstance(given, int | float | str) and kind != "missing"
    return f"{text} (it is {quoted(str(given))})" if is_plain else str(text)


def _types_at(model: type[BaseModel], location: tuple[int | str, ...]) -> list[Any]:
    """The type annotations that apply at one of pydantic's error locations."""
    types: list[Any] = [model]
    for part in map(str, location):
        models = _models_in(types)
        # A location names the member of a tagged union by its `kind`.
        tagged = [each for each in models if part in _literals_in(_fields_named("kind", [each]))]
        types = (tagged if len(models) > 1 else []) or _fields_named(part, models) or types
    return types


def _fields_named(name: str, models: list[type[BaseModel]]) -> list[Any]:
    return [each.model_fields[name].annotation for each in models if name in each.model_fields]


def _keys_of(types: list[Any]) -> list[str]:
    fields = (field for each in _models_in(types) for field in each.model_fields.items())
    return list(dict.fromkeys(field.alias or name for name, field in fields))


def _models_in(types: list[Any]) -> list[type[BaseModel]]:
    return [each for each in _walk(types) if isinstance(each, type) and issubclass(each, BaseModel)]


def _literals_in(types: list[Any]) -> list[str]:
    literals = (each for each in _walk(types) if get_origin(each) is Literal)
    return list(dict.fromkeys(str(value) for each in literals for value in get_args(each)))


def _walk(types: Iterable[Any]) -> Iterator[Any]:
    """The types, and all that their unions, lists and tables are made of."""
    for each in types:
        yield each
        yield from _walk(get_args(each))
