"""The few moves, of the endless legal ones, that `choices()` lists, and the tables behind them."""
