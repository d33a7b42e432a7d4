"""What a step achieves, in a plain sentence for the coach."""

from fireteam.engine.steps import Pass, Resign, Step
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.powers import (
    healing,
    hits_of,
    is_available,
    patient_of,
    power_named,
    targets,
)
from fireteam.games.strike_teams.rules.scenario import HEROES, Figure
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.sight import damage, defeats, destroys
from fireteam.games.strike_teams.rules.spawning import destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, Destroy, Move, React, Respawn, Use
from fireteam.games.strike_teams.tactics.lanes import Lanes
from fireteam.games.strike_teams.tactics.outlook import Outlook
from fireteam.games.strike_teams.tactics.tastes import veteran_tastes
from fireteam.games.strike_teams.tactics.threats import exposure, threats_to


def reason_for(state: StrikeState, step: Step) -> str:
    after = state.copy()
    after.apply(step, None)
    figures = state.scenario.figure_by_id
    if isinstance(step, Activate):
        return _activation(state, after, step)
    if isinstance(step, Move):
        figure = figures[step.figure]
        return f"{figure.name} {_purpose(state, after, figure)}."
    if isinstance(step, Use):
        return _use(state, after, figures[step.figure], step)
    if isinstance(step, Destroy):
        heroes, mastermind = score_now(after)
        return (
            f"Without the spawn point on {square_name(step.square)}, the Heroes would have "
            f"{count(heroes, 'point')} to the Mastermind's {mastermind} if the game ended now."
        )
    if isinstance(step, Respawn):
        return f"{figures[step.figure].name} returns unwounded on {square_name(step.square)}."
    if isinstance(step, React | Pass):
        return _answer(state, step)
    return "It gives the other side the win." if isinstance(step, Resign) else _ending(state, after)


def _activation(state: StrikeState, after: StrikeState, step: Activate) -> str:
    character = state.scenario.character_by_id[step.character]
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
    awaited = state.awaited_defense()
    if awaited is None:
        return "Holding back keeps the Mastermind's points."
    defender, unanswered = awaited.defender, damage(awaited.hit)
    for reaction in usable_reactions(state, defender):
        if isinstance(step, React) and step.reaction == reaction.id:
            dealt = damage(awaited.hit, reaction.defense)
            if defeats(state, defender, unanswered) and not defeats(state, defender, dealt):
                return f"{reaction.name} saves {defender.name} from defeat."
            saved = count(unanswered - dealt, "wound")
            return f"{reaction.name} spares {defender.name} {saved} for {reaction.cost} AP."
    fate = "is defeated" if defeats(state, defender, unanswered) else f"takes {unanswered} damage"
    return f"{defender.name} {fate}, and the points for a reaction are kept."


def _use(state: StrikeState, after: StrikeState, figure: Figure, step: Use) -> str:
    power = power_named(figure, step.card)
    origin = state.at[figure.index] if step.destination == NOWHERE else step.destination
    effects = [_blow(state, hit) for hit in hits_of(state, figure, power, origin, step.target)]
    if power.heal is not None:
        patient = patient_of(state, figure, power.heal, origin, step.target)
        healed = count(healing(state, power.heal, patient), "wound")
        effects.append(f"removes {healed} from {patient.name}")
    if not effects:
        return f"With {power.name}, {figure.name} {_purpose(state, after, figure)}."
    return f"{power.name} {' and '.join(effects)}."


def _blow(state: StrikeState, hit: Hit) -> str:
    target = hit.target
    if target is None:
        name = state.scenario.board.objects[hit.square].name.lower()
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
    origin, square = state.at[figure.index], after.at[figure.index]
    outlook = Outlook(state, veteran_tastes(), 0)
    name = square_name(square)
    if outlook.prizes.control and square in state.scenario.board.control:
        return f"takes the control square {name}"
    for point in destroyable(after, figure, square):
        if point not in destroyable(state, figure, origin):
            return f"gets beside the spawn point on {square_name(point)}"
    reached = _in_reach(state, figure)
    for enemy in _in_reach(after, figure):
        if enemy not in reached:
            return f"brings {enemy.name} into reach from {name}"
    raid = outlook.raid_of(figure)
    if raid is not None:
        site = outlook.next_site(raid.sites, square, raid.points + raid.to_come)
        if site is not None:
            walks = outlook.atlas.to_stand_beside(site.square)
            if walks[square] < walks[origin]:
                return f"closes on the objective on {square_name(site.square)}"
    if figure.side != HEROES and square in Lanes(outlook).squares:
        return f"stands in the Heroes' way on {name}"
    threats = threats_to(outlook, figure)
    if exposure(threats, square) < exposure(threats, origin):
        return f"is harder to attack on {name}"
    return f"takes up a new position on {name}"


def _in_reach(state: StrikeState, figure: Figure) -> list[Figure]:
    names = [
        name
        for power in figure.character.powers
        if power.attack is not None and power.move is None and is_available(state, figure, power)
        for name in targets(state, figure, power, state.at[figure.index])
    ]
    return [enemy for enemy in state.scenario.forces[1 - figure.side] if enemy.id in names]
