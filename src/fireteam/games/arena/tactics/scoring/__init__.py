"""How a script scores attacks and moves."""
