"""Why a plan takes each of its steps."""

from itertools import takewhile

from fireteam.engine.protocols.explanations import Variation
from fireteam.engine.steps import End, Pass
from fireteam.engine.wording import listed
from fireteam.games.strike_teams.explanations.actions import Action, actions_in, ap_paid
from fireteam.games.strike_teams.explanations.facts import (
    deeds_in,
    defeats_in,
    events_in,
    figures_text,
    goals_from,
    health_text,
    lead_of,
    points_text,
    score_text,
    wounds_in,
)
from fireteam.games.strike_teams.explanations.results import (
    effect_text,
    hit_text,
    income_in,
    leaving,
    price_of,
)
from fireteam.games.strike_teams.previews.outcomes import outcome_of
from fireteam.games.strike_teams.previews.ranges import threats_to
from fireteam.games.strike_teams.previews.trying import is_interruption
from fireteam.games.strike_teams.previews.warnings import escorts_going_on, hits_in_reach
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import HEROES, SIDES, Character, Figure
from fireteam.games.strike_teams.rules.damage import damage, defeats, is_lethal
from fireteam.games.strike_teams.rules.effect_base import hits_of
from fireteam.games.strike_teams.rules.events import (
    CardTriggered,
    Gained,
    Reacted,
    TurretRemoved,
    count,
)
from fireteam.games.strike_teams.rules.payment import ability_cost, budget
from fireteam.games.strike_teams.rules.powers import use_of
from fireteam.games.strike_teams.rules.respawn_options import RESPAWN_COST
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import distance, square_name
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    FigureStep,
    Free,
    Move,
    PowerStep,
    React,
    Respawn,
)
from fireteam.games.strike_teams.rules.turn import can_act, rest_heals


def reason(variation: Variation, index: int) -> str:
    step, planned = variation.plan.steps[index], _PlannedStep(variation, index)
    figures = planned.before.config.figure_by_id
    if isinstance(step, Activate):
        return planned.activation(step)
    if isinstance(step, Move):
        return planned.move(figures[step.figure])
    if isinstance(step, PowerStep):
        return planned.use(figures[step.figure], step)
    if isinstance(step, Destroy):
        return planned.score_change() or f"No enemy can respawn on {step.square} after that."
    if isinstance(step, Free):
        return _sentences(f"No enemy guards the captive on {step.square}.", planned.score_change())
    if isinstance(step, Respawn):
        return planned.respawn(figures[step.figure])
    if isinstance(step, React | Pass):
        return planned.answer(step)
    return planned.stop() if isinstance(step, End) else "That gives the other side the win."


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _aims(actions: list[Action], figures: list[Figure]) -> str:
    """What these figures destroy, free or else attack first: "destroy the white point on e1"."""
    own = [each for each in actions if each.figure in figures]
    points = [each.rest.split()[-1] for each in own if each.verb == "destroy"]
    aims = [f"destroy {points_text(points)}"] if points else []
    aims += [str(each) for each in own if each.verb == "free"]
    first_attacks: dict[str, str] = {}
    for action in own:
        if action.verb == "attack":
            first_attacks.setdefault(action.target, str(action))
    aims += first_attacks.values()
    return ", and to ".join(aims[:2])


class _PlannedStep:
    """One step of a variation's plan. Each method gives the reason for one kind of step."""

    def __init__(self, variation: Variation, index: int) -> None:
        self.variation, self.index = variation, index
        self.before, self.after = map(as_strike, variation.plan.positions[index : index + 2])
        self.rest = variation.plan.part(index + 1)
        self.events = variation.plan.events[index]
        self.later = actions_in(self.rest, variation.side)

    def activation(self, step: Activate) -> str:
        character = self.before.config.character_by_id[step.character]
        if step.rest:
            figure = character.figures[0]
            healed = count(rest_heals(self.before, figure), "wound")
            left = health_text(figure, self.after.wounds[figure.index])
            return f"Resting heals {healed} in place of income, leaving {left}."
        funds = f"{self.after.ap[character.index]} AP"
        if dial := self.after.command[character.side]:
            funds += f" and {dial} CP"
        own = [each for each in self.later if each.figure in character.figures]
        own = [each for each in own if each.verb not in ("react", "pass")]
        if own:
            aims = _aims(own, character.figures) or own[0].as_order()
            return f"With {funds} to spend, the plan is to {aims}."
        skipped = int(is_interruption(self.after))
        if any(isinstance(each, End) for each in self.rest.steps[skipped : skipped + 1]):
            stop = _PlannedStep(self.variation, self.index + 1 + skipped).stop()
            return f"Take the income, and then stop. {stop}"
        return f"That gives {funds} to spend."

    def move(self, figure: Figure) -> str:
        """The first of these that is true: what it leads to, what it escapes, what it nears."""
        square = square_name(self.after.square_of(figure))
        if arrival := self._arrival(figure):
            return _sentences(f"On {square}, {figure.name} {arrival}.", self.score_change())
        own = [each for each in self.later if each.figure is figure]
        is_next = bool(own) and own[0].verb in ("attack", "destroy", "free")
        if is_next and (opened := self._opening(figure, own[0])):
            return f"From {square}, {opened}."
        if lead_of(self.after, figure.side) > lead_of(self.before, figure.side):
            return f"{figure.name} then holds {square}. {self.score_change()}"
        if not is_next and (aims := _aims(own, [figure])):
            return f"That is on the way to {aims}."
        return _sentences(
            self._escape(figure), self._next_turn(figure) or self._approach(figure)
        ) or self._nearest_enemy(figure)

    def _arrival(self, figure: Figure) -> str:
        """What stopping there does to a case, a turret or the escort."""
        deeds = deeds_in(self.events)
        deeds += ["removes a turret" for each in self.events if isinstance(each, TurretRemoved)]
        change = escorts_going_on(self.after) - escorts_going_on(self.before)
        if change > 0 and figure.side == HEROES:
            deeds.append("lets the escort go on as the round ends")
        elif change < 0 and figure.side != HEROES:
            deeds.append("holds the escort up")
        return (
            listed(
                [
                    deed.removesuffix(f" on {square_name(self.after.square_of(figure))}")
                    for deed in deeds
                ]
            )
            if deeds
            else ""
        )

    def _opening(self, figure: Figure, action: Action) -> str:
        """How the move makes her next action possible, or stronger, if it does."""
        rest = self.rest
        index = next(
            n
            for n, step in enumerate(rest.steps)
            if isinstance(step, FigureStep) and step.figure == figure.id
        )
        step = rest.steps[index]
        here, there = (
            outcome_of(self.before, step),
            outcome_of(as_strike(rest.positions[index]), step),
        )
        if here["refusal"]:
            return f"{figure.name} can {action}"
        was, now = (sum(shot["damage"] for shot in each["shots"]) for each in (here, there))
        if now <= was:
            return ""
        return f"{figure.name} can {action} for {now} damage instead of {was}"

    def _escape(self, figure: Figure) -> str:
        still = threats_to(self.after, figure)
        escaped = [enemy for enemy in threats_to(self.before, figure) if enemy not in still]
        if not escaped:
            return ""
        return f"{figures_text(escaped)} would then have to move to attack {figure.name}."

    def _next_turn(self, figure: Figure) -> str:
        aims = _aims(actions_in(self.variation.next_turn, self.variation.side), [figure])
        return aims and f"After the best reply, {figure.name} can go on to {aims} next turn."

    def _approach(self, figure: Figure) -> str:
        was = {goal.square: goal.steps for goal in goals_from(self.before, figure)}
        for goal in goals_from(self.after, figure):
            if goal.steps < was.get(goal.square, 0):
                return (
                    f"{figure.name} is then {count(goal.steps, 'step')} from {goal.text}, "
                    f"instead of {was[goal.square]}."
                )
        return ""

    def _nearest_enemy(self, figure: Figure) -> str:
        state, square = self.after, self.after.square_of(figure)
        enemies = [enemy for enemy in figure.enemies if state.is_on_map(enemy)]
        if not enemies:
            return f"No enemy is on the map to attack {figure.name} on {square_name(square)}."
        enemy = min(enemies, key=lambda each: distance(square, state.square_of(each)))
        there = state.square_of(enemy)
        if state.config.board.adjacent(square, there):
            return f"With {figure.name} adjacent, {enemy.name} must pay 2 AP to step away."
        text = f"{figure.name} is then {count(distance(square, there), 'square')} from {enemy.name}"
        if self.before.is_on_map(figure):
            was = distance(self.before.square_of(figure), there)
            text += f", instead of {was}" if was != distance(square, there) else ""
        safe = "" if threats_to(state, figure) else ", where no enemy can attack without moving"
        return f"{text}{safe}."

    def use(self, figure: Figure, step: PowerStep) -> str:
        state = self.before
        use = use_of(state, figure, step)
        hits = hits_of(state, use)
        effects = [hit_text(state, hit) for hit in hits]
        own = takewhile(lambda event: not isinstance(event, CardTriggered), self.events)
        effects += filter(None, (effect_text(state, event) for event in own))
        if use.ability.stuns and self.after.pending_hit():
            effects.append("stuns whoever it wounds")
        if not effects:
            return self.move(figure)
        hurt = [
            hit.target for hit in hits if hit.target and not defeats(state, hit.target, damage(hit))
        ]
        finished = defeats_in(self.rest, hurt)
        return _sentences(
            f"{use.ability.name} {listed(effects)}.",
            f"The plan goes on to defeat {figures_text(finished)}." if finished else "",
            "" if self.after.pending_hit() else self.score_change(),
        )

    def score_change(self) -> str:
        if score_now(self.after) == score_now(self.before):
            return ""
        return f"If the game ended then, the score would be {score_text(self.after)}."

    def respawn(self, figure: Figure) -> str:
        if figure.character.is_group:
            back = f"{figure.name} comes back unwounded, and can act from the next round."
        else:
            back = f"{figure.name} comes back unwounded, safe for the enemy's next turn."
        return _sentences(back, self._next_turn(figure))

    def answer(self, step: React | Pass) -> str:
        state, pending = self.before, self.before.pending_hit()
        if pending is None:
            return "Passing keeps the Mastermind's AP and CP for reactions and the next turn."
        defender, hit = pending.defender, hit_of(state, pending)
        reactions, full = usable_reactions(state, defender), damage(hit)
        if isinstance(step, React):
            reaction = defender.character.abilities[step.card]
            dealt = damage(hit, reaction.defense)
            cut = f"{reaction.name} cuts the hit from {count(full, 'wound')} to {dealt}"
            if defeats(state, defender, full) and not defeats(state, defender, dealt):
                return f"{cut}, which saves {defender.name} from defeat."
            return f"{cut}, {leaving(state, defender, dealt)}."
        best = min(
            reactions,
            key=lambda each: (damage(hit, each.defense), ability_cost(state, defender, each)),
        )
        least = damage(hit, best.defense)
        if defeats(state, defender, least):
            verdict = f"No reaction would save {defender.name}, so pay for none."
        elif least == full:
            verdict = f"No reaction would change the {count(full, 'wound')} to {defender.name}."
        else:
            cost = ability_cost(state, defender, best)
            verdict = (
                f"{best.name} would cost {price_of(state, defender.character, cost)} "
                f"to spare {count(full - least, 'wound')}. "
                f"Passing takes {full}, {leaving(state, defender, full)}."
            )
        return _sentences(verdict, self._use_of_savings(defender.character))

    def stop(self) -> str:
        state, character = self.before, self.before.active
        assert character is not None
        if self.after.result is not None:
            return f"That ends the game at {score_text(self.after)}."
        if budget(state, character) == 0:
            return f"No AP or CP is left for {character.name} to spend."
        if not character.is_group and not can_act(state, character.figures[0]):
            return f"After a March, {character.name} can do nothing more this round."
        ap = state.ap[character.index]
        dial = state.command[character.side]
        kept = f"{ap} AP for {character.name}" if ap else f"{dial} CP on the dial"
        return _sentences(
            f"Stopping keeps {kept}.",
            self._use_of_savings(character) or self._what_is_in_reach(character),
            self._safety(character),
        )

    def _use_of_savings(self, character: Character) -> str:
        """What the variation buys with AP that the character has now, if it needs them."""
        ids = {figure.id for figure in character.figures}
        reactions = events_in(self.variation.reply, Reacted)
        if names := [each.name for each in reactions if each.figure in ids and each.ap]:
            return f"Against the best reply, saved AP pay for {listed(dict.fromkeys(names))}."
        turn = self.variation.next_turn
        aims = _aims(actions_in(turn, self.variation.side), character.figures)
        spent = sum(ap_paid(events, character.figures) for events in turn.events)
        spent -= sum(each.ap for each in events_in(turn, Gained) if each.figure in ids)
        if aims and spent > income_in(turn, character):
            return f"Next turn's plan needs {spent} AP, more than income alone, to {aims}."
        return ""

    def _what_is_in_reach(self, character: Character) -> str:
        state = self.before
        able = [figure for figure in character.figures if can_act(state, figure)]
        hits = [hit for figure in able for hit in hits_in_reach(state, figure)]
        if not hits:
            return "No attack that can be made without moving would wound an enemy."
        hit = max(hits, key=damage)
        cost = price_of(state, character, ability_cost(state, hit.attacker, hit.ability))
        attack = f"{hit.ability.name} for {cost}, which {hit_text(state, hit)}"
        is_cheap = hit.target and hit.target.character.is_group and is_lethal(state, hit)
        can_return = is_cheap and state.spawns and self.variation.plan.end.winner() is None
        return _sentences(
            f"The coach values that above {attack}.",
            f"A henchman can respawn for {RESPAWN_COST} AP." if can_return else "",
        )

    def _safety(self, character: Character) -> str:
        """That the reply leaves a hero or villain alone, if it is known in full."""
        reply, figure = self.variation.reply, character.figures[0]
        is_whole = reply.end.turns() > reply.start.turns()
        if character.is_group or not is_whole or threats_to(self.after, figure):
            return ""
        if figure.id in wounds_in(reply):
            return ""
        enemy = SIDES[1 - character.side]
        if any(each.verb in ("attack", "use") for each in actions_in(reply, enemy)):
            return ""
        return f"The best reply makes no attack on {figure.name}."
