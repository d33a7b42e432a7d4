"""Puzzles by exact odds: the best chance to remove some enemies in one turn."""
