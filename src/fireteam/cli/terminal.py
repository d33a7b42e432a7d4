"""A game in a terminal: a drawn board, a prompt for steps, and a few commands."""

import contextlib
import re
import signal
import textwrap
from collections.abc import Callable
from pathlib import Path
from random import Random

import typer

from fireteam.bots.spec import BotSpec, bot_named
from fireteam.bots.workers.bot_process import BotPlayer, BotProcess, check_bot
from fireteam.cli.console import echo_styled
from fireteam.cli.game_saver import GameSaver, save_as_new
from fireteam.engine.errors import BadFile, FireteamError, quoted
from fireteam.engine.events import Event
from fireteam.engine.game import Game, throw
from fireteam.engine.notation import normalized
from fireteam.engine.state import DICE
from fireteam.engine.steps import Step
from fireteam.server.settings import default_data_folder

_CHOICES_SHOWN = 40
# Nobody else waits on this game, so only a bot that has hung should lose its step.
_BOT_SECONDS = 60.0
# Ctrl-C, `kill`, and closing the window. Windows has no signal for the last.
_EXIT_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if name in dir(signal)
]
_FORCE_FLAG = re.compile(r"^--force(?:\s+|$)|\s+--force$")


def _ignore_signals() -> None:
    """Ignore further signals, so that none can interrupt the save."""
    for number in _EXIT_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _exit_on_signal(*_: object) -> None:
    _ignore_signals()
    raise KeyboardInterrupt


class TerminalGame:
    """Each `do_` method is a command, and its docstring is its help."""

    def __init__(
        self, game: Game, bots: dict[str, BotSpec], rng: Random, real_dice: bool, saver: GameSaver
    ) -> None:
        self._saver = saver
        self._game = game
        self._rng = rng
        self._real_dice = real_dice
        self._players = {
            side: BotPlayer(bot, side, rng.getrandbits(32), _BOT_SECONDS)
            for side, bot in bots.items()
        }
        self._saved_steps = len(game.steps)
        self._undo_stack: list[Game] = []
        # The key of the position that the latest hint was for, and its steps.
        self._hinted: tuple[int | None, list[str]] = None, []
        self._board_is_stale = True
        self._commands: dict[str, Callable[[str], None]] = {
            name.removeprefix("do_"): getattr(self, name)
            for name in vars(TerminalGame)
            if name.startswith("do_")
        }

    def run(self) -> None:
        for player in self._players.values():
            check_bot(player.spec)
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives input() editing and history)
        typer.echo(f"{self._game.ruleset.title}. Type help for the steps and commands.")
        host = BotProcess()
        old_handlers = {number: signal.getsignal(number) for number in _EXIT_SIGNALS}
        try:
            for number in _EXIT_SIGNALS:
                signal.signal(number, _exit_on_signal)
            while (waiting := self._game.waiting) is not None:
                self._advance(waiting, host)
            self.do_board("")
        except (EOFError, KeyboardInterrupt):
            typer.echo()
        finally:
            _ignore_signals()
            try:
                self._save_on_exit()
            finally:
                host.worker.close()
                for number, handler in old_handlers.items():
                    signal.signal(number, handler)

    def _advance(self, waiting: str, host: BotProcess) -> None:
        if waiting == DICE and not self._real_dice:
            self._play(throw(self._game.position.dice_due(), self._rng))
        elif waiting in self._players:
            decision = host.decide(self._players[waiting], self._game)
            if decision.fault:
                typer.echo(f"A substitute bot plays for {waiting}: {decision.fault}")
            typer.echo(f"{waiting}> {decision.step}")
            self._play(decision.step)
        else:
            if self._board_is_stale:
                self.do_board("")
            try:
                self._handle_line(input(f"{waiting}> ").strip())
            except FireteamError as error:
                echo_styled(str(error), fg="red")

    def _handle_line(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if command := self._commands.get({"?": "help", "exit": "quit"}.get(word, normalized(word))):
            command(rest.strip())
        elif line:
            self._play_for_person(self._game.parse(line))

    def _play_for_person(self, step: Step | str) -> None:
        before, earlier = self._game.copy(), self._undo_stack
        self._play(step)
        if before.waiting != DICE and self._game.waiting == before.waiting:
            self._undo_stack = [*earlier, before]

    def _play(self, step: Step | str) -> None:
        events: list[Event] = []
        self._game.play(step, events)
        self._undo_stack = []
        self._board_is_stale = True
        for event in events:
            typer.echo(f"  {event.tell(self._game.position.names())}")

    def _save_on_exit(self) -> None:
        if len(self._game.steps) == self._saved_steps:
            return
        try:
            path = save_as_new(self._game, default_data_folder() / "terminal")
        except BadFile:
            path = save_as_new(self._game, Path.cwd())
        self._report_saved(path)

    def _report_saved(self, path: Path) -> None:
        self._saved_steps = len(self._game.steps)
        verb = "play" if self._game.waiting else "review"
        typer.echo(f'Saved. To come back to it: fireteam {verb} "{path}"')

    def _side_to_decide(self) -> str:
        waiting = self._game.waiting
        if waiting is None or waiting == DICE:
            raise FireteamError(f"roll {self._game.position.dice_due()} dice first")
        return waiting

    def do_help(self, _: str) -> None:
        """help: this list"""
        steps = self._game.ruleset.drawing.notation()
        commands = [(command.__doc__ or "").split(": ", 1) for command in self._commands.values()]
        width = max(len(row[0]) for row in (*steps, *commands))
        for title, rows in ("Steps", steps), ("Commands", commands):
            echo_styled(title, bold=True)
            for example, meaning in rows:
                typer.echo(f"  {example:{width}}  {meaning}")

    def do_board(self, _: str) -> None:
        """board: draw the board again"""
        game = self._game
        view = game.ruleset.previews.view(game.position)
        typer.echo(f"\n{game}")
        if game.waiting is None:
            typer.echo("\n".join(view["result"]))
        elif game.position.is_reaction():
            self.do_choices("")
        self._board_is_stale = False

    def do_choices(self, words: str) -> None:
        """choices [WORD...]: list the legal steps, or only those with these words"""
        wanted = set(normalized(words).split())
        found = [text for text in map(str, self._game.choices()) if wanted <= set(text.split())]
        found.sort(key=lambda text: len(text.split()))
        for text in found[:_CHOICES_SHOWN] or ["(none)"]:
            typer.echo(f"  {text}")
        if len(found) > _CHOICES_SHOWN:
            typer.echo(f"  and {len(found) - _CHOICES_SHOWN} more; add a word, as in: choices move")

    def do_hint(self, _: str) -> None:
        """hint: suggest a plan, and say why"""
        from fireteam.bots.coach.hints import hint

        self._side_to_decide()
        found = hint(self._game)
        self._hinted = self._game.key(), [advice.step for advice in found.line]
        typer.echo(f"{found}\nType follow to play {'these steps' if found.line[1:] else 'it'}.")

    def do_follow(self, _: str) -> None:
        """follow: play the steps of the hint that you have just been given"""
        key, steps = self._hinted
        if key != self._game.key():
            raise FireteamError("there is no hint for this position yet; type hint")
        for step in steps:
            typer.echo(f"{self._game.waiting}> {step}")
            self._play_for_person(step)

    def do_auto(self, _: str) -> None:
        """auto: let the veteran play this step for you, or a whole deployment"""
        side = self._side_to_decide()
        bot = bot_named("veteran").seated(side, self._rng)
        while True:
            step = bot.choose(self._game)
            typer.echo(f"{side}> {step}")
            self._play_for_person(step)
            if self._game.position.turns() or self._game.waiting != side:
                return

    def do_undo(self, _: str) -> None:
        """undo: take back your last step, unless a roll or your opponent came after it"""
        if not self._undo_stack:
            raise FireteamError("there is no step of yours to take back")
        self._game = self._undo_stack.pop()
        self._saved_steps = -1
        self._board_is_stale = True

    def do_rule(self, number: str) -> None:
        """rule NUMBER: show a rule, such as one that an error cites"""
        page = (self._game.ruleset.folder / "rules.md").read_text(encoding="utf-8")
        start = rf"\*\*{re.escape(number.upper())} "
        found = re.search(rf"{start}.*?(?=\*\*[A-Z]\d+ |\n#|\Z)", page, re.DOTALL)
        if not number or found is None:
            raise FireteamError(f"there is no rule {quoted(number)}; give its letter and number")
        text = " ".join(found[0].replace("**", "").split()).rstrip(" -")
        typer.echo(textwrap.fill(text, 80, initial_indent="  ", subsequent_indent="  "))

    def do_save(self, words: str) -> None:
        """save FILE: write the game file; add --force to overwrite any other file"""
        name, forced = _FORCE_FLAG.subn("", words)
        if not (name := name.strip("\"'")):
            raise FireteamError("name a file, as in: save tonight.toml")
        self._saver.save(self._game, Path(name), bool(forced))
        self._report_saved(Path(name))

    def do_quit(self, _: str) -> None:
        """quit: save the game and leave"""
        raise EOFError
