"""Proved puzzles: winning, or saving a draw, in a side's last turn."""
