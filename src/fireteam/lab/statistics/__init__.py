"""Scores, differences and ratings with their intervals. Nothing here plays a game."""
