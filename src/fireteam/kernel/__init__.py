"""What every game shares: the protocol, packs and game files. It knows no game."""
