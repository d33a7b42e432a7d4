"""What a player can do now, as buttons and marked squares, and why not if she cannot."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.previews.messages import (
    Intent,
    MarkedSquare,
    Menu,
    MenuQuery,
    Option,
    Verb,
)
from fireteam.games.strike_teams.previews.outcomes import hit_text, refusal_of
from fireteam.games.strike_teams.previews.pointing import dial_first
from fireteam.games.strike_teams.rules.abilities import NO_TARGET, Ability
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import HEROES, Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of, try_other_effects
from fireteam.games.strike_teams.rules.events import Healed, count, price
from fireteam.games.strike_teams.rules.movement import cheapest_routes, path_names, power_routes
from fireteam.games.strike_teams.rules.payment import budget, check_payment, check_ready
from fireteam.games.strike_teams.rules.powers import (
    check_available,
    is_available,
    power_named,
    targets,
)
from fireteam.games.strike_teams.rules.respawn_options import (
    reinforcements,
    respawn_cost,
    respawn_squares,
)
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name, square_named
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, React, power_step
from fireteam.games.strike_teams.rules.turn import can_act, income_of, is_due, rest_heals


def menu_of(state: StrikeState, query: MenuQuery) -> Menu:
    menu: Menu = {"kind": "menu", "figure": None, "figures": [], "options": [], "dial": 0}
    if state.result is not None:
        return menu
    builder = _MenuBuilder(state, query["cp"], query["begun"])
    active, dial = state.active, state.command[state.deciding_side()]
    if pending := state.pending_hit():
        return {**menu, "options": list(builder.answers(pending)), "dial": dial}
    if state.pending:
        return {**menu, "options": list(builder.reinforcing()), "dial": dial}
    if active is None:
        return {**menu, "options": list(builder.activations())}
    able = [figure for figure in active.figures if can_act(state, figure)]
    wanted = (figure for figure in able if figure.id == query["figure"])
    chosen = next(wanted, state.acting or (able[0] if able else None))
    return {
        **menu,
        "figure": chosen.id if chosen else None,
        "figures": [figure.id for figure in able],
        "options": list(builder.actions(active, chosen, able)),
        "dial": dial,
    }


def _option(
    verb: Verb, figure: Figure, label: str, detail: str, step: Step | None = None, card: str = ""
) -> Option:
    return {
        "intent": {"verb": verb, "figure": figure.id, "card": card, "destination": ""},
        "label": label,
        "detail": detail,
        "seat": figure.character.seat,
        "step": None if step is None else str(step),
        "marks": [],
        "needs_target": False,
        "refusal": None,
        "warning": None,
    }


def _mark(
    square: int, label: str = "", path: list[str] | None = None, dial: bool = False
) -> MarkedSquare:
    return {"square": square_name(square), "label": label, "path": path or [], "dial": dial}


def _completed(option: Option, complete: Callable[[Option], None]) -> Option:
    """The option once `complete` has filled it in, or with the refusal that it raised."""
    try:
        complete(option)
    except IllegalStep as error:
        option.update({"refusal": refusal_of(error), "step": None})
    return option


def _object_attacks(attack: Option) -> Iterator[Option]:
    """A second button if an enemy and an object share a square, where a click means the enemy."""
    marked = Counter(mark["square"] for mark in attack["marks"])
    if shared := [square for square, times in marked.items() if times > 1]:
        yield {
            **attack,
            "intent": {**attack["intent"], "verb": "smash"},
            "label": f"{attack['label']} at object",
            "marks": [_mark(square_named(square)) for square in shared],
        }


@dataclass(frozen=True)
class _MenuBuilder:
    state: StrikeState
    cp_first: int
    begun: Intent | None

    def _cp(self, character: Character, cost: int) -> int | None:
        return dial_first(self.state, character, cost, self.cp_first)

    def _price(self, character: Character, cost: int) -> str:
        if cost > budget(self.state, character):
            return price(cost, 0)
        share = check_payment(self.state, character, cost, self._cp(character, cost))
        return price(cost - share, share)

    def answers(self, pending: PendingHit) -> Iterator[Option]:
        state, defender, hit = self.state, pending.defender, hit_of(self.state, pending)
        character = defender.character
        for reaction in character.reactions:
            cost = self._price(character, reaction.cost)
            detail = f"{cost}: {hit_text(state, hit, reaction.defense)}"
            step = React(reaction.id, self._cp(character, reaction.cost))
            option = _option("react", defender, reaction.name, detail, step, reaction.id)
            try:
                check_ready(state, reaction)
                check_payment(state, character, reaction.cost, None)
            except IllegalStep as error:
                option.update({"refusal": refusal_of(error), "step": None})
            yield option
        yield _option("pass", defender, "Pass", hit_text(state, hit), PASS)

    def reinforcing(self) -> Iterator[Option]:
        figures = reinforcements(self.state)
        yield from self._respawns(figures)
        yield _option("pass", figures[0], "Pass", "respawn nobody", PASS)

    def activations(self) -> Iterator[Option]:
        state = self.state
        for character in state.config.characters_by_side[state.turn]:
            figure = character.figures[0]
            if not is_due(state, character):
                continue
            if not character.is_group and not state.is_on_map(figure):
                yield self._respawn(figure)
                continue
            gain = f"gain {income_of(state, character)} AP"
            option = _option("activate", figure, character.name, gain, Activate(character.id))
            squares = [state.square_of(each) for each in character.figures]
            option["marks"] = [_mark(square) for square in squares if square != NOWHERE]
            yield option
            if not character.is_group:
                heal = f"heal {count(rest_heals(state, figure), 'wound')}"
                rest = Activate(character.id, True)
                yield _option("rest", figure, f"Rest {character.name}", heal, rest)

    def actions(
        self, active: Character, figure: Figure | None, able: list[Figure]
    ) -> Iterator[Option]:
        state = self.state
        if figure is not None:
            yield _completed(_option("move", figure, "Move", "1 or 2 AP a step"), self._mark_moves)
            for power in active.powers:
                cost = self._price(active, power.cost)
                option = _option("use", figure, power.name, cost, card=power.id)
                yield _completed(option, self._mark_power)
                yield from _object_attacks(option)
            if active.side == HEROES:
                cost = self._price(active, DESTROY_COST)
                option = _option("destroy", figure, "Destroy point", cost)
                yield _completed(option, self._mark_points)
        defeated = [each for each in active.figures if not state.is_on_map(each)]
        yield from self._respawns(defeated)
        end = _option("end", active.figures[0], "End", f"keep {state.ap[active.index]} AP", END)
        warnings = (_unused_action_warning(state, each) for each in able)
        end["warning"] = next(filter(None, warnings), None)
        yield end

    def _figure(self, option: Option) -> Figure:
        return self.state.config.figure_by_id[option["intent"]["figure"]]

    def _respawns(self, defeated: list[Figure]) -> Iterator[Option]:
        """One for each group, as its defeated henchmen are all alike."""
        for _, group in groupby(defeated, lambda figure: figure.character.id):
            yield self._respawn(next(group))

    def _respawn(self, figure: Figure) -> Option:
        cost = respawn_cost(figure)
        detail = self._price(figure.character, cost) if cost else "the whole activation"
        option = _option("respawn", figure, f"Respawn {figure.name}", detail)
        return _completed(option, self._mark_respawns)

    def _mark_respawns(self, option: Option) -> None:
        figure = self._figure(option)
        squares = respawn_squares(self.state, figure)
        if not squares:
            raise IllegalStep("S23", "no standing white point is free")
        check_payment(self.state, figure.character, respawn_cost(figure), None)
        option["marks"] = [_mark(square, path=[square_name(square)]) for square in squares]

    def _mark_moves(self, option: Option) -> None:
        state, figure = self.state, self._figure(option)
        ap = state.ap[figure.character.index]
        option["marks"] = [
            _mark(route.square, str(route.cost), path_names(state, figure, route), route.cost > ap)
            for route in cheapest_routes(state, figure, budget(state, figure.character))
        ]
        if not option["marks"]:
            check_payment(state, figure.character, 1, None)
            raise IllegalStep("S13", f"{figure.name} cannot pay for a step to any free square")

    def _mark_points(self, option: Option) -> None:
        state, figure = self.state, self._figure(option)
        check_payment(state, figure.character, DESTROY_COST, None)
        option["marks"] = [_mark(at) for at in destroyable(state, figure, state.square_of(figure))]
        if not option["marks"]:
            raise IllegalStep("S24", f"{figure.name} is not adjacent to a white point")

    def _mark_power(self, option: Option) -> None:
        state, figure, intent = self.state, self._figure(option), option["intent"]
        power = power_named(figure, intent["card"])
        check_available(state, figure, power)
        origin = state.square_of(figure)
        if power.move is None:
            self._mark_targets(option, power, origin)
        else:
            paths = power_routes(state, figure, power.move)
            paths = [path for path in paths if targets(state, figure, power, path.square)]
            begun = self.begun if self.begun and self.begun["card"] == power.id else intent
            destination = square_named(begun["destination"])
            if power.needs_target and destination in [path.square for path in paths]:
                intent["destination"] = begun["destination"]
                self._mark_targets(option, power, destination)
            else:
                option["needs_target"] = power.needs_target
                option["marks"] = [_mark(p.square, "", path_names(state, figure, p)) for p in paths]
        if not option["marks"] and not option["step"]:
            if power.counts_as_attack:
                raise IllegalStep("S16", f"{power.name} has no target in reach")
            raise IllegalStep("S14", f"{power.name} has nowhere to go")

    def _mark_targets(self, option: Option, power: Ability, origin: int) -> None:
        state, figure = self.state, self._figure(option)
        for target in targets(state, figure, power, origin):
            use = AbilityUse(figure, power, origin, target)
            if target is NO_TARGET:
                cp = self._cp(figure.character, power.cost)
                option["step"] = str(power_step(figure.id, power.id, "", NOWHERE, cp))
            elif isinstance(target, MapObject):
                option["marks"].append(_mark(target.square))
            elif isinstance(target, Figure):
                square = origin if target is figure else state.square_of(target)
                option["marks"].append(_mark(square, _wounds_label(state, use)))


def _wounds_label(state: StrikeState, use: AbilityUse) -> str:
    """The wounds that the use would deal to its target, or heal."""
    if use.ability.attack:
        return f"−{damage(hits_of(state, use)[0])}"
    events: list[Event] = []
    try_other_effects(state, use, events)
    return "".join(f"+{event.healed}" for event in events if isinstance(event, Healed))


def _may_wound(state: StrikeState, use: AbilityUse) -> bool:
    """A quick first test: an attack on an object wounds only enemies within the power's radius."""
    if not isinstance(use.target, MapObject):
        return True
    enemies = [state.square_of(enemy) for enemy in use.user.enemies]
    return any(distance(use.target.square, there) <= use.ability.radius for there in enemies)


def hits_in_reach(state: StrikeState, figure: Figure) -> Iterator[Hit]:
    """Each hit that would wound an enemy, of the attacks that she can make where she stands."""
    origin = state.square_of(figure)
    uses = (
        AbilityUse(figure, power, origin, target)
        for power in figure.character.powers
        if power.counts_as_attack and not power.move and is_available(state, figure, power)
        for target in targets(state, figure, power, origin)
    )
    hits = (hit for use in uses if _may_wound(state, use) for hit in hits_of(state, use))
    return (hit for hit in hits if hit.target and damage(hit))


def _unused_action_warning(state: StrikeState, figure: Figure) -> str | None:
    """A warning, if she could still wound an enemy or destroy a point from where she stands."""
    if (hit := next(hits_in_reach(state, figure), None)) and hit.target:
        return f"{figure.name} can still attack {hit.target.name} with {hit.ability.name}."
    points = destroyable(state, figure, state.square_of(figure))
    if points and budget(state, figure.character) >= DESTROY_COST:
        return f"{figure.name} can still destroy the white point on {square_name(points[0])}."
    return None
