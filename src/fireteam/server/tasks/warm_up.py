"""What a process does before its first task."""

import gc

from fireteam.games import RULESETS
from fireteam.server.tasks import commands, new_games, queries  # noqa: F401


def warm_up() -> None:
    """Import what the first request would otherwise wait for."""
    for ruleset in RULESETS.values():
        _ = ruleset.content, ruleset.previews
    freeze_imports()


def freeze_imports() -> None:
    """What has been imported is never freed, and the collector's scans of it would pause games."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
