"""What a hit does after a reaction, and what the enemy's next turn could do to a figure."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from fireteam.games.strike_teams.previews.enemy_plans import Plan, enemy_plans
from fireteam.games.strike_teams.previews.messages import Risk
from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Defense
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import HEROES, MOST_POINTS, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.payment import ability_cost
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis


def best_defense(state: StrikeState, hit: Hit) -> Defense:
    """That of the reaction which stops most, among those that the target can pay for (S18)."""
    reactions = usable_reactions(state, hit.target) if hit.target else []
    defenses = [NO_DEFENSE, *(each.defense for each in reactions)]
    return min(defenses, key=lambda defense: damage(hit, defense))


def _reaction_points(state: StrikeState, figure: Figure) -> int:
    """The AP that she keeps and her side's CP. A round begins before the Heroes are hit (S3)."""
    dial = min(MOST_POINTS, state.command[figure.side] + int(figure.side == HEROES))
    return state.ap[figure.character.index] + dial


def _least_wounds(state: StrikeState, figure: Figure, plan: Plan) -> int:
    """S18: after the best reactions that she can pay for, one for each hit and each card once.

    Hits that stun come first, as she cannot react once one has wounded her (S37).
    """
    if (state.respawned | state.newly_stunned) & figure.bit:
        return plan.wounds
    spent = state.spent
    if figure.side == HEROES:
        spent = state.spent_this_round if state.config.cards_ready_at_activation else 0
    taken, hurt = {(_reaction_points(state, figure), spent): 0}, state.copy()
    for hit in sorted(plan.hits, key=lambda each: not each.ability.stuns):
        earlier, taken = taken, {}
        for (points, cards), wounds in earlier.items():
            hurt.wounds[figure.index] = state.wounds[figure.index] + wounds
            answers = [(points, cards, damage(hit))] + [
                (points - cost, cards | each.bit, damage(hit, each.defense))
                for each in figure.character.reactions
                if (cost := ability_cost(hurt, figure, each)) <= points and not cards & each.bit
            ]
            for left, used, dealt in answers:
                key = (-1 if dealt and hit.ability.stuns else left, used)
                taken[key] = min(taken.get(key, plan.wounds), wounds + dealt)
    return min(taken.values())


def _attackers_to_defeat(
    state: StrikeState, figure: Figure, plan: Plan, health: int
) -> list[Figure]:
    """Those of a lethal plan's attackers who are enough, taking the strongest first."""
    dealt: Counter[Figure] = Counter()
    for hit in plan.hits:
        dealt[hit.attacker] += damage(hit)
    for number in range(1, len(dealt)):
        strongest = dict(dealt.most_common(number))
        hits = tuple(hit for hit in plan.hits if hit.attacker in strongest)
        if _least_wounds(state, figure, Plan(hits, wounds=sum(strongest.values()))) >= health:
            return list(strongest)
    return list(dealt)


def _attack_sentences(plan: Plan) -> Iterator[str]:
    for attacker, hits in groupby(plan.hits, lambda hit: hit.attacker):
        terms = " + ".join(f"{damage(hit)} ({hit.ability.name})" for hit in hits)
        yield f"{attacker.name} could deal {terms}."


def risk_to(state: StrikeState, figure: Figure) -> Risk | None:
    """If every enemy spends all that he can on her, and she reacts as well as she can."""
    analysis = Analysis(state)
    plans = sorted(enemy_plans(analysis, figure), key=lambda plan: (-plan.wounds, plan.cost))
    if not plans:
        return None
    worst, wounds = plans[0], -1
    for plan in plans:
        if plan.wounds > wounds and (left := _least_wounds(state, figure, plan)) > wounds:
            worst, wounds = plan, left
    health, stopped = analysis.health_left(figure), worst.wounds - wounds
    total = count(wounds, "wound")
    line = f"At worst {total} next turn."
    if wounds >= health:
        needed = _attackers_to_defeat(state, figure, worst, health)
        how = f"by {needed[0].name}" if len(needed) == 1 else f"if {len(needed)} attack"
        line = f"At worst {total}: defeat {how}."
    if stopped:
        points = _reaction_points(state, figure)
        total = (
            f"{worst.wounds} − {stopped} stopped by reactions (with {points} AP and CP) = {total}"
        )
    return {
        "line": line if wounds else "At worst 0 wounds, after reactions.",
        "sentences": [
            "If the enemies spend all their AP and CP on this figure, with nothing in the way:",
            *_attack_sentences(worst),
            f"In all, {total}, against {health} health.",
        ],
        "is_lethal": wounds >= health,
    }
