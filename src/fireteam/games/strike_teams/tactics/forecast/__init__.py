"""Estimates in the game's own units: AP to walk, wounds to come, and points in reach."""
