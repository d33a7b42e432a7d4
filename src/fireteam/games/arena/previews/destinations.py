"""A unit's useful moves, weighed and described for a person who steps through them."""

from itertools import islice
from math import dist, hypot
from typing import Final, NamedTuple

from fireteam.games.arena.previews.firing_spots import firing_spots
from fireteam.games.arena.previews.messages import MovePreview
from fireteam.games.arena.previews.moves import move_preview, route_preview
from fireteam.games.arena.previews.risks import HIGH_RISK, risk_to
from fireteam.games.arena.previews.routes import best_move, is_free_to_move, shortened, whole_route
from fireteam.games.arena.rules.healing import needs_healing
from fireteam.games.arena.rules.health_packs import health_regained
from fireteam.games.arena.rules.measuring import is_within
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import can_hit
from fireteam.games.arena.tactics.listed.moves import (
    APPROACH,
    COVER,
    ENGAGE,
    HIDE,
    RETREAT,
    Candidate,
    candidate_moves,
)
from fireteam.games.arena.tactics.listed.unit_lookups import locator_of

_PURPOSE_WORTH: Final = {ENGAGE: 3.0, APPROACH: 2.0, COVER: 1.0, HIDE: 0.5, RETREAT: 0.0}
"""In points of damage, like all of a move's merit."""
_SHARE_OF_RISK: Final = 0.4
"""Enemies have other targets, so only this much of the damage that they could do is counted."""
_RECKLESS: Final = 0.75
_MUCH_SAFER: Final = 0.25
"""These two are chances of defeat."""
_MOST_FIRING_SPOTS: Final = 12
_TOWARDS_POINT: Final = 4.0
_POINT_WORTH: Final = {"waits": 2.0, "takes": 8.0, "holds": 2.0, "contests": 8.0, "leaves": -6.0}


class _Useful(NamedTuple):
    purpose: str
    move: Move
    worth: float


def destinations(state: ArenaState, unit: Unit) -> list[tuple[str, Move]]:
    """Distinct legal moves, the best first, each with a purpose such as "to attack the Scout"."""
    useful = [
        _Useful(_label(state, each), each.move, _PURPOSE_WORTH[each.purpose])
        for each in _candidates(state, unit)
    ]
    distinct: dict[str, _Useful] = {}
    for each in sorted([*useful, *_to_places(state, unit)], key=lambda each: -each.worth):
        distinct.setdefault(str(each.move), each)

    def rank(each: _Useful) -> tuple[bool, bool, float]:
        """A move that gives up an attack comes last, as it can still be made after the attack."""
        move = move_preview(state, each.move)
        return unit.id in move["forfeits"], *_rank(state, move, each.worth)

    return [(each.purpose, each.move) for each in sorted(distinct.values(), key=rank)]


def _to_places(state: ArenaState, unit: Unit) -> list[_Useful]:
    """Moves for the point, for a health pack within one move, and to an ally that needs healing."""
    if not is_free_to_move(state, unit):
        return []
    board, found = state.board, []

    def heading_for(x: int, y: int, short_by: float) -> list[tuple[Move, MovePreview]]:
        away = max(dist((x, y), (unit.x, unit.y)), 1)
        share = min(short_by / away, 1)
        goal = x + round(share * float(unit.x - x)), y + round(share * float(unit.y - y))
        move = best_move(state, unit, [goal], False)
        seen = move_preview(state, move)
        return [] if seen["refusal"] else [(move, seen)]

    if (point := board.point) is not None and not board.is_on_point(unit.x, unit.y):
        for short_by in (float(point.radius), 0.0):
            for move, _ in heading_for(point.x, point.y, short_by):
                found.append(_Useful("towards the point", move, _TOWARDS_POINT * _urgency(state)))
    for pack in board.health_packs if unit.health < unit.kind.health else []:
        if is_within(state, unit.x, unit.y, pack.x, pack.y, unit.kind.longest_move):
            moves = heading_for(pack.x, pack.y, float(board.radius))
            found += [_Useful("to a health pack", m, 0) for m, seen in moves if seen["health_gain"]]
    if (heal := unit.kind.heal) is not None:
        for ally in (each for each in state.units if needs_healing(unit, each)):
            worth = health_regained(ally, heal.health)
            for move, seen in heading_for(ally.x, ally.y, float(heal.range)):
                if ally.id in seen["could_heal"]:
                    found.append(_Useful(f"to the {ally.kind.name}", move, worth))
    return found


def approach(state: ArenaState, unit: Unit, target: Unit) -> MovePreview:
    """The best move after which it could attack the target, or else a walk towards the target."""
    at = target.x, target.y
    if not (is_free_to_move(state, unit) and target.on_table and target.side != unit.side):
        return route_preview(state, unit, [at], False)
    spots = [] if unit.attacked else list(firing_spots(state, unit, target))
    spread = islice(spots, 0, None, 1 + len(spots) // _MOST_FIRING_SPOTS)
    nearest = sorted(spots, key=lambda spot: dist(spot, (unit.x, unit.y)))[:1]
    previews = [route_preview(state, unit, [spot], False, target) for spot in (*nearest, *spread)]
    in_range = [
        each
        for each in previews
        if each["may_attack"]
        and any(shot["odds"]["victim"] == target.id for shot in each["exchange"]["shots"])
    ]
    if in_range:
        return min(in_range, key=lambda each: _rank(state, each, 0, target))
    # Just short of its centre, so that the nearest free spot is on this side of it.
    right, down = float(unit.x - target.x), float(unit.y - target.y)
    share = float(state.board.radius) / hypot(right, down)
    goal = target.x + round(share * right), target.y + round(share * down)
    walk = whole_route(state, unit, [goal], False)
    return move_preview(state, next(shortened(state, unit, walk), walk))


def with_caution(state: ArenaState, move: MovePreview) -> MovePreview:
    """Mark the move if it is reckless."""
    unit = state.unit(move["unit"])
    if _defeat_after(move) >= _RECKLESS and not _saves_the_game(state, move):
        move["is_reckless"] = risk_to(state, unit)["defeat"] <= _MUCH_SAFER or any(
            _defeat_after(move_preview(state, each.move)) <= _MUCH_SAFER
            for each in _candidates(state, unit)
            if each.purpose in (COVER, HIDE, RETREAT)
        )
    return move


def _urgency(state: ArenaState) -> float:
    """From 1, the point matters up to four times as much as the enemy's captures mount."""
    return 1 + 3 * state.mode.captures(state, 1 - state.turn) / state.mode.captures_to_win


def _saves_the_game(state: ArenaState, move: MovePreview) -> bool:
    """Whether it denies the enemy its last capture, which is worth any risk."""
    enemy, mode = 1 - state.turn, state.mode
    is_about_to_win = mode.captures(state, enemy) + 1 == mode.captures_to_win
    return (
        move["point"] in ("takes", "contests") and is_about_to_win and mode.holder(state) == enemy
    )


def _defeat_after(move: MovePreview) -> float:
    return move["risk"]["defeat"] if move["risk"] else 0.0


def _rank(
    state: ArenaState, move: MovePreview, worth: float, target: Unit | None = None
) -> tuple[bool, float]:
    """Lower is better: any deadly move comes after every other, and then merit decides."""
    unit, defeat = state.unit(move["unit"]), _defeat_after(move)
    gains = [0.0]
    for odds in (shot["odds"] for shot in move["exchange"]["shots"] if move["may_attack"]):
        victim = state.unit(odds["victim"])
        if target in (None, victim):
            gains.append(min(odds["average"], victim.health) + odds["defeat"] * victim.kind.health)
    damage = min(move["risk"]["damage"] if move["risk"] else 0.0, unit.health)
    loss = (move["cost"] or 0) + _SHARE_OF_RISK * damage + defeat * unit.kind.health
    worth += move["health_gain"]
    if move["point"]:
        worth += _POINT_WORTH[move["point"]] * _urgency(state)
    return defeat >= HIGH_RISK and not _saves_the_game(state, move), loss - max(gains) - worth


def _candidates(state: ArenaState, unit: Unit) -> list[Candidate]:
    if not is_free_to_move(state, unit):
        return []
    locator = locator_of(state.config)
    enemies = locator.team(state, 1 - unit.side)
    return [
        candidate
        for candidate in candidate_moves(state, locator, unit, enemies, True)
        if candidate.purpose in _PURPOSE_WORTH and _serves_its_purpose(state, unit, candidate)
    ]


def _serves_its_purpose(state: ArenaState, unit: Unit, candidate: Candidate) -> bool:
    """Candidates are chosen without regard to units that may stand in the line of fire."""
    if candidate.purpose != ENGAGE:
        return True
    enemy = state.units[candidate.about]
    x, y = candidate.x, candidate.y
    return not unit.attacked and can_hit(state, unit, x, y, enemy, enemy.x, enemy.y)


def _label(state: ArenaState, candidate: Candidate) -> str:
    if candidate.purpose == COVER:
        return "to take cover"
    if candidate.purpose == RETREAT:
        return "to fall back"
    verb = {ENGAGE: "to attack", APPROACH: "towards", HIDE: "to hide from"}[candidate.purpose]
    return f"{verb} the {state.units[candidate.about].kind.name}"
