"""A position in sentences, for the browser and the terminal alike."""

from typing import Literal

from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    SIDE_NAMES,
    SIDES,
    Character,
    ObjectiveTiming,
)
from fireteam.games.strike_teams.rules.damage import damage_text
from fireteam.games.strike_teams.rules.events import GameEnded
from fireteam.games.strike_teams.rules.scoring import (
    defeat_points,
    objective_points,
    score_now,
    unscored_objectives,
)
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import is_due

Status = Literal["active", "ready", "defeated", "done", "waiting"]


def status_of(state: StrikeState, character: Character) -> Status:
    if state.active is character:
        return "active"
    if not character.is_group and not state.is_on_map(character.figures[0]):
        return "defeated"
    if is_due(state, character):
        return "ready"
    return "done" if character.side == state.turn else "waiting"


def round_text(state: StrikeState) -> str:
    """As in "round 2", or "stage 1, round 2" if the mission has several."""
    stage = f"stage {state.stage + 1}, " if len(state.config.stages) > 1 else ""
    return f"{stage}round {state.round}"


def prompt(state: StrikeState) -> str:
    """Who must do what."""
    if state.result is not None:
        return _ending(state, state.result)
    if pending := state.pending_hit():
        hit = hit_of(state, pending)
        return f"{hit.ability.name} on {pending.defender.name}: {damage_text(hit)}. React or pass."
    if state.pending:
        is_every_step = state.config.respawn_at_any_time
        moment = "the Heroes' next step" if is_every_step else "the next hero activates"
        return f"The Mastermind may respawn henchmen before {moment}."
    clock = f"{round_text(state).capitalize()} of {state.config.stages[state.stage].rounds}"
    if active := state.active:
        points = f"{state.ap[active.index]} AP and {state.command[active.side]} CP"
        return f"{clock}. {active.name} to act, with {points}."
    due = [each.name for each in state.config.characters_by_side[state.turn] if is_due(state, each)]
    return f"{clock}. {SIDES[state.turn].title()} to activate {' or '.join(due)}."


def _loser(winner: str) -> str:
    return SIDE_NAMES[1 - SIDES.index(winner)]


def _ending(state: StrikeState, winner: str) -> str:
    if state.resigned:
        return f"The {winner.title()} won, as {_loser(winner)} resigned."
    return GameEnded(winner, *score_now(state)).tell(state.names())


def summed_awards(state: StrikeState, start: int, end: int) -> list[tuple[str, int, int]]:
    """Those of the awards, with one sum for an objective that scores in every round."""
    objectives = (each for stage in state.config.stages for each in stage.objectives)
    repeated = {each.title for each in objectives if each.timing is ObjectiveTiming.ROUND_END}
    sums: dict[str | int, tuple[str, int, int]] = {}
    for place, (title, heroes, mastermind) in enumerate(state.awards[start:end]):
        key = title if title in repeated else place
        _, for_heroes, for_mastermind = sums.get(key, (title, 0, 0))
        sums[key] = title, for_heroes + heroes, for_mastermind + mastermind
    return list(sums.values())


def score_lines(state: StrikeState) -> list[str]:
    """The score, and then its parts."""
    lead = "If the game ended now" if state.result is None else "Final score"
    if state.result is not None and state.resigned:
        lead = f"When {_loser(state.result)} resigned"
    start = state.config.head_start
    parts = [("Head start", (start[HEROES], start[MASTERMIND]))] if any(start) else []
    awards = summed_awards(state, 0, len(state.awards))
    parts += [(title, (heroes, mastermind)) for title, heroes, mastermind in awards]
    parts += [(each.title, objective_points(state, each)) for each in unscored_objectives(state)]
    parts.append(("Defeats", (defeat_points(state, HEROES), defeat_points(state, MASTERMIND))))
    lines = [(lead, score_now(state)), *parts]
    told = [f"{title}: Heroes {points[0]}, Mastermind {points[1]}." for title, points in lines]
    if henchmen := state.henchman_defeats:
        told.append(f"Henchmen defeated: {henchmen}.")
    heroes, mastermind = score_now(state)
    may_tie = state.result is None or (heroes == mastermind and not state.resigned)
    if state.config.mastermind_wins_ties and may_tie:
        told.append("A tie goes to the Mastermind.")
    return told
