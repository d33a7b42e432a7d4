"""One match between two bots: its scores, its verdict, and reasons not to trust it."""
