"""What Arena tells a person at the browser table."""

from collections.abc import Mapping
from typing import Any

from fireteam.engine.protocols.previews import Order, PackValues, Previews
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.previews.answers import preview
from fireteam.games.arena.previews.board_messages import Scene, View
from fireteam.games.arena.previews.messages import Preview
from fireteam.games.arena.previews.questions import Query
from fireteam.games.arena.previews.reactions import offered_reaction, ordered_step
from fireteam.games.arena.previews.scene import scene
from fireteam.games.arena.previews.view import view
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.state import arena_state


class ArenaPreviews:
    @property
    def shapes(self) -> Mapping[str, Any]:
        return {"scene": Scene, "view": View, "query": Query, "preview": Preview}

    def scene(self, position: State, pack: PackValues) -> Scene:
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
        reactor = state.units[offered_reaction(state)[0].owner]
        return ordered_step(state, orders.get(reactor.id, "ask"))


PREVIEWS: Previews = ArenaPreviews()
