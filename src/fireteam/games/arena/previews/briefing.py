"""The briefing before a game, and the cards of the point, the health packs and the draft."""

from typing import Final

from fireteam.engine.protocols.previews import Briefing
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.previews.point import turns_text
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.state import ArenaState

_TOLD_ELSEWHERE: Final = {
    "point_opens",
    "captures_to_win",
    "turn_limit",
    "respawn_turns",
    "health_pack",
    "health_pack_turns",
}
"""The options that have a note of their own wherever they apply, and so are no house rules."""


def briefing(state: ArenaState) -> Briefing:
    mode, has_point = state.mode, state.board.point is not None
    notes = [
        *(_point_notes(state) if has_point else []),
        "In your turn, each of your units may move once and attack once, in either order.",
        "A unit is finished as soon as another acts, so attack with one before you move the next.",
        "Terrain blocks both movement and sight.",
        "Enemies can fire on shaded ground from where they stand, and on more once they move.",
    ]
    if limit := mode.quiet_limit:
        turns = "a turn" if limit == 1 else f"{limit} turns in a row"
        notes.append(f"If nobody is hurt for {turns}, the game is a draw.")
    if state.board.health_packs:
        notes.append(health_pack_text(state))
    notes += [
        f"House rule: {key} = {str(value).lower()}. {field.description}"
        for key, field in Options.model_fields.items()
        if (value := state.config.house_rules[key]) != field.default and key not in _TOLD_ELSEWHERE
    ]
    title, goal = "Last team standing", "Defeat all of {enemy}'s units."
    if has_point:
        title = "King of the Hill" if mode.keeps_owner else "Hold the point"
        how = "owning the point" if mode.keeps_owner else "alone on the point"
        together = " at once" if mode.respawn_turns else ""
        start = f"Start {mode.captures_to_win} of your turns {how}"
        goal = f"{start}, or defeat all of {{enemy}}'s units{together}."
    return {
        "title": title,
        "goals": {SIDES[n]: goal.format(enemy=SIDES[1 - n].upper()) for n in (0, 1)},
        "notes": notes,
    }


def _point_notes(state: ArenaState) -> list[str]:
    mode = state.mode
    notes = [point_text(state)]
    if mode.respawn_turns:
        missed = f"missing {mode.respawn_turns} of your turns"
        notes.append(f"A defeated unit returns unhurt to your spawn area, after {missed}. A26")
    return [
        *notes,
        f"After {turns_text(mode.turn_limit)}, counting both sides', more captures win; then a "
        "unit nearer to the point; then more health; then the second player. A25",
    ]


def point_text(state: ArenaState) -> str:
    opening = f"The point opens in turn {state.mode.point_opens}, counting both sides' turns."
    if state.mode.keeps_owner:
        return (
            f"{opening} End your turn with only your units touching it, and you own it, even after "
            "they leave. Its owner gains a capture as each of its turns starts, unless an enemy is "
            "on it. A26"
        )
    return (
        f"{opening} Start your turn with only your units touching it, and you gain a capture. A24"
    )


def health_pack_text(state: ArenaState) -> str:
    health, turns = state.config.health_pack, turns_text(state.config.health_pack_turns)
    return (
        f"A hurt unit that ends its move touching a health pack regains up to {health} health. "
        f"The pack is back after {turns}, counting both sides'. A33"
    )


def draft_text(state: ArenaState) -> str:
    return (
        f"Each side picks {state.config.draft} of its classes: the first player one, and then each "
        "side two in turn. Both sides may take the same class. Choose one to read its card."
    )
