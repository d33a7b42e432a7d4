import re

import pytest

from fireteam.engine.errors import BadFile
from fireteam.engine.game import Game
from fireteam.files.packs import built_in_packs
from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_game
from fireteam.server.tasks.lesson_answers import play_script
from fireteam.server.tasks.lesson_files import chapter_and_setup, load_lesson, with_pack_values
from tests.server.support import Server
from tests.support import GAMES

GAME_OF = {
    "quick-start": "strike-teams",
    "campaign": "strike-teams",
    "classic": "arena",
    "nine-classes": "arena",
}
STEPS_TAUGHT = {
    "quick-start": "activate move attack use react pass destroy respawn end",
    "campaign": "activate move attack use free end",
    "classic": "place move jump attack fire pass end",
    "nine-classes": "pick move attack trap heal build fire end",
}
EVENTS_SHOWN = {
    "quick-start": "reacted respawned spawn-destroyed",
    "campaign": "ran freed stunned card-triggered object-thrown case-delivered turret-fired"
    " escort-moved objective-scored",
    "classic": "captured won-by-captures",
    "nine-classes": "trap-triggered health-pack-taken uncloaked point-taken respawned",
}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons")) as server:
        yield server.http


def chapters_of(pack):
    return dict(enumerate(load_lesson(GAME_OF[pack], pack).chapters, 1))


def played(pack, number):
    """The chapter's game at its end, and all that happened in it."""
    chapter, setup = chapter_and_setup(GAME_OF[pack], pack, number)
    lesson, events = Game(setup), []
    planned = [step for task in chapter.tasks for step in (*task.step.split(";"), *task.then)]
    play_script(lesson, [*chapter.before, *planned], events)
    return lesson, events


def events_of(pack):
    return [event for number in chapters_of(pack) for event in played(pack, number)[1]]


def answer(http, pack, chapter, *steps):
    route = f"/api/lessons/{GAME_OF[pack]}/{chapter}?pack={pack}"
    return http.post(route, json={"steps": steps})


@pytest.mark.parametrize("game", GAMES)
def test_each_current_pack_has_a_lesson_and_the_default_packs_needs_no_name(http, game):
    ruleset, reply = RULESETS[game], http.get(f"/api/lessons/{game}").json()
    current = [pack for pack in built_in_packs(ruleset) if pack not in ruleset.superseded_packs]
    assert (reply["pack"], list(reply["lessons"])) == (ruleset.default_pack, current)
    unnamed = http.post(f"/api/lessons/{game}/1", json={"steps": []})
    assert unnamed.json() == answer(http, ruleset.default_pack, 1).json()


@pytest.mark.parametrize("pack", GAME_OF)
def test_the_learner_makes_each_kind_of_step_and_sees_each_new_rule_at_work(pack):
    tasks = [task for chapter in chapters_of(pack).values() for task in chapter.tasks]
    assert {task.step.split()[0] for task in tasks} == set(STEPS_TAUGHT[pack].split())
    assert {event.kind for event in events_of(pack)} >= set(EVENTS_SHOWN[pack].split())


@pytest.mark.parametrize("pack", GAME_OF)
def test_the_learner_wins_in_the_last_chapter_and_in_any_other_that_says_so(pack):
    chapters, side = chapters_of(pack), RULESETS[GAME_OF[pack]].sides[0]
    for number, chapter in chapters.items():
        is_won = number == len(chapters) or "you win" in chapter.closing
        assert played(pack, number)[0].winner == (side if is_won else None)


@pytest.mark.parametrize("packs", [["classic"], ["classic", "nine-classes"]])
def test_the_arena_lessons_use_every_ability_of_every_class(packs):
    events = [event for pack in packs for event in events_of(pack)]
    used = {fact.name for event in events for fact in event.facts() if fact.kind == "used"}
    # The Spy enters the table cloaked, so no event shows that.
    assert used | {"cloak"} >= set(new_game("arena", packs[-1]).position.abilities())


@pytest.mark.parametrize("pack", GAME_OF)
def test_the_server_accepts_every_suggested_step(http, pack):
    for number, chapter in chapters_of(pack).items():
        reply = answer(http, pack, number, *(task.step for task in chapter.tasks))
        assert reply.json()["frames"][-1]["state"] == played(pack, number)[0].state()


@pytest.mark.parametrize("pack", GAME_OF)
def test_a_lesson_cites_only_rules_that_exist_and_has_no_key_left_in_it(http, pack):
    reply = http.get(f"/api/lessons/{GAME_OF[pack]}?pack={pack}").json()
    words = " ".join(
        f"{task['say']} {task['do']} {chapter['closing']}"
        for chapter in reply["chapters"]
        for task in chapter["tasks"]
    )
    rules = (RULESETS[GAME_OF[pack]].folder / "rules.md").read_text(encoding="utf-8")
    assert all(f"**{rule} " in rules for rule in re.findall(r"\b[AS]\d+\b", words))
    assert "{" not in words


def test_a_lessons_numbers_come_from_its_pack():
    values = {"cards": {"jet-boots": {"cost": 7, "reach": 2.0, "name": "Jet Boots"}}}
    written = {"ap": ["{cards.jet-boots.cost}", 1], "say": "Fly {cards.jet-boots.reach} squares."}
    assert with_pack_values(written, values, "f") == {"ap": [7, 1], "say": "Fly 2 squares."}
    for key in ("cards.jet-boots.name", "cards.jet-pack.cost"):
        with pytest.raises(BadFile, match=f"{key}: the pack has no number"):
            with_pack_values(f"It is {{{key}}}.", values, "f")


@pytest.mark.parametrize(
    ("pack", "chapter", "steps"),
    [
        ("quick-start", 1, "activate cap / move cap b1 c1 d1 / attack cap hydra-1"),
        ("campaign", 4, "move anvil c2 d2 / use anvil heave hydra-1 / move anvil e1 f2"),
        ("campaign", 5, "move tinker b2 c3 d3 / use tinker pop-up-turret / end / activate tinker"),
        ("nine-classes", 1, "pick red-spy / pick red-heavy"),
        ("nine-classes", 2, "trap red-demoman 7.2,5.3 / end / attack red-demoman blu-pyro"),
        ("nine-classes", 4, "build red-engineer 5.4,6.3 / end / fire"),
        ("nine-classes", 6, "jump red-soldier 8.5,5 / end / attack red-soldier blu-pyro / end"),
    ],
)
def test_a_learner_may_choose_other_answers(http, pack, chapter, steps):
    assert answer(http, pack, chapter, *steps.split(" / ")).status_code == 200


@pytest.mark.parametrize(
    ("pack", "chapter", "steps", "words"),
    [
        ("quick-start", 1, ["activate iron-man"], "needs Captain America, not Iron Man."),
        ("quick-start", 1, ["activate cap rest"], "gains no AP."),
        ("quick-start", 1, ["activate cap", "end"], "needs a move on foot, not the activation"),
        ("quick-start", 1, ["activate cap", "move cap b1"], "could not strike the soldier"),
        ("quick-start", 7, ["respawn iron-man a1", "activate cap"], "needs Rest as well."),
        ("campaign", 1, ["use cap run b1"], "could not free the captive"),
        ("campaign", 4, ["move anvil c3"], "could not throw from there"),
        ("campaign", 5, ["move tinker b2"], "escort would not go"),
        ("campaign", 6, ["use iron-man palm-blast brute-1", "move iron-man e1"], "on the flag."),
        ("classic", 2, ["jump red-soldier 5,6"], "would land on this side of the wall"),
        ("classic", 3, ["move red-scout 3.5,8"], "not pass close enough to bat the Sniper."),
        ("classic", 5, ["attack red-sniper blu-pyro"], "needs Scope In as well."),
        ("classic", 6, ["move red-soldier 7,6"], "would not touch the point"),
        ("nine-classes", 2, ["trap red-demoman 4,3"], "that trap would miss him."),
        ("nine-classes", 4, ["build red-engineer 5,3.8"], "would not see him coming."),
        ("nine-classes", 5, ["move red-spy 5,5"], "too far for a backstab."),
    ],
)
def test_a_refusal_says_what_the_answer_lacks(http, pack, chapter, steps, words):
    reply = answer(http, pack, chapter, *steps)
    assert reply.status_code == 422
    assert words in reply.json()["message"]


def test_an_illegal_step_is_refused_with_its_rule(http):
    reply = answer(http, "classic", 2, "move red-soldier 9,6")
    assert (reply.status_code, reply.json()["rule"]) == (422, "A10")


def test_steps_past_a_chapters_end_are_refused(http):
    assert answer(http, "classic", 5, "end", "end").status_code == 422


@pytest.mark.parametrize("route", ["chess/1", "arena/0", "arena/99", "arena/1?pack=campaign"])
def test_an_unknown_lesson_or_chapter_is_not_found(http, route):
    assert http.post(f"/api/lessons/{route}", json={"steps": []}).status_code == 404


@pytest.mark.parametrize("route", ["/lessons/arena", "/api/lessons/arena"])
def test_a_pack_without_a_lesson_is_not_found(http, route):
    assert http.get(f"{route}?pack=standard").status_code == 404
