"""Applying the rules to a table's commands. Each returns the row for the server to store."""

from collections.abc import Sequence

from fireteam.bots.workers.bot_faults import checked_step
from fireteam.engine.errors import IllegalStep
from fireteam.engine.protocols.previews import Order
from fireteam.engine.steps import Resign
from fireteam.server.storage.records import StoredCommand
from fireteam.server.tasks import referee
from fireteam.server.tasks.game_cache import GameVersion, cache_pending, snapshot_of
from fireteam.server.tasks.referee import PendingCommand


def reopen(version: GameVersion) -> dict[str, str]:
    """Check that a stored game can go on. Returns its `referee.reactors`."""
    game = snapshot_of(version).game
    if referee.deciders(version.metadata, game.position) != version.latest.deciders.split():
        raise IllegalStep("changed", "its steps now lead to another player's turn")
    return referee.reactors(version.metadata, game)


def play(
    version: GameVersion, held: list[str], texts: Sequence[str], entropy: str
) -> StoredCommand:
    metadata, snapshot = version.metadata, snapshot_of(version)
    command = PendingCommand(snapshot, metadata, entropy if metadata.dice_secret else "")
    for text in texts:
        step = command.game.parse(text)
        command.play(step, referee.acting_seat(metadata, held, command.game, step))
    command.play_automatic_steps()
    return cache_pending(version.id, *command.finish())


def play_for_bot(version: GameVersion, seat: str, text: str) -> StoredCommand:
    """`BotFault` if the step is illegal, or another seat's."""
    command = PendingCommand(snapshot_of(version), version.metadata)
    command.play(checked_step(command.game, seat, text), seat)
    command.play_automatic_steps()
    return cache_pending(version.id, *command.finish())


def lose_on_time(version: GameVersion, side: str) -> StoredCommand:
    metadata = version.metadata.model_copy(update={"out_of_time": side})
    command = PendingCommand(snapshot_of(version), metadata)
    command.play(Resign(side))
    return cache_pending(version.id, *command.finish())


def undo(version: GameVersion, held: list[str]) -> StoredCommand:
    return cache_pending(version.id, *referee.undo(snapshot_of(version), version.metadata, held))


def apply_orders(version: GameVersion, orders: dict[str, Order]) -> StoredCommand | None:
    """None, unless the new standing orders answer a prompt that is waiting."""
    metadata = version.metadata.model_copy(update={"orders": orders})
    command = PendingCommand(snapshot_of(version), metadata)
    return cache_pending(version.id, *command.finish()) if command.play_automatic_steps() else None
