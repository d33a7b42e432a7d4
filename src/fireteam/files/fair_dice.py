"""Dice that nobody can foresee and anybody can check.

The server draws a secret and shows its hash, the *commitment*, before play. Players send *entropy*
with their steps, which is hashed into a pool. Each roll follows from the secret, the pool and its
step's number, so players cannot foresee it and the server cannot choose it. The finished game's
file has the secret.
"""

import hashlib
import hmac
from typing import Annotated

from pydantic import Field, StringConstraints

from fireteam.engine.errors import BadFile
from fireteam.engine.notation import whole_number, words_of
from fireteam.engine.steps import Roll
from fireteam.files.game_files import GameFile
from fireteam.files.validation import Model, Normalized, validate

Hex = Annotated[str, StringConstraints(pattern="^[0-9a-f]*$", max_length=64), Normalized]


class DiceRecord(Model):
    """A game file's `[dice]` table."""

    real: bool = False
    """The players rolled real dice and typed them in."""
    commitment: Hex | None = None
    secret: Hex | None = None
    given: Annotated[int, Field(ge=0)] = 0
    """How many steps the game began with. Their rolls were made elsewhere."""
    entropy: dict[int, Hex] = Field(default_factory=dict)
    """The entropy sent with each step, by its number counted from 1."""


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def stirred(pool: str, entropy: str) -> str:
    """The pool, which starts empty, after a step that came with this entropy."""
    return hashlib.sha256(f"{pool}:{entropy}".encode()).hexdigest() if entropy else pool


def fair_roll(secret: str, pool: str, step: int, count: int) -> Roll:
    """The `count` dice of step number `step`. Reducing 256 bits leaves no measurable bias."""
    draws = (
        hmac.digest(secret.encode(), f"{pool}:{step}:{die}".encode(), "sha256")
        for die in range(count)
    )
    return Roll(tuple(int.from_bytes(draw) % 6 + 1 for draw in draws))


def faults(file: GameFile) -> list[str]:
    """Each way in which a legal file's rolls differ from what its revealed secret gives."""
    record = _record(file)
    if record.secret is None:
        return []
    if commitment(record.secret) != record.commitment:
        return ["the dice's secret does not match their commitment"]
    found, pool = [], ""
    for number, step in enumerate(file.steps, 1):
        pool = stirred(pool, record.entropy.get(number, ""))
        if number > record.given and (faces := _faces(step)):
            fair = fair_roll(record.secret, pool, number, len(faces))
            if record.entropy.get(number):
                found.append(f"step {number} is a roll, so no player can have sent its entropy")
            elif faces != fair.faces:
                found.append(f"step {number} should be '{fair}', by the dice's secret")
    return found


def verdict(file: GameFile) -> str | None:
    """What can be said of the dice of a file without `faults`; None if it says nothing of them."""
    record = _record(file)
    if record.real:
        return "The dice were real and typed in, so they cannot be checked."
    if record.secret is None:
        return record.commitment and "The dice can be checked once the game is over."
    rolls = [number for number, step in enumerate(file.steps, 1) if _faces(step)]
    unchecked = sum(number <= record.given for number in rolls)
    earlier = f"; {unchecked} more came with the game, unchecked" if unchecked else ""
    checked = f"{len(rolls) - unchecked} roll{'' if len(rolls) - unchecked == 1 else 's'}"
    return f"{checked} verified against the commitment {record.commitment}{earlier}."


def _record(file: GameFile) -> DiceRecord:
    try:
        return validate(DiceRecord, file.dice or {}, "dice")
    except BadFile as error:
        raise error.in_file(file.name) from None


def _faces(step: str) -> tuple[int | None, ...]:
    verb, *rest = words_of(step) if step.strip() else [""]
    return tuple(map(whole_number, rest)) if verb == "roll" else ()
