"""The mission as a player follows it: a briefing for each stage, and how the game stands."""

from collections.abc import Iterator

from fireteam.engine.protocols.previews import Briefing, GameStatus, ObjectiveStatus
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.content.objectives import (
    mastermind_goal,
    objective_wording,
)
from fireteam.games.strike_teams.previews.messages import ObjectiveText
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    SIDES,
    GameConfig,
    Objective,
    ObjectiveTiming,
)
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule
from fireteam.games.strike_teams.rules.scoring import (
    DEFEATS_PER_POINT,
    MOST_HENCHMAN_POINTS,
    score,
    score_now,
)
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def _worded(config: GameConfig, stage: int) -> list[tuple[Objective, str, str, str]]:
    """Each objective with its goal, and what counts for the Heroes and for the Mastermind."""
    source = source_of(config)
    entries = source.mission.stages[stage].objectives
    return [
        (objective, *objective_wording(source.pack, entry))
        for objective, entry in zip(config.stages[stage].objectives, entries, strict=True)
    ]


def _when(objective: Objective) -> str:
    return f"When the {objective.timing.value} ends"


def objective_texts(config: GameConfig, stage: int) -> list[ObjectiveText]:
    texts: list[ObjectiveText] = []
    for objective, _, *things in _worded(config, stage):
        sides = zip(
            ("the Heroes score", "the Mastermind scores"), objective.worth, things, strict=True
        )
        gains = [f"{who} {worth} for {thing}" for who, worth, thing in sides if worth]
        board = config.board
        squares = objective.squares_to_destroy(board) + objective.squares_to_hold(board)
        if gains:
            texts.append(
                {
                    "sentence": f"{_when(objective)}, {', and '.join(gains)}.",
                    "squares": [square_name(square) for square in squares],
                    "figures": [figure.id for figure in objective.figures_to_defeat(config)],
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


def briefing_of(config: GameConfig, stage: int) -> Briefing:
    mission, card = source_of(config).mission, config.stages[stage]
    goals: list[list[str]] = [[], []]
    for objective, _, *things in _worded(config, stage):
        for side in (HEROES, MASTERMIND):
            if worth := objective.worth[side]:
                is_repeat = any(each.startswith(_when(objective)) for each in goals[side][-1:])
                lead = "Also" if is_repeat else f"{_when(objective)},"
                goals[side].append(f"{lead} score {worth} for {things[side]}.")
    roles = {each.is_group for each in config.characters_by_side[MASTERMIND]}
    if True in roles:
        goals[HEROES].append(
            f"Every {DEFEATS_PER_POINT} henchmen defeated score 1,"
            f" up to {MOST_HENCHMAN_POINTS} in the game."
        )
    if False in roles:
        goals[HEROES].append("The first defeat of each villain scores 1.")
    goals[MASTERMIND].append("The first defeat of each hero scores 1.")
    is_last, is_only = stage == len(config.stages) - 1, len(config.stages) == 1
    ending = "Then the side with more points wins." if is_last else "Its points carry over."
    notes = [f"The {'game' if is_only else 'stage'} lasts {count(card.rounds, 'round')}. {ending}"]
    notes.append("The score at the top is a forecast: the points if the game ended now.")
    if stage == 0:
        notes = [
            *([f"The Heroes' mission: {mission.description}"] if mission.description else []),
            *notes,
            "In each round the Mastermind's characters activate one by one, and then the Heroes.",
            f"Moves and attacks cost Action Points (AP). Unspent AP are kept, up to {MOST_POINTS},"
            " and also pay for reactions.",
            "Each side gains 1 Command Point (CP) a round, which any of its characters can spend.",
        ]
    return {
        "title": card.name
        if is_only
        else f"Stage {stage + 1} of {len(config.stages)}: {card.name}",
        "goals": {name: " ".join(goals[side]) for side, name in enumerate(SIDES)},
        "notes": notes,
    }


def _progress(state: StrikeState) -> Iterator[ObjectiveStatus]:
    config, source = state.config, source_of(state.config)
    entries = source.mission.stages[state.stage].objectives
    for entry, (objective, goal, *_) in zip(entries, _worded(config, state.stage), strict=True):
        assert isinstance(objective, ObjectiveRule)
        heroes, mastermind = objective.tally(state)
        if objective.squares_to_hold(config.board):
            progress = f"{heroes} vs {mastermind}"
        else:
            progress = f"{heroes} of {heroes + mastermind}"
        status: ObjectiveStatus = {"text": goal, "progress": progress}
        if opposite := mastermind_goal(source.pack, entry):
            status["text_for"] = {SIDES[MASTERMIND]: f"{opposite}: lost"}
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
    text = "Earned so far, with defeats: Heroes {}, Mastermind {}.".format(*earned)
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
    goals = {each.title: goal for each, goal, *_ in _worded(state.config, state.stage - 1)}
    lines = [
        f"{goals.get(title, title)}: the Heroes scored {heroes}, and the Mastermind {mastermind}."
        for title, heroes, mastermind in state.awards[start:end]
    ]
    return lines if state.result is not None else [*lines, _forecast_text(state)]


def game_status(state: StrikeState) -> GameStatus:
    config = state.config
    stage = f", stage {state.stage + 1}" if len(config.stages) > 1 else ""
    return {
        "turn": SIDES[state.turn] if state.result is None else None,
        "round": f"Round {state.round} of {config.stages[state.stage].rounds}{stage}",
        "stage": state.stage,
        "objectives": list(_progress(state)),
        "score": dict(zip(SIDES, score_now(state), strict=True)),
        "score_name": "Points if the game ended now" if state.result is None else "Points",
        "last_stage": _last_stage(state),
    }
