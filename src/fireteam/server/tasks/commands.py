"""Refereeing what is sent to a table. Each command gives the move for the server to store."""

from collections.abc import Sequence

from fireteam.bots.workers.playing import checked_step
from fireteam.engine.errors import IllegalStep
from fireteam.engine.protocols.previews import Order
from fireteam.server.storage.store import Move
from fireteam.server.tasks import referee
from fireteam.server.tasks.games import GameVersion, expect, moment_of
from fireteam.server.tasks.referee import Command


def reopen(version: GameVersion) -> dict[str, str]:
    """Check that a stored game can go on. Returns its `referee.reactors`."""
    game = moment_of(version).game
    if referee.deciders(version.record, game.position) != version.latest.deciders.split():
        raise IllegalStep("changed", "its steps now lead to another player's turn")
    return referee.reactors(version.record, game)


def play(version: GameVersion, held: list[str], texts: Sequence[str], entropy: str) -> Move:
    record = version.record
    command = Command(moment_of(version), record, entropy if record.dice_secret else "")
    for text in texts:
        step = command.game.parse(text)
        command.play(step, referee.acting_seat(record, held, command.game, step))
    command.settle()
    return expect(version.id, *command.finish())


def play_for_bot(version: GameVersion, seat: str, text: str) -> Move:
    """`BotFault` if the step is illegal, or another seat's."""
    command = Command(moment_of(version), version.record)
    command.play(checked_step(command.game, seat, text), seat)
    command.settle()
    return expect(version.id, *command.finish())


def undo(version: GameVersion, held: list[str]) -> Move:
    return expect(version.id, *referee.undone(moment_of(version), version.record, held))


def apply_orders(version: GameVersion, orders: dict[str, Order]) -> Move | None:
    """The move, if the new standing orders answer a prompt that is waiting."""
    command = Command(moment_of(version), version.record.model_copy(update={"orders": orders}))
    return expect(version.id, *command.finish()) if command.settle() else None
