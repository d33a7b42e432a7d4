"""The briefing before a game, and the score and objective that stay in view during it."""

from fireteam.engine.protocols.previews import Briefing, GameStatus, ObjectiveStatus
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.events import round_of
from fireteam.games.arena.rules.state import ArenaState


def game_status(state: ArenaState) -> GameStatus:
    """A5: the score is each side's units that are not defeated."""
    standing = [sum(u.side == side and u.health > 0 for u in state.units) for side in (0, 1)]
    return {
        "turn": None if state.result is not None else SIDES[state.turn],
        "round": "Deployment" if state.is_deploying() else f"Round {round_of(state.turns())}",
        "stage": 0,
        "objectives": _objectives(state),
        "score": dict(zip(SIDES, standing, strict=True)),
        "score_name": "Units standing",
        "last_stage": [],
    }


def _objectives(state: ArenaState) -> list[ObjectiveStatus]:
    """A5: a draw is mentioned once half of its quiet turns have passed."""
    fallen = [sum(u.side == side and u.health == 0 for u in state.units) for side in (0, 1)]
    counts = [f"{count} {name.upper()}" for name, count in zip(SIDES, fallen, strict=True) if count]
    progress = f"{', '.join(counts) or 'none'} down"
    sizes = [sum(unit.side == side for unit in state.units) for side in (0, 1)]
    progress_for = {SIDES[1 - n]: f"{fallen[n]} of {sizes[n]} down" for n in (0, 1)}
    objectives: list[ObjectiveStatus] = [
        {"text": "Defeat every enemy:", "progress": progress, "progress_for": progress_for}
    ]
    quiet, limit = state.quiet_turns, state.mode.quiet_limit
    if 0 < limit <= 2 * quiet and not state.harm_done:
        objectives.append({"text": "Quiet turns to a draw:", "progress": f"{quiet} of {limit}"})
    return objectives


def briefing(state: ArenaState) -> Briefing:
    notes = [
        "In your turn, each of your units may move once and attack once, in either order.",
        "A unit is finished as soon as another acts, so attack with one before you move the next.",
        "Terrain blocks both movement and sight.",
        "Enemies can fire on shaded ground from where they stand, and on more once they move.",
    ]
    if limit := state.mode.quiet_limit:
        turns = "a turn" if limit == 1 else f"{limit} turns in a row"
        notes.append(f"If nobody is hurt for {turns}, the game is a draw.")
    notes += [
        f"House rule: {key} = {str(value).lower()}. {field.description}"
        for key, field in Options.model_fields.items()
        if (value := state.config.house_rules[key]) != field.default
    ]
    return {
        "title": "Last team standing",
        "goals": {SIDES[n]: f"Defeat all of {SIDES[1 - n].upper()}'s units." for n in (0, 1)},
        "notes": notes,
    }
