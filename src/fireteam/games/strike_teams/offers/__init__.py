"""What Strike Teams tells a person at the browser table."""

from collections.abc import Mapping
from typing import Any

from fireteam.games.strike_teams.offers import messages
from fireteam.games.strike_teams.offers.menus import menu_of
from fireteam.games.strike_teams.offers.orders import standing_answer
from fireteam.games.strike_teams.offers.outcomes import outcome_of, refused
from fireteam.games.strike_teams.offers.pointing import step_at
from fireteam.games.strike_teams.offers.scene import scene_of, view_of
from fireteam.games.strike_teams.rules.state import as_strike, seat_of
from fireteam.kernel.errors import IllegalStep
from fireteam.kernel.notation import words_of
from fireteam.kernel.offers import Offers, Order
from fireteam.kernel.packs import Pack
from fireteam.kernel.state import State
from fireteam.kernel.steps import Step


class _Offers:
    @property
    def shapes(self) -> Mapping[str, Any]:
        return {
            "scene": messages.Scene,
            "view": messages.View,
            "query": messages.Query,
            "preview": messages.Preview,
            "event": messages.Event,
        }

    def scene(self, position: State, pack: Pack) -> messages.Scene:
        return scene_of(as_strike(position), pack)

    def view(self, position: State) -> messages.View:
        return view_of(as_strike(position))

    def preview(self, position: State, query: messages.Query) -> messages.Preview:
        state = as_strike(position)
        if query["kind"] == "menu":
            return menu_of(state, query)
        try:
            if query["kind"] == "step":
                step = state.parse(words_of(query["step"]))
            else:
                step = step_at(state, query["intent"], query["square"], query["cp"])
        except IllegalStep as error:
            return refused("", error)
        return outcome_of(state, step)

    def reactors(self, position: State) -> Mapping[str, str]:
        characters = as_strike(position).scenario.characters
        return {each.id: seat_of(each) for each in characters if each.reactions}

    def standing_answer(self, position: State, orders: Mapping[str, Order]) -> Step | None:
        return standing_answer(as_strike(position), orders)


OFFERS: Offers = _Offers()
