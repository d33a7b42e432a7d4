"""What a process does before its first task."""

import gc

from fireteam.games import RULESETS
from fireteam.server.tasks import commands, new_games, queries  # noqa: F401


def warm_up() -> None:
    """Import what the first request would otherwise wait for."""
    gc.disable()
    for ruleset in RULESETS.values():
        _ = ruleset.content, ruleset.previews
    freeze_imports()


def freeze_imports() -> None:
    """Start the garbage collector, but not on what has been imported, which is never freed.

    Scanning that would slow the imports, and later pause every game.
    """
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    gc.enable()
