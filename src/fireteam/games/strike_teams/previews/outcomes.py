"""What a step would lead to. It is played on a copy, so a preview cannot disagree with play."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.steps import PASS, Step
from fireteam.games.strike_teams.previews.messages import Refusal, Shot, StepOutcome
from fireteam.games.strike_teams.rules import events as kinds
from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Defense
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import (
    Hit,
    damage,
    damage_text,
    destroys,
    is_lethal,
    obstruction_at,
)
from fireteam.games.strike_teams.rules.effect_base import hits_of
from fireteam.games.strike_teams.rules.events import count, price
from fireteam.games.strike_teams.rules.movement import last_step_cost
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import enemies_in_reach, use_of
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import (
    FigureStep,
    Move,
    PowerStep,
    Respawn,
    Route,
    Use,
)


def refusal_of(error: IllegalStep) -> Refusal:
    return {"rule": error.rule, "message": error.message}


def hit_text(state: StrikeState, hit: Hit, defense: Defense = NO_DEFENSE) -> str:
    """The hit's damage against that defense, and whether it defeats or destroys its target."""
    if hit.target is None:
        strength = state.object_strength(hit.square)
        ending = "destroyed" if destroys(state, hit) else f"short of the {strength} needed"
    else:
        ending = "defeated" if is_lethal(state, hit, defense) else ""
    return ", ".join(filter(None, [damage_text(hit, defense), ending]))


def shot_of(state: StrikeState, hit: Hit) -> Shot:
    board, target = state.config.board, hit.target
    crossed = board.line(hit.origin, hit.square) if hit.figures_crossed or hit.cover else None
    return {
        "origin": square_name(hit.origin),
        "square": square_name(hit.square),
        "target": board.objects[hit.square].material.name if target is None else target.name,
        "sum": hit_text(state, hit),
        "damage": damage(hit),
        "lethal": is_lethal(state, hit),
        "obstructions": [
            square_name(square)
            for square in crossed or ()
            if any(obstruction_at(state, hit.attacker, square, hit.square))
        ],
        "answers": [
            f"{each.name} ({each.cost} AP): {hit_text(state, hit, each.defense)}"
            for each in (usable_reactions(state, target) if target else ())
        ],
    }


def refused(step: str, error: IllegalStep) -> StepOutcome:
    return {**_blank(step), "refusal": refusal_of(error), "squares": list(error.highlight)}


def _blank(step: str) -> StepOutcome:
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


def outcome_of(state: StrikeState, step: Step) -> StepOutcome:
    after = state.copy()
    events: list[Event] = []
    try:
        after.apply(step, events)
    except IllegalStep as error:
        return refused(str(step), error)
    while isinstance(step, PowerStep) and after.pending_hit():
        after.apply(PASS, events)
    outcome = _blank(str(step))
    outcome["label"] = step.kind.capitalize()
    if isinstance(step, FigureStep):
        figure = state.config.figure_by_id[step.figure]
        outcome["figure"] = figure.id
        _add_action(state, figure, step, outcome)
        if isinstance(step, Move) or (isinstance(step, Use) and step.destination):
            _add_targets_and_threats(after, figure, outcome)
    for event in events:
        _add_event(state, event, outcome)
    if (points := score_now(after)) != score_now(state):
        outcome["sentences"].append("Score if the game ended then: {} to {}.".format(*points))
    return outcome


def _add_action(state: StrikeState, figure: Figure, step: Step, outcome: StepOutcome) -> None:
    if isinstance(step, Move):
        route: Route | None = step.route
        while route:
            if last_step_cost(state, figure, route) > 1:
                outcome["penalties"].insert(0, square_name(route.square))
            route = route.before
    elif isinstance(step, PowerStep):
        hits = hits_of(state, use_of(state, figure, step))
        outcome["shots"] = [shot_of(state, hit) for hit in hits]
    elif isinstance(step, Respawn):
        outcome["path"] = [step.square]


def _add_targets_and_threats(after: StrikeState, figure: Figure, outcome: StepOutcome) -> None:
    square = after.square_of(figure)
    reached = [enemy.id for enemy in enemies_in_reach(after, figure, square)]
    if budget(after, figure.character) >= DESTROY_COST:
        reached += map(square_name, destroyable(after, figure, square))
    outcome["targets"] = list(dict.fromkeys(reached))
    outcome["threats"] = [enemy.id for enemy in threats_to(after, figure)]


def threats_to(state: StrikeState, figure: Figure) -> list[Figure]:
    """The enemies who have an attack that reaches her from where they stand."""
    board, square = state.config.board, state.square_of(figure)
    return [
        enemy
        for enemy in figure.enemies
        if state.is_on_map(enemy) and state.can_be_attacked(figure)
        if any(
            board.in_reach(power.attack, state.square_of(enemy), square)
            for power in enemy.character.powers
            if power.attack and not power.move
        )
    ]


def _add_event(state: StrikeState, event: Event, outcome: StepOutcome) -> None:
    names, board = state.names(), state.config.board
    if isinstance(event, kinds.Pushed):
        outcome["pushes"].append(event.path)
    elif isinstance(event, kinds.Travelled):
        outcome["path"] = event.path
    elif isinstance(event, kinds.Blasted):
        centre = square_named(event.square)
        near = board.within(centre, event.radius)
        outcome["blast"] = [
            square_name(at) for at in near if board.in_sight(centre, at, event.radius)
        ]
    elif isinstance(event, kinds.SpawnDestroyed):
        outcome["squares"].append(event.square)
    elif isinstance(event, kinds.Healed):
        outcome["squares"].append(event.figure)
    if sentence := _future_sentence(event, names):
        outcome["sentences"].append(sentence)
    elif isinstance(event, kinds.Wounded) and not outcome["shots"]:
        outcome["sentences"].append(f"{names[event.figure]}: {event.sum}.")


def _future_sentence(event: Event, names: dict[str, str]) -> str | None:
    """The event as something that has yet to happen, or None if a preview leaves it out."""
    match event:
        case kinds.Moved(path=path, ap=ap, cp=cp):
            penalty = ap + cp - (len(path) - 1)
            extra = f" + {penalty} penalty" if penalty else ""
            return f"Move to {path[-1]}: {count(len(path) - 1, 'step')}{extra} = {price(ap, cp)}."
        case kinds.Flew(path=path):
            return f"Move to {path[-1]}, without penalties."
        case kinds.Pushed(figure=figure, path=path):
            return f"Pushes {names[figure]} to {path[-1]}."
        case kinds.Attacked() | kinds.Reacted():
            return f"{event.name} for {price(event.ap, event.cp)}."
        case kinds.Activated():
            return f"Activate {names[event.character]}, with {event.total} AP."
        case kinds.Healed():
            verb = "Rest, without income, and heal" if isinstance(event, kinds.Rested) else "Heal"
            return f"{verb} {count(event.healed, 'wound')} on {names[event.figure]}."
        case kinds.SpawnDestroyed():
            return f"Destroy the white point on {event.square} for {price(event.ap, event.cp)}."
        case kinds.HenchmanRespawned(ap=ap, cp=cp):
            return f"Respawn {names[event.figure]} on {event.square} for {price(ap, cp)}."
        case kinds.Respawned():
            return f"Respawn {names[event.figure]} on {event.square} for this activation."
        case kinds.ActivationEnded():
            return f"End the activation of {names[event.character]}, keeping {event.saved} AP."
        case kinds.HeldBack():
            return "Respawn nobody for now."
    return None
