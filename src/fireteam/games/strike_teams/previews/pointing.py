"""From an intent and a square to the step that the player means, legal or not."""

from fireteam.engine import limits
from fireteam.engine.errors import NOTATION, IllegalStep
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.previews.messages import Intent
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.movement import cheapest_routes
from fireteam.games.strike_teams.rules.notation import figure_named
from fireteam.games.strike_teams.rules.payment import budget, least_cp, most_cp
from fireteam.games.strike_teams.rules.powers import power_named
from fireteam.games.strike_teams.rules.respawn_options import respawn_cost
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE, read_square, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, Destroy, Move, Respawn, power_step
from fireteam.games.strike_teams.rules.turn import check_can_act


def dial_first(state: StrikeState, character: Character, cost: int, most: int) -> int | None:
    """A step's `cp` for a player who would spend up to `most` CP before any AP."""
    cp = min(most, most_cp(state.command[character.side], cost))
    return cp if cp > least_cp(state.ap[character.index], cost) else None


def step_at(state: StrikeState, intent: Intent, name: str, cp_first: int) -> Step:
    figure, square = figure_named(state.config, intent["figure"]), read_square(name)
    character, verb = figure.character, intent["verb"]
    state.config.board.check_on_map(square, NOTATION)
    if verb == "activate":
        return Activate(character.id)
    if verb == "move":
        return _move(state, figure, square, cp_first)
    if verb == "destroy":
        return Destroy(figure.id, name, dial_first(state, character, DESTROY_COST, cp_first))
    if verb == "respawn":
        cp = dial_first(state, character, respawn_cost(figure), cp_first)
        return Respawn(figure.id, name, cp)
    if verb not in ("use", "smash"):
        raise IllegalStep(NOTATION, f"{verb} takes no square")
    power = power_named(figure, intent["card"])
    cp = dial_first(state, character, power.cost, cp_first)
    if power.move and not intent["destination"]:
        return power_step(figure.id, power.id, "", square, cp)
    destination = read_square(intent["destination"]) if power.move else NOWHERE
    if verb == "smash":
        return power_step(figure.id, power.id, name, destination, cp)
    target = figure.id if square == destination else _target(state, figure, power, square)
    return power_step(figure.id, power.id, target, destination, cp)


def _target(state: StrikeState, figure: Figure, power: Ability, square: int) -> str:
    """Whoever stands there, but an attack goes to the object under an ally or a protected enemy."""
    other = state.figure_at(square)
    if other is None:
        return square_name(square)
    is_spared = other.side == figure.side or state.protected & other.bit
    means_object = power.attack and is_spared and state.has_object(square)
    return square_name(square) if means_object else other.id


def _move(state: StrikeState, figure: Figure, square: int, cp_first: int) -> Step:
    check_can_act(state, figure)
    name = square_name(square)
    if other := state.figure_at(square):
        raise IllegalStep("S12", f"{other.name} stands on {name}", [name])
    if square in state.config.board.solid:
        raise IllegalStep("S10", f"{name} is solid", [name])
    # The second, longer search is only to say what an unaffordable move would cost.
    for points in (budget(state, figure.character), limits.PATH // 2):
        for route in cheapest_routes(state, figure, points):
            if route.square == square:
                cp = dial_first(state, figure.character, route.cost, cp_first)
                return Move(figure.id, route, cp)
    raise IllegalStep("S12", f"{figure.name} has no way to {name} within reach", [name])
