"""The public limits on input. Past one, input gets a quick refusal that names it."""

from typing import Final

FILE_BYTES: Final = 4 * 1024 * 1024
"""A pack, or any other file without a limit of its own."""
GAME_FILE_BYTES: Final = 16 * 1024 * 1024
"""Holds the longest game: `GAME_LETTERS`, 53 bytes of layout and entropy a step, and a set-up."""
IMPORT_BYTES: Final = 64 * 1024 * 1024
MESSAGE_BYTES: Final = 64 * 1024
STEPS: Final = 100_000
GAME_LETTERS: Final = 8_000_000
"""The characters in all of a game's steps."""
LATE_ROLLS: Final = 1_000
"""Rolls that may follow a game's last step, so that an attack made with it is settled."""
CHOICES: Final = 20_000
"""The steps that `choices()` lists."""
ACTIONS: Final = 10_000_000
"""The action indices of a learning environment."""
NESTING: Final = 32
EXTENDS: Final = 8
PATH: Final = 64
DICE: Final = 20
STEP_LETTERS: Final = 4096
