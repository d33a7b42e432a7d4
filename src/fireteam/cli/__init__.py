"""The `fireteam` command: a thin module for each subcommand."""
