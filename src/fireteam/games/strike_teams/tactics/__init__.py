"""How to play Strike Teams well. It calls `rules` for every rule, and restates none."""
