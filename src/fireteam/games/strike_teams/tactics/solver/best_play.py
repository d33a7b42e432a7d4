"""The final lead with perfect play, and the steps that lead to it."""

from contextlib import suppress
from typing import Final

from mypy_extensions import i64

from fireteam.engine.protocols.tactics import UNSOLVED, Solution
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.payment import budget, pay
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import PowerStep
from fireteam.games.strike_teams.tactics.solver.actors import actors_of
from fireteam.games.strike_teams.tactics.solver.budget import Budget, GaveUp
from fireteam.games.strike_teams.tactics.solver.deeds import ENDING, Deed
from fireteam.games.strike_teams.tactics.solver.effort import is_worth_trying
from fireteam.games.strike_teams.tactics.solver.hero_bound import HeroBound
from fireteam.games.strike_teams.tactics.solver.lead import lead_of
from fireteam.games.strike_teams.tactics.solver.search import Search
from fireteam.games.strike_teams.tactics.solver.setup_facts import facts_of

# Looking for cheaper steps may cost as much again as the proof, or this share of what is left.
_TIDYING_SHARE: Final = 4
_LEAST_TIDYING_NODES: Final = 30


def is_last_round(state: StrikeState) -> bool:
    stages = state.config.stages
    return state.stage == len(stages) - 1 and state.round == stages[-1].rounds


def solve(state: StrikeState, nodes: int, deadline: float) -> Solution:
    """`Tactics.solve`."""
    if state.result is not None or not is_last_round(state):
        return UNSOLVED
    facts = facts_of(state.config)
    if not is_worth_trying(facts, state, nodes):
        return UNSOLVED
    search = Search(facts, Budget(nodes, deadline))
    try:
        lead = final_lead(search, state)
        steps, end = _best_line(search, state, lead)
    except GaveUp:
        return Solution([], None, search.budget.nodes())
    # Deeds are tried in an order that leaves nothing pointless in the Heroes' turn but a power.
    if state.turn == MASTERMIND or any(isinstance(step, PowerStep) for step in steps):
        spent = search.budget.nodes()
        search.budget.allow(min((nodes - spent) // _TIDYING_SHARE, spent + _LEAST_TIDYING_NODES))
        with suppress(GaveUp):
            steps = cheapest_steps(search, state, _aim(state, lead))
    return Solution(steps, end, search.budget.nodes())


def final_lead(search: Search, state: StrikeState) -> i64:
    """Tests go outwards from a guess in growing strides, and then halve what is left."""
    low = high = _guess(search, state)  # in the end, they succeed with `low` and not with `high`
    stride: i64 = 1
    if search.heroes_succeed(state, low):
        while search.heroes_succeed(state, low + stride):
            low, stride = low + stride, 2 * stride
        high = low + stride
    else:
        while not search.heroes_succeed(state, high - stride):
            high, stride = high - stride, 2 * stride
        low = high - stride
    while high - low > 1:
        middle = low + (high - low) // 2
        if search.heroes_succeed(state, middle):
            low = middle
        else:
            high = middle
    return low


def _guess(search: Search, state: StrikeState) -> i64:
    """In the Heroes' turn, about the most that their bound allows, which they often get."""
    if state.turn == MASTERMIND:
        return lead_of(state) if len(state.pending) else search.lowest_lead(state)
    heroes = actors_of(search.context, state)
    gain: i64 = 0
    while HeroBound(search.context, state, heroes, gain + 1 + gain // 4).is_possible:
        gain += 1 + gain // 4
    return lead_of(state) + gain


def _aim(state: StrikeState, lead: i64) -> i64:
    """The lead to ask about, for the deciding side to succeed by getting exactly this one."""
    return lead if state.deciding_side() == HEROES else lead + 1


def _proved_deed(search: Search, state: StrikeState, lead: i64) -> Deed:
    deed = search.succeeding_deed(state, lead)
    assert deed is not None
    return deed


def _best_line(search: Search, state: StrikeState, lead: i64) -> tuple[list[Step], StrikeState]:
    """The deciding side's steps up to the other's next decision, and the end of the game."""
    side = state.deciding_side()
    steps: list[Step] = []
    is_first_run = True
    while state.result is None:
        is_first_run = is_first_run and state.deciding_side() == side
        deed = _proved_deed(search, state, _aim(state, lead))
        if is_first_run:
            steps += deed.steps(state)
        state = deed.played_in(search.context, state)
    return steps, state


def cheapest_steps(search: Search, state: StrikeState, lead: i64) -> list[Step]:
    """Steps by which the deciding side, which can succeed, does so with nothing pointless.

    Each character plays as she would with the fewest points that are enough. The steps run to the
    other side's next decision.
    """
    side = state.deciding_side()
    steps: list[Step] = []
    planned = state  # the same position, but for the points that are not needed
    is_trimmed = False
    while state.result is None and state.deciding_side() == side:
        deed = _proved_deed(search, planned, lead)
        if deed is not ENDING and planned.active is not None and not len(planned.pending):
            if not is_trimmed:
                planned = _with_fewest_points(search, planned, lead)
                deed = _proved_deed(search, planned, lead)
            is_trimmed = True
        played = deed.steps(planned)
        steps += played
        planned, state = deed.played_in(search.context, planned), state.copy()
        for step in played:
            state.apply(step, None)
        if state.active is None or len(state.pending):
            planned, is_trimmed = state, False
    return steps


def _with_fewest_points(search: Search, state: StrikeState, lead: i64) -> StrikeState:
    active = state.active
    assert active is not None
    for unneeded in range(budget(state, active), 0, -1):
        poorer = state.copy()
        pay(poorer, active, unneeded, None)
        if search.succeeding_deed(poorer, lead) is not None:
            return poorer
    return state
