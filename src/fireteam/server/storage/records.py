"""What is stored of each game: its set-up, its metadata and its commands."""

import hashlib
import time
from typing import NamedTuple

import orjson
from pydantic import BaseModel, ConfigDict, Field

from fireteam.engine.protocols.previews import Order
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import ClockStatus, Handover, Update
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.seats import Seats


class SetupSummary(BaseModel):
    """What the list of games shows of a set-up."""

    model_config = ConfigDict(frozen=True)

    map: str | None = None
    mission: str | None = None
    names: dict[str, str] = {}
    """The display names of the sides, and of their parts that can have seats."""
    has_position: bool = False


class GameMetadata(Seats):
    """A stored game's seats, options and secrets: the JSON in the column `games.record`.

    Fields may be added, with defaults, but never renamed.
    """

    game: str
    pack: str
    title: str | None
    real_dice: bool
    threats: bool
    hints: bool
    dice_secret: str | None
    given: int
    """How many steps the game began with."""
    orders: dict[str, Order] = Field(default_factory=dict)
    resigning: tuple[str, ...] = ()
    """The seats that have voted to resign."""
    rematch: str | None = None
    swapped: bool = False
    """Whether the rematch exchanges sides."""
    built_in: bool = False
    """Whether it is known to be on a built-in pack and map."""
    handovers: tuple[Handover, ...] = ()
    paused: bool = False
    """Its bots have reached the limit on steps played without a person."""
    clock: Clock | None = None
    out_of_time: str | None = None
    """The side that lost on time, which the game's last step records as its resigning."""
    copied: bool = False
    """Whether it began as an upload or a fork."""
    rematch_of: str | None = None
    campaign: str | None = None
    """The id of the campaign that it was begun as a mission of."""
    setup: SetupSummary = SetupSummary()
    frames_version: str = ""
    """The version of the code that made its frames, its scene and `setup`."""

    def clock_status(self, now: float) -> ClockStatus | None:
        if (clock := self.clock) is None:
            return None
        left = clock.left_at(now)
        return {
            "minutes": clock.control.minutes,
            "increment": clock.control.increment,
            "days": clock.control.days,
            "left": {side: round(left[side], 3) for side in left if self.human_seats(side)},
            "running": clock.running,
            "started": clock.started,
        }

    def is_between_people(self) -> bool:
        """Whether two people have ever had seats of their own in it, whoever has them now."""
        handed_over = {each["seat"] for each in self.handovers if each["former"] == HUMAN}
        return not self.one_screen and len({*self.human_seats(), *handed_over}) > 1

    def bot_to_play(self, deciders: list[str]) -> str | None:
        """The seat of the bot that should play now. If a person may play too, the bot waits."""
        if deciders and all(self.seats[seat] != HUMAN for seat in deciders):
            return deciders[0]
        return None


class StoredCommand(NamedTuple):
    """A command, with the rolls and automatic answers after it: a row of the table `moves`."""

    seq: int
    at: float
    kept: int
    """How many of the game's steps come before these."""
    steps: str
    """One to a line; none in the opening frame and after an undo."""
    entropy: str
    undo: str | None
    """The seat that may undo now."""
    deciders: str
    """The seats that may play now, separated by spaces."""
    winner: str | None
    frame: bytes = b""
    """Its `Update` message, as sent."""

    @staticmethod
    def of(update: Update, entropy: str = "") -> "StoredCommand":
        seq, kept, undo = update["seq"], update["kept"], update["undo"]
        steps, deciders = "\n".join(update["steps"]), " ".join(update["deciders"])
        winner, frame = update["state"]["winner"], orjson.dumps(update)
        return StoredCommand(seq, time.time(), kept, steps, entropy, undo, deciders, winner, frame)

    @property
    def played(self) -> int:
        """How many steps the game has after it."""
        return self.kept + len(self.steps.splitlines())

    def without_frame(self) -> "StoredCommand":
        return StoredCommand(*self[:-1])


class StoredSetup(NamedTuple):
    digest: str
    file: str
    names: bytes
    scene: bytes


def setup_digest(file: str, names: bytes, scene: bytes) -> str:
    return hashlib.sha256(file.encode() + names + scene).hexdigest()
