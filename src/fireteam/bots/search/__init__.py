"""Search over whole turns. It is given an evaluator, and takes candidates from the game."""
