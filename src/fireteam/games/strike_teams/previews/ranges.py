"""The squares that a power reaches, and the ground that enemies can attack."""

from collections import Counter

from fireteam.games.strike_teams.previews.messages import Range, RangeQuery
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.effects import HealEffect
from fireteam.games.strike_teams.rules.movement import power_destinations
from fireteam.games.strike_teams.rules.notation import figure_named
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def _can_hit(board: Board, power: Ability, origin: int, square: int) -> bool:
    """Whether it can be aimed at the square, or its blast round its user covers it."""
    if power.attack:
        return board.in_reach(power.attack, origin, square)
    return square != origin and board.in_sight(origin, square, power.radius)


def _standing_attacks(figure: Figure) -> list[Ability]:
    return [each for each in figure.character.powers if each.counts_as_attack and not each.move]


def power_range(state: StrikeState, figure: Figure, power: Ability) -> set[int]:
    """Where it can move her or, if it does not, the squares that it can hit or heal."""
    board, origin = state.config.board, state.square_of(figure)
    if power.move:
        return set(power_destinations(state, figure, power.move))
    if power.counts_as_attack:
        near = board.within(origin, power.attack.range if power.attack else power.radius)
        return {square for square in near if _can_hit(board, power, origin, square)}
    farthest = max(
        (each.range for each in power.effects if isinstance(each, HealEffect)), default=0
    )
    return {at for at in board.within(origin, farthest) if board.in_sight(origin, at, farthest)}


def attack_range(state: StrikeState, figure: Figure) -> set[int]:
    """The squares that any of her attacks can hit from where she stands."""
    return {at for power in _standing_attacks(figure) for at in power_range(state, figure, power)}


def range_of(state: StrikeState, query: RangeQuery) -> Range:
    character = state.config.character_by_id.get(query["subject"])
    figures = character.figures if character else [figure_named(state.config, query["subject"])]
    squares: set[int] = set()
    for figure in filter(state.is_on_map, figures):
        if query["card"] is None:
            squares |= attack_range(state, figure)
        for power in figure.character.powers:
            if power.id == query["card"]:
                squares |= power_range(state, figure, power)
    return {"kind": "range", "squares": [square_name(square) for square in sorted(squares)]}


def danger_to(state: StrikeState, figure: Figure) -> dict[str, int]:
    """By square, how many of her enemies can attack it from where they stand."""
    enemies = filter(state.is_on_map, figure.enemies)
    attackers = Counter(square for enemy in enemies for square in attack_range(state, enemy))
    return {square_name(square): number for square, number in sorted(attackers.items())}


def threats_to(state: StrikeState, figure: Figure) -> list[Figure]:
    """The enemies who have an attack that reaches her from where they stand."""
    board, square = state.config.board, state.square_of(figure)
    return [
        enemy
        for enemy in figure.enemies
        if state.is_on_map(enemy) and state.can_be_attacked(figure)
        if any(
            _can_hit(board, power, state.square_of(enemy), square)
            for power in _standing_attacks(enemy)
        )
    ]
