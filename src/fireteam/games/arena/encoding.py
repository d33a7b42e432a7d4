"""Arena as numbers. Actions are the slots of `tactics.choices`.

Like the slots, an observation lists the observer's own units first. What belongs to a rule that the
game does not have, such as the draft, takes no room.
"""

from typing import Final

from librt.vecs import vec

from fireteam.engine.observations import Observation, flag, share
from fireteam.engine.protocols.encoding import Codec, Encoding
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.board import MOST_HEALTH_PACKS, Circle
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.modes.control_point import is_on_point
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
    """The side and the phase, then each of its units, each enemy, the map's marks and the mode."""
    observation = Observation(size)
    observation.add(flag(own == 1))
    observation.add(flag(state.turn == own))
    observation.add(flag(state.is_deploying()))
    observation.add(flag(state.is_reaction()))
    observation.add(flag(state.harm_done))
    observation.add(share(state.quiet_turns, state.mode.quiet_limit))
    if state.config.draft:
        observation.add(share(state.picks_left, 2 * state.config.draft))
    for team in own, 1 - own:
        for unit in state.units:
            if unit.side == team:
                _add_unit(state, unit, observation)
    if state.board.has_objectives():
        _add_point_and_health_packs(state, observation)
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
    if state.config.draft:
        observation.add(flag(unit.picked))
    if state.board.point is not None:
        observation.add(flag(is_on_point(state, unit)))
    if state.mode.respawn_turns:
        observation.add(share(unit.returns_in, state.mode.respawn_turns + 1))
    if unit.kind.can_cloak:
        observation.add(flag(unit.cloaked))
    traps = unit.kind.traps
    if traps is not None:
        laid = [trap.area for trap in state.traps if trap.owner == unit.index]
        for number in range(traps.most):
            _add_circle(state, laid[number] if number < len(laid) else None, observation)


def _add_circle(state: ArenaState, circle: Circle | None, observation: Observation) -> None:
    """Whether there is one, and its centre."""
    observation.add(flag(circle is not None))
    observation.add(share(0 if circle is None else circle.x, state.board.width))
    observation.add(share(0 if circle is None else circle.y, state.board.height))


def _add_point_and_health_packs(state: ArenaState, observation: Observation) -> None:
    """With room for as many health packs as a map can have, and how long each is away."""
    packs, turns = state.board.health_packs, state.config.health_pack_turns
    _add_circle(state, state.board.point, observation)
    for number in range(MOST_HEALTH_PACKS):
        exists = number < len(packs)
        _add_circle(state, packs[number] if exists else None, observation)
        observation.add(share(state.pack_waits[number] if exists else 0, turns))


class ArenaEncoding:
    def codec(self, opening: State) -> Codec:
        return ArenaCodec(arena_state(opening))


ENCODING: Final[Encoding] = ArenaEncoding()
