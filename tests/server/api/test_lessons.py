import pytest

from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_game
from fireteam.server.tasks.lessons import LESSON_PACK, load_lesson
from tests.server.support import Server
from tests.support import GAMES

STEPS_TAUGHT = {
    "strike-teams": {
        "activate",
        "move",
        "attack",
        "use",
        "react",
        "pass",
        "destroy",
        "respawn",
        "end",
    },
    "arena": {"place", "move", "jump", "attack", "fire", "pass", "end"},
}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons")) as server:
        yield server.http


def played(game, chapter):
    """The chapter's game at its end, and all that happened in it."""
    lesson, events = new_game(game, LESSON_PACK, **chapter.setup), []
    planned = [step for task in chapter.tasks for step in (*task.step.split(";"), *task.then)]
    for step in [*chapter.before, *planned]:
        lesson.play(step, events)
    return lesson, events


def answer(http, game, chapter, *steps):
    return http.post(f"/api/lessons/{game}/{chapter}", json={"steps": steps})


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_makes_every_kind_of_step(game):
    tasks = [task for chapter in load_lesson(game).chapters for task in chapter.tasks]
    assert {task.step.split()[0] for task in tasks} == STEPS_TAUGHT[game]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_legal_and_ends_with_the_learners_win(game):
    winners = [played(game, chapter)[0].winner for chapter in load_lesson(game).chapters]
    assert winners == [None] * (len(winners) - 1) + [RULESETS[game].sides[0]]


def test_the_arena_lesson_uses_every_ability_of_every_class():
    events = [
        event for chapter in load_lesson("arena").chapters for event in played("arena", chapter)[1]
    ]
    used = {fact.name for event in events for fact in event.facts() if fact.kind == "used"}
    assert used >= set(new_game("arena", LESSON_PACK).position.abilities())


@pytest.mark.parametrize("game", GAMES)
def test_the_server_accepts_every_suggested_step(http, game):
    for number, chapter in enumerate(load_lesson(game).chapters, 1):
        reply = answer(http, game, number, *(task.step for task in chapter.tasks))
        assert reply.json()["frames"][-1]["state"] == played(game, chapter)[0].state()


def test_a_learner_may_choose_another_path(http):
    reply = answer(http, "strike-teams", 1, "activate cap", "move cap b1 c1 d1")
    assert reply.json()["frames"][-1]["state"]["figures"]["cap"] == "d1"


@pytest.mark.parametrize(
    ("game", "chapter", "steps", "words"),
    [
        ("strike-teams", 1, ["activate iron-man"], "needs Captain America, not Iron Man."),
        ("strike-teams", 1, ["activate cap rest"], "gains no AP."),
        ("strike-teams", 1, ["activate cap", "end"], "needs a move on foot, not the activation"),
        ("strike-teams", 1, ["activate cap", "move cap b1"], "could not strike the soldier"),
        ("strike-teams", 5, ["respawn iron-man a1", "activate cap"], "needs Rest as well."),
        ("arena", 2, ["jump red-soldier 5,6"], "would land on this side of the wall"),
        ("arena", 3, ["move red-scout 3.5,8"], "not pass close enough to bat the Sniper."),
        ("arena", 5, ["attack red-sniper blu-pyro"], "needs Scope In as well."),
    ],
)
def test_a_refusal_says_what_the_answer_lacks(http, game, chapter, steps, words):
    reply = answer(http, game, chapter, *steps)
    assert reply.status_code == 422
    assert words in reply.json()["message"]


def test_an_illegal_step_is_refused_with_its_rule(http):
    reply = answer(http, "arena", 2, "move red-soldier 9.5,6")
    assert (reply.status_code, reply.json()["rule"]) == (422, "A10")


def test_steps_past_a_chapters_end_are_refused(http):
    assert answer(http, "arena", 5, "end", "end").status_code == 422


@pytest.mark.parametrize(("game", "chapter"), [("chess", 1), ("arena", 0), ("arena", 99)])
def test_an_unknown_lesson_or_chapter_is_not_found(http, game, chapter):
    assert answer(http, game, chapter).status_code == 404
