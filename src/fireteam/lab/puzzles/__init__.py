"""Puzzles of any game: finding, grading and storing them, and judging attempts."""
