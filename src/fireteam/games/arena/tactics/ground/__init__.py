"""A map as bots see it: a grid of cells, and the cells that a base can see or move to."""
