"""The numbers of a pack that tuning may change, and the packs that result."""

import math
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.dotted_keys import leaves, merged, value_at
from fireteam.files.packs import Pack, pack_from_data, unchanged_keys
from fireteam.lab.matches.conditions import Conditions

Number = int | float
Ranges = Mapping[str, Sequence[Number]]
"""For each dotted key, its lowest and highest value, and optionally the step between values.

A side and a colon before the key, as in `red:classes.scout.health`, vary it for that side alone.
"""

MAX_PARAMETERS = 12
_MAX_LEVELS = 201
_USUAL_LEVELS = 20


@dataclass(frozen=True)
class Parameter:
    """`levels` are the values that it may take, in order; `current` need not be among them."""

    key: str
    current: Number
    levels: tuple[Number, ...]

    def offset(self, value: Number) -> float:
        """How far a value is from the current one, as a share of the range."""
        return (value - self.current) / ((self.levels[-1] - self.levels[0]) or 1)


def side_and_key(written: str) -> tuple[str, str]:
    """The side that a key is varied for, which is empty for both, and the key in the pack."""
    side, _, key = written.rpartition(":")
    return side.strip(), key.strip()


def _numbers_in(pack: Pack) -> dict[str, Number]:
    everything = leaves(pack.values.model_dump(mode="json", by_alias=True, warnings=False))
    return {key: value for key, value in everything if isinstance(value, int | float)}


def parameters_of(pack: Pack, ranges: Ranges) -> list[Parameter]:
    if not 1 <= len(ranges) <= MAX_PARAMETERS:
        raise FireteamError(f"name from 1 to {MAX_PARAMETERS} values to vary, each with its range")
    numbers = _numbers_in(pack)
    parameters = []
    for written, bounds in ranges.items():
        side, plain = side_and_key(normalized(written))
        if plain not in numbers:
            raise FireteamError(unknown("number in the pack", plain, numbers))
        key, current = f"{side}:{plain}" if side else plain, numbers[plain]
        if side:
            if side not in pack.ruleset.sides:
                raise FireteamError(unknown("side", side, pack.ruleset.sides))
            pack.ruleset.workshop.for_one_side(pack.values, side, {plain: current})
        parameters.append(Parameter(key, current, _levels(key, current, bounds)))
        for end in (parameters[-1].levels[0], parameters[-1].levels[-1]):
            try:
                with_values(pack, {key: end})
            except FireteamError as error:
                raise FireteamError(f"{key} cannot be {end}; narrow its range\n{error}") from None
    return parameters


def _levels(key: str, current: Number, bounds: Sequence[Number]) -> tuple[Number, ...]:
    if not (
        isinstance(bounds, tuple | list)
        and len(bounds) in (2, 3)
        and all(isinstance(bound, int | float) and abs(bound) < 1e9 for bound in bounds)
    ):
        raise FireteamError(f"{key}: give its range as a lowest value, a highest, and maybe a step")
    low, high = bounds[:2]
    whole = isinstance(current, int)
    if low >= high:
        raise FireteamError(f"{key}: its lowest value, {low:g}, must be below its highest")
    if whole and any(bound != int(bound) for bound in bounds):
        raise FireteamError(f"{key} is a whole number, so its range must be too")
    step = bounds[2] if len(bounds) == 3 else _usual_step(high - low, whole)
    if step <= 0 or (high - low) / step >= _MAX_LEVELS:
        raise FireteamError(f"{key}: choose a step above 0 that gives at most {_MAX_LEVELS} values")
    steps = int((high - low) / step + 1e-9) + 1
    values = {round(low + n * step, 6) for n in range(steps)} | {high}
    if low <= current <= high:
        values.add(current)
    return tuple(type(current)(value) for value in sorted(values))


def _usual_step(width: float, whole: bool) -> float:
    """A step that reads well on a card."""
    if whole:
        return math.ceil(width / (_MAX_LEVELS - 1))
    steps = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5)
    return next((step for step in steps if width / step <= _USUAL_LEVELS), width / _USUAL_LEVELS)


def overlay(pack: Pack, values: Mapping[str, Number]) -> Json:
    """The tables that a pack which extends this one needs, to have these values."""
    return merged(_shared_overlay(pack, _for_both_sides(values)), one_sided_overlay(pack, values))


def _for_both_sides(values: Mapping[str, Number]) -> dict[str, Number]:
    return {key: value for key, value in values.items() if not side_and_key(key)[0]}


def one_sided_overlay(pack: Pack, values: Mapping[str, Number]) -> Json:
    """The part of the `overlay` that gives a side values other than those that both would have."""
    shared = _for_both_sides(values)
    if len(shared) == len(values):
        return {}
    inherited = _numbers_in(with_values(pack, shared))
    by_side: dict[str, dict[str, Number]] = {}
    for written, value in values.items():
        side, key = side_and_key(written)
        if side and value != inherited[key]:
            by_side.setdefault(side, {})[key] = value
    tables: Json = {}
    for side, changes in by_side.items():
        tables = merged(tables, pack.ruleset.workshop.for_one_side(pack.values, side, changes))
    return tables


def _shared_overlay(pack: Pack, values: Mapping[str, Number]) -> Json:
    tables: Json = {}
    for key, value in values.items():
        *path, last = key.split(".")
        if key.startswith(("maps.", "missions.")):
            # The first map or mission that a pack lists becomes its default, so keep that first.
            tables.setdefault(path[0], {next(iter(pack.data[path[0]])): {}})
        table: Any = tables
        for depth, name in enumerate(path, 1):
            if isinstance(table, list):
                table = table[int(name)]
                continue
            inherited = value_at(pack.data, ".".join(path[:depth]))
            # Lists replace rather than merge, so a change inside one repeats all of it.
            table = table.setdefault(
                name, deepcopy(inherited) if isinstance(inherited, list) else {}
            )
        table[last] = value
    return tables


def as_defaults(pack: Pack, played: Conditions) -> Json:
    """The tables that make a pack which extends this one default to what was played."""
    if isinstance(played.map, str):
        tables: Json = {"maps": {played.map: {}}}
    else:
        names = (f"measured-{number}" for number in count(1))
        unused = next(name for name in names if name not in pack.data["maps"])
        tables = {"maps": {unused: played.map}}
    if played.mission is not None:
        tables["missions"] = {played.mission: {}}
    own = pack.values.options.model_dump()
    if options := {rule: value for rule, value in played.options.items() if value != own[rule]}:
        tables["options"] = options
    return tables


def least_overlay(pack: Pack, values: Mapping[str, Number], changed: Iterable[str]) -> Json:
    """The `overlay` of the changed values, and of others that would otherwise inherit a change."""
    after = merged(pack.data, overlay(pack, {key: values[key] for key in changed}))
    needless = set(unchanged_keys(pack.ruleset, _for_both_sides(values), pack.data, after))
    return overlay(pack, {key: value for key, value in values.items() if key not in needless})


def with_values(pack: Pack, values: Mapping[str, Number]) -> Pack:
    """The pack with these values; or `BadFile`."""
    return with_tables(pack, overlay(pack, values))


def with_tables(pack: Pack, tables: Json) -> Pack:
    """The pack merged with these tables, or `BadFile`. Changed values lose their rulebook mark."""
    data = merged(pack.flattened(), tables)
    data["rulebook"] = unchanged_keys(pack.ruleset, pack.rulebook, pack.data, data)
    return replace(pack_from_data(pack.ruleset, data, pack.name), base=pack.base)
