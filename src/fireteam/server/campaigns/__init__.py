"""The stored campaigns: their seats, the choices between missions, and the games of those."""
