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
from fireteam.games.strike_teams.rules.steps import Destroy, Move, power_step
from fireteam.games.strike_teams.tactics.candidates.movers import Destination
from fireteam.games.strike_teams.tactics.forecast.reactions import after_reactions

_NO_CHANCES: Final[list[float]] = []


class Proposal:
    """A figure goes to `destination`. There she may use a `power`, or destroy a white `point`."""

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

    def is_same_as(self, other: "Proposal") -> bool:
        return (
            self.destination.square == other.destination.square
            and self.figure is other.figure
            and self.destination.card is other.destination.card
            and self.power is other.power
            and self.target is other.target
            and self.point == other.point
        )

    def is_only_a_walk(self) -> bool:
        return self.power is None and self.point == NOWHERE and self.destination.card is None

    def uses_a_card(self) -> bool:
        power = self.power
        return self.destination.card is not None or (power is not None and power.bit != 0)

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
            steps.append(Destroy(name, square_name(self.point)))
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
            after.apply(step, None)
        if self._opening is not None:
            steps.insert(0, self._opening)
        # In a reaction, any hits that still wait are this side's to answer.
        outcomes: list[State] = [after] if len(self._state.pending) else after_reactions(after)
        self.candidates.append(_KnownSteps(steps, outcomes, is_obvious))

    def add(self, proposal: Proposal, is_plain: bool) -> None:
        """Unless it is there already, or does nothing. If plain and cardless, it is obvious."""
        for each in self._proposals:
            if each.is_same_as(proposal):
                return
        if steps := proposal.steps():
            # A hero or villain who walks in order to act has a proposal for both together.
            if proposal.is_only_a_walk() and not proposal.figure.character.is_group:
                steps.append(END)
            self._proposals.append(proposal)
            self.add_steps(steps, is_plain and not proposal.uses_a_card())

    def add_all(self, shortlist: Shortlist, is_plain: bool) -> None:
        for proposal in shortlist.proposals:
            self.add(proposal, is_plain)
