"""A small Arena puzzle: the Soldier must jump a wall to add his shot to the Heavy's."""

import fireteam
from tests.games.arena.support import WALL, table

JUMP = "jump red-soldier 12,2.5"
ROCKET = "attack red-soldier blu-heavy"
STEADY = "attack red-heavy blu-heavy steady"


def jump_game(**keys):
    return table([WALL], red_soldier=(9, 2), red_heavy=(21, 2), blu_heavy=(15, 2), **keys)


def jump_puzzle(**keys):
    (puzzle,) = fireteam.find_puzzles(jump_game(**keys))
    return puzzle


def played(puzzle, *steps):
    game = puzzle.game()
    for step in steps:
        game.play(step)
    return game
