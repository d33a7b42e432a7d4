"""What Strike Teams tells a person at the browser table."""

from collections.abc import Mapping
from typing import Any

from fireteam.engine.errors import IllegalStep
from fireteam.engine.notation import words_of
from fireteam.engine.protocols.previews import Order, PackValues, Previews
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.previews import messages
from fireteam.games.strike_teams.previews.menus import menu_of
from fireteam.games.strike_teams.previews.outcomes import outcome_at, outcome_of, refused
from fireteam.games.strike_teams.previews.ranges import range_of
from fireteam.games.strike_teams.previews.scene import scene_of, view_of
from fireteam.games.strike_teams.previews.standing_orders import (
    is_respawn_worth_asking,
    standing_answer,
)
from fireteam.games.strike_teams.previews.trying import is_interruption
from fireteam.games.strike_teams.rules.config import MASTERMIND, SIDES
from fireteam.games.strike_teams.rules.state import as_strike


class _Previews:
    @property
    def shapes(self) -> Mapping[str, Any]:
        return {
            "scene": messages.Scene,
            "view": messages.View,
            "query": messages.Query,
            "preview": messages.Preview,
        }

    def scene(self, position: State, pack: PackValues) -> messages.Scene:
        return scene_of(as_strike(position), pack)

    def view(self, position: State) -> messages.View:
        return view_of(as_strike(position))

    def preview(self, position: State, query: messages.Query) -> messages.Preview:
        state = as_strike(position)
        if query["kind"] == "menu":
            return menu_of(state, query)
        if query["kind"] == "range":
            return range_of(state, query)
        try:
            if query["kind"] == "point":
                return outcome_at(state, query)
            return outcome_of(state, state.parse(words_of(query["step"])))
        except IllegalStep as error:
            return refused(state, "", error)

    def reactors(self, position: State) -> Mapping[str, str]:
        config = as_strike(position).config
        found = {each.id: each.seat for each in config.characters if each.reactions}
        if config.respawn_at_any_time and any(each.is_group for each in config.characters):
            found[SIDES[MASTERMIND]] = SIDES[MASTERMIND]
        return found

    def standing_answer(self, position: State, orders: Mapping[str, Order]) -> Step | None:
        return standing_answer(as_strike(position), orders)

    def is_interruption(self, position: State) -> bool:
        return is_interruption(as_strike(position))

    def is_worth_asking(self, position: State, before: State) -> bool:
        return is_respawn_worth_asking(as_strike(position), as_strike(before))


PREVIEWS: Previews = _Previews()
