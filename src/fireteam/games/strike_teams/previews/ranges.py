"""The squares that a power reaches, and the ground that enemies can attack."""

from collections import Counter

from fireteam.games.strike_teams.previews.messages import Range, RangeQuery
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.effects import HealEffect
from fireteam.games.strike_teams.rules.movement import power_destinations
from fireteam.games.strike_teams.rules.notation import figure_named
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import StrikeState, Turret
from fireteam.games.strike_teams.rules.throwing import thrown_object


def _can_hit(board: Board, power: Ability, origin: int, square: int) -> bool:
    """Whether it can be aimed at the square, or its turret or its blast covers it."""
    if power.attack:
        return board.in_reach(power.attack, origin, square)
    return square != origin and board.in_sight(origin, square, _farthest(power))


def _farthest(power: Ability) -> int:
    aimed = power.attack or power.turret
    return aimed.range if aimed else power.radius


def _squares_hit(board: Board, power: Ability, origin: int) -> set[int]:
    near = board.within(origin, _farthest(power))
    return {square for square in near if _can_hit(board, power, origin, square)}


def turret_range(state: StrikeState, turret: Turret) -> set[int]:
    return _squares_hit(state.config.board, turret.ability, turret.square)


def standing_attacks(state: StrikeState, figure: Figure) -> list[Ability]:
    """Those that she can make without moving, but for a stun (S37) or nothing to throw (S38)."""
    origin = state.square_of(figure)
    return [
        each
        for each in figure.character.powers[: 1 if state.is_stunned(figure) else None]
        if (each.counts_as_attack or each.turret) and not each.move
        if not each.heaviest or thrown_object(state, each.heaviest, origin, figure) != NOWHERE
    ]


def _attack_origins(state: StrikeState, figure: Figure) -> list[tuple[Ability, int]]:
    """Her standing attacks and her turrets, each with the square that it attacks from."""
    own = [(each, state.square_of(figure)) for each in standing_attacks(state, figure)]
    return own + [(each.ability, each.square) for each in state.turrets if each.owner is figure]


def power_range(state: StrikeState, figure: Figure, power: Ability) -> set[int]:
    """Where it can move her or, if it does not, the squares that it can hit or heal."""
    board, origin = state.config.board, state.square_of(figure)
    if power.move:
        return set(power_destinations(state, figure, power.move))
    if power.counts_as_attack or power.turret:
        return _squares_hit(board, power, origin)
    farthest = max(
        (each.range for each in power.effects if isinstance(each, HealEffect)), default=0
    )
    return {at for at in board.within(origin, farthest) if board.in_sight(origin, at, farthest)}


def attack_range(state: StrikeState, figure: Figure) -> set[int]:
    """The squares that any of her attacks can hit from where she and her turrets stand."""
    board = state.config.board
    return {at for each in _attack_origins(state, figure) for at in _squares_hit(board, *each)}


def _range(squares: set[int]) -> Range:
    return {"kind": "range", "squares": [square_name(square) for square in sorted(squares)]}


def range_of(state: StrikeState, query: RangeQuery) -> Range:
    if query["subject"].startswith("@"):
        turrets = [
            each for each in state.turrets if square_name(each.square) == query["subject"][1:]
        ]
        return _range({at for each in turrets for at in turret_range(state, each)})
    character = state.config.character_by_id.get(query["subject"])
    figures = character.figures if character else [figure_named(state.config, query["subject"])]
    squares: set[int] = set()
    for figure in filter(state.is_on_map, figures):
        if query["card"] is None:
            squares |= attack_range(state, figure)
        for power in (*figure.character.powers, *figure.character.triggered):
            if power.id == query["card"]:
                squares |= power_range(state, figure, power)
    return _range(squares)


def danger_to(state: StrikeState, figure: Figure) -> dict[str, int]:
    """By square, how many of her enemies can attack it from where they stand."""
    enemies = filter(state.is_on_map, figure.enemies)
    attackers = Counter(square for enemy in enemies for square in attack_range(state, enemy))
    return {square_name(square): number for square, number in sorted(attackers.items())}


def _threats(state: StrikeState, figure: Figure) -> list[tuple[Figure, int]]:
    board, square = state.config.board, state.square_of(figure)
    return [
        (enemy, origin)
        for enemy in figure.enemies
        if state.is_on_map(enemy) and state.can_be_attacked(figure)
        for power, origin in _attack_origins(state, enemy)
        if _can_hit(board, power, origin, square)
    ]


def threats_to(state: StrikeState, figure: Figure) -> list[Figure]:
    """The enemies who have an attack or a turret that reaches her without moving."""
    return list(dict.fromkeys(enemy for enemy, _ in _threats(state, figure)))


def threat_sources(state: StrikeState, figure: Figure) -> list[str]:
    """Those enemies' ids but, for a turret, its square."""
    names = (
        enemy.id if origin == state.square_of(enemy) else square_name(origin)
        for enemy, origin in _threats(state, figure)
    )
    return list(dict.fromkeys(names))
