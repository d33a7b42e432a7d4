"""What a player can do now, as buttons and marked squares, and why not if she cannot."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.engine.errors import IllegalStep
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.previews.messages import (
    Intent,
    Mark,
    Menu,
    MenuQuery,
    Option,
    Verb,
)
from fireteam.games.strike_teams.previews.outcomes import refusal_of, verdict
from fireteam.games.strike_teams.previews.pointing import dial_first
from fireteam.games.strike_teams.rules.events import count, price
from fireteam.games.strike_teams.rules.movement import flights, path_names, routes
from fireteam.games.strike_teams.rules.payment import (
    budget,
    check_payment,
    check_ready,
    command_share,
)
from fireteam.games.strike_teams.rules.pending import AwaitingDefense
from fireteam.games.strike_teams.rules.powers import (
    check_available,
    healing,
    hits_of,
    is_available,
    patient_of,
    power_named,
    targets,
)
from fireteam.games.strike_teams.rules.returning import (
    reinforcements,
    respawn_cost,
    respawn_squares,
)
from fireteam.games.strike_teams.rules.scenario import HEROES, Character, Figure, Power
from fireteam.games.strike_teams.rules.sight import damage
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState, seat_of
from fireteam.games.strike_teams.rules.steps import AP_FIRST, Activate, React, Use
from fireteam.games.strike_teams.rules.turn import can_act, income_of, is_due, rest_heals


def menu_of(state: StrikeState, query: MenuQuery) -> Menu:
    menu: Menu = {"kind": "menu", "figure": None, "figures": [], "options": [], "dial": 0}
    if state.result is not None:
        return menu
    lister = _Lister(state, query["cp"], query["begun"])
    active, dial = state.active, state.command[state.deciding_side()]
    if awaited := state.awaited_defense():
        return {**menu, "options": list(lister.answers(awaited)), "dial": dial}
    if state.pending:
        return {**menu, "options": list(lister.reinforcing()), "dial": dial}
    if active is None:
        return {**menu, "options": list(lister.activations())}
    able = [figure for figure in active.figures if can_act(state, figure)]
    wanted = (figure for figure in able if figure.id == query["figure"])
    chosen = next(wanted, state.acting or (able[0] if able else None))
    return {
        **menu,
        "figure": chosen.id if chosen else None,
        "figures": [figure.id for figure in able],
        "options": list(lister.actions(active, chosen, able)),
        "dial": dial,
    }


def _option(
    verb: Verb, figure: Figure, label: str, detail: str, step: Step | None = None, card: str = ""
) -> Option:
    return {
        "intent": {"verb": verb, "figure": figure.id, "card": card, "destination": ""},
        "label": label,
        "detail": detail,
        "seat": seat_of(figure.character),
        "step": None if step is None else str(step),
        "marks": [],
        "needs_target": False,
        "refusal": None,
        "warning": None,
    }


def _mark(square: int, label: str = "", path: list[str] | None = None, dial: bool = False) -> Mark:
    return {"square": square_name(square), "label": label, "path": path or [], "dial": dial}


def _completed(option: Option, complete: Callable[[Option], None]) -> Option:
    """The option once `complete` has filled it in, or with the refusal that it raised."""
    try:
        complete(option)
    except IllegalStep as error:
        option.update({"refusal": refusal_of(error), "step": None})
    return option


def _smashes(attack: Option) -> Iterator[Option]:
    """A second button if an enemy and an object share a square, as pointing there means him."""
    marked = Counter(mark["square"] for mark in attack["marks"])
    if shared := [square for square, times in marked.items() if times > 1]:
        yield {
            **attack,
            "intent": {**attack["intent"], "verb": "smash"},
            "label": f"{attack['label']} at object",
            "marks": [_mark(square_named(square)) for square in shared],
        }


@dataclass(frozen=True)
class _Lister:
    state: StrikeState
    most_cp: int
    begun: Intent | None

    def _cp(self, character: Character, cost: int) -> int:
        return dial_first(self.state, character, cost, self.most_cp)

    def _price(self, character: Character, cost: int) -> str:
        if cost > budget(self.state, character):
            return price(cost, 0)
        share = command_share(self.state, character, cost, self._cp(character, cost))
        return price(cost - share, share)

    def answers(self, awaited: AwaitingDefense) -> Iterator[Option]:
        state, defender, hit = self.state, awaited.defender, awaited.hit
        character = defender.character
        for reaction in character.reactions:
            detail = (
                f"{self._price(character, reaction.cost)}: {verdict(state, hit, reaction.defense)}"
            )
            step = React(reaction.id, self._cp(character, reaction.cost))
            option = _option("react", defender, reaction.name, detail, step, reaction.id)
            try:
                check_ready(state, reaction)
                check_payment(state, character, reaction.cost, AP_FIRST)
            except IllegalStep as error:
                option.update({"refusal": refusal_of(error), "step": None})
            yield option
        yield _option("pass", defender, "Pass", verdict(state, hit), PASS)

    def reinforcing(self) -> Iterator[Option]:
        figures = reinforcements(self.state)
        yield from self._respawns(figures)
        yield _option("pass", figures[0], "Pass", "respawn nobody", PASS)

    def activations(self) -> Iterator[Option]:
        state = self.state
        for character in state.scenario.teams[state.turn]:
            figure = character.figures[0]
            if not is_due(state, character):
                continue
            if not character.is_group and state.at[figure.index] == NOWHERE:
                yield self._respawn(figure)
                continue
            gain = f"gain {income_of(state, character)} AP"
            option = _option("activate", figure, character.name, gain, Activate(character.id))
            squares = [state.at[each.index] for each in character.figures]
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
                yield from _smashes(option)
            if active.side == HEROES:
                cost = self._price(active, DESTROY_COST)
                yield _completed(
                    _option("destroy", figure, "Destroy point", cost), self._mark_points
                )
        fallen = [each for each in active.figures if state.at[each.index] == NOWHERE]
        yield from self._respawns(fallen)
        end = _option("end", active.figures[0], "End", f"keep {state.ap[active.index]} AP", END)
        end["warning"] = next(filter(None, (_unused(state, each) for each in able)), None)
        yield end

    def _figure(self, option: Option) -> Figure:
        return self.state.scenario.figure_by_id[option["intent"]["figure"]]

    def _respawns(self, fallen: list[Figure]) -> Iterator[Option]:
        """One for each group, as its defeated henchmen are all alike."""
        for _, group in groupby(fallen, lambda figure: figure.character.id):
            yield self._respawn(next(group))

    def _respawn(self, figure: Figure) -> Option:
        cost = respawn_cost(figure)
        detail = self._price(figure.character, cost) if cost else "the whole activation"
        return _completed(
            _option("respawn", figure, f"Respawn {figure.name}", detail), self._mark_homes
        )

    def _mark_homes(self, option: Option) -> None:
        figure = self._figure(option)
        squares = respawn_squares(self.state, figure)
        if not squares:
            raise IllegalStep("S23", "no standing white point is free")
        check_payment(self.state, figure.character, respawn_cost(figure), AP_FIRST)
        option["marks"] = [_mark(square, path=[square_name(square)]) for square in squares]

    def _mark_moves(self, option: Option) -> None:
        state, figure = self.state, self._figure(option)
        origin, ap = state.at[figure.index], state.ap[figure.character.index]
        option["marks"] = [
            _mark(
                route.square, str(route.cost), path_names(origin, route.squares()), route.cost > ap
            )
            for route in routes(state, figure, budget(state, figure.character))
        ]
        if not option["marks"]:
            check_payment(state, figure.character, 1, AP_FIRST)
            raise IllegalStep("S13", f"{figure.name} cannot pay for a step to any free square")

    def _mark_points(self, option: Option) -> None:
        state, figure = self.state, self._figure(option)
        check_payment(state, figure.character, DESTROY_COST, AP_FIRST)
        option["marks"] = [_mark(at) for at in destroyable(state, figure, state.at[figure.index])]
        if not option["marks"]:
            raise IllegalStep("S24", f"{figure.name} is not adjacent to a white point")

    def _mark_power(self, option: Option) -> None:
        state, figure, intent = self.state, self._figure(option), option["intent"]
        power = power_named(figure, intent["card"])
        check_available(state, figure, power)
        origin = state.at[figure.index]
        if power.move is None:
            self._mark_targets(option, power, origin)
        else:
            paths = flights(state, figure, power.move)
            paths = [path for path in paths if targets(state, figure, power, path.square)]
            begun = self.begun if self.begun and self.begun["card"] == power.id else intent
            destination = square_named(begun["destination"])
            if power.targeted and destination in [path.square for path in paths]:
                intent["destination"] = begun["destination"]
                self._mark_targets(option, power, destination)
            else:
                option["needs_target"] = power.targeted
                option["marks"] = [
                    _mark(p.square, "", path_names(origin, p.squares())) for p in paths
                ]
        if not option["marks"] and not option["step"]:
            if power.strikes:
                raise IllegalStep("S16", f"{power.name} has no target in reach")
            raise IllegalStep("S14", f"{power.name} has nowhere to go")

    def _mark_targets(self, option: Option, power: Power, origin: int) -> None:
        state, figure = self.state, self._figure(option)
        for name in targets(state, figure, power, origin):
            if not name:
                cp = self._cp(figure.character, power.cost)
                option["step"] = str(Use(figure.id, power.id, "", NOWHERE, cp))
            elif power.attack:
                hit = hits_of(state, figure, power, origin, name)[0]
                option["marks"].append(_mark(hit.square, f"−{damage(hit)}" if hit.target else ""))
            elif power.heal:
                patient = patient_of(state, figure, power.heal, origin, name)
                square = origin if patient is figure else state.at[patient.index]
                option["marks"].append(_mark(square, f"+{healing(state, power.heal, patient)}"))


def _may_wound(state: StrikeState, figure: Figure, power: Power, target: str) -> bool:
    """A quick first test: an attack on an object wounds only by a blast near an enemy."""
    square = square_named(target)
    if square == NOWHERE:
        return True
    enemies = [state.at[enemy.index] for enemy in state.scenario.forces[1 - figure.side]]
    radius = power.area.radius if power.area else -1
    return any(distance(square, there) <= radius for there in enemies)


def _unused(state: StrikeState, figure: Figure) -> str | None:
    """A warning, if she could still wound an enemy or destroy a point from where she stands."""
    origin = state.at[figure.index]
    for power in figure.character.powers:
        if power.strikes and not power.move and is_available(state, figure, power):
            for name in targets(state, figure, power, origin):
                if not _may_wound(state, figure, power, name):
                    continue
                for hit in hits_of(state, figure, power, origin, name):
                    if hit.target and damage(hit):
                        return (
                            f"{figure.name} can still attack {hit.target.name} with {power.name}."
                        )
    points = destroyable(state, figure, origin)
    if points and budget(state, figure.character) >= DESTROY_COST:
        return f"{figure.name} can still destroy the white point on {square_name(points[0])}."
    return None
