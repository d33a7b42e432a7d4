"""Resigning without the rules, so that even a game which cannot be replayed can be ended."""

from collections.abc import Sequence

import orjson

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Resigned
from fireteam.engine.notation import words_of
from fireteam.server.messages.websocket import Update
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.tables.table import Table


def resigning_side(metadata: GameMetadata, steps: Sequence[str]) -> str | None:
    """The side that this command resigns for, if it does."""
    for step in steps:
        verb, *rest = words_of(step)
        if verb == "resign" and len(rest) == 1 and rest[0] in metadata.sides.values():
            if len(steps) > 1:
                raise FireteamError("Resign in a command of its own.")
            return rest[0]
    return None


def resignation_without_rules(table: Table, seat: str) -> StoredCommand:
    """The command that ends a game which no worker can replay. The board stays as it was shown."""
    metadata, latest = table.metadata, table.latest
    side, shown = metadata.sides[seat], orjson.loads(latest.frame)
    winner = next(other for other in metadata.sides.values() if other != side)
    event = Resigned(side, "the position shown").to_json(orjson.loads(table.names_json))
    update: Update = {
        "type": "update",
        "seq": latest.seq + 1,
        "by": seat,
        "kept": latest.played,
        "steps": [f"resign {side}"],
        "events": [event],
        "view": {**shown["view"], "prompt": event["text"], "result": [event["text"]]},
        "state": {**shown["state"], "waiting": None, "winner": winner},
        "deciders": [],
        "undo": None,
    }
    return StoredCommand.of(update)
