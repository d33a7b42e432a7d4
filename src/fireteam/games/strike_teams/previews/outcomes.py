"""What a step would lead to. It is played on a copy, so a preview cannot disagree with play."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.previews.marks import obvious_targets
from fireteam.games.strike_teams.previews.messages import PointQuery, Refusal, StepOutcome
from fireteam.games.strike_teams.previews.pointing import meaning_of
from fireteam.games.strike_teams.previews.ranges import threat_sources
from fireteam.games.strike_teams.previews.risks import risk_to
from fireteam.games.strike_teams.previews.selection import once_activated
from fireteam.games.strike_teams.previews.shots import shot_details, shot_of
from fireteam.games.strike_teams.previews.side_effects import LONGEST_LINE, add_side_effects
from fireteam.games.strike_teams.previews.summaries import (
    future_sentence,
    refusal_line,
    score_change,
    short_line,
    total_price,
)
from fireteam.games.strike_teams.previews.trying import after_step
from fireteam.games.strike_teams.previews.warnings import forfeit_warning, warning_for
from fireteam.games.strike_teams.rules import events as kinds
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.effect_base import hits_of
from fireteam.games.strike_teams.rules.movement import last_step_cost
from fireteam.games.strike_teams.rules.notation import figure_named
from fireteam.games.strike_teams.rules.powers import use_of
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    FigureStep,
    Move,
    PowerStep,
    Respawn,
    Route,
    Use,
)
from fireteam.games.strike_teams.rules.turn import can_act


def refusal_of(error: IllegalStep) -> Refusal:
    return {"rule": error.rule, "message": error.message}


def refused(state: StrikeState, step: str, error: IllegalStep) -> StepOutcome:
    return {
        **_blank(step),
        "refusal": refusal_of(error),
        "line": refusal_line(state, error),
        "squares": list(error.highlight),
    }


def _blank(step: str) -> StepOutcome:
    return {
        "kind": "outcome",
        "step": step,
        "refusal": None,
        "activation": None,
        "run": None,
        "label": "Confirm",
        "line": "",
        "warning": None,
        "is_offer": False,
        "cost": [],
        "sentences": [],
        "figure": None,
        "path": [],
        "penalties": [],
        "shots": [],
        "blast": [],
        "pushes": [],
        "thrown": [],
        "turret": None,
        "covered": [],
        "tags": [],
        "squares": [],
        "targets": [],
        "threats": [],
        "risk": None,
    }


def outcome_of(
    state: StrikeState, step: Step, purpose: str = "", run: Step | None = None
) -> StepOutcome:
    """With a `run`, it is that of the Run and then the step."""
    events: list[Event] = []
    try:
        start = after_step(state, run, events) if run else state
        after = after_step(start, step, events)
    except IllegalStep as error:
        return refused(state, str(step), error)
    outcome = _blank(str(step))
    outcome["run"] = str(run) if run else None
    outcome["label"] = (
        events[0].name if events and isinstance(events[0], kinds.Ran) else step.kind.capitalize()
    )
    outcome["warning"] = warning_for(state, step, after)
    if isinstance(step, Activate):
        figures = state.config.character_by_id[step.character].figures
        outcome["figure"] = next(filter(state.is_on_map, figures), figures[0]).id
        outcome["label"] = "Rest" if step.rest else "Activate"
    elif isinstance(step, FigureStep):
        figure = state.config.figure_by_id[step.figure]
        outcome["figure"] = figure.id
        _add_action(start, figure, step, outcome)
        has_moved = isinstance(step, Move) or (isinstance(step, Use) and step.destination)
        if has_moved and after.is_on_map(figure):
            _add_targets_and_threats(after, figure, outcome)
    for event in events:
        _add_event(state, event, outcome)
    if cost := total_price(events):
        outcome["cost"] = cost.split(" + ")
    outcome["sentences"] += [line for shot in outcome["shots"] for line in shot_details(shot)]
    outcome["line"] = short_line(events, outcome["shots"], state.names(), purpose)
    if outcome["penalties"]:
        _explain_penalties(state, outcome, is_line_full=bool(purpose or run))
    add_side_effects(state, after, events, outcome)
    if after.stage == state.stage and (points := score_now(after)) != score_now(state):
        line = f"{outcome['line']} {score_change(score_now(state), points, state.turn)}"
        is_sure = all(shot["lethal"] == shot["surely_lethal"] for shot in outcome["shots"])
        if is_sure and len(line) <= LONGEST_LINE:
            outcome["line"] = line
        outcome["sentences"].append(
            "If the game ended then: Heroes {}, Mastermind {}. S25".format(*points)
        )
    return outcome


def outcome_at(state: StrikeState, query: PointQuery) -> StepOutcome:
    """What pointing at a square leads to. A figure that has yet to activate does that first."""
    intent = query["intent"]
    character = figure_named(state.config, intent["figure"]).character
    activates = intent["verb"] not in ("activate", "reinforce")
    ahead = once_activated(state, character) if activates else state
    meaning = meaning_of(ahead, intent, query["square"], query["cp"])
    outcome = outcome_of(ahead, meaning.step, meaning.purpose, meaning.run)
    if outcome["refusal"]:
        return outcome
    outcome["warning"] = outcome["warning"] or meaning.warning
    outcome["is_offer"] = meaning.is_offer
    outcome["sentences"] += filter(None, [meaning.hint])
    if ahead is not state:
        activation = outcome_of(state, Activate(character.id))
        outcome["activation"] = activation["step"]
        outcome["sentences"][:0] = activation["sentences"]
        outcome["tags"] += [each for each in activation["tags"] if each["tone"] != "friend"]
        outcome["line"] = f"Activate. {outcome['line']}"
    if intent["verb"] == "wait":
        outcome["label"], outcome["warning"] = "Wait", forfeit_warning(ahead, character)
        outcome["line"] = f"Do nothing this round, and keep {ahead.ap[character.index]} AP."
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


def _explain_penalties(state: StrikeState, outcome: StepOutcome, is_line_full: bool) -> None:
    """S13: a step that is not onto an object was dearer because it left an enemy."""
    causes = {
        square: "onto an object" if state.has_object(square_named(square)) else "away from an enemy"
        for square in outcome["penalties"]
    }
    outcome["sentences"] += [
        f"The step to {square} is {cause}, so it costs 1 more. S13"
        for square, cause in causes.items()
    ]
    if not is_line_full:
        objects = [cause == "onto an object" for cause in causes.values()]
        reasons = ["climbing"] * any(objects) + ["leaving an enemy"] * (not all(objects))
        outcome["line"] = f"{outcome['line'][:-1]} ({', '.join(reasons)})."


def _add_targets_and_threats(after: StrikeState, figure: Figure, outcome: StepOutcome) -> None:
    if can_act(after, figure):
        outcome["targets"] = [mark["square"] for mark in obvious_targets(after, figure)]
    outcome["threats"] = threat_sources(after, figure)
    outcome["risk"] = risk_to(after, figure)


def _add_event(state: StrikeState, event: Event, outcome: StepOutcome) -> None:
    names, board = state.names(), state.config.board
    if isinstance(event, kinds.Pushed):
        outcome["pushes"].append(event.path)
    elif isinstance(event, kinds.Travelled):
        outcome["path"] = outcome["path"][:-1] + event.path
    elif isinstance(event, kinds.Blasted):
        centre = square_named(event.square)
        near = board.within(centre, event.radius)
        outcome["blast"] = [
            square_name(at) for at in near if board.in_sight(centre, at, event.radius)
        ]
    elif isinstance(event, kinds.SpawnDestroyed | kinds.Freed):
        outcome["squares"].append(event.square)
    elif isinstance(event, kinds.Healed):
        outcome["squares"].append(event.figure)
    if sentence := future_sentence(event, names):
        outcome["sentences"].append(f"{sentence} {event.rule}")
    elif isinstance(event, kinds.Wounded) and not outcome["shots"]:
        outcome["sentences"].append(f"{names[event.figure]}: {event.sum}. {event.rule}")
