"""Reading Strike Teams packs and set-ups."""

from fireteam.engine.events import Json
from fireteam.engine.protocols.content import Content, DrawChoices
from fireteam.games.strike_teams.content.checks import pack_faults
from fireteam.games.strike_teams.content.field_types import MOST_HEROES
from fireteam.games.strike_teams.content.missions.draw import with_role
from fireteam.games.strike_teams.content.missions.loadouts import top_level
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

    def options_in_use(self, values: StrikePack) -> Json:
        return values.options.model_dump(mode="json")

    def draw_choices(self, values: StrikePack) -> DrawChoices | None:
        if not values.scenarios:
            return None
        heroes = {ident: values.characters[ident].name for ident in with_role(values, "hero")}
        return {"heroes": heroes, "most_heroes": MOST_HEROES, "top_level": top_level(values)}


CONTENT: Content = _Content()
