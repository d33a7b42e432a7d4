"""A23 to A26, A29, A33: what steps and plans do about the point, traps and lost health."""

from math import dist

from fireteam.engine.protocols.explanations import Difference, Line, Variation
from fireteam.engine.wording import listed, tenths
from fireteam.games.arena.explanations.facts import odds_text
from fireteam.games.arena.previews.messages import MovePreview
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import inches
from fireteam.games.arena.rules.point_events import Captured, PointTaken, WonOnTime
from fireteam.games.arena.rules.state import ArenaState, Unit, arena_state
from fireteam.games.arena.rules.support_events import Healed, HealthPackTaken, TrapTriggered

_LEAST_HEALTH = 4
"""A smaller difference in the health regained explains nothing."""
_POINT_CHANGES = {
    "waits": "That puts {} on the point before it opens.",
    "takes": "That puts {} on the point, with no enemy there.",
    "holds": "That has {} help to hold the point.",
    "contests": "That has {} contest the point.",
    "leaves": "That takes {} off the point.",
}


def arrival(move: MovePreview, unit: Unit) -> list[str]:
    """What a unit finds at the end of its move."""
    sentences = [_POINT_CHANGES[move["point"]].format(unit.name)] if move["point"] else []
    if move["health_gain"]:
        sentences.append(f"A health pack gives it {move['health_gain']} health.")
    return sentences + [
        f"It sets off a trap ({odds_text(trap['odds'])})." for trap in move["traps"]
    ]


def nearing_the_point(state: ArenaState, unit: Unit, x: int, y: int) -> list[str]:
    """For a move that ends off the point, if it ends at least an inch nearer."""
    point = state.board.point
    if point is None:
        return []
    touching = float(point.radius + state.board.radius)
    was, now = (dist(at, (point.x, point.y)) - touching for at in ((unit.x, unit.y), (x, y)))
    if inches(round(was - now)) < 1:
        return []
    return [f"That brings {unit.name} to {tenths(inches(round(now)))} in from the point."]


def point_after_turn(variation: Variation, index: int) -> list[str]:
    """What ending the turn at that index leads to."""
    sentences = []
    for event in variation.plan.events[index]:
        if isinstance(event, PointTaken):
            sentences.append(f"{event.side.upper()} then owns the point.")
        elif isinstance(event, Captured):
            sentences.append(f"{event.side.upper()} then gains {_numbered(event)}.")
    return sentences + [
        f"After the best reply, {event.side.upper()} gains {_numbered(event)}."
        for event in _captures(variation.reply, variation.side)
    ]


def _numbered(capture: Captured) -> str:
    return f"capture {capture.captures} of {capture.needs}"


def _events(line: Line) -> list[object]:
    return [event for events in line.events for event in events]


def _captures(line: Line, side: str) -> list[Captured]:
    return [each for each in _events(line) if isinstance(each, Captured) and each.side == side]


def point_difference(played: Variation, better: Variation) -> Difference | None:
    """The first that applies: the result on time, a capture by either side, or owning the point."""
    side = played.side
    enemy = SIDES[1 - SIDES.index(side)]
    if _loses_on_time(played) and better.reply.end.winner() == side:
        return Difference("That lost the game on time.", "wins the game instead", True)
    if (given := _captures(played.plan, enemy)) and not _captures(better.plan, enemy):
        allowed = f"That let {enemy.upper()} gain {_numbered(given[0])}."
        return Difference(allowed, f"denies {enemy.upper()} a capture", True)
    is_as_long = played.reply.end.turns() >= better.reply.end.turns()
    if is_as_long and (won := _captures(better.reply, side)) and not _captures(played.reply, side):
        allowed = f"After the best reply, {side.upper()} gains no capture."
        return Difference(allowed, f"gains {_numbered(won[0])}, even after the best reply", True)
    ends = arena_state(played.plan.end), arena_state(better.plan.end)
    owns, would_own = (end.mode.owner(end) == SIDES.index(side) for end in ends)
    if would_own and not owns and ends[0].result is None:
        return Difference(f"{side.upper()} did not take the point.", "takes the point", True)
    return None


def _loses_on_time(variation: Variation) -> bool:
    events = _events(variation.plan) + _events(variation.reply)
    return any(isinstance(each, WonOnTime) and each.side != variation.side for each in events)


def _own(variation: Variation, unit: str) -> bool:
    return variation.plan.start.roster()[unit] == variation.side


def trap_difference(played: Variation, better: Variation) -> Difference | None:
    sprung, instead = (
        [
            e.target
            for e in _events(each.plan)
            if isinstance(e, TrapTriggered) and _own(each, e.target)
        ]
        for each in (played, better)
    )
    if not sprung or instead:
        return None
    names = listed(played.plan.start.names()[unit] for unit in dict.fromkeys(sprung))
    return Difference(f"{names} stopped on a trap.", "sets off no trap", True)


def healing_difference(played: Variation, better: Variation) -> Difference | None:
    less, more = (
        sum(
            event.amount
            for event in _events(each.plan)
            if isinstance(event, Healed | HealthPackTaken) and _own(each, event.unit)
        )
        for each in (played, better)
    )
    if more - less < _LEAST_HEALTH:
        return None
    allowed = f"The team regained {'only ' + str(less) if less else 'no'} health."
    return Difference(allowed, f"regains {more} health", True)
