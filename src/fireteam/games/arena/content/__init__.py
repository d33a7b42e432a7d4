"""Reading Arena's packs and set-ups."""

from fireteam.games.arena.content.faults import pack_faults
from fireteam.games.arena.content.models import ArenaPack
from fireteam.games.arena.content.opening import opening_of
from fireteam.kernel.errors import Fault
from fireteam.kernel.events import Json
from fireteam.kernel.ruleset import Content
from fireteam.kernel.state import State


class ArenaContent:
    pack_model = ArenaPack
    setup_keys = ("map", "first", "options", "position")

    def faults(self, values: ArenaPack) -> list[Fault]:
        return list(pack_faults(values))

    def warnings(self, values: ArenaPack) -> list[Fault]:
        # Imported late: it needs Shapely, which a game in play never does.
        from fireteam.games.arena.warnings import warnings

        return warnings(values)

    def start(self, values: ArenaPack, keys: Json) -> State:
        return opening_of(values, keys)


CONTENT: Content = ArenaContent()
