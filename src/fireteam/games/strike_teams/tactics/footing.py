"""What it is worth to a figure to stand on a square with some points left."""

from typing import Final

from fireteam.games.strike_teams.rules.scenario import HEROES, Character, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.turn import MOST_POINTS
from fireteam.games.strike_teams.tactics.atlas import FAR
from fireteam.games.strike_teams.tactics.outlook import (
    MOST_PLACES,
    Outlook,
    best_worth,
    by_distance,
)
from fireteam.games.strike_teams.tactics.sites import Tour
from fireteam.games.strike_teams.tactics.stakes import Stakes
from fireteam.games.strike_teams.tactics.threats import exposure, threats_to

# Every point has this worth, so that none is spent on nothing.
PENNY: Final = 0.004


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


class Footing:
    """One figure's view of the map, for one decision."""

    def __init__(self, stakes: Stakes, figure: Figure) -> None:
        outlook = stakes.outlook
        self.stakes: Final = stakes
        self.outlook: Final = outlook
        self.tastes: Final = outlook.tastes
        self.figure: Final = figure
        self.threats: Final = threats_to(outlook, figure)
        self.raid: Final = outlook.raid_of(figure)
        self.tours: Final[list[Tour]] = [] if self.raid is None else outlook.tours(self.raid.sites)
        self.room: Final = self._room()
        self.lanes: Final = stakes.lanes
        self.zeal: Final = self.tastes.last_raid if outlook.unopposed else self.tastes.raid
        self.posts: Final = self._free_control_squares()
        self.goals: Final = self._goals()
        self.slowed: Final[list[float]] = self.lanes.slowed_by(figure) if self.raid is None else []

    def prospects(self, square: int, points: int, without: int = 0) -> float:
        """What her raid promises from there with those points, leaving out a set of sites."""
        raid = self.raid
        if raid is None:
            return 0.0
        tours = self.outlook.tours(raid.sites & ~without) if without else self.tours
        return self.zeal * best_worth(tours, square, min(points, self.room) + raid.to_come)

    def price(self, square: int, points: int, cost: int) -> float:
        """What losing that many points would cost her, outside her activation."""
        character, tastes = self.figure.character, self.tastes
        price = PENNY * cost
        if self.outlook.activations(character):
            price += cost * (tastes.hero_thrift if character.side == HEROES else tastes.thrift)
        return price + self.prospects(square, points) - self.prospects(square, points - cost)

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
            share = min(1.0, self.lanes.shares[square])
            worth += tastes.plug * share * share + tastes.harry * self.slowed[square]
        return worth + self._holding(square) if self.posts else worth

    def danger(self, square: int, healed: int = 0) -> float:
        """What she stands to lose there in the other side's next turn."""
        figure, stakes = self.figure, self.stakes
        coming = exposure(self.threats, square)
        health = figure.character.health
        if figure.character.is_group:
            return (
                self.tastes.shyness * stakes.defeat[figure.index] * coming / (coming + 2 * health)
            )
        wounds = self.outlook.state.wounds[figure.index] - healed
        doom = max(0.0, min(1.0, 0.5 + (coming + wounds - health) / (0.7 * health)))
        worth = self.tastes.caution * coming * stakes.per_wound(figure, float(wounds))
        return worth + self.tastes.fear * stakes.defeat[figure.index] * min(doom, coming)

    def _room(self) -> int:
        """The most points that she can stop with and lose none to her next income (S5)."""
        state, character = self.outlook.state, self.figure.character
        if self.outlook.stage_rounds == 0 and state.activated & character.bit:
            return FAR
        return state.command[character.side] + max(0, MOST_POINTS - character.income)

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
            squares = list(state.scenario.board.control)
            if len(squares) > MOST_PLACES:
                origin = max(state.at[self.figure.index], 0)
                squares = [squares[n] for n in by_distance(squares, [origin])[:MOST_PLACES]]
            for square in squares:
                holder = state.figure_at(square)
                if holder is None or holder is self.figure or holder.side != self.figure.side:
                    posts.append(self.outlook.atlas.to_stand_on(square))
        return posts

    def _goals(self) -> list[bytes]:
        """Where she drifts: to her next site, to the raiders' next sites, or to the enemy."""
        outlook, state = self.outlook, self.outlook.state
        squares = [
            goal
            for index, goal in enumerate(self.lanes.goals)
            if goal != NOWHERE and (self.raid is None or outlook.raids[index] is self.raid)
        ]
        if self.raid is None or not (squares or self.posts):
            enemies = state.scenario.forces[1 - self.figure.side]
            wanted = [each for each in enemies if outlook.prizes.bounties[each.character.index]]
            squares += [state.at[enemy.index] for enemy in wanted or enemies]
        return [outlook.atlas.to_stand_beside(each) for each in squares if each != NOWHERE]
