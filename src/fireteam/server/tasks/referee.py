"""The rules of the table: whose step it is, what is played automatically, and what can be undone.

Nothing here changes a `TableSnapshot`, so a command that cannot be stored leaves no trace.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event, Json
from fireteam.engine.game import Game
from fireteam.engine.protocols.previews import Interruptions
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import PASS, Pass, Resign, Roll, Step
from fireteam.files.fair_dice import fair_roll, stirred
from fireteam.server.errors import RequestError
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Update
from fireteam.server.storage.records import GameMetadata, StoredCommand
from fireteam.server.tasks.wording import as_loss_on_time, forced_pass


def _open_interruptions(game: Game) -> Interruptions | None:
    """The game's interruptions, if it waits for the answer to one."""
    previews, position = game.ruleset.previews, game.position
    if position.is_reaction() and isinstance(previews, Interruptions):
        return previews if previews.is_interruption(position) else None
    return None


@dataclass(frozen=True, slots=True)
class TableSnapshot:
    """A game between two commands."""

    game: Game
    seq: int = 0
    played: int = 0
    entropy_pool: str = ""
    """The hash of the entropy that players have sent for the dice so far."""
    undo: str | None = None
    """The seat that may take back the last command, which leads to `before`."""
    before: "TableSnapshot | None" = None

    def without_undo(self) -> "TableSnapshot":
        return replace(self, undo=None, before=None)

    def only_declines(self, steps: Sequence[str]) -> bool:
        """Whether all that the steps do is to pass up an interruption, which Undo goes across."""
        return list(steps) == [str(PASS)] and _open_interruptions(self.game) is not None

    def after(
        self,
        metadata: GameMetadata,
        game: Game,
        steps: Sequence[str],
        entropy_pool: str,
        undo: str | None,
    ) -> "TableSnapshot":
        """The next snapshot. Once a side has decided, its opponent's commands cannot be undone."""
        before = None
        if undo is not None and self.only_declines(steps):
            before = self.before
        elif undo is not None:
            same_side = self.undo is None or metadata.sides[self.undo] == metadata.sides[undo]
            before = self if same_side else self.without_undo()
        played = self.played + len(steps)
        return TableSnapshot(game, self.seq + 1, played, entropy_pool, undo, before)


def table_seat(metadata: GameMetadata, position: State, seat: str) -> str:
    """The seat at this table that plays for a hero or a side."""
    if seat in metadata.seats:
        return seat
    return next((side for side, parts in position.split_seats().items() if seat in parts), seat)


def deciders(metadata: GameMetadata, position: State) -> list[str]:
    waiting = position.waiting()
    if waiting is None:
        return []
    if waiting == DICE:
        return metadata.human_seats()
    return [waiting] if waiting in metadata.seats else position.deciders()


def reactors(metadata: GameMetadata, game: Game) -> dict[str, str]:
    """Who can be given a standing order, with the seat at this table that gives it."""
    found = game.ruleset.previews.reactors(game.position)
    return {reactor: table_seat(metadata, game.position, seat) for reactor, seat in found.items()}


def acting_seat(metadata: GameMetadata, held: list[str], game: Game, step: Step) -> str:
    """Which of the held seats plays this step; 403 if none may. Its legality is checked later."""
    position = game.position
    if isinstance(step, Roll) and not metadata.real_dice:
        raise IllegalStep(DICE, "the server rolls the dice, unless a game is made for real ones")
    if isinstance(step, Resign):
        return resigning_seat(metadata, held, step.side)
    due = deciders(metadata, position)
    if not due:
        return held[0]
    held_and_due = [seat for seat in held if seat in due]
    if not held_and_due:
        awaited = " or ".join(position.names()[seat] for seat in due)
        raise RequestError(403, f"The table is waiting for {awaited}.")
    owner = position.owner(step)
    if metadata.sides.get(owner) != game.waiting:
        return held_and_due[0]
    if owner not in held:
        raise RequestError(403, f"That step belongs to whoever plays {position.names()[owner]}.")
    return owner


def resigning_seat(metadata: GameMetadata, held: list[str], side: str) -> str:
    if seats := [seat for seat in held if metadata.sides[seat] == side]:
        return seats[0]
    raise RequestError(403, "You can resign only for your own side.")


class PendingCommand:
    """Steps played on a copy of a snapshot's game, to be stored as one command."""

    def __init__(self, snapshot: TableSnapshot, metadata: GameMetadata, entropy: str = "") -> None:
        self.game = snapshot.game.copy()
        self._snapshot = snapshot
        self._metadata = metadata
        self._entropy = entropy
        self._pool = stirred(snapshot.entropy_pool, entropy)
        self._steps: list[str] = []
        self._events: list[Json] = []
        self._by: str | None = None
        self._undoable = True

    def play(self, step: Step | str, seat: str | None = None) -> None:
        """Play for a seat. Without one it is the server's step, and cannot be undone."""
        game, names = self.game, self.game.position.names()
        # A pass on a standing order reads as the player's own, since orders are private.
        is_forced = game.position.is_reaction() and isinstance(
            game.ruleset.previews.standing_answer(game.position, {}), Pass
        )
        is_interruption = _open_interruptions(game) is not None
        events: list[Event] = []
        played = game.play(step, events)
        if is_forced and isinstance(played, Pass):
            self._events.append(forced_pass(events.pop(0), names))
        self._events += [event.to_json(names) for event in events]
        self._steps.append(str(played))
        self._by = self._by or seat
        is_declined = is_interruption and isinstance(played, Pass)
        if not is_declined and (seat is None or seat != self._by or isinstance(played, Roll)):
            self._undoable = False

    def play_automatic_steps(self) -> bool:
        """Roll the dice and follow the standing orders. Returns whether the command has a step."""
        while (step := self._automatic_step()) is not None:
            self.play(step)
        return bool(self._steps)

    def _automatic_step(self) -> Step | None:
        position, metadata = self.game.position, self._metadata
        if count := position.dice_due():
            if metadata.dice_secret is None:
                return None
            number = self._snapshot.played + len(self._steps) + 1
            return fair_roll(metadata.dice_secret, self._pool, number, count)
        if interruptions := _open_interruptions(self.game):
            return None if self._is_asked(interruptions) else PASS
        if position.is_reaction():
            return self.game.ruleset.previews.standing_answer(position, metadata.orders)
        return None

    def _is_asked(self, interruptions: Interruptions) -> bool:
        """A bot is asked every time, and a person as her standing order says."""
        position, metadata = self.game.position, self._metadata
        seat = deciders(metadata, position)[0]
        order = metadata.orders.get(seat, "ask") if metadata.seats[seat] == HUMAN else "always"
        if order in ("always", "never"):
            return order == "always"
        # A question that is already waiting stays when she changes an order.
        before = self._snapshot.game.position
        return not self._steps or interruptions.is_worth_asking(position, before)

    def finish(self) -> tuple[TableSnapshot, StoredCommand]:
        metadata, steps, old = self._metadata, self._steps, self._snapshot
        seat = old.undo if old.only_declines(steps) else self._by
        undo = seat if self._undoable and self.game.winner is None else None
        new = old.after(metadata, self.game, steps, self._pool, undo)
        return new, stored_command(new, metadata, self._by, steps, self._events, self._entropy)


def undo(
    snapshot: TableSnapshot, metadata: GameMetadata, held: list[str]
) -> tuple[TableSnapshot, StoredCommand]:
    if snapshot.before is None or snapshot.undo not in held:
        message = "You have nothing to undo: it stops at a roll or at another player's decision."
        raise RequestError(422, message)
    earlier = replace(snapshot.before, seq=snapshot.seq + 1)
    return earlier, stored_command(earlier, metadata, snapshot.undo)


def stored_command(
    snapshot: TableSnapshot,
    metadata: GameMetadata,
    by: str | None = None,
    steps: Sequence[str] = (),
    events: Sequence[Json] = (),
    entropy: str = "",
) -> StoredCommand:
    """The command whose steps led to the snapshot. A game's opening and an undo have none."""
    game = snapshot.game
    update: Update = {
        "type": "update",
        "seq": snapshot.seq,
        "by": by,
        "kept": snapshot.played - len(steps),
        "steps": list(steps),
        "events": list(events),
        "view": dict(game.ruleset.previews.view(game.position)),
        "state": game.state(),
        "deciders": deciders(metadata, game.position),
        "undo": snapshot.undo,
    }
    if metadata.out_of_time and f"resign {metadata.out_of_time}" in steps:
        update = as_loss_on_time(update)
    return StoredCommand.of(update, entropy)
