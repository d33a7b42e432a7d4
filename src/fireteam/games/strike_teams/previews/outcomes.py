"""What a step would lead to. It is played on a copy, so a preview cannot disagree with play."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.steps import PASS, End, Step
from fireteam.games.strike_teams.previews.messages import Outcome, Refusal, Shot
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.movement import step_costs
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.powers import hits_of, is_available, power_named, targets
from fireteam.games.strike_teams.rules.scenario import NO_DEFENSE, Defense, Figure
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.sight import (
    damage,
    defeats,
    destroys,
    in_reach,
    in_sight,
    is_exposed,
    obstruction_at,
    sum_of,
)
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    AtSquare,
    Destroy,
    Move,
    React,
    Respawn,
    Use,
)

_LABELS = {
    Activate: "Activate",
    Move: "Move",
    React: "React",
    Destroy: "Destroy",
    Respawn: "Respawn",
    End: "End",
}


def refusal_of(error: IllegalStep) -> Refusal:
    return {"rule": error.rule, "message": error.message}


def verdict(state: StrikeState, hit: Hit, defense: Defense = NO_DEFENSE) -> str:
    """The hit's sum against that defense, and whether it ends its target."""
    if hit.target is None:
        strength = state.object_strength(hit.square)
        ending = "destroyed" if destroys(state, hit) else f"short of the {strength} needed"
    else:
        ending = "defeated" if defeats(state, hit.target, damage(hit, defense)) else ""
    return ", ".join(filter(None, [sum_of(hit, defense), ending]))


def shot_of(state: StrikeState, hit: Hit) -> Shot:
    board, target = state.scenario.board, hit.target
    crossed = board.line(hit.origin, hit.square) if hit.screens or hit.cover else None
    return {
        "origin": square_name(hit.origin),
        "square": square_name(hit.square),
        "target": board.objects[hit.square].name if target is None else target.name,
        "sum": verdict(state, hit),
        "damage": damage(hit),
        "lethal": destroys(state, hit) if target is None else defeats(state, target, damage(hit)),
        "obstructions": [
            square_name(square)
            for square in crossed or ()
            if any(obstruction_at(state, hit.attacker, square, hit.square))
        ],
        "answers": [
            f"{each.name} ({each.cost} AP): {verdict(state, hit, each.defense)}"
            for each in (usable_reactions(state, target) if target else ())
        ],
    }


def refused(step: str, error: IllegalStep) -> Outcome:
    return {**_blank(step), "refusal": refusal_of(error), "squares": list(error.highlight)}


def _blank(step: str) -> Outcome:
    return {
        "kind": "outcome",
        "step": step,
        "refusal": None,
        "label": "Confirm",
        "sentences": [],
        "figure": None,
        "path": [],
        "penalties": [],
        "shots": [],
        "blast": [],
        "pushes": [],
        "squares": [],
        "targets": [],
        "threats": [],
    }


def outcome_of(state: StrikeState, step: Step) -> Outcome:
    after = state.copy()
    events: list[Event] = []
    try:
        after.apply(step, events)
    except IllegalStep as error:
        return refused(str(step), error)
    while isinstance(step, Use) and after.awaited_defense():
        after.apply(PASS, events)
    outcome = _blank(str(step))
    outcome["label"] = _LABELS.get(type(step), "Pass")
    if isinstance(step, Move | Use | AtSquare):
        figure = state.scenario.figure_by_id[step.figure]
        outcome["figure"] = figure.id
        _add_action(state, figure, step, outcome)
        if isinstance(step, Move) or (isinstance(step, Use) and step.destination != NOWHERE):
            _add_prospects(after, figure, outcome)
    for event in events:
        _add_event(state, event, outcome)
    if (points := score_now(after)) != score_now(state):
        outcome["sentences"].append("Score if the game ended then: {} to {}.".format(*points))
    return outcome


def _add_action(state: StrikeState, figure: Figure, step: Step, outcome: Outcome) -> None:
    if isinstance(step, Move):
        squares = step.path.squares()
        costs = zip(squares, step_costs(state, figure, squares), strict=True)
        outcome["penalties"] = [square_name(square) for square, cost in costs if cost > 1]
    elif isinstance(step, Use):
        power = power_named(figure, step.card)
        origin = state.at[figure.index] if step.destination == NOWHERE else step.destination
        hits = hits_of(state, figure, power, origin, step.target)
        outcome["shots"] = [shot_of(state, hit) for hit in hits]
        outcome["label"] = "Use" if step.card else "Attack"
    elif isinstance(step, Respawn):
        outcome["path"] = [square_name(step.square)]


def _add_prospects(after: StrikeState, figure: Figure, outcome: Outcome) -> None:
    scenario, square = after.scenario, after.at[figure.index]
    standing = [p for p in figure.character.powers if p.attack and not p.move]
    reached = [
        name
        for power in standing
        if is_available(after, figure, power)
        for name in targets(after, figure, power, square)
        if name in scenario.figure_by_id
    ]
    if budget(after, figure.character) >= DESTROY_COST:
        reached += map(square_name, destroyable(after, figure, square))
    outcome["targets"] = list(dict.fromkeys(reached))
    outcome["threats"] = [
        enemy.id
        for enemy in scenario.forces[1 - figure.side]
        if after.at[enemy.index] != NOWHERE and is_exposed(after, figure)
        if any(
            in_reach(scenario.board, power.attack, after.at[enemy.index], square)
            for power in enemy.character.powers
            if power.attack and not power.move
        )
    ]


def _add_event(state: StrikeState, event: Event, outcome: Outcome) -> None:
    names, board = state.names(), state.scenario.board
    if isinstance(event, told.Pushed):
        outcome["pushes"].append(event.path)
    elif isinstance(event, told.Travelled):
        outcome["path"] = event.path
    elif isinstance(event, told.Blasted):
        centre = square_named(event.square)
        near = board.within(centre, event.radius)
        outcome["blast"] = [
            square_name(at) for at in near if in_sight(board, centre, at, event.radius)
        ]
    elif isinstance(event, told.SpawnDestroyed):
        outcome["squares"].append(event.square)
    elif isinstance(event, told.Healed):
        outcome["squares"].append(event.figure)
    if sentence := _foretell(event, names):
        outcome["sentences"].append(sentence)
    elif isinstance(event, told.Wounded) and not outcome["shots"]:
        outcome["sentences"].append(f"{names[event.figure]}: {event.sum}.")


def _foretell(event: Event, names: dict[str, str]) -> str | None:
    """The event as something that has yet to happen; None if shots or the log say it better."""
    match event:
        case told.Moved(path=path, ap=ap, cp=cp):
            penalty = ap + cp - (len(path) - 1)
            steps = told.count(len(path) - 1, "step") + (f" + {penalty} penalty" if penalty else "")
            return f"Move to {path[-1]}: {steps} = {told.price(ap, cp)}."
        case told.Flew(path=path):
            return f"Move to {path[-1]}, without penalties."
        case told.Pushed(figure=figure, path=path):
            return f"Pushes {names[figure]} to {path[-1]}."
        case told.Attacked() | told.Reacted():
            return f"{event.name} for {told.price(event.ap, event.cp)}."
        case told.Activated():
            return f"Activate {names[event.character]}, with {event.total} AP."
        case told.Healed():
            verb = "Rest, without income, and heal" if isinstance(event, told.Rested) else "Heal"
            return f"{verb} {told.count(event.healed, 'wound')} on {names[event.figure]}."
        case told.SpawnDestroyed():
            return (
                f"Destroy the white point on {event.square} for {told.price(event.ap, event.cp)}."
            )
        case told.Respawned():
            paid = isinstance(event, told.HenchmanRespawned) and told.price(event.ap, event.cp)
            return (
                f"Respawn {names[event.figure]} on {event.square} for {paid or 'this activation'}."
            )
        case told.ActivationEnded():
            return f"End the activation of {names[event.character]}, keeping {event.saved} AP."
        case told.HeldBack():
            return "Respawn nobody for now."
    return None
