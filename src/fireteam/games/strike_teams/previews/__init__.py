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
from fireteam.games.strike_teams.previews.standing_orders import standing_answer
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
        characters = as_strike(position).config.characters
        return {each.id: each.seat for each in characters if each.reactions}

    def standing_answer(self, position: State, orders: Mapping[str, Order]) -> Step | None:
        return standing_answer(as_strike(position), orders)


PREVIEWS: Previews = _Previews()
