"""A puzzle's game file at the table."""

import fireteam
from tests.lab.puzzles.support import jump_puzzle
from tests.server.support import Table


def test_a_puzzle_is_opened_played_with_the_tables_dice_downloaded_and_judged(server):
    puzzle = jump_puzzle()
    opened = server.http.post("/api/games/upload", content=puzzle.game().dumps())
    table, attempt = Table(server, opened.json()), puzzle.attempt()
    while attempt.status == "unfinished":
        table.play(attempt.game.waiting, str(attempt.best_step()))
        for step in table.steps()[len(attempt.game.steps) :]:
            attempt.play(step)
    assert puzzle.judge(fireteam.loads(table.get("/file"))).status == "solved"
