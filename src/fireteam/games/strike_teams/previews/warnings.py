"""What a figure could still do where she stands, and so what a step would forfeit or waste."""

from collections.abc import Iterator

from fireteam.engine.steps import END, Step
from fireteam.games.strike_teams.previews.status import squares_to_destroy
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.captives import freeable
from fireteam.games.strike_teams.rules.config import HEROES, Character, Figure, ObjectiveTiming
from fireteam.games.strike_teams.rules.damage import Hit, damage, destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST, EscortObjective
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import is_available, targets, use_of
from fireteam.games.strike_teams.rules.respawn_options import respawn_squares, respawnable_henchmen
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, Move, PowerStep
from fireteam.games.strike_teams.rules.turn import can_act, rest_heals


def goals_of(state: StrikeState, figure: Figure) -> set[int]:
    """The squares of the objects and white points that her side scores by destroying."""
    return squares_to_destroy(state) if figure.side == HEROES else set()


def uses_in_reach(state: StrikeState, figure: Figure) -> Iterator[AbilityUse]:
    """Each attack that she can make and pay for where she stands, the primary attack's first."""
    origin = state.square_of(figure)
    for power in figure.character.powers:
        makes_hits = power.counts_as_attack or power.turret
        if makes_hits and not power.move and is_available(state, figure, power):
            for target in targets(state, figure, power, origin):
                yield AbilityUse(figure, power, origin, target)


def _may_wound(state: StrikeState, use: AbilityUse) -> bool:
    """A quick first test: an attack on an object wounds only enemies within the power's radius."""
    if not isinstance(use.target, MapObject):
        return True
    enemies = [state.square_of(enemy) for enemy in use.user.enemies]
    return any(distance(use.target.square, there) <= use.ability.radius for there in enemies)


def hits_in_reach(state: StrikeState, figure: Figure) -> Iterator[Hit]:
    """Each hit that would wound an enemy, of the attacks that she can make where she stands."""
    uses = (use for use in uses_in_reach(state, figure) if _may_wound(state, use))
    return (hit for use in uses for hit in hits_of(state, use) if hit.target and damage(hit))


def unused_action(state: StrikeState, figure: Figure) -> str | None:
    """The best thing that she could do where she stands: what scores, or else a wound."""
    goals = goals_of(state, figure)
    points = goals.intersection(destroyable(state, figure, state.square_of(figure)))
    if points and budget(state, figure.character) >= DESTROY_COST:
        return "destroy a white point"
    if budget(state, figure.character) >= FREE_COST and freeable(
        state, figure, state.square_of(figure)
    ):
        return "free a captive"
    for use in uses_in_reach(state, figure):
        target = use.target
        is_goal = isinstance(target, MapObject) and target.square in goals
        if is_goal and destroys(state, hit := hits_of(state, use)[0]):
            return f"destroy the {state.config.board.objects[hit.square].material.name}"
    wound = next(hits_in_reach(state, figure), None)
    return f"attack {wound.target.name}" if wound and wound.target else None


def forfeit_warning(state: StrikeState, active: Character) -> str | None:
    """An attack or a point that ending the activation would give up."""
    for figure in active.figures:
        if can_act(state, figure) and (action := unused_action(state, figure)):
            return f"{figure.name} can still {action}."
    return None


def _ending_warning(state: StrikeState, active: Character) -> str | None:
    able = [figure for figure in active.figures if can_act(state, figure)]
    if forfeit := forfeit_warning(state, active):
        return forfeit
    if state.acting or any((state.respawned | state.ran) & each.bit for each in active.figures):
        return None
    if able:
        # With less than her income she has rested, which was the purpose of the activation.
        has_income = state.ap[active.index] >= max(1, active.income)
        return (
            f"{active.name} {'have' if active.is_group else 'has'} not acted."
            if has_income
            else None
        )
    can_respawn = respawnable_henchmen(state, active) and respawn_squares(state, active.figures[0])
    return "A henchman can still respawn." if can_respawn else None


def _useless_attack(state: StrikeState, figure: Figure, step: PowerStep) -> str | None:
    use = use_of(state, figure, step)
    hits = hits_of(state, use)
    if not hits or use.ability.other_effects:
        return None
    if any(damage(hit) if hit.target else destroys(state, hit) for hit in hits):
        return None
    return "It would wound nobody." if hits[0].target else "It is too weak, and does nothing."


def _abandoned_flag(state: StrikeState, figure: Figure, destination: int) -> str | None:
    stage = state.config.stages[state.stage]
    scoring = (
        each
        for each in stage.objectives
        if each.worth[figure.side]
        if each.timing is ObjectiveTiming.ROUND_END or state.round == stage.rounds
    )
    flags = [square for each in scoring for square in each.squares_to_hold(state.config.board)]
    if state.square_of(figure) in flags and destination not in flags:
        return "It leaves a flag, which scores when this round ends."
    return None


def escorts_going_on(state: StrikeState) -> int:
    """How many would go to their next checkpoint if the round ended now (S41)."""
    escorts = (each for each in stage_objectives(state) if isinstance(each, EscortObjective))
    return sum(not each.why_waiting(state) for each in escorts)


def _abandoned(state: StrikeState, figure: Figure, after: StrikeState) -> str | None:
    if figure.side == HEROES and escorts_going_on(after) < escorts_going_on(state):
        return "It leaves the escort, which would then not go on."
    return _abandoned_flag(state, figure, after.square_of(figure))


def warning_for(state: StrikeState, step: Step, after: StrikeState | None = None) -> str | None:
    """What a legal step would forfeit or waste. For a move, give the position `after` it."""
    if step == END and state.active:
        return _ending_warning(state, state.active)
    if isinstance(step, Activate) and step.rest:
        figure = state.config.character_by_id[step.character].figures[0]
        return None if rest_heals(state, figure) else "Resting heals nothing, and gains no AP."
    if not isinstance(step, Move | PowerStep):
        return None
    figure, acting = state.config.figure_by_id[step.figure], state.acting
    if acting and acting is not figure and can_act(state, acting) and unused_action(state, acting):
        return f"{acting.name} will finish, and lose his attack."
    has_moved = isinstance(step, Move) or step.destination
    if after and has_moved and (left := _abandoned(state, figure, after)):
        return left
    return None if isinstance(step, Move) else _useless_attack(state, figure, step)
