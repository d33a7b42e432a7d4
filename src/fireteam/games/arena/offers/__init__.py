"""What Arena tells a person at the browser table."""

from collections.abc import Mapping
from typing import Any

from fireteam.games.arena.offers import reactions
from fireteam.games.arena.offers.messages import Preview, Query, Scene, View, event_shape
from fireteam.games.arena.offers.previews import preview
from fireteam.games.arena.offers.scene import scene
from fireteam.games.arena.offers.view import view
from fireteam.games.arena.rules.fixtures import SIDES
from fireteam.games.arena.rules.state import arena_state
from fireteam.kernel.offers import Offers, Order
from fireteam.kernel.packs import Pack
from fireteam.kernel.state import State
from fireteam.kernel.steps import Step


class ArenaOffers:
    @property
    def shapes(self) -> Mapping[str, Any]:
        messages = {"scene": Scene, "view": View, "query": Query, "preview": Preview}
        return {**messages, "event": event_shape()}

    def scene(self, position: State, pack: Pack) -> Scene:
        return scene(arena_state(position), pack)

    def view(self, position: State) -> View:
        return view(arena_state(position))

    def preview(self, position: State, query: Query) -> Preview:
        return preview(arena_state(position), query)

    def reactors(self, position: State) -> Mapping[str, str]:
        units = arena_state(position).units
        return {unit.id: SIDES[unit.side] for unit in units if unit.kind.reaction_dice}

    def standing_answer(self, position: State, orders: Mapping[str, Order]) -> Step | None:
        state = arena_state(position)
        if not state.is_reaction():
            return None
        gunner = reactions.asked(state)[0]
        return reactions.answer(state, orders.get(gunner.id, "ask"))


OFFERS: Offers = ArenaOffers()
