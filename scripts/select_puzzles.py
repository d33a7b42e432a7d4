"""Choose a varied set from files of graded puzzles, and number it from the lowest grade up.

Usage: select_puzzles.py OUT COUNT FILE...
"""

import sys
from collections import Counter
from dataclasses import replace

import fireteam
from fireteam.engine.events import Event
from fireteam.lab.puzzles.puzzle import BEYOND_LEVELS

LEAST_STEPS = 3


def traits(puzzle: fireteam.Puzzle) -> list[object]:
    """What two puzzles should differ in: the goal, the ground, and the abilities in the answer."""
    game = puzzle.game()
    side = game.waiting
    events: list[Event] = []
    for step in puzzle.answer:
        game.play(step, events)
    used = {fact.name for event in events for fact in event.facts() if fact.kind == "used"}
    ground = puzzle.start["pack"], str(puzzle.start.get("map")), side
    return [frozenset(used), puzzle.goal, ground]


def is_worth_shipping(puzzle: fireteam.Puzzle) -> bool:
    """With dice, a puzzle that no level solves may only have a goal that is not the wisest."""
    game, decisions = puzzle.game(), 0
    side = game.waiting
    for step in puzzle.answer:
        decisions += game.waiting == side and step != "end"
        game.play(step)
    return decisions >= LEAST_STEPS and not (
        game.ruleset.has_dice and puzzle.grade == BEYOND_LEVELS
    )


def select(puzzles: list[fireteam.Puzzle], count: int) -> list[fireteam.Puzzle]:
    """Each is of the rarest grade so far, proved over every move if it can be, and least alike."""
    by_position = {puzzle.game().key(): puzzle for puzzle in filter(is_worth_shipping, puzzles)}
    left = [(puzzle, traits(puzzle)) for puzzle in by_position.values()]
    seen: Counter[object] = Counter()

    def repetition(place: int) -> tuple[int, bool, int]:
        puzzle, its_traits = left[place]
        return seen[puzzle.grade], not puzzle.proof.every_move, sum(seen[t] for t in its_traits)

    chosen: list[fireteam.Puzzle] = []
    while left and len(chosen) < count:
        puzzle, its_traits = left.pop(min(range(len(left)), key=repetition))
        seen.update([puzzle.grade, *its_traits])
        chosen.append(puzzle)
    chosen.sort(key=lambda puzzle: (puzzle.grade or 0, len(puzzle.answer)))
    return [
        replace(puzzle, id=f"{puzzle.ruleset.id}-{number}", source="")
        for number, puzzle in enumerate(chosen, 1)
    ]


if __name__ == "__main__":
    out, count, *files = sys.argv[1:]
    found = [puzzle for file in files for puzzle in fireteam.load_puzzles(file)]
    fireteam.save_puzzles(select(found, int(count)), out)
