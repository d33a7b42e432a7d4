"""What each kind of card effect does (S14, S16, S18, S30 to S32)."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep, quoted, unknown
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import (
    AttackValues,
    Defense,
    Effect,
    EffectTiming,
    MoveValues,
    Target,
)
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import Hit, aimed_hit
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, EffectRule, target_square
from fireteam.games.strike_teams.rules.events import Blasted, Flew, Healed, Pushed
from fireteam.games.strike_teams.rules.markers import end_move
from fireteam.games.strike_teams.rules.movement import path_names, power_route_to
from fireteam.games.strike_teams.rules.respawn_options import respawn_rule
from fireteam.games.strike_teams.rules.squares import (
    NOWHERE,
    direction,
    distance,
    square_name,
    square_named,
)
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState

_NO_TARGETS: Final[list[Target]] = []


def _with(targets: list[Target], target: Target) -> list[Target]:
    """Append the target. Most attacks have none, so a list is made only for the first."""
    if targets is _NO_TARGETS:
        return [target]
    targets.append(target)
    return targets


class MoveEffect(EffectRule):
    """S14: moves its user to the step's destination."""

    def __init__(self, values: MoveValues) -> None:
        super().__init__("move")
        self.move = self.values = values

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        power_route_to(state, use.user, self.values, use.origin)

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        if events is not None:
            route = power_route_to(state, use.user, self.values, use.origin)
            events.append(Flew(use.user.id, path_names(state, use.user, route)))
        end_move(state, use.user, use.origin, events)


class HealEffect(EffectRule):
    """S32: heals its user or, if it has a range, an ally in range along an unblocked line."""

    def __init__(self, wounds: i64, farthest: i64) -> None:
        super().__init__("heal")
        self.wounds: Final = wounds
        self.range: Final = farthest
        self.needs_target = farthest > 0

    def _reaches(self, state: StrikeState, user: Figure, origin: i64, ally: Figure) -> bool:
        square = origin if ally is user else state.square_of(ally)
        return square != NOWHERE and state.config.board.in_sight(origin, square, self.range)

    def targets(
        self, state: StrikeState, user: Figure, origin: i64, found: list[Target]
    ) -> list[Target]:
        if not (self.needs_target and found):
            return found
        allies = state.config.figures_by_side[user.side]
        return [ally for ally in allies if self._reaches(state, user, origin, ally)]

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        ally = use.target if self.needs_target else use.user
        if not isinstance(ally, Figure) or ally.side != use.user.side:
            raise IllegalStep("S32", f"{quoted(ally.id)} is no ally of {use.user.name}")
        if not self._reaches(state, use.user, use.origin, ally):
            cause = f"{ally.name} is not within {self.range} squares along an unblocked line"
            raise IllegalStep("S32", cause, [ally.id])

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        ally = use.target if self.needs_target else use.user
        assert isinstance(ally, Figure)
        healed = min(self.wounds, state.wounds[ally.index])
        state.wounds[ally.index] -= healed
        if events is not None:
            events.append(Healed(ally.id, healed, state.wounds[ally.index]))


class AttackEffect(EffectRule):
    """S16, S21: hits one enemy or object that is in reach."""

    def __init__(self, values: AttackValues) -> None:
        super().__init__("attack")
        self.attack = self.values = values
        self.needs_target = self.counts_as_attack = True

    def targets(
        self, state: StrikeState, user: Figure, origin: i64, found: list[Target]
    ) -> list[Target]:
        """Among very many objects it leaves out the far ones, as `Board.objects_in_reach` does."""
        if not found:
            return found
        board, values = state.config.board, self.values
        reached = _NO_TARGETS
        for enemy in user.enemies:
            square = state.square_of(enemy)
            if state.can_be_attacked(enemy) and board.in_reach(values, origin, square):
                reached = _with(reached, enemy)
        for square in board.objects_in_reach(values, origin):
            if state.has_object(square) and (thing := board.object_at[square]) is not None:
                reached = _with(reached, thing)
        return reached

    def victims(self, state: StrikeState, use: AbilityUse) -> list[Target]:
        target, square = use.target, target_square(state, use.target)
        if isinstance(target, Figure):
            is_legal = target.side != use.user.side and state.can_be_attacked(target)
        else:
            is_legal = square != NOWHERE and state.has_object(square)
        is_legal = is_legal and state.config.board.in_reach(self.values, use.origin, square)
        return [target] if is_legal else []

    def hit(self, state: StrikeState, use: AbilityUse, victim: Target) -> Hit:
        figure = victim if isinstance(victim, Figure) else None
        square = target_square(state, victim)
        return aimed_hit(state, use.user, use.ability, use.origin, square, figure)

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        if self.victims(state, use):
            return
        target = use.target
        if isinstance(target, Figure):
            _check_enemy(state, use.user, target)
            raise self._out_of_reach(use, state.square_of(target), target.name)
        _check_object(state, target.id)
        raise self._out_of_reach(use, target_square(state, target), target.id)

    def _out_of_reach(self, use: AbilityUse, square: i64, target: str) -> IllegalStep:
        attack, name = self.values, use.ability.name
        squares = [square_name(use.origin), square_name(square)]
        away = distance(use.origin, square)
        if away > attack.range:
            limit = f"reaches {attack.range}" if attack.ranged else "hits only adjacent squares"
            cause = f"{target} is {away} squares away, and {name} {limit}"
        elif not attack.in_range(away):
            limit = "at least 2 squares away" if attack.ranged else "in an adjacent square"
            cause = f"{target} is too close: {name} needs a target {limit}"
        else:
            rule = "S10" if attack.ranged else "S11"
            return IllegalStep(rule, f"a wall blocks the line from {' to '.join(squares)}", squares)
        return IllegalStep("S16", cause, squares)


def _check_enemy(state: StrikeState, attacker: Figure, target: Figure) -> None:
    if target.side == attacker.side:
        raise IllegalStep("S16", f"{target.name} is not an enemy of {attacker.name}", [target.id])
    if not state.is_on_map(target):
        raise IllegalStep("S20", f"{target.name} is defeated, and not on the map")
    if not state.can_be_attacked(target):
        cause = f"{target.name} has just respawned, and cannot be attacked this turn"
        raise IllegalStep(respawn_rule(target), cause, [target.id])


def _check_object(state: StrikeState, name: str) -> None:
    square = square_named(name)
    if square == NOWHERE:
        raise IllegalStep("S16", unknown("target", name, state.config.figure_by_id))
    state.config.board.check_on_map(square, "S21")
    if not state.has_object(square):
        other = state.figure_at(square)
        hint = "" if other is None else f"; to attack {other.name}, name {other.id}"
        found = "only rubble" if square in state.rubble else "no object"
        raise IllegalStep("S21", f"there is {found} on {name}{hint}", [name])


class AreaEffect(EffectRule):
    """S30: hits every other enemy near the card's target or user, without obstruction."""

    def __init__(self, strength: i64, radius: i64, around_target: bool) -> None:
        super().__init__("area")
        self.strength: Final = strength
        self.around_target: Final = around_target
        self.radius = radius
        self.counts_as_attack = True

    def _centre(self, state: StrikeState, use: AbilityUse) -> i64:
        return target_square(state, use.target) if self.around_target else use.origin

    def _enemies_near(self, state: StrikeState, user: Figure, centre: i64) -> list[Target]:
        return [
            enemy
            for enemy in user.enemies
            if state.can_be_attacked(enemy)
            and state.config.board.in_sight(centre, state.square_of(enemy), self.radius)
        ]

    def targets(
        self, state: StrikeState, user: Figure, origin: i64, found: list[Target]
    ) -> list[Target]:
        return found if self.around_target or self._enemies_near(state, user, origin) else []

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        if not self.targets(state, use.user, use.origin, [use.target]):
            raise IllegalStep("S30", f"no enemy is close enough for {use.ability.name} to catch")

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        if events is not None:
            events.append(Blasted(square_name(self._centre(state, use)), self.radius))

    def victims(self, state: StrikeState, use: AbilityUse) -> list[Target]:
        near = self._enemies_near(state, use.user, self._centre(state, use))
        return [enemy for enemy in near if enemy is not use.target] if self.around_target else near

    def hit(self, state: StrikeState, use: AbilityUse, victim: Target) -> Hit:
        assert isinstance(victim, Figure)
        square = state.square_of(victim)
        return Hit(use.user, use.ability, use.origin, square, victim, self.strength)

    def could_hit(self, state: StrikeState, use: AbilityUse) -> bool:
        attack = use.ability.attack
        if attack is None:
            return super().could_hit(state, use)
        # The card's own target may be gone by now, so the centre of the area is not known.
        return distance(use.origin, target_square(state, use.target)) <= attack.range + self.radius


class PushEffect(EffectRule):
    """S31: slides a wounded figure away from the user, until a wall, the edge or a figure."""

    def __init__(self, squares: int) -> None:
        super().__init__("push", EffectTiming.ON_WOUND)
        self.push = squares

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        figure = use.target
        assert isinstance(figure, Figure)
        path = [state.square_of(figure)]
        offset = direction(use.origin, path[0])
        for _ in range(self.push):
            beyond = path[-1] + offset
            if not state.config.board.adjacent(path[-1], beyond) or state.side_at(beyond) != NOBODY:
                break
            path.append(beyond)
        if len(path) == 1:
            return
        if events is not None:
            events.append(Pushed(figure.id, [square_name(square) for square in path]))
        end_move(state, figure, path[-1], events)


class DefendEffect(Effect):
    """S18, S19: adds defense against one attack or, on a continuous card, against every attack."""

    def __init__(self, defense: Defense) -> None:
        super().__init__("defend", EffectTiming.ON_DEFENSE)
        self.defense = defense
