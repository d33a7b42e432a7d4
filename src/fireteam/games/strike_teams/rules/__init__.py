"""The rules of Strike Teams, compiled. Each module imports only from the layers before its own.

1. Data: the board, abilities, steps, the game's `config` and its `state`.
2. A module for each topic of the rulebook, such as `movement`, `damage` and `turn`.
3. `choices` lists the legal steps, and `dispatch` sends a step to its rule.
"""
