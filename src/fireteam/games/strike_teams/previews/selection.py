"""Whom the player can choose to act with, and who is chosen for her."""

from collections.abc import Collection

from fireteam.games.strike_teams.previews.trying import after_step
from fireteam.games.strike_teams.previews.warnings import unused_action
from fireteam.games.strike_teams.rules.config import SIDES, Character, Figure
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.squares import distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate
from fireteam.games.strike_teams.rules.turn import can_act, is_due


def is_played_by(character: Character, seats: Collection[str] | None) -> bool:
    return seats is None or character.seat in seats or SIDES[character.side] in seats


def once_activated(state: StrikeState, character: Character) -> StrikeState:
    """A copy in which she has activated, if that is what she must do next, or else the position."""
    can_activate = character.is_group or state.is_on_map(character.figures[0])
    is_choosing = state.active is None and not state.pending and state.result is None
    if not (is_choosing and can_activate and is_due(state, character)):
        return state
    return after_step(state, Activate(character.id))


def selectable(state: StrikeState, seats: Collection[str] | None) -> list[Figure]:
    """Those who can act, or activate. One defeated figure stands for a character off the map."""
    if active := state.active:
        ours = active.figures if is_played_by(active, seats) else []
        return [figure for figure in ours if can_act(state, figure)]
    figures: list[Figure] = []
    for character in state.config.characters_by_side[state.turn]:
        if is_due(state, character) and is_played_by(character, seats):
            able = [figure for figure in character.figures if can_act(state, figure)]
            figures += able or character.figures[:1]
    return figures


def next_to_act(state: StrikeState, figures: list[Figure]) -> Figure | None:
    """Whoever is acting, until he has attacked; then one with a target, or the nearest to one."""
    acting = state.acting if state.acting in figures else None
    if acting and (has_attack_left(state, acting) or not budget(state, acting.character)):
        return acting

    def priority(figure: Figure) -> tuple[bool, int, int]:
        character = figure.character
        if not can_act(state, figure):
            return True, len(state.config.characters), 0
        enemies = map(state.square_of, filter(state.is_on_map, figure.enemies))
        away = min((distance(state.square_of(figure), there) for there in enemies), default=0)
        ahead = once_activated(state, character)
        is_idle = not can_act(ahead, figure) or unused_action(ahead, figure) is None
        return is_idle, character.index, away

    return min((each for each in figures if each is not acting), key=priority, default=acting)
