"""From an intent and a square to the step that the player means, legal or not."""

from fireteam.engine import limits
from fireteam.engine.errors import NOTATION, IllegalStep
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.previews.messages import Intent
from fireteam.games.strike_teams.rules.movement import check_on_map, routes
from fireteam.games.strike_teams.rules.notation import figure_named, read_square
from fireteam.games.strike_teams.rules.payment import budget, command_share
from fireteam.games.strike_teams.rules.powers import power_named
from fireteam.games.strike_teams.rules.returning import respawn_cost
from fireteam.games.strike_teams.rules.scenario import Character, Figure, Power
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import AP_FIRST, Activate, Destroy, Move, Respawn, Use
from fireteam.games.strike_teams.rules.turn import check_can_act


def dial_first(state: StrikeState, character: Character, cost: int, most: int) -> int:
    """A step's `cp` for a player who would spend up to `most` CP before any AP."""
    cp = min(most, cost, state.command[character.side])
    return cp if cp > command_share(state, character, cost, AP_FIRST) else AP_FIRST


def step_at(state: StrikeState, intent: Intent, name: str, most_cp: int) -> Step:
    figure, square = figure_named(state.scenario, intent["figure"]), read_square(name)
    character, verb = figure.character, intent["verb"]
    check_on_map(state.scenario.board, square, NOTATION)
    if verb == "activate":
        return Activate(character.id)
    if verb == "move":
        return _move(state, figure, square, most_cp)
    if verb == "destroy":
        return Destroy(figure.id, square, dial_first(state, character, DESTROY_COST, most_cp))
    if verb == "respawn":
        return Respawn(
            figure.id, square, dial_first(state, character, respawn_cost(figure), most_cp)
        )
    if verb not in ("use", "smash"):
        raise IllegalStep(NOTATION, f"{verb} takes no square")
    power = power_named(figure, intent["card"])
    cp = dial_first(state, character, power.cost, most_cp)
    if power.move and not intent["destination"]:
        return Use(figure.id, power.id, "", square, cp)
    destination = read_square(intent["destination"]) if power.move else NOWHERE
    if verb == "smash":
        return Use(figure.id, power.id, name, destination, cp)
    target = figure.id if square == destination else _target(state, figure, power, square)
    return Use(figure.id, power.id, target, destination, cp)


def _target(state: StrikeState, figure: Figure, power: Power, square: int) -> str:
    """Whoever stands there, but an attack goes to the object under an ally or a safe enemy."""
    other = state.figure_at(square)
    if other is None:
        return square_name(square)
    spared = other.side == figure.side or state.guarded & other.bit
    return (
        square_name(square)
        if power.attack and spared and state.object_strength(square)
        else other.id
    )


def _move(state: StrikeState, figure: Figure, square: int, most_cp: int) -> Step:
    check_can_act(state, figure)
    name = square_name(square)
    if other := state.figure_at(square):
        raise IllegalStep("S12", f"{other.name} stands on {name}", [name])
    if square in state.scenario.board.solid:
        raise IllegalStep("S10", f"{name} is solid", [name])
    # The second, longer search is only to say what an unaffordable move would cost.
    for points in (budget(state, figure.character), limits.PATH // 2):
        for route in routes(state, figure, points):
            if route.square == square:
                return Move(
                    figure.id, route, dial_first(state, figure.character, route.cost, most_cp)
                )
    raise IllegalStep("S12", f"{figure.name} has no way to {name} within reach", [name])
