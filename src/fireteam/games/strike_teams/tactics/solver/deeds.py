"""Deeds, and listing those that need no walk: activations, reactions and respawns.

Every cost is paid with AP first. In the last round no more CP come, and a point on the dial can pay
for all that the same character's AP could, so no other way to pay leaves a side better off.
"""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.rules import actions
from fireteam.games.strike_teams.rules.actions import pack, step_of
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.damage import damage
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_squares,
    respawnable_henchmen,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Move, Route
from fireteam.games.strike_teams.rules.turn import is_due
from fireteam.games.strike_teams.tactics.solver.context import Context

# What a deed may do after its walk, besides a packed action. ENDS and PASSES are those steps.
ENDS: Final = -1
PASSES: Final = -2
WAITS: Final = -3
"""The figure may go on acting."""
FINISHES: Final = -4
"""The henchman does no more. What he could still do is another deed's step."""


class Deed:
    """A figure's walk, if it has a `route`, and then its `action`. Lower ranks are tried first."""

    def __init__(
        self, action: i64, rank: i64 = 0, figure: Figure | None = None, route: Route | None = None
    ) -> None:
        self.action: Final = action
        self.rank: Final = rank
        self.figure: Final = figure
        self.route: Final = route

    def steps(self, state: StrikeState) -> list[Step]:
        figure, route = self.figure, self.route
        steps: list[Step] = [] if figure is None or route is None else [Move(figure.id, route)]
        if self.action >= 0:
            steps.append(step_of(state.config, self.action))
        elif self.action in (ENDS, PASSES):
            steps.append(END if self.action == ENDS else PASS)
        return steps

    def played_in(self, context: Context, state: StrikeState) -> StrikeState:
        context.budget.spend(12 + context.facts.position_ticks)
        after = state.copy()
        for step in self.steps(state):
            after.apply(step, None)
        if self.action == FINISHES and self.figure is not None:
            after.finished |= self.figure.bit
        return after


ENDING: Final = Deed(ENDS)
PASSING: Final = Deed(PASSES)


def _rank_of(deed: Deed) -> int:
    return deed.rank


def ranked(deeds: list[Deed]) -> list[Deed]:
    deeds.sort(key=_rank_of)
    return deeds


def answers(state: StrikeState) -> list[Deed]:
    """To what is pending. A reaction that stops no damage does what passing does, at a price."""
    pending = state.pending_hit()
    if pending is None:
        return [PASSING, *respawns(state, reinforcements(state))]
    hit, defender = hit_of(state, pending), pending.defender
    deeds: list[Deed] = []
    for reaction in usable_reactions(state, defender):
        dealt = damage(hit, reaction.defense)
        if dealt < damage(hit):
            action = pack(actions.REACT, defender.index, NOWHERE, reaction.index)
            deeds.append(Deed(action, 16 * dealt + reaction.cost))
    ranked(deeds).append(PASSING)
    return deeds


def respawns(state: StrikeState, figures: list[Figure]) -> list[Deed]:
    return [
        Deed(pack(actions.RESPAWN, figure.index, square))
        for figure in figures
        for square in respawn_squares(state, figure)
    ]


def activations(state: StrikeState) -> list[Deed]:
    """Resting helps only a wounded villain: nothing hits a hero in the Heroes' last turn."""
    deeds: list[Deed] = []
    returning: list[Figure] = []
    for character in state.config.characters_by_side[state.turn]:
        if not is_due(state, character):
            continue
        figure = character.figures[0]
        if not character.is_group and not state.is_on_map(figure):
            returning.append(figure)
            continue
        deeds.append(Deed(pack(actions.ACTIVATE, character.index)))
        if character.side == MASTERMIND and not character.is_group and state.wounds[figure.index]:
            deeds.append(Deed(pack(actions.REST, character.index)))
    if state.turn == MASTERMIND and state.config.respawn_at_any_time:
        returning += reinforcements(state)
    return deeds + respawns(state, returning) if returning else deeds


def may_be_interrupted(state: StrikeState) -> bool:
    """S23: whether the Mastermind might respawn between a hero's walk and her next step."""
    config = state.config
    if not config.respawn_at_any_time or state.turn == MASTERMIND or not state.spawns:
        return False
    groups = [each for each in config.characters_by_side[MASTERMIND] if each.is_group]
    return any(respawnable_henchmen(state, group) for group in groups)


def first_steps(deeds: list[Deed]) -> list[Deed]:
    """The same deeds in the same order, cut short after any walk, and each walk only once."""
    cut: list[Deed] = []
    walked: set[int] = set()
    for deed in deeds:
        route = deed.route
        if route is None:
            cut.append(deed)
        elif route.square not in walked:
            walked.add(route.square)
            cut.append(Deed(WAITS, deed.rank, deed.figure, route))
    return cut
