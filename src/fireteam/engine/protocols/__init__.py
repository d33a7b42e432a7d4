"""The parts that a game supplies, besides its rules. `engine.ruleset` gathers them."""
