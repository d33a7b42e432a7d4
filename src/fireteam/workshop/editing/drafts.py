"""A pack that is being edited: its text, which may have errors, and the pack that it extends."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from fireteam.engine.errors import Fault, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.engine.ruleset import Ruleset
from fireteam.files.dotted_keys import merged, without
from fireteam.files.packs import Pack, PackHeader, built_in_packs, load_pack, pack_from_data
from fireteam.files.toml_reading import FORMAT, decode, parse_toml, read_bytes, with_normalized_keys
from fireteam.files.toml_writing import toml_text
from fireteam.games import RULESETS, ruleset_named
from fireteam.workshop.editing.differences import difference
from fireteam.workshop.editing.toml_editing import edited_toml

_TITLE_KEYS = ("name", "description")


@dataclass(frozen=True)
class Draft:
    """`file` names it in messages. It can extend a path only if `folder` is given."""

    ruleset: Ruleset
    text: str
    file: str = "pack"
    folder: Path | None = None

    def pack(self) -> Pack:
        """The playable pack, or `BadFile` with all of its errors."""
        return pack_from_data(self.ruleset, self._written, self.file, self.folder)

    def warnings(self) -> list[Fault]:
        """Its warnings, or `BadFile` if it has errors."""
        found = self.ruleset.content.warnings(self.pack().values)
        return [replace(fault, file=self.file) for fault in found]

    def extends(self) -> str | None:
        source = self._written.get("extends")
        if not isinstance(source, str | None):
            raise refuse_file(self.file, "extends", "should be text in quotes")
        return source

    def base(self) -> Pack | None:
        """The pack that this one extends."""
        source = self.extends()
        return None if source is None else load_pack(self.ruleset, source, self.folder)

    def rulebook_keys(self) -> list[str]:
        """The keys that it or its base lists under `rulebook`, even those changed since."""
        base = self.base()
        return [*(base.rulebook if base else ()), *self._keys("rulebook")]

    def built_in_base(self) -> Pack | None:
        """The built-in pack that this valid pack extends, directly or through other files."""
        source = self.extends()
        if not (source and self.folder) or normalized(source) in built_in_packs(self.ruleset):
            return self.base()
        path = self.folder / source.strip().replace("\\", "/")
        return read_draft(path, self.ruleset.id).built_in_base()

    def contents(self) -> Json:
        """Its name, its description and all of its values, inherited or not, valid or not."""
        written, base = self._written, self.base()
        inherited = base.data if base else {}
        for key in self._keys("remove"):
            inherited = without(inherited, key)
        titles = {key: written[key] for key in _TITLE_KEYS if key in written}
        return {**titles, **merged(inherited, _values(written))}

    def with_contents(self, contents: Json) -> "Draft":
        """The draft whose `contents` are these. Its text says only what differs from its base."""
        written, base = self._written, self.base()
        wanted = with_normalized_keys(contents, self.file)
        own, removed = difference(base.data if base else {}, _values(wanted), _values(written))
        place = {key: index for index, key in enumerate(self._keys("remove"))}
        removed.sort(key=lambda key: place.get(key, len(place)))  # In its author's order.
        header = {key: written[key] for key in written if key in PackHeader.model_fields}
        header |= {key: wanted.get(key) for key in _TITLE_KEYS} | {"remove": removed or None}
        header = {key: value for key, value in header.items() if value is not None}
        return replace(self, text=edited_toml(self.text, written, {**header, **own}, self.file))

    @cached_property
    def _written(self) -> Json:
        return parse_toml(self.text, self.file)

    def _keys(self, name: str) -> list[str]:
        keys = self._written.get(name)
        return [normalized(str(key)) for key in keys] if isinstance(keys, list) else []


def _values(data: Json) -> Json:
    return {key: value for key, value in data.items() if key not in PackHeader.model_fields}


def new_draft(ruleset: Ruleset, name: str, extends: str) -> Draft:
    """A pack that plays just like the one it extends, ready to be changed."""
    header = {"format": FORMAT, "game": ruleset.id, "name": name, "extends": extends}
    return Draft(ruleset, toml_text(header))


def ruleset_of(text: str, file: str, game: str | None) -> Ruleset:
    """The game that the user names, or else the one that the pack's text does."""
    if game is not None:
        return ruleset_named(game)
    stated = parse_toml(text, file).get("game")
    if stated is None:
        choices = " or ".join(f'game = "{name}"' for name in RULESETS)
        raise refuse_file(file, "game", f"is missing; add {choices}")
    if normalized(str(stated)) not in RULESETS:
        raise refuse_file(file, "game", unknown("game", str(stated), RULESETS))
    return RULESETS[normalized(str(stated))]


def read_draft(source: str | Path, game: str | None = None) -> Draft:
    """A file by its path, or a built-in pack of `game` by its name."""
    path, name = Path(source), normalized(str(source))
    games = [ruleset.id for ruleset in RULESETS.values() if name in built_in_packs(ruleset)]
    if isinstance(source, str) and games:
        if game is None and len(games) > 1:
            raise refuse_file(
                name,
                "",
                f"both games have a pack of this name; add --game {' or --game '.join(games)}",
            )
        ruleset = ruleset_named(game or games[0])
        return replace(new_draft(ruleset, load_pack(ruleset, name).name, name), file=name)
    text = decode(read_bytes(path), str(path))
    return Draft(ruleset_of(text, str(path), game), text, str(path), path.parent)
