"""Games played by action index, which the environments and the `mcts` bot share."""
