"""`python -m fireteam` is the `fireteam` command."""

from fireteam.cli.main import main

if __name__ == "__main__":
    main()
