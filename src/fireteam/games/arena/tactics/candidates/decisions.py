"""The candidates of each kind of decision.

A turn is weighed one unit at a time, so that the outcomes being compared differ in little else.
"""

from __future__ import annotations

from random import Random
from time import monotonic
from typing import Final

from fireteam.engine.protocols.tactics import Candidate, Skip
from fireteam.engine.state import State
from fireteam.engine.steps import END, PASS, Resign, Step
from fireteam.games.arena.rules.draft import may_pick, pick
from fireteam.games.arena.rules.interruptions import encounter_roll
from fireteam.games.arena.rules.pending import AwaitingReaction, Moving
from fireteam.games.arena.rules.state import ArenaState, arena_state
from fireteam.games.arena.rules.steps import FIRE, Pick
from fireteam.games.arena.rules.targets import targets_from
from fireteam.games.arena.tactics.candidates.actions import FixedSteps, without_dice
from fireteam.games.arena.tactics.candidates.attacks import add_moving_attacks, standing_attacks
from fireteam.games.arena.tactics.candidates.manoeuvres import add_manoeuvres
from fireteam.games.arena.tactics.candidates.mover import Mover
from fireteam.games.arena.tactics.candidates.outcomes import Outcomes, Wounds
from fireteam.games.arena.tactics.candidates.support import add_support, may_support
from fireteam.games.arena.tactics.combat.tables import tables_of
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.deployment import ready_deployment
from fireteam.games.arena.tactics.draft import finish_draft

DEPLOYMENTS: Final = 3
DRAFTS: Final = 3
"""A pick is judged by so many ways in which the draft might go on."""
TARGETS: Final = 3
"""The most that a narrow list attacks in each way. A wide list has twice as many."""


def candidates(
    state: ArenaState, seat: str, is_wide: bool, rng: Random, deadline: float
) -> list[Candidate]:
    asked = state.pending()
    if isinstance(asked, AwaitingReaction):
        return _reactions(state, asked)
    if state.is_drafting():
        return _picks(state, rng)
    if state.is_deploying():
        return _deployments(state, seat, rng)
    teams = Teams(state)
    ready = _in_order_of_play(teams)
    if not ready:
        return [without_dice(state, [END])]
    fighter = ready[0]
    found = _candidates_of(teams, fighter, is_wide, rng, deadline)
    if is_wide and fighter.unit.index != state.active:
        for other in ready[1:3]:
            if other.may_attack and other.may_move and monotonic() < deadline:
                found += standing_attacks(teams, other, TARGETS - 1)
                add_moving_attacks(Mover(teams, other, found), TARGETS - 1, False)
    if _is_about_to_win_on_the_point(teams):
        found = [each for each in found if _keeps_the_point(teams, each)]
    return _sure_wins(state, found) or found


def _is_about_to_win_on_the_point(teams: Teams) -> bool:
    """We hold it for our last capture, and no enemy can get to it.

    All of our choices then look won to the network, which might walk off for a better margin.
    """
    state, mode = teams.state, teams.state.mode
    return (
        mode.captures(state, teams.side) + 1 == mode.captures_to_win
        and mode.holder(state) == teams.side
        and not any(teams.tables.point.approach(e.home).is_within_move for e in teams.theirs)
    )


def _keeps_the_point(teams: Teams, candidate: Candidate) -> bool:
    for outcome in candidate.outcomes:
        if teams.state.mode.holder(arena_state(outcome)) == teams.side:
            return True
    return False


def _candidates_of(
    teams: Teams, fighter: Fighter, is_wide: bool, rng: Random, deadline: float
) -> list[Candidate]:
    state, unit, targets = teams.state, fighter.unit, 2 * TARGETS if is_wide else TARGETS
    found = standing_attacks(teams, fighter, targets) if fighter.may_attack else []
    # A unit with a shot loses nothing by taking it before it moves or stays, but for a cloak.
    has_shot = bool(found) and not unit.kind.can_cloak
    may_stay, place = not has_shot, len(found)
    supports = fighter.may_attack and (unit.kind.heal is not None or may_support(state, unit))
    if (fighter.may_move or supports) and monotonic() < deadline:
        mover = Mover(teams, fighter, found)
        if supports and add_support(mover, found) and not unit.kind.can_cloak:
            may_stay = False
        if fighter.may_move:
            add_moving_attacks(mover, targets, is_wide)
            if not has_shot:
                add_manoeuvres(mover, is_wide, rng)
    if may_stay:
        found.insert(place, without_dice(state, [Skip(unit.id)]))
    return found


def _sure_wins(state: ArenaState, found: list[Candidate]) -> list[Candidate]:
    """An estimate of a won position can be above a real win's value, and must not put one off."""
    wins: list[Candidate] = []
    side = state.waiting()
    for each in found:
        if all(outcome.winner() == side for outcome in each.outcomes):
            steps = each.steps(state)
            if steps:
                wins.append(FixedSteps(steps, each.outcomes, each.chances, True))
    return wins


def _in_order_of_play(teams: Teams) -> list[Fighter]:
    """Our units that can still do something.

    A4: the one that is acting comes first. Then come those with a shot from where they stand, and
    those with one after a move, so that the others can see how the dice fell before they move.
    Of equals, the one with fewest targets goes first, and leaves the rest a choice.
    """
    state = teams.state
    ranks: list[tuple[int, int, int]] = []
    for place, fighter in enumerate(teams.ours):
        unit, level, targets = fighter.unit, 0, 0
        if not fighter.may_move and not (
            fighter.may_attack
            and (targets_from(state, unit, unit.x, unit.y) or may_support(state, unit))
        ):
            continue
        if unit.index == state.active:
            return [fighter]
        for enemy in teams.theirs:
            shot = teams.tables.shots.at(fighter.home, enemy.home)
            if shot is not None:
                level, targets = max(level, shot.level), targets + 1
        ranks.append((-level, targets, place))
    return [teams.ours[place] for _, _, place in sorted(ranks)]


def _picks(state: ArenaState, rng: Random) -> list[Candidate]:
    """A27: each outcome has the draft finished at random, in the same ways for every pick.

    One pick, at random, is obvious.
    """
    orders: list[list[int]] = []
    for _ in range(DRAFTS):
        draws = sorted([(rng.random(), index) for index in range(len(state.units))])
        orders.append([index for _, index in draws])
    found: list[Candidate] = []
    for index in orders[0]:
        if may_pick(state, state.units[index]):
            outcomes: list[State] = []
            for order in orders:
                after = state.copy()
                pick(after, after.units[index], None)
                finish_draft(after, order)
                outcomes.append(after)
            step = Pick(state.units[index].id)
            found.append(FixedSteps([step], outcomes, [1.0 / DRAFTS] * DRAFTS, not found))
    return found


def _deployments(state: ArenaState, seat: str, rng: Random) -> list[Candidate]:
    found: list[Candidate] = []
    for _ in range(DEPLOYMENTS):
        places: list[Step] = [*ready_deployment(state, 1 + int(1_000_000 * rng.random()))]
        # Bases that a person placed in a cramped area can leave no other legal step.
        found.append(without_dice(state, places or [Resign(seat)]))
    return found


def _reactions(state: ArenaState, asked: AwaitingReaction) -> list[Candidate]:
    """A19: each outcome has the mover at the end of its path, if it gets there."""
    passed = state.copy()
    mover = passed.units[asked.mover]
    for record in passed.stack:
        if isinstance(record, Moving):
            mover.x, mover.y = record.route[-1]
    passed.stack.clear()
    fired, outcomes, wounds = passed.copy(), Outcomes(), Wounds(tables_of(state.config).dice)
    fired.units[asked.reactor].reacted = True
    wounds.add(fired, encounter_roll(state, asked.encounter))
    outcomes.add(fired, wounds, 1.0)
    found: list[Candidate] = [FixedSteps([FIRE], outcomes.positions, outcomes.chances, True)]
    # Passing keeps the shot, which is of use only if another enemy may still move.
    if any(not (each.moved or each.finished) for each in state.team(mover.side)):
        found.append(FixedSteps([PASS], [passed], [1.0], False))
    return found
