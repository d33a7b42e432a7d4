"""Everything about a game that is fixed before its first step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from typing import NamedTuple

from fireteam.engine.errors import BadFile, Fault, unknown
from fireteam.engine.events import Json
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State
from fireteam.files.packs import Pack
from fireteam.files.saving import write_whole
from fireteam.files.toml_reading import FORMAT, with_normalized_keys
from fireteam.files.toml_writing import one_to_a_line, toml_text


@dataclass(frozen=True, eq=False)
class Setup:
    """A pack, the game file keys that say how it starts, and the position that they lead to.

    Making one validates and prepares the map; starting a game from it is only a copy.
    """

    pack: Pack
    keys: Json
    opening: State = field(repr=False)

    @property
    def ruleset(self) -> Ruleset:
        return self.pack.ruleset

    def game_file(self, steps: Sequence[str], extra: Json | None = None) -> str:
        """A game file that carries what it uses of its pack, so editing the pack cannot alter it.

        `extra` holds further tables, such as `dice`.
        """
        parts = _file_parts(self)
        start = f"{parts.head}steps = {one_to_a_line(steps)}\n"
        return _joined(start, parts.keys_text, toml_text(extra or {}), parts.content)

    def position_file(self, position: Json) -> str:
        parts = _file_parts(self)
        return _joined(parts.head + toml_text({**parts.keys, "position": position}), parts.content)

    def save(self, path: str | PathLike[str], steps: Sequence[str]) -> None:
        write_whole(path, self.game_file(steps))

    def __reduce__(self) -> tuple[object, ...]:
        return set_up, (self.pack, self.keys, "", False)


def _joined(*sections: str) -> str:
    return "\n".join(section for section in sections if section)


class _FileParts(NamedTuple):
    """What a set-up's game files share: their first lines, set-up keys and `[content]` tables."""

    head: str
    keys: Json
    keys_text: str
    content: str


@lru_cache(maxsize=8)
def _file_parts(setup: Setup) -> _FileParts:
    values, keys = setup.ruleset.content.used(setup.pack.values, setup.keys)
    pack = setup.pack.reduced_to(values)
    head = {"format": FORMAT, "game": setup.ruleset.id, "pack": pack.name}
    content = toml_text({"content": pack.flattened()})
    return _FileParts(toml_text(head), keys, toml_text(keys), content)


def set_up(pack: Pack, keys: Json | None = None, file: str = "", is_new: bool = True) -> Setup:
    """Check `keys`, such as `map` and `options`, or raise `BadFile`. None stands for absent.

    A new game is refused if play could not start. A saved one opens, to be watched or resigned.
    """
    content = pack.ruleset.content
    given = with_normalized_keys(
        {key: value for key, value in (keys or {}).items() if value is not None}, file
    )
    strays = [key for key in given if key not in content.setup_keys]
    if strays:
        raise BadFile(Fault(key, unknown("key", key, content.setup_keys), file) for key in strays)
    try:
        return Setup(pack, given, content.start(pack.values, given, is_new))
    except BadFile as error:
        raise error.in_file(file) from None
