"""The packs that a server's owner has stored: plain TOML files, which any editor may change too."""

import hashlib
import re
from functools import lru_cache
from pathlib import Path

from fireteam.engine.errors import FireteamError, refuse_file, unknown
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import Pack, built_in_packs, pack_from_data
from fireteam.files.saving import write_whole
from fireteam.files.toml_reading import decode, parse_toml, read_bytes
from fireteam.workshop.ids_and_titles import unused_id

_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")


class VersionConflict(FireteamError):
    """The stored pack is not the version that was opened."""


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


@lru_cache(maxsize=64)
def _validated(ruleset: Ruleset, name: str, text: str) -> Pack:
    return pack_from_data(ruleset, parse_toml(text, name), name)


class PackStore:
    """`packs/GAME/NAME.toml` in the data folder. A stored pack may extend only a built-in one.

    It has no lock, so the caller must not make two changes at once.
    """

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "packs"

    def files(self, ruleset: Ruleset) -> dict[str, Path]:
        """By name. One whose name a later version gave to a built-in pack is known by another."""
        paths = sorted((self.folder / ruleset.id).glob("*.toml"), key=lambda path: path.stem)
        built_in = built_in_packs(ruleset)
        taken = [*built_in, *(path.stem for path in paths)]
        renamed = {name: unused_id(f"my {name}", taken, "pack") for name in built_in}
        return {renamed.get(p.stem, p.stem): p for p in paths if _NAME.fullmatch(p.stem)}

    def names(self, ruleset: Ruleset) -> list[str]:
        return list(self.files(ruleset))

    def text(self, ruleset: Ruleset, name: str) -> str:
        if name not in self.names(ruleset):
            raise FireteamError(unknown("stored pack", name, self.names(ruleset)))
        return decode(read_bytes(self._path(ruleset, name)), name)

    def load(self, ruleset: Ruleset, name: str) -> Pack:
        return _validated(ruleset, name, self.text(ruleset, name))

    def add(self, ruleset: Ruleset, text: str) -> str:
        """Store a valid pack beside the others, and return the name that it was given."""
        title = _validated(ruleset, "pack", text).name
        # Every file counts: on macOS and Windows, `Mine.TOML` is also `mine.toml`.
        taken = [path.stem.lower() for path in (self.folder / ruleset.id).glob("*")]
        name = unused_id(title, [*built_in_packs(ruleset), *self.names(ruleset), *taken], "pack")
        try:
            self._path(ruleset, name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise refuse_file(name, "", f"cannot be written: {error.strerror}") from None
        write_whole(self._path(ruleset, name), text.encode(errors="replace"))
        return name

    def replace(self, ruleset: Ruleset, name: str, text: str, version: str) -> None:
        """Store a valid pack over the one whose `version_of` is given."""
        _validated(ruleset, name, text)
        if name not in self.names(ruleset) or version_of(self.text(ruleset, name)) != version:
            raise VersionConflict("This pack was changed or deleted since you opened it.")
        write_whole(self._path(ruleset, name), text.encode(errors="replace"))

    def remove(self, ruleset: Ruleset, name: str) -> None:
        if name in self.names(ruleset):
            self._path(ruleset, name).unlink()

    def _path(self, ruleset: Ruleset, name: str) -> Path:
        return self.files(ruleset).get(name, self.folder / ruleset.id / f"{name}.toml")
