"""Packs: a game's cards, units, maps and missions as TOML, each free to extend another."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from fireteam.engine import limits
from fireteam.engine.errors import BadFile, Fault, escaped, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.engine.ruleset import Ruleset
from fireteam.files.dotted_keys import leaves, lineage, merged, value_at, with_value, without
from fireteam.files.toml_reading import FORMAT, parse_toml, read_bytes
from fireteam.files.validation import Model, Normalized, Prose, Title, as_written, validate

Key = Annotated[str, Normalized]


class PackHeader(Model):
    """The keys that every pack has, whatever its game."""

    format: Literal[1] = 1
    """The version of the pack format."""
    game: Key | None = None
    """The game that this pack is for."""
    name: Title | None = None
    """What people call it."""
    description: Prose = ""
    """A line or two about it."""
    extends: str | None = None
    """A built-in pack, or a path from this file, whose values this pack changes."""
    remove: list[Key] = Field(default_factory=list)
    """Dotted keys to drop from the extended pack, such as "cards.jet-boots"."""
    rulebook: list[Key] = Field(default_factory=list)
    """Dotted keys whose values come from the rulebook. Changing a value drops its mark."""


@dataclass(frozen=True, eq=False)
class Pack:
    """A playable pack merged with every pack that it extends. Never change `data`."""

    ruleset: Ruleset
    name: str
    description: str
    data: Json = field(repr=False)
    rulebook: tuple[str, ...] = field(repr=False)
    values: Any = field(repr=False)
    base: str | None = None
    """The built-in pack that it is, or the nearest that it extends."""

    def from_rulebook(self, key: str) -> bool:
        """Whether the value at this dotted key is the rulebook's rather than ours or the user's."""
        return not self._marks.isdisjoint(lineage(key))

    @cached_property
    def _marks(self) -> frozenset[str]:
        return frozenset(self.rulebook)

    def flattened(self) -> Json:
        """The pack as one table that extends nothing; `pack_from_data` reads it back."""
        header = {"format": FORMAT, "game": self.ruleset.id, "name": self.name}
        described = {"description": self.description} if self.description else {}
        return {**header, **described, "rulebook": list(self.rulebook), **self.data}

    def reduced_to(self, values: BaseModel) -> Pack:
        """The pack with only this part of its values, and only the rulebook marks on them."""
        keys = {key for leaf, _ in leaves(values.model_dump()) for key in lineage(leaf)}
        marks = tuple(mark for mark in self.rulebook if mark in keys)
        return replace(self, data=as_written(values), rulebook=marks, values=values)


@dataclass
class _Layers:
    """A pack and those that it extends, merged but not yet checked. `files` has the pack first."""

    data: Json = field(default_factory=dict)
    rulebook: list[str] = field(default_factory=list)
    files: list[tuple[str, Json]] = field(default_factory=list)
    built_in: set[str] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)

    def attributed(self, fault: Fault) -> Fault:
        """The fault, given to the first file that wrote its key, or else a table around that key.

        A built-in pack has no faults and cannot be edited, so its faults are the extending pack's.
        """
        file, message = self._writer_of(fault.key), fault.message
        if value_at(self.data, fault.key) is None:
            if meant := self._intended_entry(fault.key):
                message += f", or did you mean to change {meant}?"
        elif file in self.built_in:
            message += f" (this comes from {file}, so change or remove it in your pack)"
        author = self.files[0][0] if file in self.built_in else file
        return replace(fault, file=author, message=message)

    def _intended_entry(self, missing: str) -> str | None:
        """The inherited entry whose misspelt id may have made a new one that lacks this key."""
        table, _, entry = missing.rpartition(".")[0].partition(".")
        inherited = [layer.get(table) for _, layer in self.files[1:]]
        ids = [name for each in inherited if isinstance(each, dict) for name in each]
        near = [] if entry in ids else get_close_matches(entry[:100], ids, n=1, cutoff=0.75)
        return f"{table}.{near[0]}" if near else None

    def _writer_of(self, key: str) -> str:
        for each in lineage(key):
            for file, layer in self.files:
                if value_at(layer, each) is not None:
                    return file
        return self.files[0][0]


def built_in_packs(ruleset: Ruleset) -> list[str]:
    """Their names: the default first, and the superseded ones last."""
    names = sorted(path.stem for path in (ruleset.folder / "packs").glob("*.toml"))
    current = [name for name in names if name not in ruleset.superseded_packs]
    return list(dict.fromkeys([ruleset.default_pack, *current, *ruleset.superseded_packs]))


def built_in_path(ruleset: Ruleset, name: str) -> Path:
    return ruleset.folder / "packs" / f"{name}.toml"


def load_pack(ruleset: Ruleset, source: str | Path, folder: Path | None = Path()) -> Pack:
    """A built-in pack by name, or a file by its path from `folder`.

    With `folder=None`, as for anything that a request names, no path is followed.
    """
    if isinstance(source, str) and normalized(source) in built_in_packs(ruleset):
        return _built_in(ruleset, normalized(source))
    path = _find(ruleset, source, folder, "", "pack")
    return pack_from_data(ruleset, parse_toml(read_bytes(path), str(path)), str(path), path.parent)


@cache
def _built_in(ruleset: Ruleset, name: str) -> Pack:
    data = parse_toml(read_bytes(built_in_path(ruleset, name)), name)
    return replace(pack_from_data(ruleset, data, name), base=name)


def pack_from_data(
    ruleset: Ruleset, data: Json, file: str, folder: Path | None = None, is_new: bool = True
) -> Pack:
    """A pack from tables that `parse_toml` read, or `BadFile` with all of its errors.

    `extends` may name a path only if `folder` is given. `is_new` is false for the pack in a
    saved game, which opens even if no new game could start from it.
    """
    layers = _Layers()
    header = _add_layer(ruleset, layers, data, file, folder, ())
    try:
        values = validate(ruleset.content.pack_model, layers.data)
        faults = [*_missing_map(values, is_new), *ruleset.content.faults(values, is_new)]
    except BadFile as error:
        faults = [*error.faults, *_further_faults(ruleset, layers, error.faults, is_new)]
    if layers.faults or faults:
        raise BadFile([*layers.faults, *map(layers.attributed, faults)])
    name = header.name or escaped(Path(file).stem)[:60].strip() or "pack"
    base = next((each for each, _ in layers.files if each in layers.built_in), None)
    marks = tuple(layers.rulebook)
    return Pack(ruleset, name, header.description, layers.data, marks, values, base)


def _missing_map(values: Any, is_new: bool) -> list[Fault]:
    """A saved game that has a `map` table of its own carries none of its pack's maps."""
    return [Fault("maps", "is empty; add a map")] if is_new and not values.maps else []


def _further_faults(
    ruleset: Ruleset, layers: _Layers, malformed: tuple[Fault, ...], is_new: bool
) -> list[Fault]:
    """What else is wrong, found by replacing each malformed value with the inherited one."""
    data = layers.data
    for key in (fault.key for fault in malformed):
        if value_at(data, key) is not None:
            written = [value_at(layer, key) for _, layer in layers.files]
            inherited = [value for value in written if value is not None][1:]
            data = with_value(data, key, inherited[0]) if inherited else without(data, key)
    try:
        faults = ruleset.content.faults(validate(ruleset.content.pack_model, data), is_new)
    except BadFile:
        return []
    # Within an entry that was patched, a further fault may be the patch's and not the author's.
    patched = {tuple(fault.key.split(".")[:2]) for fault in malformed}
    return [fault for fault in faults if tuple(fault.key.split(".")[:2]) not in patched]


def pack_files(source: str | os.PathLike[str]) -> Iterator[Path]:
    """A pack's file and each that it extends, resolved, up to the first that cannot be read."""
    folder = Path()
    with suppress(BadFile, OSError):
        for _ in range(limits.EXTENDS + 1):
            if not (path := folder / _path_text(source)).is_file():
                return
            yield path.resolve()
            folder, source = path.parent, parse_toml(read_bytes(path), "").get("extends", "")


def unchanged_keys(ruleset: Ruleset, keys: Iterable[str], before: Json, after: Json) -> list[str]:
    """Those of the dotted keys whose values, inherited ones too, are the same in both packs."""
    old, new = ruleset.content.expanded(before), ruleset.content.expanded(after)
    return [key for key in keys if value_at(old, key) == value_at(new, key)]


def _path_text(source: object) -> str:
    """A path as it was typed on any system, with forward slashes."""
    return str(source).strip().replace("\\", "/")


def _find(ruleset: Ruleset, source: str | Path, folder: Path | None, file: str, key: str) -> Path:
    names = built_in_packs(ruleset)
    if isinstance(source, str) and normalized(source) in names:
        return built_in_path(ruleset, normalized(source))
    written = _path_text(source)
    is_path = any(mark in written for mark in "./")
    # Unlike `Path.is_file`, this never raises, whatever the name.
    if folder is not None and (is_path or os.path.isfile(folder / written)):  # noqa: PTH113
        return folder / written
    raise refuse_file(file, key, unknown("built-in pack", written, names))


def _read_header(ruleset: Ruleset, layers: _Layers, data: Json, file: str) -> PackHeader:
    if "steps" in data:
        fix = "name a pack here, or replay this file with `fireteam judge`"
        raise refuse_file(file, "steps", f"this is a game file and not a pack; {fix}")
    if "pack" in data:
        raise refuse_file(file, "pack", "a pack builds on another with `extends`; rename this key")
    given = {key: value for key, value in data.items() if key in PackHeader.model_fields}
    try:
        header = validate(PackHeader, given)
    except BadFile as error:
        layers.faults += error.in_file(file).faults
        bad = {fault.key.partition(".")[0] for fault in error.faults}
        header = validate(PackHeader, {key: given[key] for key in given.keys() - bad})
    if header.game not in (None, ruleset.id):
        raise refuse_file(file, "game", f"this pack is for {header.game!r}, not {ruleset.id!r}")
    return header


def _add_layer(
    ruleset: Ruleset,
    layers: _Layers,
    data: Json,
    file: str,
    folder: Path | None,
    extending: tuple[Path, ...],
) -> PackHeader:
    header = _read_header(ruleset, layers, data, file)
    own = {key: value for key, value in data.items() if key not in PackHeader.model_fields}
    layers.files.append((file, own))
    if header.extends is not None:
        path = _find(ruleset, header.extends, folder, file, "extends")
        try:
            raw = read_bytes(path)
        except BadFile as error:
            raise refuse_file(file, "extends", str(error)) from None
        if path.resolve() in extending:
            raise refuse_file(file, "extends", f"{path.name} extends itself; break the cycle")
        if len(extending) == limits.EXTENDS:
            raise refuse_file(file, "extends", f"the limit is {limits.EXTENDS} packs deep")
        name = str(path)
        if path.is_relative_to(ruleset.folder):
            name = path.stem
            layers.built_in.add(name)
        parent = parse_toml(raw, name)
        _add_layer(ruleset, layers, parent, name, path.parent, (*extending, path.resolve()))
    before = layers.data
    for key in header.remove:
        if value_at(layers.data, key) is None:
            table = value_at(layers.data, key.rpartition(".")[0]) if "." in key else layers.data
            known = table if isinstance(table, dict) else ()
            layers.faults.append(Fault("remove", unknown("key", key.split(".")[-1], known), file))
        layers.data = without(layers.data, key)
    layers.data = merged(layers.data, own)
    kept = unchanged_keys(ruleset, layers.rulebook, before, layers.data)
    layers.rulebook = list(dict.fromkeys([*kept, *header.rulebook]))
    return header
