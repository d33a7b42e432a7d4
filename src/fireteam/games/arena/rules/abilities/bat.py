"""A14: the Scout's bat hits each enemy that he passes, with a roll for each."""

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import OWN_MOVE
from fireteam.games.arena.rules.events import Swung
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import MoveTrigger, await_damage


class Bat(MoveTrigger):
    def __init__(self, reach: int, dice: int, replaces_shotgun: bool) -> None:
        super().__init__("bat", OWN_MOVE, dice, reach)
        self.through_units = True
        self.uses_attack = replaces_shotgun

    def take_effect(
        self, state: ArenaState, owner: Unit, enemy: Unit, events: list[Event] | None
    ) -> None:
        if events is not None:
            events.append(Swung(owner.id, enemy.id))
        await_damage(state, self.roll(owner, [enemy.index]))
