"""A position as the tables of numbers that the network reads."""
