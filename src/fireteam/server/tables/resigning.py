"""What the server knows of resigning by itself, so that it works even when the rules cannot."""

import time
from collections.abc import Sequence

import orjson

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Resigned
from fireteam.engine.notation import words_of
from fireteam.server.messages.websocket import Update
from fireteam.server.storage.store import Move, Record


def side_resigning(record: Record, steps: Sequence[str]) -> str | None:
    """The side that this command resigns for, if it does."""
    for step in steps:
        verb, *rest = words_of(step)
        if verb == "resign" and len(rest) == 1 and rest[0] in record.sides.values():
            if len(steps) > 1:
                raise FireteamError("Resign in a command of its own.")
            return rest[0]
    return None


def resignation(record: Record, latest: Move, names: dict[str, str], seat: str) -> Move:
    """The move that ends a game which no worker can replay. The board stays as it was shown."""
    side, shown = record.sides[seat], orjson.loads(latest.frame)
    winner = next(other for other in record.sides.values() if other != side)
    event = Resigned(side, "the position shown").to_json(names)
    step, seq = f"resign {side}", latest.seq + 1
    update: Update = {
        "type": "update",
        "seq": seq,
        "by": seat,
        "kept": latest.played,
        "steps": [step],
        "events": [event],
        "view": {**shown["view"], "prompt": event["text"], "result": [event["text"]]},
        "state": {**shown["state"], "waiting": None, "winner": winner},
        "deciders": [],
        "undo": None,
    }
    return Move(seq, time.time(), latest.played, step, "", None, "", winner, orjson.dumps(update))
