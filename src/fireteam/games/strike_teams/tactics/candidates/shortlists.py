"""Ranking proposals roughly, so that only the likeliest are played out and valued."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate
from fireteam.engine.state import State
from fireteam.engine.steps import END, Step
from fireteam.games.strike_teams.rules.abilities import NO_TARGET, Ability, Target
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Destroy, Free, Move, power_step
from fireteam.games.strike_teams.tactics.candidates.movers import Destination
from fireteam.games.strike_teams.tactics.forecast.reactions import (
    after_reactions,
    pass_interruption,
)

_NO_CHANCES: Final[list[float]] = []


class Proposal:
    """A figure goes to `destination`. There she may use a `power`, or destroy a white `point`.

    If it `frees`, that is a captive's square. One that `goes_on` leaves her activation open.
    """

    def __init__(
        self,
        figure: Figure,
        destination: Destination,
        rank: float = 0.0,
        power: Ability | None = None,
        target: Target = NO_TARGET,
        point: i64 = NOWHERE,
    ) -> None:
        self.figure: Final = figure
        self.destination: Final = destination
        self.rank: Final = rank
        self.power: Final = power
        self.target: Final = target
        self.point: Final = point
        self.frees = False
        self.goes_on = False

    def is_same_as(self, other: "Proposal") -> bool:
        return (
            self.destination.square == other.destination.square
            and self.figure is other.figure
            and self.destination.card is other.destination.card
            and self.power is other.power
            and self.target is other.target
            and self.point == other.point
            and self.frees == other.frees
        )

    def ends_activation(self) -> bool:
        """A hero or villain who walks in order to act has a proposal for both together."""
        card = self.destination.card
        if self.figure.character.is_group or self.power is not None or self.point != NOWHERE:
            return False
        return not self.goes_on if card is None else card.is_march

    def uses_a_card(self) -> bool:
        card, power = self.destination.card, self.power
        return (card is not None and card.bit != 0) or (power is not None and power.bit != 0)

    def steps(self) -> list[Step]:
        name, destination, power = self.figure.id, self.destination, self.power
        route, card = destination.route, destination.card
        steps: list[Step] = []
        if route is not None:
            steps.append(Move(name, route))
        if card is not None and card is not power:
            steps.append(power_step(name, card.id, "", destination.square))
        if power is not None:
            landing = destination.square if card is power else i64(NOWHERE)
            steps.append(power_step(name, power.id, self.target.id, landing))
        if self.point != NOWHERE:
            point = square_name(self.point)
            steps.append(Free(name, point) if self.frees else Destroy(name, point))
        return steps


class Shortlist:
    """The `length` proposals of highest rank, best first."""

    def __init__(self, length: int) -> None:
        self.proposals: Final[list[Proposal]] = []
        self._length: Final = length

    def offer(self, proposal: Proposal) -> None:
        proposals = self.proposals
        place = len(proposals)
        while place and proposals[place - 1].rank < proposal.rank:
            place -= 1
        if place < self._length and not any(proposal.is_same_as(each) for each in proposals):
            proposals.insert(place, proposal)
            if len(proposals) > self._length:
                proposals.pop()


class _KnownSteps(Candidate):
    def __init__(self, steps: list[Step], outcomes: list[State], is_obvious: bool) -> None:
        super().__init__(outcomes, _NO_CHANCES, is_obvious)
        self._steps: Final = steps

    def steps(self, position: State) -> list[Step]:
        return self._steps


class CandidateList:
    """Candidates for a position that is reached by `opening`, which each of them begins with."""

    def __init__(self, state: StrikeState, opening: Step | None) -> None:
        self.candidates: Final[list[Candidate]] = []
        self._state: Final = state
        self._opening: Final = opening
        self._proposals: Final[list[Proposal]] = []

    def add_steps(self, steps: list[Step], is_obvious: bool) -> None:
        after = self._state.copy()
        for step in steps:
            if step is not steps[0]:
                pass_interruption(after)
            after.apply(step, None)
        if self._opening is not None:
            steps.insert(0, self._opening)
        # In a reaction, any hits that still wait are this side's to answer.
        is_reaction = len(self._state.pending) > 0
        outcomes: list[State] = (
            [pass_interruption(after)] if is_reaction else after_reactions(after)
        )
        self.candidates.append(_KnownSteps(steps, outcomes, is_obvious))

    def add(self, proposal: Proposal, is_plain: bool) -> None:
        """Unless it is there already, or does nothing. If plain and cardless, it is obvious."""
        for each in self._proposals:
            if each.is_same_as(proposal):
                return
        if steps := proposal.steps():
            if proposal.ends_activation():
                steps.append(END)
            self._proposals.append(proposal)
            self.add_steps(steps, is_plain and not proposal.uses_a_card())

    def add_all(self, shortlist: Shortlist, is_plain: bool) -> None:
        for proposal in shortlist.proposals:
            self.add(proposal, is_plain)
