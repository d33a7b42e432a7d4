"""The web server: its routes, live games, workers and database. It holds no game's rules."""
