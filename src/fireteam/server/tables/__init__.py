"""The games that are in memory, called tables, with their seats, sockets and bots."""
