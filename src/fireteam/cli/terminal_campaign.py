"""A campaign in a terminal: a prompt between missions, and the terminal game for each."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

import typer

from fireteam.bots.spec import BotSpec, bot_named
from fireteam.cli.console import echo_styled
from fireteam.cli.game_saver import GameSaver
from fireteam.cli.terminal import TerminalGame
from fireteam.engine import limits
from fireteam.engine.errors import FireteamError, quoted, refuse_file, unknown
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.files.campaign_files import CampaignFile, left_to_bots, seat_of_each_owner
from fireteam.files.saving import write_whole
from fireteam.files.seats import side_of_each_seat
from fireteam.files.toml_reading import read_bytes

_HUMAN = "human"


def bots_named_in(file: CampaignFile, name: str) -> dict[str, BotSpec]:
    """A terminal has one player a side: a person if any of its seats has one, or else a bot."""
    split = file.campaign.standing()["split_seats"]
    sides = side_of_each_seat(file.pack.ruleset.sides, split, file.seats, name)
    people = {side for seat, side in sides.items() if file.seats[seat] == _HUMAN}
    bots = {}
    for seat, side in sides.items():
        try:
            if side not in people:
                # A file may come from anyone, so it cannot name code to run.
                bots[side] = bot_named(file.seats[seat], files=False)
        except FireteamError as error:
            raise refuse_file(name, f"seats.{seat}", f"{error}; or give --seats") from None
    return bots


class _Mission(TerminalGame):
    """A game that is saved in its campaign's file."""

    def __init__(
        self, game: Game, bots: dict[str, BotSpec], path: Path, keep: Callable[[Game], None]
    ) -> None:
        super().__init__(game, bots, Random(), False, GameSaver([path]))
        self._keep = keep

    def _save_on_exit(self) -> None:
        try:
            self._keep(self._game)
        except FireteamError:
            super()._save_on_exit()
            raise


class TerminalCampaign:
    """Each `do_` method is a command, and its docstring is its help.

    `source` is what the file held when it was read, or None if it is yet to be written.
    """

    def __init__(
        self, file: CampaignFile, path: Path, source: bytes | None, bots: dict[str, BotSpec]
    ) -> None:
        self._file, self._path, self._source, self._bots = file, path, source, bots
        self._commands: dict[str, Callable[[list[str]], None]] = {
            name.removeprefix("do_"): getattr(self, name)
            for name in vars(TerminalCampaign)
            if name.startswith("do_")
        }

    def run(self) -> None:
        self._file = self._with_bots_choices(self._file)
        if self._source is None:
            self._save(self._file)
        self.do_briefing([])
        try:
            while self._file.campaign.standing()["winner"] is None:
                self._prompt()
        except (EOFError, KeyboardInterrupt):
            typer.echo(f'\nSaved. To come back to it: fireteam campaign "{self._path}"')

    def _prompt(self) -> None:
        word, *rest = normalized(input("campaign> ")).replace(",", " ").split() or [""]
        word = {"?": "help", "exit": "quit"}.get(word, word)
        try:
            if word in self._commands:
                self._commands[word](rest)
            elif word:
                raise FireteamError(unknown("command", word, self._commands))
        except FireteamError as error:
            echo_styled(str(error), fg="red")

    def _with_bots_choices(self, file: CampaignFile) -> CampaignFile:
        if file.steps:
            return file
        return replace(file, campaign=left_to_bots(file.campaign, self._bots))

    def _save(self, file: CampaignFile) -> None:
        path, file = self._path, self._with_bots_choices(file)
        if (
            self._source
            and path.exists()
            and self._source != read_bytes(path, limits.GAME_FILE_BYTES)
        ):
            raise refuse_file(str(path), "", "it has changed since it was opened; open it again")
        text = file.text().encode()
        write_whole(path, text)
        self._file, self._source = file, text

    def _check_not_begun(self) -> None:
        if self._file.steps:
            raise FireteamError("the mission has begun, so that can no longer change; type play")

    def do_help(self, _: list[str]) -> None:
        """help: this list"""
        rows = [(command.__doc__ or "").split(": ", 1) for command in self._commands.values()]
        for example, meaning in rows:
            typer.echo(f"  {example:{max(len(row[0]) for row in rows)}}  {meaning}")

    def do_briefing(self, _: list[str]) -> None:
        """briefing: show the results, the levels and the coming mission"""
        typer.echo(f"\n{self._file.campaign.text()}")
        if self._file.campaign.standing()["winner"] is None:
            verb = "go on with" if self._file.steps else "begin"
            typer.echo(f"\nType play to {verb} the mission, or help for the other commands.")

    def do_map(self, _: list[str]) -> None:
        """map: draw the coming mission's board"""
        typer.echo(self._file.game())

    def do_cards(self, words: list[str]) -> None:
        """cards [WHO]: list the cards that a character, or each of yours, can take"""
        campaign = self._file.campaign
        owners = seat_of_each_owner(campaign, self._file.pack.ruleset.sides)
        for character in words or [each for each, side in owners.items() if side not in self._bots]:
            typer.echo(campaign.cards_text(character))

    def do_loadout(self, words: list[str]) -> None:
        """loadout WHO [CARD...]: take these cards in this wound order, or else a suggestion"""
        self._check_not_begun()
        if not words:
            raise FireteamError("name a character, and then her cards; type cards to see them")
        character, *cards = words
        changed = self._file.campaign.with_loadout(character, cards or None)
        if seat_of_each_owner(changed, self._file.pack.ruleset.sides)[character] in self._bots:
            raise FireteamError(f"a bot plays {quoted(character)}, and chooses its own cards")
        self._save(replace(self._file, campaign=changed))
        typer.echo(changed.cards_text(character).splitlines()[-1])

    def do_scenario(self, words: list[str]) -> None:
        """scenario ID: open the mission with that Scenario Card, if you lost the last one"""
        self._check_not_begun()
        chooser = self._file.campaign.chooser()
        if chooser is None or chooser in self._bots:
            raise FireteamError("you have no scenario to choose; a mission's loser has")
        self._save(replace(self._file, campaign=self._file.campaign.with_scenario(" ".join(words))))
        self.do_briefing([])

    def do_play(self, _: list[str]) -> None:
        """play: play the mission; quitting it saves its steps"""
        before = self._file.campaign

        def keep(game: Game) -> None:
            self._save(self._file.after(game))

        _Mission(self._file.game(), self._bots, self._path, keep).run()
        if self._file.campaign.standing() == before.standing():
            raise EOFError
        self.do_briefing([])

    def do_quit(self, _: list[str]) -> None:
        """quit: leave; the file already has every change"""
        raise EOFError
