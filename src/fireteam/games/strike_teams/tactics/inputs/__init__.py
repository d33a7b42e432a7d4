"""Positions as tables of numbers, always from the Heroes' view, for the network to read."""
