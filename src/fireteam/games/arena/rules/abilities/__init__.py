"""One file for each kind of ability. The other rules know abilities only by their timing."""
