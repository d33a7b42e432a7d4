"""The script that rookie, veteran and explorer share. Only their tastes differ."""

from __future__ import annotations

from math import inf
from typing import Final

from fireteam.engine.protocols.tactics import Script
from fireteam.engine.state import State
from fireteam.engine.steps import END, Resign, Step
from fireteam.games.arena.rules.geometry.plane import INCH, distance
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import FIRE
from fireteam.games.arena.rules.targets import may_attack
from fireteam.games.arena.rules.turn import may_act
from fireteam.games.arena.tactics.deployment import ready_deployment
from fireteam.games.arena.tactics.outlook import NO_STRIKE, Outlook, Strike
from fireteam.games.arena.tactics.tastes import Tastes
from fireteam.games.arena.tactics.weighing import Weighing


class _Claim:
    """A unit's claim to act next, and its best attack from where it stands."""

    def __init__(self, unit: Unit, opening: Strike, strength: float) -> None:
        self.unit: Final = unit
        self.opening: Final = opening
        self.strength: Final = strength


class Commander(Script):
    """It keeps nothing between steps, so it can be handed any position."""

    def __init__(self, tastes: Tastes) -> None:
        self.tastes: Final = tastes

    def __reduce__(self) -> tuple[object, ...]:
        return Commander, (self.tastes,)

    def choose(self, position: State, seat: str, deadline: float = inf) -> Step:
        assert isinstance(position, ArenaState)
        if position.is_reaction():
            return FIRE
        if position.is_deploying():
            places = ready_deployment(position, self.tastes.seed)
            # Bases set down by hand in a cramped area can leave no other legal step.
            if not places:
                return Resign(seat)
            return places[0]
        outlook = Outlook(position, self.tastes, deadline)
        # A4: the unit in hand is finished as soon as another acts.
        for unit in position.units:
            if unit.index == position.active and may_act(position, unit):
                step = self._next_step(outlook, unit, _opening(outlook, unit))
                if step is not None:
                    return step
        claims = [
            self._claim(outlook, unit)
            for unit in position.units
            if unit.index != position.active and may_act(position, unit)
        ]
        for claim in sorted(claims, key=_strength_of, reverse=True):
            step = self._next_step(outlook, claim.unit, claim.opening)
            if step is not None:
                return step
        return END

    def _claim(self, outlook: Outlook, unit: Unit) -> _Claim:
        """Those with a shot go first, since whoever falls is no danger to the rest."""
        opening = _opening(outlook, unit)
        away = [distance(unit.x, unit.y, enemy.x, enemy.y) for enemy in outlook.enemies]
        whim = self.tastes.order_whim * self.tastes.whim(unit.index, outlook.state.turns_begun, 3)
        nearness = -min(away) / INCH if away else 0.0
        return _Claim(unit, opening, 2.0 * opening.worth + nearness + whim)

    def _next_step(self, outlook: Outlook, unit: Unit, opening: Strike) -> Step | None:
        if may_move(outlook.state, unit) and (self.tastes.is_crafty or not unit.attacked):
            return Weighing(outlook, unit, opening).run()
        return opening.step(unit) if opening.targets else None


def _opening(outlook: Outlook, unit: Unit) -> Strike:
    if may_attack(outlook.state, unit):
        return outlook.best_strike(unit, False)
    return NO_STRIKE


def _strength_of(claim: _Claim) -> float:
    return claim.strength
