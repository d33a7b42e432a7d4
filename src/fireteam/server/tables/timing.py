"""Whose time runs at a table, and what a change to the table does to its clock."""

import orjson

from fireteam.engine.state import DICE
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.records import GameMetadata, StoredCommand


def clock_after(
    metadata: GameMetadata, latest: StoredCommand, now: float, *, is_new: bool
) -> Clock | None:
    """The clock of a game that now has this metadata. `is_new` if `latest` was just played."""
    if (clock := metadata.clock) is None:
        return None
    frame = orjson.loads(latest.frame)
    turn = frame["view"]["status"]["turn"]
    if not clock.started:
        if not set(metadata.human_seats()) <= set(metadata.opened):
            return clock
        clock = clock.model_copy(update={"started": True, "turn": turn})
    deciders, side = frame["deciders"], None
    # Typing in real dice is nobody's decision.
    if deciders and not metadata.bot_to_play(deciders) and frame["state"]["waiting"] != DICE:
        side = metadata.sides[deciders[0]]
    if not is_new:
        return clock.running_for(side, now)
    change = clock.after_steps if latest.steps else clock.after_undo
    return change(turn, side, latest.played, now)
