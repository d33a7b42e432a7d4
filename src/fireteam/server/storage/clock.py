"""A game's clock. Its `now` is always the server's uptime, so no time passes while that is down."""

from pydantic import BaseModel, ConfigDict

from fireteam.server.messages.requests import TimeControl

# An undo never passes another side's decision, so it reaches back over few changes of turn.
_EARLIER_KEPT = 4


class Clock(BaseModel):
    """Each side's time. It changes only when the turn or the deciding side does."""

    model_config = ConfigDict(frozen=True)

    control: TimeControl
    left: dict[str, float]
    """Each side's seconds at the time `since`."""
    since: float = 0
    running: str | None = None
    turn: str | None = None
    started: bool = False
    earlier: tuple[tuple[int, dict[str, float]], ...] = ()
    """For each of the latest changes: the game's steps after it, and the times before it."""

    @staticmethod
    def of(control: TimeControl, sides: tuple[str, ...]) -> "Clock":
        return Clock(control=control, left=dict.fromkeys(sides, control.seconds))

    @property
    def deadline(self) -> float | None:
        """When the running side's time runs out."""
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: float) -> dict[str, float]:
        if self.running is None:
            return dict(self.left)
        remaining = self.left[self.running] - max(0, now - self.since)
        return {**self.left, self.running: max(0, remaining)}

    def running_for(self, side: str | None, now: float) -> "Clock":
        """The clock with this side's time running, or with nobody's."""
        if side == self.running:
            return self
        return self.model_copy(update={"left": self.left_at(now), "since": now, "running": side})

    def after_steps(self, turn: str | None, side: str | None, played: int, now: float) -> "Clock":
        """After a command that leaves `side` to decide in the turn of `turn`."""
        if (turn, side) == (self.turn, self.running):
            return self
        before, left = self.left_at(now), self.left_at(now)
        if self.started and self.turn is not None and turn not in (None, self.turn):
            left[self.turn] += self.control.increment
            if self.control.days:
                left = dict.fromkeys(left, self.control.seconds)
        earlier = (*self.earlier, (played, before))[-_EARLIER_KEPT:]
        changes = {"left": left, "since": now, "running": side, "turn": turn, "earlier": earlier}
        return self.model_copy(update=changes)

    def after_undo(self, turn: str | None, side: str | None, played: int, now: float) -> "Clock":
        """The side that undid gains nothing, and its opponent gets back what it spent meanwhile."""
        left = self.left_at(now)
        if undone := [times for steps, times in self.earlier if steps > played]:
            own = {} if side is None else {side: min(left[side], undone[0][side])}
            left = {**undone[0], **own}
        earlier = tuple(each for each in self.earlier if each[0] <= played)
        changes = {"left": left, "since": now, "running": side, "turn": turn, "earlier": earlier}
        return self.model_copy(update=changes)
