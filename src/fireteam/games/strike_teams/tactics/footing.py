"""What it is worth to a figure to stand on a square with some points left."""

from typing import Final

from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.scenario import (
    HEROES,
    AttackEffect,
    Character,
    Figure,
)
from fireteam.games.strike_teams.rules.sight import damage
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.turn import MOST_POINTS
from fireteam.games.strike_teams.tactics.atlas import FAR, STRIKING_WALK
from fireteam.games.strike_teams.tactics.outlook import Outlook, best_worth
from fireteam.games.strike_teams.tactics.sites import Tour
from fireteam.games.strike_teams.tactics.stakes import Stakes

# Every point has this worth, so that none is spent on nothing.
PENNY: Final = 0.004


def lanes_of(outlook: Outlook) -> dict[int, float]:
    """The squares that the heroes will cross on their raids, by how hard each is to go round."""
    lanes: dict[int, float] = {}
    for raid in outlook.raids:
        origin, sites, weight = raid.origin, raid.sites, 1.0
        points = raid.points + raid.to_come
        for _ in range(2):
            site = outlook.next_site(sites, origin, points)
            if site is None:
                break
            lane = outlook.atlas.lane(origin, site.square)
            for square, share in lane:
                lanes[square] = lanes.get(square, 0.0) + weight * share
            points -= outlook.atlas.to_stand_beside(site.square)[origin] + site.cost
            origin, sites = lane[-1][0], sites & ~site.bit
            weight = outlook.tastes.second_lane
    return lanes


def savings(outlook: Outlook, character: Character, points: int) -> float:
    """The worth of having that many points left: for later activations, and for reactions."""
    state, tastes = outlook.state, outlook.tastes
    command = min(points, state.command[character.side])
    worth = PENNY * points
    if outlook.activations(character):
        kept = command + min(points - command, max(0, MOST_POINTS - character.income))
        worth += kept * (tastes.hero_thrift if character.side == HEROES else tastes.thrift)
    worth += tastes.command * command
    if outlook.is_last_turn(character.side):
        return worth
    best = 0.0
    for reaction in character.reactions:
        if reaction.cost > points:
            continue
        if character.is_group:
            again = tastes.second_dodge if 2 * reaction.cost <= points else 0.0
            best = max(best, tastes.first_dodge + again)
        else:
            defense = reaction.defense.armor + reaction.defense.dodge
            best = max(best, tastes.guard * defense / max(1, reaction.cost))
    return worth + best


class Threat:
    """An enemy who could attack next turn: with what, how hard, and with how many points."""

    def __init__(self, enemy: Figure, square: int, target: Figure, points: int) -> None:
        power = enemy.character.powers[0]
        attack = power.attack
        assert attack is not None
        hit = Hit(enemy, power, square, square, target, attack.strength, attack.ignores, 0, 0)
        self.square: Final = square
        self.attack: Final[AttackEffect] = attack
        self.wounds: Final = damage(hit)
        self.attacks: Final = 1.0 if enemy.character.is_group else points / power.cost


def threats_to(outlook: Outlook, figure: Figure) -> list[Threat]:
    state = outlook.state
    threats: list[Threat] = []
    if not outlook.is_last_turn(figure.side):
        for enemy in state.scenario.forces[1 - figure.side]:
            square, character = state.at[enemy.index], enemy.character
            if square != NOWHERE:
                points = budget(state, character) + character.income
                threats.append(Threat(enemy, square, figure, points))
    return threats


def exposure(outlook: Outlook, threats: list[Threat], square: int) -> float:
    """About how many wounds the threats could deal to a figure there."""
    wounds = 0.0
    reach = 0
    walks = b""
    for threat in threats:
        if threat.attack.range != reach:
            reach = threat.attack.range
            walks = outlook.atlas.to_strike(square, threat.attack)
        walk = walks[threat.square]
        if walk < STRIKING_WALK:
            wounds += threat.wounds * threat.attacks * (1.0 - walk / STRIKING_WALK)
    return wounds


class Footing:
    """One figure's view of the map, for one decision."""

    def __init__(self, stakes: Stakes, lanes: dict[int, float], figure: Figure) -> None:
        outlook = stakes.outlook
        self.stakes: Final = stakes
        self.outlook: Final = outlook
        self.tastes: Final = outlook.tastes
        self.figure: Final = figure
        self.threats: Final = threats_to(outlook, figure)
        self.raid: Final = outlook.raid_of(figure)
        self.tours: Final[list[Tour]] = [] if self.raid is None else outlook.tours(self.raid.sites)
        self.lanes: Final = lanes
        self.posts: Final = self._free_control_squares()
        self.goals: Final = self._goals()
        self.harried: Final = self._harried()

    def prospects(self, square: int, points: int, without: int = 0) -> float:
        """What her raid and her savings promise, leaving out a set of sites."""
        worth = savings(self.outlook, self.figure.character, points)
        raid = self.raid
        if raid is not None:
            tours = self.outlook.tours(raid.sites & ~without) if without else self.tours
            worth += self.tastes.raid * best_worth(tours, square, points + raid.to_come)
        return worth

    def price(self, square: int, points: int, cost: int) -> float:
        """What losing that many points would cost her, outside her activation."""
        character, tastes = self.figure.character, self.tastes
        price = PENNY * cost
        if self.outlook.activations(character):
            price += cost * (tastes.hero_thrift if character.side == HEROES else tastes.thrift)
        raid = self.raid
        if raid is not None:
            before = best_worth(self.tours, square, points + raid.to_come)
            after = best_worth(self.tours, square, points + raid.to_come - cost)
            price += tastes.raid * (before - after)
        return price

    def ground(self, square: int) -> float:
        """The square's own merits, danger apart."""
        tastes = self.tastes
        worth = tastes.whim * self.outlook.noise(square, self.figure.index)
        nearest = FAR
        for walks in self.goals:
            nearest = min(nearest, walks[square])
        if nearest < FAR:
            pull = tastes.muster if self.raid is None else tastes.haste
            worth -= nearest * (pull if self.outlook.sites else tastes.hunt)
        if self.raid is None:
            share = min(1.0, self.lanes.get(square, 0.0))
            worth += tastes.plug * share * share + tastes.harry * self.harried.get(square, 0.0)
        return worth + self._holding(square) if self.posts else worth

    def danger(self, square: int, healed: int = 0) -> float:
        """What she stands to lose there in the other side's next turn."""
        figure, stakes = self.figure, self.stakes
        coming = exposure(self.outlook, self.threats, square)
        health = figure.character.health
        if figure.character.is_group:
            return (
                self.tastes.shyness * stakes.defeat[figure.index] * coming / (coming + 2 * health)
            )
        wounds = self.outlook.state.wounds[figure.index] - healed
        doom = max(0.0, min(1.0, 0.5 + (coming + wounds - health) / (0.7 * health)))
        worth = self.tastes.caution * coming * stakes.per_wound(figure, float(wounds))
        return worth + self.tastes.fear * stakes.defeat[figure.index] * min(doom, coming)

    def _holding(self, square: int) -> float:
        """Control squares count only as a stage ends, so they pull harder as that nears."""
        outlook = self.outlook
        nearest = FAR
        for walks in self.posts:
            nearest = min(nearest, walks[square])
        worth = self.tastes.control * outlook.prizes.control / (1 + outlook.stage_rounds)
        if nearest and outlook.stage_rounds == 0:
            return 0.0
        return worth * (1.0 if nearest == 0 else 0.8 - 0.08 * min(nearest, 30))

    def _free_control_squares(self) -> list[bytes]:
        state = self.outlook.state
        posts: list[bytes] = []
        if self.outlook.prizes.control:
            for square in state.scenario.board.control:
                holder = state.figure_at(square)
                if holder is None or holder is self.figure or holder.side != self.figure.side:
                    posts.append(self.outlook.atlas.to_stand_on(square))
        return posts

    def _goals(self) -> list[bytes]:
        """Where she drifts: to her next site, to the raiders' next sites, or to the enemy."""
        outlook, state = self.outlook, self.outlook.state
        squares: list[int] = []
        for raid in outlook.raids:
            if self.raid is None or raid is self.raid:
                site = outlook.next_site(raid.sites, raid.origin, raid.points + raid.to_come)
                if site is not None:
                    squares.append(site.square)
        if self.raid is None or not (squares or self.posts):
            enemies = state.scenario.forces[1 - self.figure.side]
            wanted = [each for each in enemies if outlook.prizes.bounties[each.character.index]]
            squares += [state.at[enemy.index] for enemy in wanted or enemies]
        return [outlook.atlas.to_stand_beside(each) for each in squares if each != NOWHERE]

    def _harried(self) -> dict[int, float]:
        """By square: how much of the lanes she would slow from there that no ally already does."""
        harried: dict[int, float] = {}
        if self.raid is not None:
            return harried
        state = self.outlook.state
        board = state.scenario.board
        allies = state.scenario.forces[self.figure.side]
        for square, share in self.lanes.items():
            for ally in allies:
                there = state.at[ally.index]
                if ally is not self.figure and there != NOWHERE and board.adjacent(square, there):
                    break
            else:
                for beside in board.neighbours(square):
                    harried[beside] = harried.get(beside, 0.0) + share
        return harried
