"""Everything about a game that is fixed before its first step."""

from dataclasses import dataclass, field

from fireteam.kernel.errors import BadFile, Fault, unknown
from fireteam.kernel.events import Json
from fireteam.kernel.packs import Pack
from fireteam.kernel.reading import tidied
from fireteam.kernel.ruleset import Ruleset
from fireteam.kernel.state import State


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

    def __reduce__(self) -> tuple[object, ...]:
        return set_up, (self.pack, self.keys, "", False)


def set_up(pack: Pack, keys: Json | None = None, file: str = "", is_new: bool = True) -> Setup:
    """Check `keys`, such as `map` and `options`, or raise `BadFile`. None stands for absent.

    A new game is refused if play could not start. A saved one opens, to be watched or resigned.
    """
    content = pack.ruleset.content
    given = tidied({key: value for key, value in (keys or {}).items() if value is not None}, file)
    strays = [key for key in given if key not in content.setup_keys]
    if strays:
        raise BadFile(Fault(key, unknown("key", key, content.setup_keys), file) for key in strays)
    try:
        return Setup(pack, given, content.start(pack.values, given, is_new))
    except BadFile as error:
        raise error.in_file(file) from None
