"""From a command to a `Move`: whose step it is, what follows by itself, and what can be undone.

Nothing here waits or changes a `Moment`, so a command that cannot be stored leaves no trace.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import orjson

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.game import Game
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Resign, Roll, Step
from fireteam.files.fair_dice import fair_roll, stirred
from fireteam.server.messages.websocket import Update
from fireteam.server.refusals import Refusal
from fireteam.server.storage.store import Move, Record


@dataclass(frozen=True, slots=True)
class Moment:
    """A game between commands. If seat `undo` may take the last one back, it leads to `before`."""

    game: Game
    seq: int = 0
    played: int = 0
    pool: str = ""
    """The entropy stirred into the dice so far."""
    undo: str | None = None
    before: "Moment | None" = None

    def sealed(self) -> "Moment":
        return replace(self, undo=None, before=None)


def table_seat(record: Record, position: State, seat: str) -> str:
    """The seat at this table that plays for a hero or a side."""
    if seat in record.seats:
        return seat
    return next((side for side, parts in position.split_seats().items() if seat in parts), seat)


def deciders(record: Record, position: State) -> list[str]:
    waiting = position.waiting()
    if waiting is None:
        return []
    if waiting == DICE:
        return record.people()
    return [waiting] if waiting in record.seats else position.deciders()


def reactors(record: Record, game: Game) -> dict[str, str]:
    """Who can be given a standing order, with the seat at this table that gives it."""
    found = game.ruleset.previews.reactors(game.position)
    return {reactor: table_seat(record, game.position, seat) for reactor, seat in found.items()}


def acting_seat(record: Record, held: list[str], game: Game, step: Step) -> str:
    """Which of the held seats plays this step, or a refusal. The rules judge the rest."""
    position = game.position
    if isinstance(step, Roll) and not record.real_dice:
        raise IllegalStep(DICE, "the server rolls the dice, unless a game is made for real ones")
    if isinstance(step, Resign):
        return resigning_seat(record, held, step.side)
    due = deciders(record, position)
    if not due:
        return held[0]
    names = position.names()
    mine = [seat for seat in held if seat in due]
    if not mine:
        raise Refusal(403, f"The table is waiting for {' or '.join(names[s] for s in due)}.")
    owner = position.owner(step)
    if record.sides.get(owner) != game.waiting:
        return mine[0]
    if owner not in held:
        raise Refusal(403, f"That step belongs to whoever plays {names[owner]}.")
    return owner


def resigning_seat(record: Record, held: list[str], side: str) -> str:
    if seats := [seat for seat in held if record.sides[seat] == side]:
        return seats[0]
    raise Refusal(403, "You can resign only for your own side.")


class Command:
    """Steps played on a copy of a moment's game, to be stored as one move."""

    def __init__(self, moment: Moment, record: Record, entropy: str = "") -> None:
        self.game = moment.game.copy()
        self._moment = moment
        self._record = record
        self._entropy = entropy
        self._pool = stirred(moment.pool, entropy)
        self._steps: list[str] = []
        self._events: list[Event] = []
        self._by: str | None = None
        self._undoable = True

    def play(self, step: Step | str, seat: str | None = None) -> None:
        """Play for a seat. With none the table plays, and the command cannot be undone."""
        played = self.game.play(step, self._events)
        self._steps.append(str(played))
        self._by = self._by or seat
        if seat is None or seat != self._by or isinstance(played, Roll):
            self._undoable = False

    def settle(self) -> bool:
        """Roll the dice and give the standing answers that are due. Whether anything was played."""
        while (step := self._automatic()) is not None:
            self.play(step)
        return bool(self._steps)

    def _automatic(self) -> Step | None:
        position, record = self.game.position, self._record
        if count := position.dice_due():
            if record.dice_secret is None:
                return None
            number = self._moment.played + len(self._steps) + 1
            return fair_roll(record.dice_secret, self._pool, number, count)
        if position.is_reaction():
            return self.game.ruleset.previews.standing_answer(position, record.orders)
        return None

    def finish(self) -> tuple[Moment, Move]:
        undo = self._by if self._undoable and self.game.winner is None else None
        old = self._moment
        new = following(old, self._record, self.game, len(self._steps), self._pool, undo)
        move = _move(new, self._record, self._by, self._steps, self._events)
        return new, move._replace(entropy=self._entropy)


def following(
    old: Moment, record: Record, game: Game, steps: int, pool: str, undo: str | None
) -> Moment:
    """The moment after a command. Once the other side has decided, what came before it stands."""
    before = None
    if undo is not None:
        same_side = old.undo is None or record.sides[old.undo] == record.sides[undo]
        before = old if same_side else old.sealed()
    return Moment(game, old.seq + 1, old.played + steps, pool, undo, before)


def undone(moment: Moment, record: Record, held: list[str]) -> tuple[Moment, Move]:
    if moment.before is None or moment.undo not in held:
        raise Refusal(
            422, "You have nothing to undo: it stops at a roll or at another player's decision."
        )
    earlier = replace(moment.before, seq=moment.seq + 1)
    return earlier, _move(earlier, record, moment.undo, [], [])


def still_frame(moment: Moment, record: Record) -> Move:
    """The move that shows a moment and plays nothing, as a game's opening does."""
    return _move(moment, record, None, [], [])


def _move(
    moment: Moment, record: Record, by: str | None, steps: Sequence[str], events: list[Event]
) -> Move:
    game = moment.game
    names = game.position.names()
    due = deciders(record, game.position)
    kept = moment.played - len(steps)
    update: Update = {
        "type": "update",
        "seq": moment.seq,
        "by": by,
        "kept": kept,
        "steps": list(steps),
        "events": [event.to_json(names) for event in events],
        "view": dict(game.ruleset.previews.view(game.position)),
        "state": game.state(),
        "deciders": due,
        "undo": moment.undo,
    }
    return Move(
        seq=moment.seq,
        at=time.time(),
        kept=kept,
        steps="\n".join(steps),
        entropy="",
        undo=moment.undo,
        deciders=" ".join(due),
        winner=game.winner,
        frame=orjson.dumps(update),
    )
