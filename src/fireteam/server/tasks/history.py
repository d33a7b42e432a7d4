"""A game's past: replaying its commands, making frames from its steps, and writing its file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fireteam.engine.errors import IllegalStep, quoted, refuse_file
from fireteam.files.fair_dice import commitment, stirred
from fireteam.files.toml_writing import one_to_a_line, toml_text
from fireteam.server.messages.replies import DiceProof
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.tasks import file_comments
from fireteam.server.tasks.referee import PendingCommand, TableSnapshot, stored_command

_MOST_FRAMES = 2000


def steps_of(commands: Iterable[StoredCommand]) -> list[str]:
    return [step for command in commands for step in command.steps.splitlines()]


def replay_commands(
    snapshot: TableSnapshot, metadata: GameMetadata, commands: list[StoredCommand]
) -> TableSnapshot:
    """The snapshot after further stored commands, with what can be undone; or `IllegalStep`."""
    for command in commands:
        if steps := command.steps.splitlines():
            game, pool = snapshot.game.copy(), stirred(snapshot.entropy_pool, command.entropy)
            snapshot = snapshot.after(metadata, game, steps, pool, command.undo)
        elif command.undo is None:
            snapshot = snapshot.without_undo()
        if snapshot.seq != command.seq:
            snapshot = replace(snapshot, seq=command.seq)
        for step in steps:
            snapshot.game.play(step)
    return snapshot


def commands_from_steps(
    snapshot: TableSnapshot, metadata: GameMetadata, steps: Sequence[str], file: str
) -> tuple[TableSnapshot, list[StoredCommand]]:
    """A command that shows the snapshot, then one for each step with its rolls; or `BadFile`.

    A very long game gets several steps to a command, which bounds what an upload can make us store.
    """
    commands = [stored_command(snapshot, metadata)]
    stride = len(steps) // _MOST_FRAMES + 1
    pending, start = PendingCommand(snapshot, metadata), 0
    for number, step in enumerate(steps, 1):
        try:
            pending.play(step)
        except IllegalStep as refusal:
            raise refuse_file(file, f"step {number} ({quoted(step)})", str(refusal)) from None
        rolling = pending.game.position.dice_due()
        if number == len(steps) or (number - start >= stride and not rolling):
            snapshot, command = pending.finish()
            commands.append(command)
            pending, start = PendingCommand(snapshot, metadata), number
    return snapshot, commands


def file_text(setup_file: str, metadata: GameMetadata, commands: list[StoredCommand]) -> str:
    """The game file: the stored set-up, with the steps put into its empty list.

    `Setup.game_file` cannot serve, as a game that today's rules refuse must still be downloadable.
    """
    empty, filled = (f"\nsteps = {one_to_a_line(steps)}" for steps in ([], steps_of(commands)))
    parts = setup_file.replace(empty, filled, 1), _dice_table(metadata, commands)
    return "\n".join(part for part in (*parts, file_comments.write(metadata)) if part)


def _dice_table(metadata: GameMetadata, commands: list[StoredCommand]) -> str:
    if metadata.dice_secret is None:
        return toml_text({"dice": {"real": True}}) if metadata.real_dice else ""
    proof = dice_proof(metadata, commands)
    return toml_text({"dice": {key: value for key, value in proof.items() if value}})


def dice_proof(metadata: GameMetadata, commands: list[StoredCommand]) -> DiceProof:
    return {
        "commitment": metadata.dice_secret and commitment(metadata.dice_secret),
        "secret": metadata.dice_secret if commands[-1].winner else None,
        "given": metadata.given,
        "entropy": {str(each.kept + 1): each.entropy for each in commands if each.entropy},
    }
