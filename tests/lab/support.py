"""A duel that bots play in milliseconds, and whose balance is one number; and made-up results."""

from random import Random

from fireteam.lab.matches.settings import match_of, pair_of
from fireteam.lab.matches.tallies import GameRow, Tally
from fireteam.lab.simulation.results import Results

DUEL = """
game = "arena"
name = "{name}"
extends = "reference"
rosters = {{ red = ["knight"], blu = ["rogue"] }}
classes.knight = {{ name = "{knight}", health = {health}, move = 0.1, range = 20, dice = 2 }}
classes.rogue = {{ name = "Rogue", health = 16, move = 0.1, range = 20, dice = 2 }}

[maps.lane]
size = [8, 4]
spawns.red = [[0, 0], [2, 0], [2, 4], [0, 4]]
spawns.blu = [[6, 0], [8, 0], [8, 4], [6, 4]]
"""

FAIR_HEALTH = 12
"""The Knight shoots first, which is worth about half a roll of health."""


def duel(folder, health=FAIR_HEALTH, file="duel.toml", name="Duel", knight="Knight"):
    path = folder / file
    path.write_text(DUEL.format(name=name, knight=knight, health=health), encoding="utf-8")
    return path


def with_lines(path, *lines, file="changed.toml"):
    """A pack beside this one that extends it."""
    changed = path.with_name(file)
    changed.write_text("\n".join([f'extends = "./{path.name}"', *lines, ""]), encoding="utf-8")
    return changed


def made_up(red, blu, stalled=0, *, bot="veteran", check=None, seed=0):
    """The results of Arena games of three turns that ended so, in an order that the seed gives."""
    rows = [GameRow("red", 9, 3)] * red + [GameRow("blu", 9, 3)] * blu
    rows += [GameRow("draw", 9, 3, ending="stalled")] * stalled
    Random(seed).shuffle(rows)
    match = match_of("arena", "reference", pair_of(bot), {})
    return Results(match, Tally(uncompressed=rows), check)


class Midway:
    """A progress callback that does something once, when more than `after` games are in."""

    def __init__(self, act=lambda: None, after=0):
        self.act, self.after, self.reached = act, after, False

    def __call__(self, done, total):
        if self.after < done < total and not self.reached:
            self.reached = True
            self.act()
