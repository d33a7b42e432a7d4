"""Reading Arena's packs and set-ups."""

from random import Random

from fireteam.engine.errors import Fault
from fireteam.engine.events import Json
from fireteam.engine.protocols.content import Content
from fireteam.engine.state import State
from fireteam.games.arena.content.checks import pack_faults
from fireteam.games.arena.content.classes import with_inherited
from fireteam.games.arena.content.models import ArenaPack
from fireteam.games.arena.content.opening import opening_position, used_by_game
from fireteam.games.arena.content.random_packs import random_pack


class ArenaContent:
    pack_model = ArenaPack
    setup_keys = ("map", "first", "options", "teams", "position")

    def expanded(self, data: Json) -> Json:
        return {**data, "classes": with_inherited(data.get("classes"))}

    def faults(self, values: ArenaPack, is_new: bool) -> list[Fault]:
        return list(pack_faults(values, is_new))

    def warnings(self, values: ArenaPack) -> list[Fault]:
        # Imported late: it needs Shapely, which a game in play never does.
        from fireteam.games.arena.content.warnings import warnings

        return warnings(values)

    def options_in_use(self, values: ArenaPack) -> Json:
        has_health_packs = any(each.health_packs for each in values.maps.values())
        unused = values.options.unused(values.mode, has_health_packs)
        return values.options.model_dump(mode="json", exclude=unused)

    def draw_choices(self, values: ArenaPack) -> None:
        return None

    def random_pack(self, rng: Random) -> Json:
        return random_pack(rng)

    def start(self, values: ArenaPack, keys: Json, is_new: bool) -> State:
        return opening_position(values, keys, is_new)

    def used(self, values: ArenaPack, keys: Json) -> tuple[ArenaPack, Json]:
        return used_by_game(values, keys)


CONTENT: Content = ArenaContent()
