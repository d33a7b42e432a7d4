"""The routes for puzzles, and the pictures of positions."""

from xml.etree import ElementTree

import pytest

from fireteam.games import RULESETS
from fireteam.lab.puzzles.puzzle_files import load_puzzle, load_puzzles
from tests.lab.puzzles.test_exercises import lost_game
from tests.server.support import Table, wait_for


def post(server, puzzle, route, played, **keys):
    return server.http.post(f"/api/puzzles/{puzzle}/{route}", json={"played": played, **keys})


def solve_by_hints(server, puzzle, played=()):
    played, reply = list(played), {"status": "unfinished"}
    while reply["status"] == "unfinished":
        hint = post(server, puzzle, "hint", played).json()
        del played[hint["kept"] :]
        reply = post(server, puzzle, "steps", played, step=hint["step"]).json()
        assert len(reply["frames"]) == len(reply["steps"])
        played += reply["steps"]
    return reply["status"], played


def test_each_of_a_games_puzzles_has_a_day_of_its_own_and_the_days_mix_the_grades(server):
    listed = server.http.get("/api/puzzles").json()
    for game in RULESETS:
        own = [each for each in listed if each["game"] == game]
        assert [each["id"] for each in own] == [each.id for each in load_puzzles(game)]
        by_day = sorted(own, key=lambda each: each["day"])
        assert [each["day"] for each in by_day] == list(range(len(own)))
        assert len({each["grade"] for each in by_day[:14]}) >= 4


@pytest.mark.parametrize(
    ("puzzle", "aim", "why"),
    [
        ("strike-teams-97", "Save a draw", "leaves no way to the goal. The reply: "),
        ("arena-1", "Remove the BLU Soldier", "% to 0%."),
    ],
)
def test_a_failure_is_explained_and_hints_lead_from_it_to_a_solution(server, puzzle, aim, why):
    start = server.http.get(f"/api/puzzles/{puzzle}").json()
    assert (start["aim"], start["side"]) == (aim, start["frame"]["state"]["waiting"])
    reply = post(server, puzzle, "steps", [], step="end").json()
    assert (reply["status"], reply["kept"]) == ("failed", 0)
    assert why in reply["text"]
    assert "`" not in reply["text"]
    status, played = solve_by_hints(server, puzzle, reply["steps"])
    game = load_puzzle(puzzle).game()
    for step in played:
        game.play(step)
    assert status == load_puzzle(puzzle).judge(game).status == "solved"


def test_a_hint_goes_back_to_a_mistake_that_has_not_been_judged_yet(server):
    reply = post(server, "strike-teams-1", "steps", ["activate cap"], step="end").json()
    assert reply["status"] == "unfinished"
    hint = post(server, "strike-teams-1", "hint", ["activate cap", "end"]).json()
    assert (hint["kept"], hint["step"]) == (1, load_puzzle("strike-teams-1").answer[1])


def test_the_solution_has_every_step_of_the_answer_and_words_for_the_players(server):
    moves = server.http.get("/api/puzzles/arena-1/solution").json()
    assert [step for move in moves for step in move["steps"]] == load_puzzle("arena-1").answer
    assert [len(move["frames"]) for move in moves] == [1, 2, 1, 2]
    assert all(move["action"] and move["reason"] for move in moves)


def test_steps_that_are_illegal_or_not_the_players_are_refused(server):
    attack = load_puzzle("arena-1").answer[:2]
    for played, step, words in [
        ([], "attack red-heavy nobody", "nobody"),
        ([], "resign blu", "cannot be resigned"),
        (["resign blu"], "end", ""),
        (attack, "roll 6 6 6", "not the player's"),
    ]:
        reply = post(server, "arena-1", "steps", played, step=step)
        assert (reply.status_code, words in reply.json()["message"]) == (422, True)
    assert post(server, "arena-1", "hint", attack).status_code == 422
    assert post(server, "arena-1", "preview", [], query={"no": "such"}).status_code == 422
    for path in "/api/puzzles/arena-0", "/puzzles/arena-0", "/puzzles/no.1", "/puzzles/from/no":
        assert server.http.get(path).status_code == 404


def test_a_finished_game_gives_puzzles_and_an_unfinished_one_gives_nothing_away(server):
    text = lost_game("strike-teams").dumps()
    table = Table(server, server.http.post("/api/games/upload", content=text).json())
    found = wait_for(lambda: table.ask("POST", "/puzzles").json()["puzzles"])
    puzzle = next(each for each in found if each["side"] == "heroes")
    assert server.http.get(f"/api/puzzles/{puzzle['id']}").json()["goal"] == puzzle["goal"]
    assert solve_by_hints(server, puzzle["id"])[0] == "solved"
    assert server.http.get(f"/api/puzzles/{table.id}.9999").status_code == 404

    unfinished = server.table("strike-teams", hints=False)
    assert unfinished.ask("POST", "/puzzles").status_code == 409
    assert post(server, f"{unfinished.id}.0", "hint", []).status_code == 409


def test_a_games_picture_follows_its_position_and_is_cached_only_under_its_own_seq(server):
    table = server.table("arena", one_screen=True)
    before = table.ask("GET", "/picture?seq=0")
    table.play("red", table.get()["choices"][0])
    after = table.ask("GET", "/picture?seq=0")
    assert "max-age" in before.headers["cache-control"]
    assert after.headers["cache-control"] == "no-cache"
    assert after.text.count("<circle") > before.text.count("<circle")
    puzzle = server.http.get("/api/puzzles/strike-teams-1/picture")
    assert ElementTree.fromstring(puzzle.text).tag.endswith("svg")
    assert "<text" not in puzzle.text + after.text
