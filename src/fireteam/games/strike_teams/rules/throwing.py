"""Throwing an object (S38)."""

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import Target
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, EffectRule, target_square
from fireteam.games.strike_teams.rules.events import ObjectThrown
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def thrown_object(state: StrikeState, heaviest: i64, origin: i64, target: Target) -> i64:
    """The square of the object that is thrown from `origin` at the target, or `NOWHERE`.

    It is the adjacent one, light enough, that is farthest from the target, then in reading order.
    """
    aim = target_square(state, target)
    best: i64 = NOWHERE
    farthest: i64 = -1
    for square in state.config.board.neighbours(origin):
        is_target = square == aim and isinstance(target, MapObject)
        if is_target or not 0 < state.object_strength(square) <= heaviest:
            continue
        away = distance(square, aim)
        if away > farthest or (away == farthest and square < best):
            best, farthest = square, away
    return best


class ThrowEffect(EffectRule):
    """The card's attack needs an adjacent object, which becomes rubble before the hit."""

    def __init__(self, heaviest: i64) -> None:
        super().__init__("throw")
        self.heaviest = heaviest

    def targets(
        self, state: StrikeState, user: Figure, origin: i64, found: list[Target]
    ) -> list[Target]:
        return [
            each for each in found if thrown_object(state, self.heaviest, origin, each) != NOWHERE
        ]

    def check(self, state: StrikeState, use: AbilityUse) -> None:
        if not self.targets(state, use.user, use.origin, [use.target]):
            needed = f"an adjacent object of material strength {self.heaviest} or less"
            other = ", other than its target" if isinstance(use.target, MapObject) else ""
            cause = f"{use.ability.name} needs {needed} to throw{other}"
            raise IllegalStep("S38", cause, [square_name(use.origin)])

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        square = thrown_object(state, self.heaviest, use.origin, use.target)
        if square == NOWHERE:  # only in a use that is being considered
            return
        state.make_rubble(square)
        if events is not None:
            material = state.config.board.objects[square].material
            at = square_name(target_square(state, use.target))
            events.append(ObjectThrown(use.user.id, material.id, square_name(square), at))
