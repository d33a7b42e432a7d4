"""The mission as a player follows it: its objectives, and how the game stands."""

from collections.abc import Iterator

from fireteam.engine.protocols.previews import GameStatus, ObjectiveStatus
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.content.objectives import (
    mastermind_goal,
    objective_wording,
)
from fireteam.games.strike_teams.previews.marker_views import escort_route, marker_kinds
from fireteam.games.strike_teams.previews.messages import ObjectiveText
from fireteam.games.strike_teams.previews.narration import summed_awards
from fireteam.games.strike_teams.previews.trying import is_interruption
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    SIDES,
    GameConfig,
    Objective,
    ObjectiveTiming,
)
from fireteam.games.strike_teams.rules.marker_objectives import CASE, markers_of
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule
from fireteam.games.strike_teams.rules.scoring import (
    DEFEATS_PER_POINT,
    MOST_HENCHMAN_POINTS,
    score,
    score_now,
)
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def worded(config: GameConfig, stage: int) -> list[tuple[Objective, str, str, str]]:
    """Each objective with its goal, and what counts for the Heroes and for the Mastermind."""
    source = source_of(config)
    entries = source.mission.stages[stage].objectives
    return [
        (objective, *objective_wording(source.pack, entry))
        for objective, entry in zip(config.stages[stage].objectives, entries, strict=True)
    ]


def when_scored(objective: Objective) -> str:
    is_repeated = objective.timing is ObjectiveTiming.ROUND_END
    return "As each round ends" if is_repeated else "When the stage ends"


def objective_texts(config: GameConfig, stage: int) -> list[ObjectiveText]:
    texts: list[ObjectiveText] = []
    for objective, _, *things in worded(config, stage):
        sides = zip(
            ("the Heroes score", "the Mastermind scores"), objective.worth, things, strict=True
        )
        gains = [f"{who} {worth} for {thing}" for who, worth, thing in sides if worth]
        board = config.board
        flags = objective.squares_to_hold(board)
        squares = objective.squares_to_destroy(board) + flags
        if gains:
            texts.append(
                {
                    "sentence": f"{when_scored(objective)}, {', and '.join(gains)}.",
                    "squares": [square_name(square) for square in squares],
                    "figures": [figure.id for figure in objective.figures_to_defeat(config)],
                    "flags": [square_name(square) for square in flags],
                    "markers": marker_kinds(objective),
                    "route": escort_route(board, objective),
                }
            )
    return texts


def squares_to_destroy(state: StrikeState) -> set[int]:
    """The standing objects and white points whose destruction would change this stage's score."""
    return {
        square
        for objective in state.config.stages[state.stage].objectives
        if any(objective.worth)
        for square in objective.squares_to_destroy(state.config.board)
        if square in state.spawns or state.has_object(square)
    }


def _hunts_hero(config: GameConfig, objective: Objective) -> bool:
    return any(figure.side == HEROES for figure in objective.figures_to_defeat(config))


def _tally_text(state: StrikeState, objective: ObjectiveRule) -> str:
    heroes, mastermind = objective.tally(state)
    if objective.squares_to_hold(state.config.board):
        return f"{heroes} vs {mastermind}"
    if _hunts_hero(state.config, objective):
        return "defeated" if mastermind else "standing"
    if objective.marker_kind() != CASE:
        return f"{heroes} of {heroes + mastermind}"
    cases, left = len(objective.squares), len(markers_of(state, objective))
    carried = f", {left - mastermind} carried" if left > mastermind else ""
    return f"{cases - left} of {cases}{carried}"


def _progress(state: StrikeState) -> Iterator[ObjectiveStatus]:
    config, source = state.config, source_of(state.config)
    entries = source.mission.stages[state.stage].objectives
    for entry, (objective, goal, *_) in zip(entries, worded(config, state.stage), strict=True):
        assert isinstance(objective, ObjectiveRule)
        status: ObjectiveStatus = {"text": goal, "progress": _tally_text(state, objective)}
        if opposite := mastermind_goal(source.pack, entry):
            is_hunting = _hunts_hero(config, objective)
            status["text_for"] = {SIDES[MASTERMIND]: opposite + ("" if is_hunting else ": lost")}
        yield status
    points, towards_next = divmod(state.henchman_defeats, DEFEATS_PER_POINT)
    if points >= MOST_HENCHMAN_POINTS:
        yield {"text": "Points for henchmen", "progress": f"all {MOST_HENCHMAN_POINTS}"}
    elif state.henchman_defeats:
        yield {
            "text": "Next point",
            "text_for": {SIDES[MASTERMIND]: "Heroes' next point"},
            "progress": f"{towards_next} of {DEFEATS_PER_POINT} henchmen",
        }


def _forecast_text(state: StrikeState) -> str:
    earned, shown = (score(state, HEROES), score(state, MASTERMIND)), score_now(state)
    counted = "defeats and the head start" if any(state.config.head_start) else "defeats"
    text = "Earned so far, with {}: Heroes {}, Mastermind {}.".format(counted, *earned)
    if shown == earned:
        return text
    return (
        f"{text} The score shows {shown[0]} to {shown[1]}, as it adds"
        " what the new stage would give if it ended now."
    )


def _last_stage(state: StrikeState) -> list[str]:
    if state.stage == 0:
        return []
    stage = state.config.stages[state.stage - 1]

    def times_scored(objectives: list[Objective], rounds: int, is_over: bool) -> int:
        by_round = ObjectiveTiming.ROUND_END
        return sum(rounds if each.timing is by_round else is_over for each in objectives)

    is_played_out = state.result is not None and not state.resigned
    current = state.config.stages[state.stage].objectives
    since = times_scored(current, state.round - 1 + is_played_out, is_played_out)
    end = max(0, len(state.awards) - since)
    start = max(0, end - times_scored(stage.objectives, stage.rounds, True))
    goals = {each.title: goal for each, goal, *_ in worded(state.config, state.stage - 1)}
    lines = [
        f"{goals.get(title, title)}: the Heroes scored {heroes}, and the Mastermind {mastermind}."
        for title, heroes, mastermind in summed_awards(state, start, end)
    ]
    return lines if state.result is not None else [*lines, _forecast_text(state)]


def game_status(state: StrikeState) -> GameStatus:
    config = state.config
    stage = f", stage {state.stage + 1}" if len(config.stages) > 1 else ""
    status: GameStatus = {
        "turn": SIDES[state.turn] if state.result is None else None,
        "round": f"Round {state.round} of {config.stages[state.stage].rounds}{stage}",
        "stage": state.stage,
        "objectives": list(_progress(state)),
        "score": dict(zip(SIDES, score_now(state), strict=True)),
        "score_name": "Points if the game ended now" if state.result is None else "Points",
        "last_stage": _last_stage(state),
    }
    if is_interruption(state):
        status["is_interrupted"] = True
    return status
