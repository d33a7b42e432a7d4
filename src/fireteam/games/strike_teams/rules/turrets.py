"""Setting a turret, and whom it attacks (S39). `markers.py` removes one."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import AttackValues, Target
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import Hit, obstructed
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, EffectRule
from fireteam.games.strike_teams.rules.events import TurretFired, TurretSet
from fireteam.games.strike_teams.rules.squares import distance, square_name
from fireteam.games.strike_teams.rules.state import StrikeState, Turret


def set_turret(state: StrikeState, turret: Turret) -> None:
    """It replaces any other turret of the same card."""
    others = [each for each in state.turrets if each.ability is not turret.ability]
    state.turrets = tuple(sorted([*others, turret], key=lambda each: each.ability.bit))


def turret_target(state: StrikeState, owner: Figure, square: i64, farthest: i64) -> Figure | None:
    """The nearest enemy in range and in sight; then the one with least health left, then order."""
    best: Figure | None = None
    least: i64 = 0
    for enemy in owner.enemies:
        at = state.square_of(enemy)
        if state.can_be_attacked(enemy) and state.config.board.in_sight(square, at, farthest):
            rank = distance(square, at) << 16 | enemy.character.health - state.wounds[enemy.index]
            if best is None or rank < least:
                best, least = enemy, rank
    return best


class TurretEffect(EffectRule):
    """Sets the card's turret on its user's square. A use's `origin` is the turret's square."""

    def __init__(self, values: AttackValues) -> None:
        super().__init__("turret")
        self.turret = self.values = values

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        set_turret(state, Turret(use.user, use.ability, use.origin))
        if events is not None:
            events.append(TurretSet(use.user.id, use.ability.id, square_name(use.origin)))
            self.announce(state, use, events)

    def announce(self, state: StrikeState, use: AbilityUse, events: list[Event]) -> None:
        """Tell of the attack that it is about to make."""
        square = square_name(use.origin)
        for victim in self.victims(state, use):
            events.append(TurretFired(use.user.id, use.ability.id, square, victim.id))

    def victims(self, state: StrikeState, use: AbilityUse) -> list[Target]:
        enemy = turret_target(state, use.user, use.origin, self.values.range)
        return [] if enemy is None else [enemy]

    def hit(self, state: StrikeState, use: AbilityUse, victim: Target) -> Hit:
        assert isinstance(victim, Figure)
        square = state.square_of(victim)
        hit = Hit(use.user, use.ability, use.origin, square, victim, self.values.strength)
        return obstructed(state, hit, None)

    def could_hit(self, state: StrikeState, use: AbilityUse) -> bool:
        """Another hit may have changed who is nearest or weakest since it took aim."""
        target = use.target
        assert isinstance(target, Figure)
        return state.config.board.in_sight(use.origin, state.square_of(target), self.values.range)
