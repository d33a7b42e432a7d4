"""The built-in bots, the coach, and the processes that bots run in. None knows a game's rules."""
