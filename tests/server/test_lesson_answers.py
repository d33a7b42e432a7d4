"""A lesson accepts exactly the answers that follow its words, and says what any other lacks."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import pytest

from fireteam import arena, strike_teams
from fireteam.engine.errors import IllegalStep
from fireteam.engine.game import Game, replay
from fireteam.games.start_or_load import new_game
from fireteam.server.messages.lessons import LessonTask
from fireteam.server.tasks import lessons
from fireteam.server.tasks.lesson_answers import WrongAnswer, after_answer, play_script, suggestion
from fireteam.server.tasks.lesson_files import load_lesson
from fireteam.server.tasks.queries import preview_of
from tests.support import GAMES

FIRST_LESSON = {"strike-teams": "quick-start", "arena": "classic"}
POSITIONS_A_TASK = {"strike-teams": 12, "arena": 3}


@dataclass
class Answer:
    words: list[str]
    after: Game

    def starts(self, *starts):
        return any(self.words[: len(each.split())] == each.split() for each in starts)

    def is_one_of(self, *steps):
        """However it is paid for."""
        return " ".join(word for word in self.words if not word.startswith("cp=")) in steps

    def squares_between(self, first, second):
        return strike_teams.Queries(self.after).distance(first, second)

    def ap(self, character):
        return self.after.state()["ap"][character]

    def cost(self, card):
        return self.after.setup.pack.values.cards[card].cost

    def place(self, unit):
        return self.after.state()["units"][unit]

    def could_shoot(self, unit, target):
        """Once a move that has been interrupted is over."""
        end = tuple(map(float, self.words[-1].split(",")))
        return target in arena.Queries(self.after).targets(unit, origin=end)


def one_of(*steps):
    return lambda answer: answer.is_one_of(*steps)


def starting(*starts):
    return lambda answer: answer.starts(*starts)


def runs_at_the_sniper(answer):
    if not answer.starts("move red-scout"):
        return False
    # A bat's hit stops the run for its roll, and no other enemy is within his run.
    return answer.after.waiting == "dice" and answer.could_shoot("red-scout", "blu-sniper")


EITHER_SOLDIER = one_of("attack iron-man hydra-1", "attack iron-man hydra-2")
MEANINGS = {
    "Activate Captain America for N more AP.": one_of("activate cap"),
    "Move him beside the soldier, keeping N AP.": lambda it: (
        it.starts("move cap") and it.squares_between("cap", "hydra-1") == 1 and it.ap("cap") >= 2
    ),
    "Pick the soldier to attack him.": one_of("attack cap hydra-1"),
    "End Captain America's activation.": one_of("end"),
    "Pick Iron Man, and press Activate.": one_of("activate iron-man"),
    "Choose Jet Boots, then the marked square.": one_of("use iron-man jet-boots f3"),
    "Choose Repulsor Ray, then the barrels.": one_of("attack iron-man f2"),
    "Attack either soldier.": EITHER_SOLDIER,
    "Attack the other soldier.": EITHER_SOLDIER,
    "React with Shield Block.": one_of("react shield-block"),
    "React with Dodge.": one_of("react dodge"),
    "React with Dodge, which is never spent.": one_of("react dodge"),
    "Pass, and see where Captain America goes.": one_of("pass"),
    "Respawn a soldier on the white point.": starting("respawn"),
    "Pass, and take the hit.": one_of("pass"),
    "Activate the Hydra Soldiers.": one_of("activate hydra"),
    "Choose Respawn, then a white point.": starting("respawn"),
    "Bring your soldier to N or N squares from Iron Man, keeping N AP.": lambda it: (
        it.starts("move")
        and it.squares_between("hydra-1", "iron-man") in (2, 3)
        and it.ap("hydra") >= it.cost("concussion-rocket")
    ),
    "Choose Concussion Rocket, then Iron Man.": one_of("use hydra-1 concussion-rocket iron-man"),
    "Pick Iron Man's portrait, then a green point.": starting("respawn iron-man"),
    "Press Rest for Captain America.": one_of("activate cap rest"),
    "Choose Hurl Shield, then the soldier.": one_of("use cap hurl-shield hydra-1"),
    "Destroy either white point.": starting("destroy"),
    "Destroy the other white point.": starting("destroy"),
    "End the activation.": one_of("end"),
    "Put your Sniper anywhere in the RED area, and press Deploy.": starting("place"),
    "Pick the Soldier, then a spot from which he can hit the Scout.": lambda it: (
        it.starts("move red-soldier", "jump red-soldier")
        and it.could_shoot("red-soldier", "blu-scout")
    ),
    "Pick the BLU Scout, or press Aim. Then press Fire.": one_of("attack red-soldier blu-scout"),
    "Move up: choose Advance, then a spot ahead.": starting("move"),
    "Choose Rocket Jump, then a spot beyond the wall.": lambda it: (
        it.starts("jump") and it.place("red-soldier")[0] > 8
    ),
    "Pick the Sniper, and press Fire.": one_of("attack red-soldier blu-sniper"),
    "Run the Scout through the BLU Sniper, and stop near him.": runs_at_the_sniper,
    "Shoot the BLU Sniper with the Scout.": one_of("attack red-scout blu-sniper"),
    "Pick the Pyro, then an enemy, and flame them both.": one_of(
        "attack red-pyro",
        "attack red-pyro blu-scout blu-soldier",
        "attack red-pyro blu-soldier blu-scout",
    ),
    "End your turn.": one_of("end"),
    "Hold your fire, and keep the shot.": one_of("pass"),
    "Fire at the Scout.": one_of("fire"),
    "Pick the BLU Soldier, choose Steady fire, and press Fire.": one_of(
        "attack red-heavy blu-soldier steady"
    ),
    "Press Aim, choose Scope In, and press Fire.": one_of("attack red-sniper blu-pyro steady"),
    "Stop him: move the Soldier onto the point.": lambda it: (
        it.starts("move", "jump") and math.dist(it.place("red-soldier"), (10, 6)) <= 1.5 + 0.5
    ),
    "Clear the point: shoot the Scout.": one_of("attack red-soldier blu-scout"),
}
"""What each instruction asks for, without the lesson's `like` and `goals`. N is any number."""


def strike_teams_steps(game):
    """Every choice, also paid for with CP, and each move also after a step there and back."""
    for step in map(str, game.choices()):
        yield from (step, f"{step} cp=1", f"{step} cp=2")
        if step.startswith("move"):
            _, figure, first, *rest = step.split()
            yield " ".join(["move", figure, first, game.state()["figures"][figure], first, *rest])


def arena_steps(game):
    """Every choice and attack, and each way to go to the points of a grid, alone or as a group."""
    yield from map(str, game.choices())
    for point in product(range(1, 20, 6), range(1, 12, 5)):
        advance = preview_of(game, {"kind": "advance", "point": point})
        yield "; ".join(move["step"] for move in advance["moves"]) or "end"
    units = list(game.position.roster())
    reds = [unit for unit in units if unit.startswith("red")]
    blus = [unit for unit in units if unit.startswith("blu")]
    targets = ["", *blus, *(" ".join(pair) for pair in product(blus, blus))]
    yield from map(" ".join, product(["attack"], reds, targets, ["", "steady"]))
    points = [f"{x / 10},{y / 10}" for x in range(5, 125, 7) for y in range(5, 120, 7)]
    standing = set(game.position.standing())
    for unit in reds:
        verbs = ["move", "jump"] if unit in standing else ["place"]
        yield from map(" ".join, product(verbs, [unit], points))


def legal_answers(game, suggested):
    steps = arena_steps if game.ruleset.id == "arena" else strike_teams_steps
    for step in dict.fromkeys([suggested, *steps(game), f"resign {game.waiting}"]):
        with suppress(IllegalStep):
            after = game.copy()
            played = [str(after.play(each)) for each in step.split(";")]
            yield Answer(" ; ".join(played).split(), after)


def evenly(items, most):
    return items[:: math.ceil(len(items) / most)]


def chapter_id(game, number):
    return lessons.ChapterId(game, FIRST_LESSON[game], number)


def refusal_of(game, number, steps):
    try:
        lessons.game_after(chapter_id(game, number), steps)
    except WrongAnswer as refusal:
        return str(refusal)
    return None


def accepted_after(game, number, history, task):
    """Try every answer after these, and give the accepted ones by the position that they reach."""
    suggested = lessons.play(chapter_id(game, number), history)["suggestion"]["step"]
    assert refusal_of(game, number, (*history, suggested)) is None
    reasons = ("This task needs", *(goal.otherwise for goal in task.goals))
    accepted = {}
    for answer in legal_answers(lessons.game_after(chapter_id(game, number), history), suggested):
        steps = (*history, " ".join(answer.words))
        refusal = refusal_of(game, number, steps)
        # Of an advance's moves, only one can be by the unit that a task names.
        is_too_many = ";" in answer.words and "Advance" not in task.do
        follows_words = not is_too_many and MEANINGS[re.sub(r"\d+", "N", task.do)](answer)
        assert (refusal is None) == follows_words, (steps, refusal)
        if refusal is None:
            accepted[lessons.game_after(chapter_id(game, number), steps).key()] = steps
        else:
            assert refusal.startswith(reasons), (steps, refusal)
    return accepted


@pytest.mark.parametrize("game", GAMES)
def test_exactly_the_answers_that_follow_the_words_are_accepted(game):
    for number, chapter in enumerate(load_lesson(game, FIRST_LESSON[game]).chapters, 1):
        histories = [()]
        for task in chapter.tasks:
            accepted = {}
            for history in evenly(histories, POSITIONS_A_TASK[game]):
                accepted |= accepted_after(game, number, history, task)
            histories = list(accepted.values())
        winners = {
            lessons.game_after(chapter_id(game, number), steps).winner for steps in histories
        }
        assert len(winners) == 1


@pytest.mark.parametrize(
    ("number", "before", "figure", "squares"),
    [
        (1, ("activate cap",), "cap", "d1 d2 d3 e1 e3 f2 f3"),
        (5, ("activate hydra", "respawn hydra-2 h1"), "hydra-1", "e2 e1 f1 d1 c1"),
    ],
)
def test_a_move_is_accepted_to_each_square_that_a_learner_would_try(
    number, before, figure, squares
):
    position = lessons.game_after(chapter_id("strike-teams", number), before)
    for square in squares.split():
        path = strike_teams.Queries(position).cheapest_path(figure, square).squares
        step = " ".join(["move", figure, *path])
        assert lessons.play(chapter_id("strike-teams", number), (*before, step))["suggestion"]


def test_the_suggestion_and_its_mark_follow_an_earlier_choice():
    steps = "respawn iron-man a4", "activate cap rest", "use cap hurl-shield hydra-1"
    reply = lessons.play(chapter_id("strike-teams", 7), (*steps, "destroy cap e3"))
    assert reply["suggestion"] == {"step": "destroy cap e1", "point": ["e1"]}


def test_without_goals_an_answer_is_still_refused_if_the_chapter_could_not_go_on():
    position = {"turn": "heroes", "figures": {"cap": "a1", "iron-man": "a2", "hydra-1": "d1"}}
    setup = new_game(
        "strike-teams", "standard", map={"rows": ["G..W", "G..."]}, position=position
    ).setup
    game = replay(setup, ["activate cap"])
    move = LessonTask(say="", do="Move.", step="move cap b1 c1", like="move")
    attack = LessonTask(say="", do="Attack.", step="attack cap hydra-1")
    assert suggestion(game, [move, attack], {}) == move.step
    with pytest.raises(WrongAnswer, match="could not go on with: Attack"):
        after_answer(game, "move cap b1", [move, attack], {})
    with pytest.raises(WrongAnswer, match=r"reply could not follow that: .*adjacent"):
        after_answer(game, "move cap b1", [move.model_copy(update={"then": [attack.step]})], {})


@pytest.mark.parametrize(("written", "rolled"), [("5 4 3 2", "5 4 3"), ("5 4", "5 4 4")])
def test_a_scripted_roll_is_fitted_to_the_dice_that_are_due(written, rolled):
    position = {"units": {"red-soldier": [2, 2], "blu-heavy": [6, 2]}}
    game = new_game("arena", "reference", map={"size": [10, 4]}, position=position)
    play_script(game, ["attack red-soldier blu-heavy", f"roll {written}"])
    assert str(game.steps[-1]) == f"roll {rolled}"
