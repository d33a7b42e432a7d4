"""The script that rookie, veteran and explorer share. Only their weights differ."""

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
from fireteam.games.arena.tactics.scoring.analysis import NO_ATTACK, Analysis, ScoredAttack
from fireteam.games.arena.tactics.scoring.move_search import MoveSearch
from fireteam.games.arena.tactics.scoring.weights import Weights


class _ReadyUnit:
    """A unit's priority to act next, and its best attack from where it stands."""

    def __init__(self, unit: Unit, attack_now: ScoredAttack, priority: float) -> None:
        self.unit: Final = unit
        self.attack_now: Final = attack_now
        self.priority: Final = priority


class ScoringScript(Script):
    """It keeps nothing between steps, so it can be handed any position."""

    def __init__(self, weights: Weights) -> None:
        self.weights: Final = weights

    def __reduce__(self) -> tuple[object, ...]:
        return ScoringScript, (self.weights,)

    def choose(self, position: State, seat: str, deadline: float = inf) -> Step:
        assert isinstance(position, ArenaState)
        if position.is_reaction():
            return FIRE
        if position.is_deploying():
            places = ready_deployment(position, self.weights.seed)
            # Bases that a person placed in a cramped area can leave no other legal step.
            if not places:
                return Resign(seat)
            return places[0]
        analysis = Analysis(position, self.weights, deadline)
        # A4: the unit that is acting is finished as soon as another acts.
        for unit in position.units:
            if unit.index == position.active and may_act(position, unit):
                step = self._next_step(analysis, unit, _attack_now(analysis, unit))
                if step is not None:
                    return step
        ready = [
            self._prioritized(analysis, unit)
            for unit in position.units
            if unit.index != position.active and may_act(position, unit)
        ]
        for each in sorted(ready, key=_priority_of, reverse=True):
            step = self._next_step(analysis, each.unit, each.attack_now)
            if step is not None:
                return step
        return END

    def _prioritized(self, analysis: Analysis, unit: Unit) -> _ReadyUnit:
        """Those with a shot go first, since whoever falls is no danger to the rest."""
        attack_now = _attack_now(analysis, unit)
        away = [distance(unit.x, unit.y, enemy.unit.x, enemy.unit.y) for enemy in analysis.enemies]
        noise = self.weights.order_noise * self.weights.noise(
            unit.index, analysis.state.turns_begun, 3
        )
        nearness = -min(away) / INCH if away else 0.0
        return _ReadyUnit(unit, attack_now, 2.0 * attack_now.value + nearness + noise)

    def _next_step(self, analysis: Analysis, unit: Unit, attack_now: ScoredAttack) -> Step | None:
        if may_move(analysis.state, unit) and (self.weights.uses_all_options or not unit.attacked):
            return MoveSearch(analysis, unit, attack_now).run()
        return attack_now.step(unit) if attack_now.targets else None


def _attack_now(analysis: Analysis, unit: Unit) -> ScoredAttack:
    if may_attack(analysis.state, unit):
        return analysis.best_attack(unit, False)
    return NO_ATTACK


def _priority_of(each: _ReadyUnit) -> float:
    return each.priority
