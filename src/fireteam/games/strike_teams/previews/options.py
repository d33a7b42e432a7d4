"""The buttons: each action with its price and its marked squares, or why it is unavailable."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from fireteam.engine.errors import IllegalStep
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.previews import marks
from fireteam.games.strike_teams.previews.messages import Intent, Option, Verb
from fireteam.games.strike_teams.previews.outcomes import refusal_of
from fireteam.games.strike_teams.previews.pointing import dial_first
from fireteam.games.strike_teams.previews.trying import after_step
from fireteam.games.strike_teams.previews.warnings import warning_for
from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, NO_TARGET, Ability, Defense
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import MOST_POINTS, Character, Figure
from fireteam.games.strike_teams.rules.damage import damage, is_lethal
from fireteam.games.strike_teams.rules.effect_base import AbilityUse
from fireteam.games.strike_teams.rules.events import count, price
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST
from fireteam.games.strike_teams.rules.movement import power_routes
from fireteam.games.strike_teams.rules.payment import (
    ability_cost,
    budget,
    check_payment,
    check_ready,
    is_ready,
)
from fireteam.games.strike_teams.rules.powers import (
    check_available,
    has_run_left,
    power_named,
    targets,
)
from fireteam.games.strike_teams.rules.respawn_options import reinforcements, respawn_cost
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_named
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.steps import Activate, React, power_step
from fireteam.games.strike_teams.rules.throwing import thrown_object
from fireteam.games.strike_teams.rules.turn import income_of, rest_heals


def intent_of(verb: Verb, figure: Figure, card: str = "") -> Intent:
    return {"verb": verb, "figure": figure.id, "card": card, "destination": ""}


def new_option(intent: Intent, label: str, detail: str, step: Step | None = None) -> Option:
    return {
        "intent": intent,
        "label": label,
        "detail": detail,
        "prompt": "",
        "step": None if step is None else str(step),
        "marks": [],
        "needs_target": False,
        "refusal": None,
        "warning": None,
    }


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
    # Objects come after enemies, so a square's last mark is its object's.
    shared = {mark["square"]: mark for mark in attack["marks"] if marked[mark["square"]] > 1}
    if shared:
        yield {
            **attack,
            "intent": {**attack["intent"], "verb": "smash"},
            "label": "Hit object",
            "prompt": f"{attack['label']}: choose an object that an enemy stands on.",
            "marks": list(shared.values()),
        }


@dataclass(frozen=True)
class OptionBuilder:
    state: StrikeState
    cp_first: int
    begun: Intent | None

    def _cp(self, character: Character, cost: int) -> int | None:
        return dial_first(self.state, character, cost, self.cp_first)

    def _price(self, character: Character, cost: int) -> str:
        if cost > budget(self.state, character):
            return price(cost, 0)
        share = check_payment(self.state, character, cost, self._cp(character, cost))
        return price(cost - share, share).replace(" + ", "+")

    def _figure(self, option: Option) -> Figure:
        return self.state.config.figure_by_id[option["intent"]["figure"]]

    def _direct(self, intent: Intent, label: str, detail: str, step: Step) -> Option:
        return {**new_option(intent, label, detail, step), "warning": warning_for(self.state, step)}

    def answers(self, pending: PendingHit) -> Iterator[Option]:
        state, defender, hit = self.state, pending.defender, hit_of(self.state, pending)
        character = defender.character

        def result(defense: Defense) -> str:
            wounds = count(damage(hit, defense), "wound")
            return "Defeated" if is_lethal(state, hit, defense) else wounds

        for reaction in character.reactions:
            cost = ability_cost(state, defender, reaction)
            detail = f"{self._price(character, cost)}: {result(reaction.defense)}"
            step = React(reaction.id, self._cp(character, cost))
            intent = intent_of("react", defender, reaction.id)
            detail = detail if is_ready(state, reaction) else "Spent"
            yield _completed(new_option(intent, reaction.name, detail, step), self._check_reaction)
        yield new_option(intent_of("pass", defender), "Pass", result(NO_DEFENSE), PASS)

    def _check_reaction(self, option: Option) -> None:
        figure = self._figure(option)
        reaction = figure.character.abilities[option["intent"]["card"]]
        check_ready(self.state, reaction)
        check_payment(
            self.state, figure.character, ability_cost(self.state, figure, reaction), None
        )

    def reinforcing(self) -> Iterator[Option]:
        """One for each group, as its defeated henchmen are all alike."""
        figures = reinforcements(self.state)
        for character, group in groupby(figures, lambda figure: figure.character):
            yield {**self.respawn(next(group)), "label": character.name}
        yield new_option(intent_of("pass", figures[0]), "Pass", "Respawn nobody", PASS)

    def reinforcing_others(self, own: Character | None) -> Iterator[Option]:
        """S23: in her own turn, for each group but `own` that could respawn a henchman now."""
        config = self.state.config
        figures = reinforcements(self.state) if config.respawn_at_any_time else []
        for character, group in groupby(figures, lambda figure: figure.character):
            if character is not own:
                option = self.respawn(next(group))
                yield {**option, "intent": {**option["intent"], "verb": "reinforce"}}

    def activations(self, figure: Figure) -> Iterator[Option]:
        state, character = self.state, figure.character
        if not character.is_group and not state.is_on_map(figure):
            yield self.respawn(figure)
            return
        income = income_of(state, character)
        limit = f" (max {MOST_POINTS})" if income < character.income else ""
        if character.triggered:
            index = character.index
            income = after_step(state, Activate(character.id)).ap[index] - state.ap[index]
        gain = f"Gain {income} AP{limit}"
        yield self._direct(intent_of("activate", figure), "Activate", gain, Activate(character.id))
        if not character.is_group:
            heal = f"Heal {count(rest_heals(state, figure), 'wound')}"
            yield self._direct(
                intent_of("rest", figure), "Rest", heal, Activate(character.id, True)
            )

    def actions(self, figure: Figure) -> Iterator[Option]:
        state, character = self.state, figure.character
        for power in sorted(character.powers, key=lambda each: each.is_run):
            if power.is_run and not has_run_left(state, figure, power):
                continue
            detail = self._price(character, ability_cost(state, figure, power))
            if state.is_stunned(figure) and not power.is_primary:
                detail = "Stunned"
            detail = detail if is_ready(state, power) else "Spent"
            option = new_option(intent_of("use", figure, power.id), power.name, detail)
            yield _completed(option, self._mark_power)
            yield from _object_attacks(option)
        yield from self.scoring(figure)

    def scoring(self, figure: Figure) -> Iterator[Option]:
        """Destroying a white point and freeing a captive, if she is beside one."""
        if marks.captive_marks(self.state, figure):
            cost = self._price(figure.character, FREE_COST)
            option = new_option(intent_of("free", figure), "Free captive", cost)
            option["prompt"] = "Choose a captive to free."
            yield _completed(option, self._mark_captives)
        if marks.point_marks(self.state, figure):
            cost = self._price(figure.character, DESTROY_COST)
            option = new_option(intent_of("destroy", figure), "Destroy point", cost)
            option["prompt"] = "Choose a white point to destroy."
            yield _completed(option, self._mark_points)

    def end(self, active: Character) -> Option:
        kept = f"Keep {self.state.ap[active.index]} AP"
        return self._direct(intent_of("end", active.figures[0]), "End", kept, END)

    def wait(self, figure: Figure) -> Option:
        """Asked of the position in which she has activated."""
        kept = f"Keep {self.state.ap[figure.character.index]} AP"
        return new_option(intent_of("wait", figure), "Wait", kept)

    def respawn(self, figure: Figure) -> Option:
        cost = respawn_cost(figure)
        detail = self._price(figure.character, cost) if cost else "Whole activation"
        groups = sum(each.is_group for each in self.state.config.characters)
        label = f"Respawn {figure.name}" if cost and groups > 1 else "Respawn"
        option = new_option(intent_of("respawn", figure), label, detail)
        option["prompt"] = f"Choose a marked square for {figure.name} to respawn on."
        return _completed(option, self._mark_respawns)

    def _mark_respawns(self, option: Option) -> None:
        option["marks"] = marks.respawn_marks(self.state, self._figure(option))

    def _mark_points(self, option: Option) -> None:
        figure = self._figure(option)
        check_payment(self.state, figure.character, DESTROY_COST, None)
        option["marks"] = marks.point_marks(self.state, figure)

    def _mark_captives(self, option: Option) -> None:
        figure = self._figure(option)
        check_payment(self.state, figure.character, FREE_COST, None)
        option["marks"] = marks.captive_marks(self.state, figure)

    def _mark_power(self, option: Option) -> None:
        state, figure, intent = self.state, self._figure(option), option["intent"]
        power = power_named(figure, intent["card"])
        check_available(state, figure, power)
        option["prompt"] = f"{power.name}: choose a marked target."
        if power.move is None:
            self._mark_targets(option, power, state.square_of(figure))
        else:
            paths = power_routes(state, figure, power.move)
            paths = [path for path in paths if targets(state, figure, power, path.square)]
            begun = self.begun if self.begun and self.begun["card"] == power.id else intent
            destination = square_named(begun["destination"])
            if power.needs_target and destination in [path.square for path in paths]:
                intent["destination"] = begun["destination"]
                self._mark_targets(option, power, destination)
            else:
                then = ", and then a target" if power.needs_target else ""
                option["prompt"] = f"{power.name}: choose an outlined square{then}."
                option["needs_target"] = power.needs_target
                option["marks"] = [
                    marks.route_mark(state, figure, each, "ground") for each in paths
                ]
        if not option["marks"] and not option["step"]:
            origin = state.square_of(figure)
            if power.heaviest and thrown_object(state, power.heaviest, origin, figure) == NOWHERE:
                needed = f"an adjacent object of strength {power.heaviest} or less"
                raise IllegalStep("S38", f"{power.name} needs {needed} to throw")
            if power.is_run:
                cause = "cannot start beside an enemy, or cross objects"
                raise IllegalStep("S35", f"{power.name} has nowhere to go: it {cause}")
            if power.counts_as_attack:
                raise IllegalStep("S16", f"{power.name} has no target in reach")
            raise IllegalStep("S14", f"{power.name} has nowhere to go")

    def _mark_targets(self, option: Option, power: Ability, origin: int) -> None:
        state, figure = self.state, self._figure(option)
        for target in targets(state, figure, power, origin):
            if target is NO_TARGET:
                cp = self._cp(figure.character, ability_cost(state, figure, power))
                option["step"] = str(power_step(figure.id, power.id, "", NOWHERE, cp))
            else:
                use = AbilityUse(figure, power, origin, target)
                option["marks"].append(marks.target_mark(state, use))
