"""The candidates for each kind of decision: a reaction, who activates, or what she does next."""

from random import Random
from time import monotonic
from typing import Final

from mypy_extensions import i64

from fireteam.engine.protocols.tactics import Candidate
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.rules.config import HEROES, SIDES, Character, Figure
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_squares,
    respawnable_henchmen,
)
from fireteam.games.strike_teams.rules.squares import distance, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, React, Respawn
from fireteam.games.strike_teams.rules.turn import can_act, is_due
from fireteam.games.strike_teams.tactics.candidates import moves
from fireteam.games.strike_teams.tactics.candidates.hero_moves import SiteRun, propose_clearing
from fireteam.games.strike_teams.tactics.candidates.hindrance import hindrance
from fireteam.games.strike_teams.tactics.candidates.movers import Mover
from fireteam.games.strike_teams.tactics.candidates.powers import propose_powers
from fireteam.games.strike_teams.tactics.candidates.shortlists import CandidateList, Shortlist
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.escorts import escorts_of
from fireteam.games.strike_teams.tactics.forecast.reactions import (
    pass_interruption,
    useful_reactions,
)
from fireteam.games.strike_teams.tactics.forecast.tours import Tours


class Breadth:
    """The most candidates of each kind."""

    def __init__(self, is_wide: bool) -> None:
        self.is_wide: Final = is_wide
        self.powers: Final = 26 if is_wide else 12
        self.each_use: Final = 4 if is_wide else 2  # of one power on one target
        self.sites: Final = 5 if is_wide else 3
        self.control: Final = 8 if is_wide else 4
        self.closing: Final = 6 if is_wide else 3
        self.guarding: Final = 4 if is_wide else 2
        self.setting_off: Final = 4 if is_wide else 2
        self.hindering: Final = 18 if is_wide else 8
        self.retreats: Final = 6 if is_wide else 3
        self.respawns: Final = 6 if is_wide else 3
        self.at_random: Final = 8 if is_wide else 0


_NARROW: Final = Breadth(False)
_WIDE: Final = Breadth(True)


def candidates_for(
    state: StrikeState, seat: str, is_wide: bool, rng: Random, deadline: float
) -> list[Candidate]:
    """All pay AP first: CP buy the same and can be shared, so they are better kept."""
    breadth = _WIDE if is_wide else _NARROW
    if len(state.pending):
        return _answers(state, breadth)
    opening: Step | None = None
    if state.active is None:
        team = state.config.characters_by_side[int(state.turn)]
        due = [each for each in team if is_due(state, each) and seat in (SIDES[each.side], each.id)]
        if len(due) > 1 or _has_choice(state, due[0]):
            return _activations(state, due, breadth)
        # With one way to begin, it is joined to what follows.
        begun, opening = state.copy(), Activate(due[0].id)
        begun.apply(opening, None)
        # S39, S40: a turret or a card may attack as she activates.
        if begun.pending_hit() is not None:
            return _activations(state, due, breadth)
        state = pass_interruption(begun)
    candidates = CandidateList(state, opening)
    candidates.add_steps([END], True)
    _add_actions(candidates, state, breadth, rng, deadline)
    return candidates.candidates


def _answers(state: StrikeState, breadth: Breadth) -> list[Candidate]:
    candidates = CandidateList(state, None)
    candidates.add_steps([PASS], True)
    pending = state.pending_hit()
    if pending is None:
        _add_respawns(candidates, state, reinforcements(state), breadth, False)
    else:
        for reaction in useful_reactions(state, pending):
            candidates.add_steps([React(reaction.id)], reaction.bit == 0)
    return candidates.candidates


def _has_choice(state: StrikeState, character: Character) -> bool:
    """Whether she must choose where to return, or has a reason to rest."""
    figure = character.figures[0]
    is_hurt = not state.is_on_map(figure) or state.wounds[figure.index] > 0
    return is_hurt and not character.is_group


def _activations(state: StrikeState, due: list[Character], breadth: Breadth) -> list[Candidate]:
    candidates = CandidateList(state, None)
    for character in due:
        if not character.is_group and not state.is_on_map(character.figures[0]):
            _add_respawns(candidates, state, character.figures, breadth, True)
            continue
        candidates.add_steps([Activate(character.id)], True)
        if _has_choice(state, character):
            candidates.add_steps([Activate(character.id, True)], False)
    return candidates.candidates


def _add_respawns(
    candidates: CandidateList,
    state: StrikeState,
    figures: list[Figure],
    breadth: Breadth,
    is_obvious: bool,
) -> None:
    """One figure of each character, on the squares nearest to an enemy and on the farthest."""
    seen: i64 = 0
    for figure in figures:
        if seen & figure.character.bit:
            continue
        seen |= figure.character.bit
        free = respawn_squares(state, figure)
        ranked = sorted([(_distance_to_enemy(state, figure, each), each) for each in free])
        if len(ranked) > breadth.respawns:
            ranked = ranked[: breadth.respawns - 1] + ranked[-1:]
        for _, square in ranked:
            candidates.add_steps([Respawn(figure.id, square_name(square))], is_obvious)


def _distance_to_enemy(state: StrikeState, figure: Figure, square: i64) -> int:
    near = [state.square_of(each) for each in figure.enemies if state.is_on_map(each)]
    return min([int(distance(square, each)) for each in near]) if near else 0


def _add_actions(
    candidates: CandidateList, state: StrikeState, breadth: Breadth, rng: Random, deadline: float
) -> None:
    active = state.active
    assert active is not None
    analysis = Analysis(state)
    if active.is_group:
        _add_respawns(candidates, state, respawnable_henchmen(state, active), breadth, False)
    movers = [Mover(analysis, each) for each in active.figures if can_act(state, each)]
    movers = [each for each in movers if len(each.destinations) > 1 or each.powers]
    if not movers:
        return
    tours = Tours(analysis)
    has_goal = len(analysis.goals.control) > 0 or len(analysis.goals.escorts) > 0
    if active.side == HEROES:
        run = SiteRun(movers[0], tours, breadth.sites)
        run.propose_scoring(candidates)
        run.propose_walking(candidates, breadth.is_wide)
        has_goal = has_goal or (len(run.order) > 0 and analysis.goals.rounds_to_sites == 0)
    else:
        added = hindrance(analysis, tours, None)
        for mover in movers:
            is_acting = mover.figure is state.acting
            mover.progress = hindrance(analysis, tours, mover.figure) if is_acting else added
    powers = Shortlist(breadth.powers)
    propose_powers(movers, breadth.each_use, powers, deadline)
    candidates.add_all(powers, True)
    _add_moves(candidates, movers, tours, breadth, has_goal, deadline)
    if breadth.is_wide:
        others = Shortlist(breadth.at_random)
        for mover in movers:
            moves.propose_any(mover, rng, breadth.at_random, others)
        candidates.add_all(others, False)
        propose_clearing(movers[0], candidates, 2)


def _has_only_walked(mover: Mover) -> bool:
    """Such a henchman has already had his choice of squares."""
    state, figure = mover.analysis.state, mover.figure
    return figure.character.is_group and state.acting is figure and has_attack_left(state, figure)


def _add_moves(
    candidates: CandidateList,
    movers: list[Mover],
    tours: Tours,
    breadth: Breadth,
    has_goal: bool,
    deadline: float,
) -> None:
    analysis, is_hero = movers[0].analysis, movers[0].figure.side == HEROES
    escorts, has_markers = escorts_of(analysis), tours.site_set.tasks != 0
    control, closing = Shortlist(breadth.control), Shortlist(breadth.closing)
    hindering = Shortlist(breadth.hindering)
    guarding = Shortlist(2 * breadth.guarding if has_markers else breadth.guarding)
    retreats, onward = Shortlist(breadth.retreats), Shortlist(breadth.setting_off)
    is_stage_ending = analysis.stage_rounds <= i64(is_hero) or (is_hero and not has_goal)
    for mover in movers:
        if monotonic() >= deadline:
            break
        moves.propose_control(mover, control)
        moves.propose_wrecking(mover, control)
        for escort in escorts:
            moves.propose_escorting(mover, escort, control)
        if _has_only_walked(mover):
            continue
        if is_stage_ending:
            moves.propose_setting_off(mover, onward)
        if analysis.rounds or not is_hero:
            moves.propose_retreat(mover, retreats)
        if analysis.rounds:
            moves.propose_closing(mover, closing)
        if not is_hero:
            moves.propose_hindering(mover, hindering)
            moves.propose_guarding(mover, tours, guarding)
    candidates.add_all(control, True)
    is_hunting = any(analysis.is_hunted(each) for each in movers[0].figure.enemies)
    candidates.add_all(closing, is_hunting or not has_goal)
    candidates.add_all(onward, is_hero and not has_goal)
    candidates.add_all(hindering, False)
    candidates.add_all(guarding, has_markers)
    candidates.add_all(retreats, False)
