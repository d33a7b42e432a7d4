"""A23 to A26: what happens on and around the point. Points are inches."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from fireteam.engine.events import Event, Json, Names
from fireteam.games.arena.rules.events import point_words
from fireteam.games.arena.rules.lengths import InchPoint

TieBreak = Literal["captures", "distance", "health", "second"]


@dataclass(frozen=True)
class PointOpened(Event):
    rule: ClassVar[str] = "A23"

    def tell(self, names: Names) -> str:
        return "The point is open."


@dataclass(frozen=True)
class PointTaken(Event):
    rule: ClassVar[str] = "A26"
    side: str

    def tell(self, names: Names) -> str:
        return f"{names[self.side]} now owns the point."


@dataclass(frozen=True)
class Captured(Event):
    """The side now has `captures` of those that it `needs`. `mode_rule` is A24 or A26."""

    side: str
    captures: int
    needs: int
    mode_rule: str

    def tell(self, names: Names) -> str:
        return f"{names[self.side]} held the point: capture {self.captures} of {self.needs}."

    def to_json(self, names: Names) -> Json:
        return {**super().to_json(names), "rule": self.mode_rule}


@dataclass(frozen=True)
class WonByCaptures(Event):
    side: str
    mode_rule: str

    def tell(self, names: Names) -> str:
        return f"{names[self.side]} won by holding the point."

    def to_json(self, names: Names) -> Json:
        return {**super().to_json(names), "rule": self.mode_rule}


@dataclass(frozen=True)
class WonOnTime(Event):
    rule: ClassVar[str] = "A25"
    side: str
    turns: int
    reason: TieBreak

    def tell(self, names: Names) -> str:
        why = {
            "captures": "with more captures",
            "distance": "with a unit nearer to the point",
            "health": "with more health",
            "second": "as the second player, with all else equal",
        }[self.reason]
        return f"Time ran out after {self.turns} turns. {names[self.side]} won, {why}."


@dataclass(frozen=True)
class Respawned(Event):
    rule: ClassVar[str] = "A26"
    unit: str
    at: InchPoint
    health: int

    def tell(self, names: Names) -> str:
        return f"{names[self.unit]} returned at {point_words(self.at)}."
