"""Arena as numbers. Actions are the slots of `tactics.choices`.

Like the slots, an observation lists the observer's own units first.
"""

from typing import Final

from fireteam.engine.observations import flag, share
from fireteam.engine.protocols.encoding import Codec, Encoding
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.config import SIDES, side_id
from fireteam.games.arena.rules.pending import AwaitingReaction
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit, arena_state
from fireteam.games.arena.tactics.choices import choices_by_slot, slot_count


class ArenaCodec:
    def __init__(self, opening: ArenaState) -> None:
        self.action_count: Final = slot_count(opening)
        self.observation_size: Final[int] = len(self.observe(opening, side_id(0)))

    def actions(self, position: State) -> dict[int, Step]:
        return choices_by_slot(arena_state(position))

    def observe(self, position: State, side: str) -> list[float]:
        """The side and the phase, then each of its units, each enemy, and what the mode adds."""
        state, own = arena_state(position), SIDES.index(side)
        values = [
            flag(own == 1),
            flag(state.turn == own),
            flag(state.is_deploying()),
            flag(state.is_reaction()),
            flag(state.harm_done),
            share(state.quiet_turns, state.mode.quiet_limit),
        ]
        for team in own, 1 - own:
            for unit in state.units:
                if unit.side == team:
                    _add_unit(state, unit, values)
        values.extend(state.mode.observe(state, own))
        return values


def _add_unit(state: ArenaState, unit: Unit, values: list[float]) -> None:
    top, stands = state.pending(), unit.on_table
    reactor = top.reactor if isinstance(top, AwaitingReaction) else NOBODY
    values.append(flag(stands))
    values.append(share(unit.x if stands else 0, state.board.width))
    values.append(share(unit.y if stands else 0, state.board.height))
    values.append(share(unit.health, unit.kind.health))
    values.append(flag(unit.burning > 0))
    values.append(flag(unit.moved))
    values.append(flag(unit.attacked))
    values.append(flag(unit.finished))
    values.append(flag(unit.reacted))
    values.append(flag(unit.stood_still))
    values.append(flag(unit.index == state.active))
    values.append(flag(unit.index == reactor))


class ArenaEncoding:
    def codec(self, opening: State) -> Codec:
        return ArenaCodec(arena_state(opening))


ENCODING: Final[Encoding] = ArenaEncoding()
