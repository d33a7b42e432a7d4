"""The coach: hints during a game, and a review after it."""
