"""Packs whose games take a few dozen steps, and whose heroes are too sturdy to be knocked out."""

STRIKE_TEAMS = """
game = "strike-teams"
name = "Short"
extends = "standard"
characters.cap.health = 60
characters.iron-man.health = 60
characters.hydra.figures = 3

[maps.short]
rows = [
    "G..c...W",
    "G......W",
    "....c..W",
    "........",
]

[missions.short]
name = "Short"

[[missions.short.stages]]
name = "Hold the line"
rounds = 1
objectives = [{ kind = "spawn-points", heroes = 1, mastermind = 1 }]

[[missions.short.stages]]
name = "Push on"
rounds = 1
objectives = [{ kind = "spawn-points", heroes = 1, mastermind = 1 }]
"""

ARENA = """
game = "arena"
name = "Short"
extends = "standard"
rosters = { red = ["soldier", "scout"], blu = ["pyro", "heavy"] }
classes.pyro.health = 9
classes.heavy.health = 9

[maps.short]
size = [28, 16]
terrain = [[[13, 0], [15, 0], [15, 3], [13, 3]]]
spawns.red = [[0, 0], [6, 0], [6, 16], [0, 16]]
spawns.blu = [[22, 0], [28, 0], [28, 16], [22, 16]]
"""
