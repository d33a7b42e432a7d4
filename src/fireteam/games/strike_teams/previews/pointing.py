"""From an intent and a square to the step that the player means, legal or not."""

from dataclasses import dataclass, replace

from fireteam.engine.errors import NOTATION, IllegalStep
from fireteam.engine.steps import END, Step
from fireteam.games.strike_teams.previews.messages import Intent
from fireteam.games.strike_teams.previews.ranges import standing_attacks
from fireteam.games.strike_teams.previews.trying import after_step
from fireteam.games.strike_teams.previews.walking import (
    Way,
    Ways,
    movement_action,
    nearest_route,
    obvious_ways,
    offered_points,
    stops_of,
)
from fireteam.games.strike_teams.previews.warnings import goals_of, uses_in_reach
from fireteam.games.strike_teams.rules.abilities import Ability, Target
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.captives import captives
from fireteam.games.strike_teams.rules.config import HEROES, Character, Figure
from fireteam.games.strike_teams.rules.damage import destroys
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST
from fireteam.games.strike_teams.rules.movement import cheapest_routes, power_route_to
from fireteam.games.strike_teams.rules.notation import figure_named
from fireteam.games.strike_teams.rules.payment import (
    ability_cost,
    budget,
    is_ready,
    least_cp,
    most_cp,
)
from fireteam.games.strike_teams.rules.powers import has_attack_left, power_named
from fireteam.games.strike_teams.rules.respawn_options import respawn_cost
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE, read_square, square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    Free,
    Move,
    Respawn,
    Route,
    power_step,
)
from fireteam.games.strike_teams.rules.turn import check_active, check_can_act


@dataclass(frozen=True)
class Meaning:
    step: Step
    purpose: str = ""
    """For a move that does not end where the player pointed, such as "towards Sentry 1"."""
    is_offer: bool = False
    """She asked for an attack, and this walk is offered instead."""
    warning: str | None = None
    hint: str = ""
    run: Step | None = None
    """A Run that comes first, and leaves the step only the rest of the way."""


def dial_first(state: StrikeState, character: Character, cost: int, most: int) -> int | None:
    """A step's `cp` for a player who would spend up to `most` CP before any AP."""
    cp = min(most, most_cp(state.command[character.side], cost))
    return cp if cp > least_cp(state.ap[character.index], cost) else None


def obvious_uses(state: StrikeState, figure: Figure) -> dict[int, AbilityUse]:
    """By square, the attack that a click means: on an enemy, or on an object that scores."""
    goals = goals_of(state, figure)
    on_enemies: dict[int, AbilityUse] = {}
    on_objects: dict[int, AbilityUse] = {}
    for use in uses_in_reach(state, figure):
        if isinstance(use.target, Figure):
            on_enemies.setdefault(state.square_of(use.target), use)
        elif isinstance(use.target, MapObject) and use.target.square in goals:
            earlier = on_objects.setdefault(use.target.square, use)
            if _breaks(state, use) and not _breaks(state, earlier):
                on_objects[use.target.square] = use
    return on_objects | on_enemies


def _breaks(state: StrikeState, use: AbilityUse) -> bool:
    return destroys(state, hits_of(state, use)[0])


def _captives_for(state: StrikeState, figure: Figure) -> set[int]:
    return {each.square for each in captives(state)} if figure.side == HEROES else set()


def climbable(state: StrikeState, figure: Figure) -> set[int]:
    """Squares beside her or in her range where she could stand, but a click means an action."""
    near = {*state.config.board.neighbours(state.square_of(figure)), *obvious_uses(state, figure)}
    goals = (goals_of(state, figure) | _captives_for(state, figure)) & near
    routes = cheapest_routes(state, figure, budget(state, figure.character)) if goals else []
    return goals & {route.square for route in routes}


@dataclass(frozen=True)
class Pointer:
    state: StrikeState
    figure: Figure
    cp_first: int

    def _cp(self, cost: int) -> int | None:
        return dial_first(self.state, self.figure.character, cost, self.cp_first)

    def meaning(self, intent: Intent, square: int) -> Meaning:
        figure, verb = self.figure, intent["verb"]
        if verb == "auto":
            return self._obvious(square)
        if verb == "move":
            return self._move(square, Ways(self.state, figure, None))
        if verb == "activate":
            return Meaning(Activate(figure.character.id))
        if verb == "wait":
            check_active(self.state, figure.character)
            return Meaning(END)
        if verb == "destroy":
            return Meaning(self._destroy(square))
        if verb == "free":
            return Meaning(self._free(square))
        if verb in ("respawn", "reinforce"):
            return Meaning(Respawn(figure.id, square_name(square), self._cp(respawn_cost(figure))))
        if verb not in ("use", "smash"):
            raise IllegalStep(NOTATION, f"{verb} takes no square")
        power = power_named(figure, intent["card"])
        if power.move and not intent["destination"]:
            if power.needs_target:
                power_route_to(self.state, figure, power.move, square)
                raise IllegalStep("S29", f"{power.name} needs a target in reach of where it stops")
            return Meaning(self._use(power, "", square))
        destination = read_square(intent["destination"]) if power.move else NOWHERE
        if verb == "smash":
            return Meaning(self._use(power, square_name(square), destination))
        target = figure.id if square == destination else self._target(power, square)
        return Meaning(self._use(power, target, destination))

    def _use(self, power: Ability, target: str, destination: int = NOWHERE) -> Step:
        cp = self._cp(ability_cost(self.state, self.figure, power))
        return power_step(self.figure.id, power.id, target, destination, cp)

    def _destroy(self, square: int) -> Step:
        return Destroy(self.figure.id, square_name(square), self._cp(DESTROY_COST))

    def _free(self, square: int) -> Step:
        return Free(self.figure.id, square_name(square), self._cp(FREE_COST))

    def _go(self, ways: Ways, way: Way, purpose: str = "") -> Meaning:
        state, figure, walk = self.state, self.figure, way.walk
        if ways.run is None or way.run_to == NOWHERE:
            return Meaning(Move(figure.id, way.route, self._cp(way.cost)), purpose)
        run = self._use(ways.run, "", way.run_to)
        hint = f"Walking all the way would cost {way.route.cost} AP; for that, use Walk. S35"
        if walk is None:
            return Meaning(run, purpose, hint=hint)
        after = after_step(state, run)
        cp_left = self.cp_first - (state.command[figure.side] - after.command[figure.side])
        cp = dial_first(after, figure.character, walk.cost, cp_left)
        return Meaning(Move(figure.id, walk, cp), purpose, hint=hint, run=run)

    def _target(self, power: Ability, square: int) -> str:
        """Whoever stands there, but an attack goes to the object under an ally or a safe enemy."""
        state = self.state
        other = state.figure_at(square)
        if other is None:
            return square_name(square)
        is_spared = other.side == self.figure.side or state.protected & other.bit
        means_object = power.attack and is_spared and state.has_object(square)
        return square_name(square) if means_object else other.id

    def _obvious(self, square: int) -> Meaning:
        """An attack on an enemy, an action on what scores, or else a move."""
        state, figure = self.state, self.figure
        check_can_act(state, figure)
        other = state.figure_at(square)
        button = "Walk" if movement_action(state, figure, False) else "Climb"
        hint = f"To stand there instead, use {button}." * (square in climbable(state, figure))
        board = state.config.board
        is_point = square in state.spawns and square in goals_of(state, figure)
        can_destroy = is_point and board.adjacent(state.square_of(figure), square)
        if use := obvious_uses(state, figure).get(square):
            if can_destroy:
                hint = "To destroy the white point there instead, use Destroy point."
            return Meaning(self._use(use.ability, use.target.id), hint=hint)
        if can_destroy:
            return Meaning(self._destroy(square), hint=hint)
        if other and other.side != figure.side:
            return self._approach(other, square, other.name)
        if square in _captives_for(state, figure):
            origin = state.square_of(figure)
            if origin == square or board.adjacent(origin, square):
                return Meaning(self._free(square), hint=hint)
            route = nearest_route(state, figure, lambda at: board.adjacent(at, square))
            return self._offer(route, square, "the captive", "next to")
        if square not in goals_of(state, figure):
            return self._move(square, obvious_ways(state, figure), may_march=True)
        if square not in state.spawns:
            thing = state.config.board.objects[square]
            return self._approach(thing, square, f"the {thing.material.name}")
        route = nearest_route(state, figure, lambda at: board.adjacent(at, square))
        return self._offer(route, square, "the white point", "next to")

    def _approach(self, target: Target, square: int, name: str) -> Meaning:
        """The walk into range or, if distance is not what prevents it, the refused attack."""
        state, figure, board = self.state, self.figure, self.state.config.board
        attacks = [
            (power, power.attack)
            for power in standing_attacks(state, figure)
            if power.attack and is_ready(state, power)
        ]
        origin = state.square_of(figure)
        reaching = [power for power, attack in attacks if board.in_reach(attack, origin, square)]
        is_safe = isinstance(target, Figure) and not state.can_be_attacked(target)
        if reaching or is_safe or not has_attack_left(state, figure):
            return Meaning(self._use((reaching or figure.character.powers)[0], target.id))
        # The primary attack is the cheapest, unless it is too weak for the object.
        strength = state.object_strength(square) if isinstance(target, MapObject) else 0
        attack = next((each for _, each in attacks if each.strength >= strength), None)
        if attack is None:
            cause = f"{name} takes {strength} damage at once, and no ready attack deals that"
            raise IllegalStep("S21", cause, [square_name(square)])
        route = nearest_route(state, figure, lambda at: board.in_reach(attack, at, square))
        return self._offer(route, square, name, "into range of")

    def _offer(self, route: Route | None, square: int, name: str, near: str) -> Meaning:
        if route is None:
            cause = f"{self.figure.name} has no way to get {near} {name}"
            raise IllegalStep("S12", cause, [square_name(square)])
        ways = obvious_ways(self.state, self.figure)
        part = ways.affordable_part(route, self.cp_first)
        purpose = f"{near} {name}" if part.route is route else f"towards {name}"
        return replace(self._go(ways, part, purpose), is_offer=True)

    def _move(self, square: int, ways: Ways, may_march: bool = False) -> Meaning:
        state, figure, name = self.state, self.figure, square_name(square)
        check_can_act(state, figure)
        if other := state.figure_at(square):
            raise IllegalStep("S12", f"{other.name} stands on {name}", [name])
        if square in state.config.board.solid:
            raise IllegalStep("S10", f"{name} is solid", [name])
        route = nearest_route(state, figure, square.__eq__, square)
        if route is None:
            raise IllegalStep("S12", f"walls or enemies block every way to {name}", [name])
        way = ways.along(route)
        if way.cost <= offered_points(state, figure, self.cp_first):
            return self._go(ways, way)
        march = movement_action(state, figure, True) if may_march else None
        if march and square in stops_of(state, figure, march):
            warning = "After a March, the figure does nothing more this round."
            return Meaning(self._use(march, "", square), warning=warning)
        if way.cost > budget(state, figure.character):
            return self._go(ways, ways.affordable_part(route, self.cp_first), "part of the way")
        cp = count(least_cp(state.ap[figure.character.index], way.cost), "Command Point")
        return replace(self._go(ways, way), warning=f"It takes {cp} from the whole side.")


def meaning_of(state: StrikeState, intent: Intent, name: str, cp_first: int) -> Meaning:
    square = read_square(name)
    state.config.board.check_on_map(square, NOTATION)
    figure = figure_named(state.config, intent["figure"])
    return Pointer(state, figure, cp_first).meaning(intent, square)
