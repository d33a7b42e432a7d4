"""Reading and writing packs and game files, validating them, and judging a game file."""
