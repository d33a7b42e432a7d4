"""Steps, undo, resigning and standing orders: checked, run by `tasks.commands`, committed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import orjson

from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.engine.events import Resigned
from fireteam.engine.notation import words_of
from fireteam.engine.protocols.previews import Order
from fireteam.server.errors import RequestError
from fireteam.server.messages.websocket import Orders, Update
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.tables.table import Table
from fireteam.server.tasks import commands
from fireteam.server.tasks.referee import resigning_seat
from fireteam.server.tasks.wording import as_loss_on_time
from fireteam.server.workers import TaskFailed

T = TypeVar("T")
_BYTES_PER_BOT_STEP = 4096
_SHORT_COMMAND_CHARACTERS = 120


async def play(
    table: Table, token: str, seq: int, steps: Sequence[str], entropy: str, address: str
) -> None:
    async with table.lock:
        held = table.seats_of(token)
        await end_if_out_of_time(table)
        _check_seq(table, seq)
        if not table.latest.winner and (side := _resigning_side(table.metadata, steps)):
            await _vote_to_resign(table, held, side, address)
            return
        command = await _run(table, address, commands.play, held, steps, entropy, steps=steps)
        # Playing a step takes back the player's vote to resign.
        votes = tuple(seat for seat in table.metadata.resigning if seat not in held)
        await table.commit(command, resigning=votes, opened=table.metadata.opened_with(held))


async def play_for_bot(table: Table, seat: str, bot: str, seq: int, step: str) -> None:
    """Does nothing if an undo or a change of player came while the bot was thinking."""
    async with table.lock:
        if seq == table.seq and table.bot_to_play() == seat and table.metadata.seats[seat] == bot:
            command = await _run(table, None, commands.play_for_bot, seat, step, steps=[step])
            # A large update counts as several steps, which bounds the disk that bots can fill.
            steps = max(command.played - command.kept, len(command.frame) // _BYTES_PER_BOT_STEP)
            steps += table.bot_steps
            bots_continue = table.metadata.bot_to_play(command.deciders.split()) is not None
            limit = table.services.settings.limits.bot_steps
            await table.commit(command, paused=bots_continue and steps >= limit)
            table.bot_steps = steps


async def undo(table: Table, token: str, seq: int, address: str) -> None:
    async with table.lock:
        held = table.seats_of(token)
        await end_if_out_of_time(table)
        _check_seq(table, seq)
        await table.commit(await _run(table, address, commands.undo, held))
        table.undos += 1


async def set_orders(table: Table, token: str, orders: dict[str, Order], address: str) -> Orders:
    """A new order also answers a prompt that is waiting."""
    async with table.lock:
        held = table.seats_of(token)
        await end_if_out_of_time(table)
        table.check_playable()
        allowed = table.orders(held)
        if not orders.keys() <= allowed.keys():
            yours = ", ".join(allowed) or "nobody in this game"
            raise RequestError(403, f"You can give standing orders only to {yours}.")
        merged = {**table.metadata.orders, **orders}
        await table.commit(await _run(table, address, commands.apply_orders, merged), orders=merged)
        message: Orders = {"type": "orders", "orders": table.orders(held)}
        for subscriber in table.subscribers.in_seat(held[0]):
            subscriber.send(message)
        return message


async def set_name(table: Table, token: str, name: str) -> None:
    async with table.lock:
        names = {**table.metadata.player_names, **dict.fromkeys(table.seats_of(token), name)}
        await table.commit(player_names={seat: each for seat, each in names.items() if each})


async def end_if_out_of_time(table: Table) -> None:
    """Resign for a side whose time has run out. Hold the lock."""
    clock = table.metadata.clock
    if not clock or not clock.running or clock.left_at(table.services.uptime.now())[clock.running]:
        return
    if table.replay_error:
        await table.commit()  # This stops the clock, as nobody can play.
        return
    side = clock.running
    try:
        command = await _run(table, None, commands.lose_on_time, side)
    except (TaskFailed, BadFile, IllegalStep):
        command = _resignation_without_rules(table, side, None)
    await table.commit(command, out_of_time=side)


async def _vote_to_resign(table: Table, held: list[str], side: str, address: str) -> None:
    """Count the vote, and resign if it is the last one needed."""
    seat = resigning_seat(table.metadata, held, side)
    votes = tuple(dict.fromkeys([*table.metadata.resigning, *held]))
    if not set(table.metadata.human_seats(side)) <= set(votes):
        await table.commit(resigning=votes)
        return
    command = None
    if not table.replay_error:
        with suppress(TaskFailed, BadFile, IllegalStep):
            command = await _run(table, address, commands.play, held, [f"resign {side}"], "")
    await table.commit(command or _resignation_without_rules(table, side, seat))


def _resigning_side(metadata: GameMetadata, steps: Sequence[str]) -> str | None:
    """The side that this command resigns for, if it does."""
    for step in steps:
        verb, *rest = words_of(step)
        if verb == "resign" and len(rest) == 1 and rest[0] in metadata.sides.values():
            if len(steps) > 1:
                raise FireteamError("Resign in a command of its own.")
            return rest[0]
    return None


def _resignation_without_rules(table: Table, side: str, seat: str | None) -> StoredCommand:
    """The command that ends a game which no worker can replay. The board stays as it was shown.

    Without a seat that resigns, the side has run out of time.
    """
    metadata, latest = table.metadata, table.latest
    shown = orjson.loads(latest.frame)
    winner = next(other for other in metadata.sides.values() if other != side)
    event = Resigned(side, "the position shown").to_json(orjson.loads(table.names_json))
    update: Update = {
        "type": "update",
        "seq": latest.seq + 1,
        "by": seat,
        "kept": latest.played,
        "steps": [f"resign {side}"],
        "events": [event],
        "view": {**shown["view"], "prompt": event["text"], "result": [event["text"]]},
        "state": {**shown["state"], "waiting": None, "winner": winner},
        "deciders": [],
        "undo": None,
    }
    if status := update["view"].get("status"):
        status["turn"] = None
    return StoredCommand.of(update if seat else as_loss_on_time(update))


def _check_seq(table: Table, seq: int) -> None:
    if seq != table.seq:
        message = f"That was for seq {seq}, but the game is at {table.seq}; look again."
        raise RequestError(409, message, table.seq)


async def _run(
    table: Table,
    address: str | None,
    task: Callable[..., T],
    *arguments: object,
    steps: Sequence[str] = (),
) -> T:
    """Run one of `tasks.commands`. Long `steps` may be slow, so they always go to a worker."""
    table.check_playable()
    workers = table.services.workers
    if sum(map(len, steps)) <= _SHORT_COMMAND_CHARACTERS:
        return await workers.run_short_command(table, task, *arguments, address=address)
    return await workers.run_on_game("referee", table, task, *arguments, address=address)
