"""`fireteam play`: a game in the terminal."""


def play() -> None:
    """Play in the terminal."""
