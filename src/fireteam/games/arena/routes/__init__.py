"""Where a unit can go, and the purposeful sample of steps that `choices()` lists."""
