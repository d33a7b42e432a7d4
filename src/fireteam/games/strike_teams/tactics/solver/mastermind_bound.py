"""How far the Mastermind might cut the Heroes' lead from her last turn to the end of the game."""

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import income_of
from fireteam.games.strike_teams.tactics.solver.actors import Actor
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.defeat_costs import defeat_cost, defeat_worth
from fireteam.games.strike_teams.tactics.solver.setup_facts import AttackFacts


def most_cut(context: Context, state: StrikeState, actors: list[Actor]) -> i64:
    """No hit may be pending. The answer is negative if the lead is sure to grow.

    It takes the Heroes never to react, and in their turn only to destroy white points that they
    already stand beside. She gets every defeat and control square that she might get on its own.
    """
    facts = context.facts
    cut = facts.control_worth[MASTERMIND] * _control_in_reach(context, state, actors)
    pushes: i64 = sum([actor.push for actor in actors])
    sure_points: list[int] = []
    for hero in state.config.figures_by_side[HEROES]:
        square = state.square_of(hero)
        if square == NOWHERE:
            continue
        attacks = _attacks_on(context, state, actors, hero, pushes)
        may_fall = defeat_cost(context, state, attacks, hero, False) <= _all_points(state, actors)
        if may_fall:
            cut += defeat_worth(facts, state, hero)
        if may_fall or any(attack.power.push for attack in attacks):
            cut += facts.control_worth[HEROES] if square in facts.control else 0
        elif state.ap[hero.character.index] + income_of(state, hero.character) >= DESTROY_COST:
            beside = [at for at in destroyable(state, hero, square) if at not in sure_points]
            sure_points += beside[:1]
    return cut - sum([facts.destroy_swings.get(point, 0) for point in sure_points])


def _control_in_reach(context: Context, state: StrikeState, actors: list[Actor]) -> i64:
    """How many more control squares she might come to hold."""
    context.budget.spend(len(context.facts.control) * len(actors) // 8)
    free = [at for at in context.facts.control if state.side_at(at) != MASTERMIND]
    # A villain who respawns takes a square near a white point if they are all taken.
    returning: i64 = 0
    for character in state.config.characters_by_side[MASTERMIND]:
        is_away = not character.is_group and not state.is_on_map(character.figures[0])
        returning += i64(is_away and not state.activated & character.bit)
    reached: i64 = 0
    for square in free:
        reached += i64(any(actor.may_come(square, 0, 0) for actor in actors))
    return min(i64(len(free)), min(reached, i64(len(actors))) + returning)


def _attacks_on(
    context: Context, state: StrikeState, actors: list[Actor], hero: Figure, pushes: i64
) -> list[AttackFacts]:
    attacks: list[AttackFacts] = []
    if not state.can_be_attacked(hero):
        return attacks
    square = state.square_of(hero)
    cards = 0  # S7: a group has one use of each card between its figures
    for actor in actors:
        context.budget.spend(1 + len(actor.attacks) // 4)
        for attack in actor.attacks:
            power = attack.power
            if not cards & power.bit and actor.may_come(square, attack.reach + pushes, power.cost):
                cards |= power.bit
                attacks.append(attack)
    return attacks


def _all_points(state: StrikeState, actors: list[Actor]) -> i64:
    points = state.command[MASTERMIND]
    counted: i64 = 0
    for actor in actors:
        if not counted & actor.figure.character.bit:
            counted |= actor.figure.character.bit
            points += actor.ap
    return points
