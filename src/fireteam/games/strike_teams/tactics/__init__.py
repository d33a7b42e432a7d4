"""How to play Strike Teams well. Every rule is asked of `rules`; only judgement lives here."""

from fireteam.games.strike_teams.tactics.playbook import Playbook

TACTICS = Playbook()
