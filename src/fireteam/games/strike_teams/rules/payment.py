"""Paying with Action Points and Command Points (S6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.scenario import Ability, Character
from fireteam.games.strike_teams.rules.steps import AP_FIRST

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState

_ONE_WAY: Final = [AP_FIRST]


def budget(state: StrikeState, character: Character) -> int:
    """S6: the most that she can pay, with her side's dial."""
    return state.ap[character.index] + state.command[character.side]


def command_share(state: StrikeState, character: Character, cost: int, cp: int) -> int:
    """The part of the cost that the dial pays, given a step's `cp`: by default, the shortfall."""
    return max(0, cost - state.ap[character.index]) if cp == AP_FIRST else cp


def splits(state: StrikeState, character: Character, cost: int) -> list[int]:
    """A step's `cp` for each way to pay an affordable cost, `AP_FIRST` first. Do not change it."""
    least = command_share(state, character, cost, AP_FIRST)
    most = min(cost, state.command[character.side])
    if least == most:
        return _ONE_WAY
    return [AP_FIRST if cp == least else cp for cp in range(least, most + 1)]


def check_payment(state: StrikeState, character: Character, cost: int, cp: int) -> None:
    ap, dial = state.ap[character.index], state.command[character.side]
    share = command_share(state, character, cost, cp)
    if cost > ap + dial:
        cause = f"that costs {cost}, with only {ap} AP and {dial} CP left for {character.name}"
    elif not 0 <= share <= cost:
        cause = f"cp={share} does not fit a cost of {cost}"
    elif share > dial:
        cause = f"cp={share} is more than the {dial} CP on the dial"
    elif cost - share > ap:
        cause = f"cp={share} leaves {cost - share} to pay, with only {ap} AP for {character.name}"
    else:
        return
    raise IllegalStep("S6", cause)


def pay(state: StrikeState, character: Character, cost: int, cp: int) -> int:
    """Take the cost or refuse, so it is a step's last check. Returns the dial's share."""
    check_payment(state, character, cost, cp)
    share = command_share(state, character, cost, cp)
    state.ap[character.index] -= cost - share
    state.command[character.side] -= share
    return share


def is_ready(state: StrikeState, ability: Ability) -> bool:
    """S7: an Action Card works once a round."""
    return not state.spent & ability.bit


def check_ready(state: StrikeState, ability: Ability) -> None:
    if not is_ready(state, ability):
        late = state.scenario.cards_ready_at_activation
        until = "its owner's activation in the round after its use" if late else "the next round"
        raise IllegalStep("S7", f"{ability.name} has been used, and is spent until {until}")


def pay_for(state: StrikeState, character: Character, ability: Ability, cp: int) -> int:
    """Pay for the ability and turn its card face down. Returns the dial's share."""
    share = pay(state, character, ability.cost, cp)
    state.spent |= ability.bit
    state.spent_this_round |= ability.bit
    return share
