"""Playing the games of a match: on any number of workers, and across interruptions."""
