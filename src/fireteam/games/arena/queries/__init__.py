"""The bot authors' API, which `fireteam.arena` exports."""
