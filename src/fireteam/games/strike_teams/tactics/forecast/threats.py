"""The wounds that a figure could be dealt in one turn, and the AP that defeating her takes."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.payment import ability_cost, budget, is_full
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.state import StrikeState, Turret
from fireteam.games.strike_teams.rules.turrets import turret_target
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis, comes_first
from fireteam.games.strike_teams.tactics.forecast.profiles import Matchup, Matchups
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, LONGEST_WALK_TO_ATTACK

MOST_AP_TO_DEFEAT: Final = 24


def reaction_points(analysis: Analysis, figure: Figure) -> i64:
    """What she can pay for a reaction in this round; negative if she may make none."""
    state = analysis.state
    is_helpless = (state.respawned | state.stunned) & figure.bit != 0
    return i64(-1) if is_helpless else budget(state, figure.character)


def turret_wounds(state: StrikeState, turret: Turret, target: Figure) -> i64:
    """S39: what the turret would deal her if it attacked now, with no obstruction or reaction."""
    owner, values = turret.owner, turret.ability.turret
    if values is None or owner.side == target.side or not state.is_on_map(target):
        return 0
    if distance(turret.square, state.square_of(target)) > values.range:
        return 0
    if turret_target(state, owner, turret.square, values.range) is not target:
        return 0
    return damage(Hit(owner, turret.ability, NOWHERE, NOWHERE, target, values.strength))


class Threat:
    """What the enemy could do to one figure where she stands, in this round or else the next.

    `wounds` is if she never reacts, and `after_reactions` if she does while she can pay.
    """

    def __init__(self, analysis: Analysis, target: Figure, is_this_round: bool) -> None:
        state, profile = analysis.state, analysis.tables.profile_of(target)
        card = profile.reaction_card
        self.wounds: i64 = 0
        self.after_reactions: i64 = 0
        self._square: Final = state.square_of(target)
        self._card_cost: Final = card.cost_for(state, target)
        self._own_cost: Final = profile.reaction.cost_for(state, target)
        if is_this_round:
            points, spent = reaction_points(analysis, target), state.spent
        else:
            points = budget(state, target.character) + 1
            spent = state.spent_this_round if state.config.cards_ready_at_activation else 0
        self._points: i64 = points
        self._has_card = spent & card.bit == 0
        # S22: a figure who has just returned is safe for the enemy's coming turn.
        is_coming_turn = is_this_round or state.turn == target.side
        if self._square == NOWHERE or (is_coming_turn and state.protected & target.bit):
            return
        for turret in state.turrets:
            if not is_this_round or analysis.is_yet_to_activate(turret.owner.character):
                dealt = turret_wounds(state, turret, target)
                self.wounds += dealt
                self.after_reactions += dealt
        self._add_enemies(analysis, target, is_this_round)

    def _add_enemies(self, analysis: Analysis, target: Figure, is_this_round: bool) -> None:
        state = analysis.state
        for enemy in state.config.characters_by_side[1 - target.side]:
            matchups = analysis.tables.profiles[int(enemy.index)].against(target)
            if not is_this_round:
                # S37: a stun lasts into the next round if her turn in this one is past.
                spent = analysis.spent_powers(enemy) if state.turn == target.side else 0
                self._add(analysis, enemy, matchups, analysis.points_next_round(enemy), spent, 0)
            elif points := analysis.points_this_round(enemy):
                done = state.finished | state.respawned | state.attacked if enemy.is_group else 0
                self._add(analysis, enemy, matchups, points, analysis.spent_powers(enemy), done)

    def _add(
        self,
        analysis: Analysis,
        enemy: Character,
        matchups: Matchups,
        points: i64,
        spent: int,
        done: i64,
    ) -> None:
        if points == 0:
            return
        if enemy.is_group:
            self._add_group(analysis, enemy, matchups, points, spent, done)
        elif analysis.state.is_on_map(enemy.figures[0]):
            self._add_figure(analysis, enemy.figures[0], matchups, points, spent)

    def _add_figure(
        self, analysis: Analysis, enemy: Figure, matchups: Matchups, points: i64, spent: int
    ) -> None:
        primary = matchups.primary
        primary_walk = analysis.walk_to_use(primary, enemy, self._square)
        primary_cost = ability_cost(analysis.state, enemy, primary.power)
        walked: i64 = 0
        for card in matchups.cards:
            walk = analysis.walk_to_use(card, enemy, self._square)
            cost = ability_cost(analysis.state, enemy, card.power) + max(walk - walked, i64(0))
            usual_cost = primary_cost + max(primary_walk - walked, i64(0))
            is_better = card.damage * usual_cost >= primary.damage * cost
            if is_better and cost <= points and spent & card.bit == 0:
                points -= cost
                walked = max(walked, walk + card.free_walk)
                self._land(card)
        points -= max(primary_walk - walked, i64(0))
        while points >= primary_cost:
            points -= primary_cost
            self._land(primary)

    def _add_group(
        self,
        analysis: Analysis,
        group: Character,
        matchups: Matchups,
        points: i64,
        spent: int,
        done: i64,
    ) -> None:
        """S8: each henchman attacks once. Cards go to the nearest; the rest go nearest first."""
        state, primary = analysis.state, matchups.primary
        for card in matchups.cards:
            if spent & card.bit or card.cost > points:
                continue
            nearest, least = group.figures[0], i64(FAR)
            for figure in group.figures:
                if (done | state.stunned) & figure.bit == 0 and state.is_on_map(figure):
                    walk = analysis.walk_to_use(card, figure, self._square)
                    if walk < least or (walk == least and comes_first(state, figure, nearest)):
                        nearest, least = figure, walk
            cost = least + card.cost
            if cost <= points and (
                card.damage > primary.damage
                or card.damage * self._cost_of(analysis, primary, nearest) >= primary.damage * cost
            ):
                points -= cost
                done |= nearest.bit
                self._land(card)
        # Four bits for each length of walk count the henchmen who have it.
        counts: i64 = 0
        for figure in group.figures:
            if done & figure.bit == 0 and state.is_on_map(figure):
                walk = analysis.walk_to_use(primary, figure, self._square)
                if walk <= LONGEST_WALK_TO_ATTACK:
                    counts += 1 << 4 * walk
        cost = primary.cost
        while counts and cost <= points:
            if counts & 15:
                counts -= 1
                points -= cost
                self._land(primary)
            else:
                counts >>= 4
                cost += 1

    def _cost_of(self, analysis: Analysis, matchup: Matchup, attacker: Figure) -> i64:
        return matchup.cost + analysis.walk_to_use(matchup, attacker, self._square)

    def _land(self, matchup: Matchup) -> None:
        taken = matchup.damage
        self.wounds += taken
        if self._has_card and self._card_cost <= self._points and matchup.after_card < taken:
            self._has_card = False
            self._points -= self._card_cost
            taken = matchup.after_card
        elif self._own_cost <= self._points and matchup.after_reaction < taken:
            self._points -= self._own_cost
            taken = matchup.after_reaction
        self.after_reactions += taken


def ap_to_defeat(analysis: Analysis, attacker: Figure, target: Figure) -> tuple[i64, i64]:
    """For a hero or villain, walking included: if the target never reacts, and if she does."""
    square, health = analysis.state.square_of(target), analysis.health_left(target)
    matchups = analysis.tables.profile_of(attacker).against(target)
    primary, spent = matchups.primary, analysis.spent_powers(attacker.character)
    points = reaction_points(analysis, target)
    price = analysis.tables.profile_of(target).reaction.cost_for(analysis.state, target)
    walk = analysis.walk_to_use(primary, attacker, square)
    passive = _cost_with(primary, walk, primary, walk, health, -1, price)
    reacting = _cost_with(primary, walk, primary, walk, health, points, price)
    for card in matchups.cards:
        if spent & card.bit == 0:
            first = analysis.walk_to_use(card, attacker, square)
            passive = min(passive, _cost_with(card, first, primary, walk, health, -1, price))
            reacting = min(reacting, _cost_with(card, first, primary, walk, health, points, price))
    if is_full(analysis.state, attacker, primary.power):
        # S36: each attack costs half as much again.
        passive = min(passive + max(passive - walk, i64(0)) // 2, i64(MOST_AP_TO_DEFEAT))
        reacting = min(reacting + max(reacting - walk, i64(0)) // 2, i64(MOST_AP_TO_DEFEAT))
    return passive, reacting


def _cost_with(
    first: Matchup,
    first_walk: i64,
    primary: Matchup,
    primary_walk: i64,
    health: i64,
    points: i64,
    price: i64,
) -> i64:
    """One attack and then primary ones, against a target with `points` for reactions at `price`."""
    cost = first_walk + first.cost
    health -= first.after_reaction if points >= price else first.damage
    if health > 0:
        cost += max(primary_walk - first_walk - first.free_walk, i64(0))
    while health > 0 and cost < MOST_AP_TO_DEFEAT:
        points -= price
        cost += primary.cost
        health -= primary.after_reaction if points >= price else primary.damage
    return min(cost, i64(MOST_AP_TO_DEFEAT))
