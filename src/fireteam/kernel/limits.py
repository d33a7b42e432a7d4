"""The public limits on input. Past one, input gets a quick refusal that names it."""

from typing import Final

FILE_BYTES: Final = 4 * 1024 * 1024
IMPORT_BYTES: Final = 64 * 1024 * 1024
MESSAGE_BYTES: Final = 64 * 1024
STEPS: Final = 100_000
NESTING: Final = 32
EXTENDS: Final = 8
PATH: Final = 64
DICE: Final = 20
STEP_LETTERS: Final = 4096
