"""What the rules ask of an effect that acts on a position. `effects.py` has most kinds."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import Ability, Effect, EffectTiming, Target
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import Hit
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState


class AbilityUse:
    """One use of an ability, real or only considered. `origin` is where its user ends up."""

    def __init__(self, user: Figure, ability: Ability, origin: i64, target: Target) -> None:
        self.user: Final = user
        self.ability: Final = ability
        self.origin: Final = origin
        self.target: Final = target


@mypyc_attr(allow_interpreted_subclasses=True)
class EffectRule(Effect):
    """Each kind overrides the methods that it needs. Only `apply` changes the position."""

    def targets(
        self, state: StrikeState, user: Figure, origin: i64, found: list[Target]
    ) -> list[Target]:
        """The action's legal targets, given those that its earlier effects `found`.

        The first effect is given `NO_TARGET` alone. Return a new list to change the answer.
        """
        return found

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        """Raise `IllegalStep` if the action cannot be used so. It agrees with `targets`."""

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        """Do what happens at once. Hits land after all of the ability's effects are applied."""

    def victims(self, state: StrikeState, use: AbilityUse) -> list[Target]:
        """The figures and objects that it hits, in order."""
        return []

    def hit(self, state: StrikeState, use: AbilityUse, victim: Target) -> Hit:
        """Its hit on one of its `victims`."""
        raise NotImplementedError

    def could_hit(self, state: StrikeState, use: AbilityUse) -> bool:
        """Whether a position can have a pending hit of this effect on `use.target`."""
        return use.target in self.victims(state, use)


def as_rule(effect: Effect) -> EffectRule:
    """An effect that acts on use or on a wound, with its own type."""
    return cast(EffectRule, effect)


def target_square(state: StrikeState, target: Target) -> i64:
    if isinstance(target, Figure):
        return state.square_of(target)
    return target.square if isinstance(target, MapObject) else i64(NOWHERE)


def hits_of(state: StrikeState, use: AbilityUse) -> list[Hit]:
    """The hits that the use would make, in order."""
    rules = [as_rule(each) for each in use.ability.effects if each.timing is EffectTiming.ON_USE]
    for rule in rules:
        if rule.heaviest:  # S38: the object that is thrown gives no cover
            state = state.copy()
            rule.apply(state, use, None)
    return [rule.hit(state, use, victim) for rule in rules for victim in rule.victims(state, use)]


def try_other_effects(
    state: StrikeState, use: AbilityUse, events: list[Event] | None
) -> StrikeState:
    """A copy of the position after only the action's `other_effects`, with nothing paid.

    An effect that needs a wound is applied as if the target had taken one.
    """
    after = state.copy()
    after.place(use.user, use.origin)
    for effect in use.ability.other_effects:
        if effect.timing is EffectTiming.ON_USE or isinstance(use.target, Figure):
            as_rule(effect).apply(after, use, events)
    return after
