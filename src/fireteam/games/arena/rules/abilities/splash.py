"""A16: the Soldier's rocket also damages enemies near its target."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import OWN_ATTACK
from fireteam.games.arena.rules.events import Splashed
from fireteam.games.arena.rules.lengths import inches
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import AreaTrigger


class Splash(AreaTrigger):
    def __init__(self, reach: int, dice: int, stopped_by_terrain: bool) -> None:
        super().__init__("splash", OWN_ATTACK, dice, reach)
        self.stopped_by_terrain = stopped_by_terrain

    def covers(self, state: ArenaState, target: Unit, x: i64, y: i64) -> bool:
        return is_within(state, target.x, target.y, x, y, self.reach) and (
            not self.stopped_by_terrain
            or sight_through_units(state, target.x, target.y, x, y).is_clear()
        )

    def critical_from(self, owner: Unit, steady: bool) -> int:
        return owner.kind.attack_type(steady).critical_from

    def announce(self, state: ArenaState, roll: DamageRoll, events: list[Event]) -> None:
        victims = [state.units[index].id for index in roll.victims]
        events.append(Splashed(state.units[roll.attacker].id, victims, inches(self.reach)))
