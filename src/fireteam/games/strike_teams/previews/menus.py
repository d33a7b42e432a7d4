"""What a player can do now: her buttons, what a click on the board means, and a line to say so."""

from fireteam.games.strike_teams.previews.marks import move_marks, obvious_moves, obvious_targets
from fireteam.games.strike_teams.previews.messages import Menu, MenuQuery, Option
from fireteam.games.strike_teams.previews.options import OptionBuilder, intent_of, new_option
from fireteam.games.strike_teams.previews.pointing import climbable
from fireteam.games.strike_teams.previews.ranges import danger_to
from fireteam.games.strike_teams.previews.selection import (
    is_played_by,
    next_to_act,
    once_activated,
    selectable,
)
from fireteam.games.strike_teams.previews.shots import shot_details, shot_of
from fireteam.games.strike_teams.previews.standing_orders import respawn_question
from fireteam.games.strike_teams.previews.trying import is_interruption
from fireteam.games.strike_teams.previews.walking import Ways, movement_action, stops_of
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Character, Figure
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.respawn_options import reinforcements
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.turn import can_act


def menu_of(state: StrikeState, query: MenuQuery) -> Menu:
    menu: Menu = {
        "kind": "menu",
        "line": "",
        "details": [],
        "figure": None,
        "figures": [],
        "options": [],
        "intent": None,
        "marks": [],
        "danger": {},
        "dial": 0,
    }
    if state.result is not None:
        return menu
    builder, seats = OptionBuilder(state, query["cp"], query["begun"]), query.get("seats")
    if pending := state.pending_hit():
        if is_played_by(pending.defender.character, seats):
            _add_answers(menu, builder, pending)
        return menu
    if state.pending:
        menu["options"] = list(builder.reinforcing())
        menu["dial"] = max(_optional_cp(state, each.character) for each in reinforcements(state))
        _point_at_respawns(menu, state, menu["options"][0])
        menu["line"] = "Choose a white point to respawn a henchman on, or pass."
        if is_interruption(state):
            menu["line"] = respawn_question(state)
            menu["details"] = [
                "A henchman who respawns now can be attacked, and acts in your next turn. S23",
                "The Orders tab of the log sets how often you are asked.",
            ]
        return menu
    figures = selectable(state, seats)
    wanted = next((figure for figure in figures if figure.id == query["figure"]), None)
    chosen = wanted or next_to_act(state, figures)
    menu["figure"], menu["figures"] = chosen.id if chosen else None, [each.id for each in figures]
    if state.active and is_played_by(state.active, seats):
        _add_actions(menu, builder, state.active, chosen)
    elif chosen:
        _add_activation(menu, builder, chosen)
    if state.turn == MASTERMIND and menu["options"]:
        # Her own group already has its button, or the marks on the board.
        is_offered = menu["intent"] and menu["intent"]["verb"] == "respawn"
        own = state.active or (chosen.character if chosen and is_offered else None)
        menu["options"] += builder.reinforcing_others(own)
    return menu


def _optional_cp(state: StrikeState, payer: Character) -> int:
    """Without AP, she has no choice of how to pay."""
    return state.command[payer.side] if state.ap[payer.index] else 0


def _add_answers(menu: Menu, builder: OptionBuilder, pending: PendingHit) -> None:
    shot = shot_of(builder.state, hit_of(builder.state, pending))
    result = "defeat" if shot["lethal"] else f"deal {count(shot['damage'], 'wound')} to"
    menu["line"] = f"{pending.ability.name} would {result} {shot['target']}. React?"
    menu["details"] = [*shot_details(shot), "When AP run out, CP pay in their place. S6"]
    menu["options"] = list(builder.answers(pending))
    menu["dial"] = _optional_cp(builder.state, pending.defender.character)


def _point_at_respawns(menu: Menu, state: StrikeState, respawn: Option) -> None:
    menu["intent"], menu["marks"] = respawn["intent"], respawn["marks"]
    menu["line"] = respawn["prompt"]
    menu["danger"] = danger_to(state, state.config.figure_by_id[respawn["intent"]["figure"]])


def _point_at_board(menu: Menu, builder: OptionBuilder, figure: Figure) -> Option | None:
    """Mark her reach and her targets. Returns the button for a plain walk, if she needs one."""
    state = builder.state
    reach = obvious_moves(state, figure, builder.cp_first)
    menu["intent"], menu["marks"] = (
        intent_of("auto", figure),
        [*reach, *obvious_targets(state, figure)],
    )
    menu["danger"] = danger_to(state, figure)
    if stops_of(state, figure, movement_action(state, figure, False)):
        walk = new_option(intent_of("move", figure), "Walk", "No Run")
        walk["prompt"] = "Choose a square to walk to, keeping the Run for later."
    elif climbable(state, figure):
        walk = new_option(intent_of("move", figure), "Climb", "Stand on it")
        walk["prompt"] = "Choose a square to move to, without attacking it."
    else:
        return None
    return {**walk, "marks": move_marks(Ways(state, figure, None), builder.cp_first)}


def _choices_text(menu: Menu) -> str:
    has_target = any(not mark["path"] for mark in menu["marks"])
    return "a square or a target" if has_target else "where to move"


def _defeated(state: StrikeState, character: Character) -> Figure | None:
    return next((each for each in character.figures if not state.is_on_map(each)), None)


def _add_activation(menu: Menu, builder: OptionBuilder, figure: Figure) -> None:
    """The board is marked as if she had activated, since a click on it activates her first."""
    state, character = builder.state, figure.character
    menu["options"] = list(builder.activations(figure))
    ahead = OptionBuilder(once_activated(state, character), builder.cp_first, None)
    if can_act(state, figure) and not can_act(ahead.state, figure):
        menu["line"] = f"{figure.name}: activating sets off an attack that may be answered."
        return
    if can_act(state, figure):
        _point_at_board(menu, ahead, figure)
        menu["options"] += [*ahead.scoring(figure), ahead.wait(figure)]
        other = "hero" if character.side == HEROES else "figure"
        ending = f", or another {other}." if len(menu["figures"]) > 1 else "."
        menu["line"] = f"{figure.name}: choose {_choices_text(menu)}{ending}"
        return
    defeated = _defeated(state, character)
    if defeated and not (respawn := ahead.respawn(defeated))["refusal"]:
        _point_at_respawns(menu, state, respawn)
    else:
        menu["line"] = "No henchman of this group can act or respawn. Activate to gain AP."


def _add_actions(
    menu: Menu, builder: OptionBuilder, active: Character, figure: Figure | None
) -> None:
    state, options = builder.state, menu["options"]
    menu["dial"] = _optional_cp(state, active)
    if figure:
        options += builder.actions(figure)
        options += filter(None, [_point_at_board(menu, builder, figure)])
    defeated = _defeated(state, active)
    respawn = builder.respawn(defeated) if defeated else None
    options += filter(None, [respawn])
    if figure and menu["marks"]:
        menu["line"] = f"{figure.name}: choose {_choices_text(menu)}."
    elif respawn and not figure and not respawn["refusal"]:
        _point_at_respawns(menu, state, respawn)
        is_empty = not any(map(state.is_on_map, active.figures))
        lead = "No henchman is on the map." if is_empty else "No henchman can act."
        menu["line"] = f"{lead} Choose a white point to respawn one on."
    elif any(not each["refusal"] for each in options):
        menu["line"] = "Choose an action, or end the activation."
    elif len(menu["figures"]) > 1 and state.ap[active.index]:
        menu["line"] = "He can do nothing. Choose another henchman, or end the activation."
    elif respawn and not figure:
        menu["line"] = "No henchman can act or respawn. End the activation."
    else:
        menu["line"] = "Nothing is left to do but end the activation."
    options.append(builder.end(active))
