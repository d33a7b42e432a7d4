"""Learning the weights of the bots' network by self-play."""
