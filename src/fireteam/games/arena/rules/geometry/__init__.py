"""Discs, polygons and lines. It knows no unit and no turn."""
