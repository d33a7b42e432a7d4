"""Reading Strike Teams packs and set-ups."""

from fireteam.engine.events import Json
from fireteam.engine.protocols.content import Content
from fireteam.games.strike_teams.content.checks import pack_faults
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.content.opening import opening_position, used_by_game
from fireteam.games.strike_teams.content.random_packs.packs import random_pack
from fireteam.games.strike_teams.content.warnings import pack_warnings


class _Content:
    pack_model = StrikePack
    setup_keys = ("map", "mission", "draw", "options", "position")
    faults = staticmethod(pack_faults)
    warnings = staticmethod(pack_warnings)
    start = staticmethod(opening_position)
    used = staticmethod(used_by_game)
    random_pack = staticmethod(random_pack)

    def expanded(self, data: Json) -> Json:
        """No entry of a Strike Teams pack inherits from another."""
        return data


CONTENT: Content = _Content()
