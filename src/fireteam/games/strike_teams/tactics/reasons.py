"""What a step achieves, in a plain sentence for the coach."""

from fireteam.engine.events import Event
from fireteam.engine.steps import Pass, Resign, Step
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage, defeats, destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of
from fireteam.games.strike_teams.rules.events import Healed, count
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import enemies_in_reach, use_of
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.spawning import destroyable
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    Move,
    PowerStep,
    React,
    Respawn,
)
from fireteam.games.strike_teams.tactics.analysis import Analysis
from fireteam.games.strike_teams.tactics.hero_paths import HeroPaths
from fireteam.games.strike_teams.tactics.threats import expected_wounds, threats_to
from fireteam.games.strike_teams.tactics.weights import VETERAN


def reason_for(state: StrikeState, step: Step) -> str:
    after = state.copy()
    events: list[Event] = []
    after.apply(step, events)
    figures = state.config.figure_by_id
    if isinstance(step, Activate):
        return _activation(state, after, step)
    if isinstance(step, Move):
        figure = figures[step.figure]
        return f"{figure.name} {_purpose(state, after, figure)}."
    if isinstance(step, PowerStep):
        return _use(state, after, use_of(state, figures[step.figure], step), events)
    if isinstance(step, Destroy):
        heroes, mastermind = score_now(after)
        return (
            f"Without the spawn point on {step.square}, the Heroes would have "
            f"{count(heroes, 'point')} to the Mastermind's {mastermind} if the game ended now."
        )
    if isinstance(step, Respawn):
        return f"{figures[step.figure].name} returns unwounded on {step.square}."
    if isinstance(step, React | Pass):
        return _answer(state, step)
    return "It gives the other side the win." if isinstance(step, Resign) else _ending(state, after)


def _activation(state: StrikeState, after: StrikeState, step: Activate) -> str:
    character = state.config.character_by_id[step.character]
    if not step.rest:
        points = count(budget(after, character), "point")
        return f"Taking income gives {character.name} {points} to spend, counting the dial."
    index = character.figures[0].index
    healed = count(state.wounds[index] - after.wounds[index], "wound")
    return f"Resting removes {healed} from {character.name}, in place of income."


def _ending(state: StrikeState, after: StrikeState) -> str:
    active = state.active
    if active is None or after.result is not None:
        return "It ends the game."
    points = budget(state, active)
    if points == 0:
        return f"There are no points left for {active.name} to spend."
    return f"Stopping keeps {count(points, 'point')} for reactions and later activations."


def _answer(state: StrikeState, step: Step) -> str:
    pending = state.pending_hit()
    if pending is None:
        return "Passing keeps the Mastermind's points."
    defender, hit = pending.defender, hit_of(state, pending)
    unanswered = damage(hit)
    for reaction in usable_reactions(state, defender):
        if isinstance(step, React) and step.card == reaction.id:
            dealt = damage(hit, reaction.defense)
            if defeats(state, defender, unanswered) and not defeats(state, defender, dealt):
                return f"{reaction.name} saves {defender.name} from defeat."
            saved = count(unanswered - dealt, "wound")
            return f"{reaction.name} spares {defender.name} {saved} for {reaction.cost} AP."
    fate = "is defeated" if defeats(state, defender, unanswered) else f"takes {unanswered} damage"
    return f"{defender.name} {fate}, and the points for a reaction are kept."


def _use(state: StrikeState, after: StrikeState, use: AbilityUse, events: list[Event]) -> str:
    figure, power = use.user, use.ability
    effects = [_hit_text(state, hit) for hit in hits_of(state, use)]
    for event in events:
        if isinstance(event, Healed):
            healed = count(event.healed, "wound")
            effects.append(f"removes {healed} from {state.names()[event.figure]}")
    if not effects:
        return f"With {power.name}, {figure.name} {_purpose(state, after, figure)}."
    return f"{power.name} {' and '.join(effects)}."


def _hit_text(state: StrikeState, hit: Hit) -> str:
    target = hit.target
    if target is None:
        name = state.config.board.objects[hit.square].material.name.lower()
        verb = "destroys" if destroys(state, hit) else "is too weak for"
        return f"{verb} the {name} on {square_name(hit.square)}"
    dealt = least = damage(hit)
    for reaction in usable_reactions(state, target):
        least = min(least, damage(hit, reaction.defense))
    if defeats(state, target, least):
        return f"defeats {target.name}"
    if defeats(state, target, dealt):
        return f"defeats {target.name} unless a reaction is paid for"
    unless = "" if least == dealt else f" ({least} after a reaction)"
    return f"deals {count(dealt, 'wound')} to {target.name}{unless}"


def _purpose(state: StrikeState, after: StrikeState, figure: Figure) -> str:
    """The first thing that the new square offers and the old one did not."""
    origin, square = state.square_of(figure), after.square_of(figure)
    analysis = Analysis(state, VETERAN, 0)
    name = square_name(square)
    if analysis.objectives.control and square in analysis.objectives.control_squares:
        return f"takes the control square {name}"
    for point in destroyable(after, figure, square):
        if point not in destroyable(state, figure, origin):
            return f"gets beside the spawn point on {square_name(point)}"
    reached = enemies_in_reach(state, figure, origin)
    now_reached = enemies_in_reach(after, figure, square)
    for enemy in figure.enemies:
        if enemy in now_reached and enemy not in reached:
            return f"brings {enemy.name} into reach from {name}"
    plan = analysis.plan_of(figure)
    if plan is not None:
        site = analysis.next_site(plan.sites, square, plan.points + plan.to_come)
        if site is not None:
            walks = analysis.distances.to_stand_beside(site.square)
            if walks[square] < walks[origin]:
                return f"gets nearer to the objective on {square_name(site.square)}"
    if figure.side != HEROES and square in HeroPaths(analysis).squares:
        return f"stands in the Heroes' way on {name}"
    threats = threats_to(analysis, figure)
    if expected_wounds(threats, square) < expected_wounds(threats, origin):
        return f"is harder to attack on {name}"
    return f"takes up a new position on {name}"
