"""Paying with Action Points and Command Points (S6, S36), and spending cards (S7)."""

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.state import StrikeState


def budget(state: StrikeState, character: Character) -> i64:
    """S6: the most that she can pay, with her side's dial."""
    return state.ap[character.index] + state.command[character.side]


def ability_cost(state: StrikeState, figure: Figure, ability: Ability) -> i64:
    """S36: the printed cost, and 1 more while the card that it is printed on is full of wounds."""
    return ability.cost + i64(is_full(state, figure, ability))


def is_full(state: StrikeState, figure: Figure, ability: Ability) -> bool:
    """S36: whether wounds fill every slot of the card that the ability is printed on."""
    return state.wounds[figure.index] >= ability.full_at


def least_cp(ap: i64, cost: i64) -> i64:
    """What the dial pays when AP pays first."""
    return max(cost - ap, i64(0))


def most_cp(dial: i64, cost: i64) -> i64:
    """What the dial pays when it pays first."""
    return min(cost, dial)


def check_payment(state: StrikeState, character: Character, cost: i64, cp: int | None) -> i64:
    """The part of the cost that the dial would pay, given a step's `cp`; or `IllegalStep`."""
    ap, dial = state.ap[character.index], state.command[character.side]
    if cost > ap + dial:
        cause = f"that costs {cost}, with only {ap} AP and {dial} CP left for {character.name}"
    elif cp is None:
        return least_cp(ap, cost)
    elif not 0 <= cp <= int(cost):
        cause = f"cp={cp} does not fit a cost of {cost}"
    elif cp > dial:
        cause = f"cp={cp} is more than the {dial} CP on the dial"
    elif cost - cp > ap:
        cause = f"cp={cp} leaves {cost - cp} to pay, with only {ap} AP for {character.name}"
    else:
        return cp
    raise IllegalStep("S6", cause)


def pay(state: StrikeState, character: Character, cost: i64, cp: int | None) -> i64:
    """Take the cost or refuse, so it is a step's last check. Returns the CP paid."""
    paid = check_payment(state, character, cost, cp)
    state.ap[character.index] -= cost - paid
    state.command[character.side] -= paid
    return paid


def is_ready(state: StrikeState, ability: Ability) -> bool:
    """S7: an Action Card works once a round."""
    return not state.spent & ability.bit


def check_ready(state: StrikeState, ability: Ability) -> None:
    if not is_ready(state, ability):
        late = state.config.cards_ready_at_activation
        until = "its owner's activation in the round after its use" if late else "the next round"
        raise IllegalStep("S7", f"{ability.name} has been used, and is spent until {until}")


def spend(state: StrikeState, ability: Ability) -> None:
    """S7: turn its card face down."""
    state.spent |= ability.bit
    state.spent_this_round |= ability.bit
