"""What the server's worker processes do: all that runs a game's rules or reads a pack.

So nothing that one table asks for can hold up another. The server's own process runs only the short
commands of ordinary games: see `Workers.short_command`. Tasks never write the database, and import
no web framework.
"""

import gc

from fireteam.games import RULESETS


def warm_up() -> None:
    """Import what the first request would otherwise wait for."""
    from fireteam.server.tasks import commands, questions, starting  # noqa: F401

    for ruleset in RULESETS.values():
        _ = ruleset.content, ruleset.previews
    # What has been imported is never freed, and scanning it would pause every task.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
