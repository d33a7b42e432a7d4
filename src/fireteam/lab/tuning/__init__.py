"""Searching a pack's values for a target score, with the least change."""
