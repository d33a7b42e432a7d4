"""A pack's unit classes, each of which may extend another."""

from typing import Annotated, Any, get_args

from pydantic import (
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    ValidationError,
)

from fireteam.engine.errors import unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.dotted_keys import merged
from fireteam.files.validation import Id, Model, Numeric, Title
from fireteam.games.arena.content import abilities as tables
from fireteam.games.arena.content.value_types import Dice, Health, Hundredths, Range

MOST_CLASSES = 100
NOT_INHERITED = {"name", "extends", "without"}


def _list_abilities(schema: Json) -> None:
    """For the workshop's form, which offers the keys of an `enum` as a list."""
    kinds, fields = set(tables.AbilityTable.__subclasses__()), Class.model_fields
    schema["enum"] = [key for key in fields if kinds & set(get_args(fields[key].annotation))]


_AbilityKey = Annotated[Id, Field(json_schema_extra=_list_abilities)]


class Class(Model):
    """A unit card: four numbers, and any abilities."""

    name: Title
    """What people call it."""
    extends: Id | None = None
    """Another class, whose numbers and abilities it has unless it gives its own."""
    health: Health
    """The damage that removes it."""
    move: Annotated[float, Field(ge=0, le=50), Hundredths, Numeric]
    """Its move distance, in inches; 0 only for a class that is built, such as the sentry."""
    range: Range
    """The widest gap that it attacks across, in inches, or "any"."""
    dice: Dice
    """Its damage dice."""
    run: tables.RunTable | None = None
    """The Scout's run."""
    bat: tables.BatTable | None = None
    """The Scout's bat."""
    jump: tables.JumpTable | None = None
    """The Soldier's Rocket Jump."""
    splash: tables.SplashTable | None = None
    """The Soldier's splash."""
    flame: tables.FlameTable | None = None
    """The Pyro's flamethrower."""
    reaction: tables.ReactionTable | None = None
    """The Heavy's reaction."""
    steady: tables.SteadyTable | None = None
    """The Heavy's steady fire."""
    aim: tables.AimTable | None = None
    """The Sniper's aim."""
    close: tables.CloseTable | None = None
    """The Sniper's weakness at close range."""
    lob: tables.LobTable | None = None
    """The Demoman's indirect fire."""
    traps: tables.TrapsTable | None = None
    """The Demoman's traps."""
    heal: tables.HealTable | None = None
    """The Medic's healing."""
    build: tables.BuildTable | None = None
    """The Engineer's sentry."""
    cloak: tables.CloakTable | None = None
    """The Spy's cloak."""
    backstab: tables.BackstabTable | None = None
    """The Spy's backstab."""
    without: Annotated[list[_AbilityKey], Field(max_length=100)] | None = None
    """Abilities of the extended class that it does not have."""

    def abilities(self) -> dict[str, tables.AbilityTable]:
        """The ability tables that it has, by key."""
        return {key: table for key, table in self if isinstance(table, tables.AbilityTable)}

    def standalone(self) -> "Class":
        """The same class, with no mention of the one that it extends."""
        written = self.model_dump(exclude_unset=True, exclude={"extends", "without"})
        return Class.model_validate(written)


def with_inherited(classes: Any) -> Any:
    """The unchecked `classes` table, with all that each class inherits written into it.

    A class whose `extends` or `without` is wrong becomes the error that says so. A class that
    extends a faulty one is left out, so that each fault is reported once, where it is written.
    """
    if not isinstance(classes, dict) or len(classes) > MOST_CLASSES:
        return classes
    resolved: Json = {}

    def resolve(chain: list[str]) -> Any:
        if chain[-1] not in resolved:
            resolved[chain[-1]] = inherit(classes[chain[-1]], chain)
        return resolved[chain[-1]]

    def inherit(own: Any, chain: list[str]) -> Any:
        if not isinstance(own, dict):
            return own
        if not isinstance(own.get("extends"), str):
            if own.get("without") and own.get("extends") is None:
                return _error("without", "needs `extends`; add that, or use the pack's `remove`")
            return own
        parent_id = normalized(own["extends"])
        if parent_id not in classes:
            return _error("extends", unknown("class", parent_id, map(str, classes)))
        if parent_id in chain:
            cycle = " extends ".join([chain[-1], *chain[chain.index(parent_id) :]])
            return _error("extends", f"{cycle}; break the cycle")
        try:
            return _extended(Class.model_validate(resolve([*chain, parent_id])), own)
        except ValidationError:
            return None

    return {key: table for key in classes if (table := resolve([key])) is not None}


def _extended(parent: Class, own: Json) -> Json | ValidationError:
    without = own.get("without")
    dropped = [normalized(str(key)) for key in without] if isinstance(without, list) else []
    for key in dropped:
        if key not in parent.abilities():
            return _error("without", unknown("inherited ability", key, parent.abilities()))
    return merged(parent.model_dump(exclude_unset=True, exclude={*NOT_INHERITED, *dropped}), own)


def _error(key: str, message: str) -> ValidationError:
    problem: Any = {"type": "value_error", "loc": (key,), "input": "", "ctx": {"error": message}}
    return ValidationError.from_exception_data("Class", [problem])


def _raise_if_error(table: Any) -> Any:
    if isinstance(table, ValidationError):
        raise table
    return table


def _whole_or_extending(core: Any, handler: GetJsonSchemaHandler) -> Json:
    """For text editors: a class that extends another may leave its numbers out."""
    whole = handler(core)
    extending = {**handler.resolve_ref_schema(whole), "required": ["name", "extends"]}
    return {"anyOf": [whole, extending]}


_Entry = Annotated[
    Class,
    BeforeValidator(_raise_if_error),
    GetPydanticSchema(get_pydantic_json_schema=_whole_or_extending),
]
Classes = Annotated[
    dict[Id, _Entry], Field(min_length=1, max_length=MOST_CLASSES), BeforeValidator(with_inherited)
]
