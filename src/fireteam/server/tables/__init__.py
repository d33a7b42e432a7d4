"""The games in progress: their seats, watchers and bots."""
