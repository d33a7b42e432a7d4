"""What Arena knows about playing itself well."""

from fireteam.games.arena.tactics.playbook import ArenaTactics

TACTICS = ArenaTactics()
