"""Path-finding: where a base can go, and the shortest way there. Nothing tactical."""
