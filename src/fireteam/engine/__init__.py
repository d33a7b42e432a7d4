"""What every game shares: positions, steps, dice and events. It knows no file and no game."""
