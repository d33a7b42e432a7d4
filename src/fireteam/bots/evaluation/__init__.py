"""Evaluators: estimates of a side's chance of winning from a position."""
