"""The card effects that change what a figure can do next: stun and gain (S37, S40)."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import EffectTiming
from fireteam.games.strike_teams.rules.config import MOST_POINTS, Figure
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, EffectRule
from fireteam.games.strike_teams.rules.events import Gained, Stunned
from fireteam.games.strike_teams.rules.state import StrikeState


class StunEffect(EffectRule):
    """S37: stuns a figure that the card wounds and does not defeat."""

    def __init__(self) -> None:
        super().__init__("stun", EffectTiming.ON_WOUND)
        self.stuns = True

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        figure = use.target
        assert isinstance(figure, Figure)
        state.stunned |= figure.bit
        if figure.side == state.turn:
            state.newly_stunned |= figure.bit
        if events is not None:
            events.append(Stunned(figure.id))


class GainEffect(EffectRule):
    """S40: adds AP to its user's, and CP to her side's dial, to at most 12 of each."""

    def __init__(self, ap: i64, cp: i64) -> None:
        super().__init__("gain")
        self.gain_ap, self.gain_cp = ap, cp

    def apply(self, state: StrikeState, use: AbilityUse, events: list[Event] | None) -> None:
        character = use.user.character
        ap = min(self.gain_ap, MOST_POINTS - state.ap[character.index])
        cp = min(self.gain_cp, MOST_POINTS - state.command[character.side])
        state.ap[character.index] += ap
        state.command[character.side] += cp
        if events is not None:
            events.append(Gained(use.user.id, ap, cp))
