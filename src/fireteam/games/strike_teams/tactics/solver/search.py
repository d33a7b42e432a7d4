"""Null-window search: can the Heroes force a lead of at least so much by the end of the game?"""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.actions import prepare_cache
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import Actor, actors_of
from fireteam.games.strike_teams.tactics.solver.budget import Budget, GaveUp
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.deeds import (
    ENDING,
    ENDS,
    WAITS,
    Deed,
    activations,
    answers,
    first_steps,
    ranked,
)
from fireteam.games.strike_teams.tactics.solver.figure_deeds import FigureDeeds, characters_deeds
from fireteam.games.strike_teams.tactics.solver.hero_bound import HeroBound
from fireteam.games.strike_teams.tactics.solver.last_square import LastSquare
from fireteam.games.strike_teams.tactics.solver.lead import has_lead, lead_of
from fireteam.games.strike_teams.tactics.solver.mastermind_bound import most_cut
from fireteam.games.strike_teams.tactics.solver.refutations import Refutations
from fireteam.games.strike_teams.tactics.solver.setup_facts import SetupFacts
from fireteam.games.strike_teams.tactics.solver.table import Table

_MOST_DEPTH: Final = 100
"""In deeds. Each takes five frames of the stack."""


class Search:
    """For positions in the last round of one game. Any method may raise `GaveUp`.

    Given a lead, the Heroes *succeed* by ending with at least that, and the Mastermind otherwise.
    """

    def __init__(self, facts: SetupFacts, budget: Budget) -> None:
        self.context: Final = Context(facts, budget)
        self.budget: Final = budget
        self._refutations: Final = Refutations(self.context)
        self._table: Final = Table()
        prepare_cache(facts.config)

    def heroes_succeed(self, state: StrikeState, lead: i64, depth: i64 = 0) -> bool:
        if has_lead(state, lead):
            return True
        if state.result is not None:
            return False
        deed = self.succeeding_deed(state, lead, depth)
        return (deed is not None) == (state.deciding_side() == HEROES)

    def succeeding_deed(self, state: StrikeState, lead: i64, depth: i64 = 0) -> Deed | None:
        """One by which the deciding side is sure to succeed, if there is any."""
        if depth > _MOST_DEPTH:
            raise GaveUp
        if len(state.pending):
            return self._first(state, answers(state), lead, depth)
        self.budget.spend(4 + self.context.facts.position_ticks)
        active = state.active
        ap = i64(0) if active is None else state.ap[active.index]
        entry = self._table.entry(state, lead)
        if ap <= entry.fails_with:
            return None
        if ap >= entry.succeeds_with:
            return entry.deed
        if state.turn == HEROES:
            deed = self._heroes_deed(state, lead, depth)
        else:
            deed = self._masterminds_deed(state, lead, depth)
        if deed is None:
            entry.fails_with = ap
        else:
            entry.succeeds_with, entry.deed = ap, deed
        return deed

    def _first(self, state: StrikeState, deeds: list[Deed], lead: i64, depth: i64) -> Deed | None:
        self.budget.spend(1 + len(deeds))
        is_heroes = state.deciding_side() == HEROES
        for deed in deeds:
            after = deed.played_in(self.context, state)
            if state.turn == after.turn or after.result is not None:
                succeed = self.heroes_succeed(after, lead, depth + 1)
            else:
                succeed = self._heroes_answer(after, lead, depth + 1)
            if succeed == is_heroes:
                return deed
        return None

    def _heroes_answer(self, state: StrikeState, lead: i64, depth: i64) -> bool:
        """`heroes_succeed` as their turn begins. What answered other turns is tried first."""
        if self._refutations.any_succeeds(state, lead):
            return True
        if not self.heroes_succeed(state, lead, depth):
            return False
        line: list[Deed] = []
        while not has_lead(state, lead):
            deed = answers(state)[0] if len(state.pending) else self.succeeding_deed(state, lead)
            assert deed is not None
            if not len(state.pending):
                line.append(deed)
            state = deed.played_in(self.context, state)
        self._refutations.add(line)
        return True

    def _heroes_deed(self, state: StrikeState, lead: i64, depth: i64) -> Deed | None:
        gain = lead - lead_of(state)
        if gain <= 0:
            return activations(state)[0] if state.active is None else ENDING
        heroes = actors_of(self.context, state)
        self.budget.spend(10)
        bound = HeroBound(self.context, state, heroes, gain)
        if not bound.is_possible:
            return None
        if state.active is None:
            return self._first(state, activations(state), lead, depth)
        return self._active_heros_deed(state, heroes, bound, lead, depth)

    def _active_heros_deed(
        self, state: StrikeState, heroes: list[Actor], bound: HeroBound, lead: i64, depth: i64
    ) -> Deed | None:
        hero = heroes[0].figure
        last_square = LastSquare(self.context.facts, state, heroes[1:])
        may_stop = self._succeed_without(state, hero, lead, depth)
        may_stay = may_stop or last_square.may_help(heroes[0].square)
        if may_stay and self._first(state, [ENDING], lead, depth) is not None:
            return ENDING
        listed = FigureDeeds(self.context, state, hero, bound)
        self.budget.spend(len(listed.stops) // 2)
        if listed.is_interruptible:
            # She may then need any square, as the Mastermind can block the way on from another.
            stops = [Deed(WAITS, 0, hero, stop) for stop in listed.stops if stop.cost]
            return self._first(state, first_steps(ranked(listed.deeds()) + stops), lead, depth)
        walks = [
            Deed(ENDS, 0, hero, stop)
            for stop in listed.stops
            if stop.cost and (may_stop or last_square.may_help(stop.square))
        ]
        if may_stop:
            deed = self._first(state, walks, lead, depth)
            return deed or self._first(state, ranked(listed.deeds()), lead, depth)
        deed = self._first(state, ranked(listed.deeds()), lead, depth)
        return deed or self._first(state, walks, lead, depth)

    def _succeed_without(self, state: StrikeState, hero: Figure, lead: i64, depth: i64) -> bool:
        """Whether they would if she ended her activation and left the map: see `LastSquare`."""
        without = state.copy()
        without.place(hero, NOWHERE)
        return self._first(without, [ENDING], lead, depth) is not None

    def _masterminds_deed(self, state: StrikeState, lead: i64, depth: i64) -> Deed | None:
        if self.lowest_lead(state) >= lead:
            return None
        active = state.active
        if active is None:
            return self._first(state, activations(state), lead, depth)
        deed = self._first(state, [ENDING], lead, depth)
        return deed or self._first(
            state, characters_deeds(self.context, state, active), lead, depth
        )

    def lowest_lead(self, state: StrikeState) -> i64:
        """A lead that the Heroes are sure of, in the Mastermind's turn with no hit pending."""
        self.budget.spend(10)
        return lead_of(state) - most_cut(self.context, state, actors_of(self.context, state))
