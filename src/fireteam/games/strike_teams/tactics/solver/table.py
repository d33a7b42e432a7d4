"""The transposition table. Its keys are exact, and hold only within one game's last round."""

from typing import Final

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from mypy_extensions import i32, i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE
from fireteam.games.strike_teams.tactics.solver.deeds import Deed

_MOST_BYTES: Final = 40_000_000
_ENTRY_BYTES: Final = 400
"""Without the key's numbers, white points and rubble."""


class Entry:
    """What is known of positions that differ only in the active character's AP.

    More AP never hurt her side. It fails with up to `fails_with`, and from `succeeds_with` on it
    succeeds by `deed`.
    """

    def __init__(self) -> None:
        self.fails_with: i64 = -1
        self.succeeds_with: i64 = UNAFFORDABLE
        self.deed: Deed | None = None


class Table:
    """It is emptied whenever it is full."""

    def __init__(self) -> None:
        self._entries: Final[dict[object, Entry]] = {}
        self._bytes: i64 = 0

    def entry(self, state: StrikeState, lead: i64) -> Entry:
        """For the question whether the Heroes get that lead. Nothing may be pending."""
        numbers = _numbers(state, lead)
        active = state.active
        spent = state.spent
        if state.turn == HEROES:
            for hero in state.config.characters_by_side[HEROES]:
                if hero is not active:
                    spent &= ~hero.card_bits
        key = (numbers, state.spawns, state.rubble, spent)
        entry = self._entries.get(key)
        if entry is None:
            self._bytes += _ENTRY_BYTES + len(numbers) + 8 * len(state.spawns)
            self._bytes += 64 * len(state.rubble)
            if self._bytes > _MOST_BYTES:
                self._entries.clear()
                self._bytes = 0
            entry = self._entries[key] = Entry()
        return entry


def _numbers(state: StrikeState, lead: i64) -> bytes:
    """In the Heroes' turn, it leaves out their wounds and the AP of those who have finished."""
    writer, active = BytesWriter(), state.active
    write_i64_le(writer, lead)
    write_i32_le(writer, i32(state.turn | (-1 if active is None else active.index) << 1))
    write_i32_le(writer, i32(state.command[HEROES] | state.command[MASTERMIND] << 8))
    write_i32_le(writer, i32(state.henchman_defeats & 0xFFFFFF))
    write_i32_le(writer, i32(state.activated))
    write_i32_le(writer, i32(state.respawned))
    write_i32_le(writer, i32(state.protected))
    write_i32_le(writer, i32(state.defeated))
    write_i32_le(writer, i32(state.defeated_this_stage))
    is_last_turn = state.turn == HEROES
    if not is_last_turn:
        write_i32_le(writer, i32(state.finished))
        write_i32_le(writer, i32(state.attacked))
        write_i32_le(writer, i32(0 if state.acting is None else state.acting.bit))
    for figure in state.config.figures:
        wounds = i64(0) if is_last_turn and figure.side == HEROES else state.wounds[figure.index]
        write_i32_le(writer, i32(state.square_of(figure) + 1 | wounds << 16))
    for character in state.config.characters:
        is_done = is_last_turn and character.side == HEROES and state.activated & character.bit != 0
        writer.append(0 if is_done or character is active else state.ap[character.index])
    return writer.getvalue()
