"""A puzzle: a position, with its goal, its answer and the figures that prove it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field

from fireteam.bots.levels import LEVELS
from fireteam.engine import limits
from fireteam.engine.errors import BadFile, FireteamError, IllegalStep, quoted, refuse_file
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line, Variation
from fireteam.engine.protocols.puzzles import Finding, Proof, PuzzleSolver
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.wording import percent
from fireteam.files.packs import built_in_packs
from fireteam.files.toml_reading import parse_toml
from fireteam.files.toml_writing import toml_text
from fireteam.games import RULESETS
from fireteam.games.start_or_load import loads
from fireteam.lab.puzzles.attempts import Attempt, Judgement

BEYOND_LEVELS = len(LEVELS) + 1
"""The grade of a puzzle that no level solves."""


@dataclass(frozen=True)
class Puzzle:
    """`start` has the tables of a game file with no steps, and `terms` the goal for the solver.

    `grade` is the lowest level that solves it, `BEYOND_LEVELS`, or None if it is not graded.
    `source` names the game file that it was found in, and `file` the file that it was read from.
    """

    id: str
    goal: str
    grade: int | None
    start: Json = field(repr=False)
    terms: Json = field(repr=False)
    answer: list[str] = field(repr=False)
    proof: Proof = field(repr=False)
    source: str = field(default="", repr=False)
    file: str = field(default="", repr=False, compare=False)

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.start["game"]]

    def game(self) -> Game:
        """A new game at the puzzle's position. The side that is waiting is the player's."""
        game = loads(toml_text(self.start), self._where)
        if game.waiting not in game.ruleset.sides:
            raise refuse_file(self._where, "position", "should have a side waiting to decide")
        return game

    def solver(self, game: Game) -> PuzzleSolver:
        """For a game that `game()` has just made."""
        try:
            return self.ruleset.puzzles.solver(game.position, self.terms)
        except BadFile as error:
            raise error.in_file(self._where) from None

    def attempt(self) -> Attempt:
        """A new game of it that is judged step by step."""
        game = self.game()
        return Attempt(game, self.solver(game), self.ruleset.puzzles.tolerance)

    def judge(self, played: Game) -> Judgement:
        """The verdict on a game that began at the puzzle's position."""
        attempt = self.attempt()
        if played.setup.opening.key() != attempt.game.key():
            raise FireteamError(f"this game does not start from the position of puzzle {self.id}")
        for step in played.steps:
            if attempt.status != "unfinished":
                break
            attempt.play(step)
        return attempt.judgement()

    def explanation(self) -> str:
        """The answer, each step with what it does and why, and then the proof."""
        side, line = self._answered()
        variation, lines = Variation(side, line, Line(line.end), Line(line.end)), []
        for index, step in enumerate(line.steps):
            told = [event.tell(line.start.names()) for event in line.events[index]]
            if line.positions[index].waiting() == side:
                told.append(self.ruleset.explanations.reason(variation, index))
            lines += [f"{index + 1:>2}. {step}", *(f"      {each}" for each in told)]
        return "\n".join([*lines, "", *self._proof_lines()])

    def _answered(self) -> tuple[str, Line]:
        """The player's side and the answer's line, or `BadFile`."""
        game = self.game()
        side, line = game.waiting or "", Line(game.position.copy())
        for number, step in enumerate(self.answer, 1):
            try:
                line.play(game.play(step))
            except IllegalStep as refusal:
                key = f"answer, step {number} ({quoted(step)})"
                raise refuse_file(self._where, key, str(refusal)) from None
        if self.judge(game).status != "solved":
            raise refuse_file(self._where, "answer", "does not solve the puzzle")
        return side, line

    def _proof_lines(self) -> list[str]:
        proof = self.proof
        searched = f"{proof.positions:,} positions were searched"
        if self.ruleset.has_dice:
            lines = [
                "These dice are an example: with others, the later steps may change.",
                f"The chance is {percent(float(proof.chance))}, "
                f"against {percent(float(proof.obvious))} for the best obvious plan.",
            ]
        else:
            lines = ["This reaches the goal against every defence, and no obvious plan does."]
        if not proof.every_move:
            lines.append(f"It is the best plan among a sample of the endless moves; {searched}.")
        elif self.ruleset.has_dice:
            lines.append(f"No plan does better, by any moves; {searched}.")
        else:
            lines.append(f"For the proof, {searched}.")
        return [*lines, proof.note] if proof.note else lines

    @property
    def grade_text(self) -> str:
        if self.grade is None:
            return "not graded"
        return "no level solves it" if self.grade == BEYOND_LEVELS else f"level {self.grade}"

    def to_json(self) -> Json:
        chances = {"chance": str(self.proof.chance), "obvious": str(self.proof.obvious)}
        table = {key: value for key, value in asdict(self).items() if key != "file"}
        return {**table, "proof": table["proof"] | chances}

    @property
    def _where(self) -> str:
        return f"{self.file}: puzzle {self.id}" if self.file else f"puzzle {self.id}"


def puzzle_at(game: Game, finding: Finding, source: str = "") -> Puzzle:
    """The finding in the game's present position, as a puzzle that has no number or grade yet."""
    start = _start_of(game)
    goal, terms, answer, proof = finding.goal, finding.terms, finding.answer, finding.proof
    return Puzzle(game.ruleset.id, goal, None, start, terms, answer, proof, source)


def _start_of(game: Game) -> Json:
    """A snapshot's tables, without its pack's values if they are those of a built-in pack."""
    tables = parse_toml(game.snapshot(), "", limits.GAME_FILE_BYTES)
    del tables["format"]
    named = {key: value for key, value in tables.items() if key != "content"}
    if tables["pack"] in built_in_packs(game.ruleset):
        with suppress(BadFile):
            twin = loads(toml_text(named))
            if twin.key() == game.key() and twin.position.names() == game.position.names():
                return named
    return tables
