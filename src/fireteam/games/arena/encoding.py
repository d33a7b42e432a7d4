"""Arena as numbers. Actions are the slots of `tactics.choices`.

Like the slots, an observation lists the observer's own units first.
"""

from typing import Final

from librt.vecs import vec

from fireteam.engine.observations import Observation, flag, share
from fireteam.engine.protocols.encoding import Codec, Encoding
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.pending import AwaitingReaction
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit, arena_state
from fireteam.games.arena.tactics.choices import choices_by_slot, slot_count


class ArenaCodec:
    def __init__(self, opening: ArenaState) -> None:
        self.action_count: Final = slot_count(opening)
        self.observation_size: Final[int] = len(_observe(opening, 0, 0))

    def actions(self, position: State) -> dict[int, Step]:
        return choices_by_slot(arena_state(position))

    def observe(self, position: State, side: str) -> vec[float]:
        return _observe(arena_state(position), SIDES.index(side), self.observation_size)


def _observe(state: ArenaState, own: int, size: int) -> vec[float]:
    """The side and the phase, then each of its units, each enemy, and what the mode adds."""
    observation = Observation(size)
    observation.add(flag(own == 1))
    observation.add(flag(state.turn == own))
    observation.add(flag(state.is_deploying()))
    observation.add(flag(state.is_reaction()))
    observation.add(flag(state.harm_done))
    observation.add(share(state.quiet_turns, state.mode.quiet_limit))
    for team in own, 1 - own:
        for unit in state.units:
            if unit.side == team:
                _add_unit(state, unit, observation)
    for value in state.mode.observe(state, own):
        observation.add(value)
    return observation.values


def _add_unit(state: ArenaState, unit: Unit, observation: Observation) -> None:
    top, stands = state.pending(), unit.on_table
    reactor = top.reactor if isinstance(top, AwaitingReaction) else NOBODY
    observation.add(flag(stands))
    observation.add(share(unit.x if stands else 0, state.board.width))
    observation.add(share(unit.y if stands else 0, state.board.height))
    observation.add(share(unit.health, unit.kind.health))
    observation.add(flag(unit.burning > 0))
    observation.add(flag(unit.moved))
    observation.add(flag(unit.attacked))
    observation.add(flag(unit.finished))
    observation.add(flag(unit.reacted))
    observation.add(flag(unit.stood_still))
    observation.add(flag(unit.index == state.active))
    observation.add(flag(unit.index == reactor))


class ArenaEncoding:
    def codec(self, opening: State) -> Codec:
        return ArenaCodec(arena_state(opening))


ENCODING: Final[Encoding] = ArenaEncoding()
