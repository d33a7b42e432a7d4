"""What the players are told before each stage."""

from collections.abc import Iterator

from fireteam.engine.protocols.previews import Briefing
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.previews.glossary import explained
from fireteam.games.strike_teams.previews.marker_views import marker_kinds
from fireteam.games.strike_teams.previews.status import when_scored, worded
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    SIDES,
    GameConfig,
)
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.respawn_options import RESPAWN_COST
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, MOST_HENCHMAN_POINTS


def objective_goals(config: GameConfig, stage: int) -> list[list[str]]:
    """By side: sentences on what the stage's own objectives score."""
    goals: list[list[str]] = [[], []]
    for objective, _, *things in worded(config, stage):
        for side in (HEROES, MASTERMIND):
            if worth := objective.worth[side]:
                is_repeat = any(
                    each.startswith(when_scored(objective)) for each in goals[side][-1:]
                )
                lead = "Also" if is_repeat else f"{when_scored(objective)},"
                goals[side].append(f"{lead} score {worth} for {things[side]}.")
    return goals


def _goals(config: GameConfig, stage: int) -> dict[str, str]:
    goals = objective_goals(config, stage)
    roles = {each.is_group for each in config.characters_by_side[MASTERMIND]}
    if True in roles:
        goals[HEROES].append(
            f"Every {DEFEATS_PER_POINT} henchmen defeated score 1,"
            f" up to {MOST_HENCHMAN_POINTS} in the game."
        )
    if False in roles:
        goals[HEROES].append("The first defeat of each villain scores 1.")
    goals[MASTERMIND].append("The first defeat of each hero scores 1.")
    for side, points in enumerate(config.head_start if stage == 0 else ()):
        if points:
            goals[side].append(f"Starts with {count(points, 'point')}, to even the odds.")
    return {name: " ".join(goals[side]) for side, name in enumerate(SIDES)}


def _how_to_play(config: GameConfig) -> Iterator[str]:
    yield "In each round the Mastermind's characters activate one by one, and then the Heroes."
    yield (
        f"Moves and attacks cost Action Points (AP). Unspent AP are kept, up to {MOST_POINTS},"
        " and also pay for reactions."
    )
    yield "Each side gains 1 Command Point (CP) a round, which any of its characters can spend."
    if config.has_runs:
        yield "A click runs where that is cheaper than walking. A March takes the whole round. S35"
    if any(each.slots for holder in config.characters for each in holder.abilities.values()):
        yield f"{explained('slots')} S36"
    if config.respawn_at_any_time and any(each.is_group for each in config.characters):
        yield f"A henchman can respawn for {RESPAWN_COST} AP even in the Heroes' turn. S23"


def briefing_of(config: GameConfig, stage: int) -> Briefing:
    mission, card, stages = source_of(config).mission, config.stages[stage], len(config.stages)
    ending = "Its points carry over."
    if stage == stages - 1:
        tie = ", and a tie goes to the Mastermind" if config.mastermind_wins_ties else ""
        ending = f"Then the side with more points wins{tie}."
    markers = dict.fromkeys(kind for each in card.objectives for kind in marker_kinds(each)[:1])
    rounds = count(card.rounds, "round")
    story = [mission.description if stage == 0 else "", mission.stages[stage].description]
    return {
        "title": card.name if stages == 1 else f"Stage {stage + 1} of {stages}: {card.name}",
        "story": [each for each in story if each],
        "goals": _goals(config, stage),
        "notes": [
            *(f"{explained(kind)} S41" for kind in markers),
            f"The {'game' if stages == 1 else 'stage'} lasts {rounds}. {ending}",
            "The score at the top is a forecast: the points if the game ended now.",
            *(_how_to_play(config) if stage == 0 else ()),
        ],
    }
