"""One file for each mode. The other rules know modes only as a `Mode`."""
