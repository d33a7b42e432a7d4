"""Strike Teams: squares, action points and reactions, without dice."""
