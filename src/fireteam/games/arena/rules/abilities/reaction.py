"""A19: the Heavy may fire at an enemy that moves through his range."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import ENEMY_MOVE, UnitClass
from fireteam.games.arena.rules.events import Fired
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import MoveTrigger, await_damage


class ReactionFire(MoveTrigger):
    def __init__(self, dice: int) -> None:
        super().__init__("reaction", ENEMY_MOVE, dice)

    def reach_for(self, kind: UnitClass) -> i64:
        return kind.attack.range

    def rewards_standing_still(self, kind: UnitClass) -> bool:
        return kind.steady_attack.critical_from != kind.attack.critical_from

    def critical_from(self, owner: Unit, steady: bool) -> int:
        """A20: it is steady if he did not move in his side's latest turn."""
        return owner.kind.attack_type(owner.stood_still).critical_from

    def take_effect(
        self, state: ArenaState, owner: Unit, enemy: Unit, events: list[Event] | None
    ) -> None:
        if events is not None:
            events.append(Fired(owner.id, enemy.id))
        await_damage(state, self.roll(owner, [enemy.index]))
