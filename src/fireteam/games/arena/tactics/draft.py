"""A27: finishing a draft, since only whole teams can be judged."""

from __future__ import annotations

from fireteam.games.arena.rules.draft import may_pick, pick
from fireteam.games.arena.rules.state import ArenaState


def finish_draft(state: ArenaState, order: list[int]) -> None:
    """Each side picks the first unit that it still may, by the indexes in `order`."""
    while state.is_drafting():
        for index in order:
            if may_pick(state, state.units[index]):
                pick(state, state.units[index], None)
                break
