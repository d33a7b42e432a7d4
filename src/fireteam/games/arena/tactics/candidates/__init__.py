"""The few moves, of the endless legal ones, that are listed as choices or scored by a script."""
