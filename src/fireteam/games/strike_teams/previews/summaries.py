"""What a step would do: one short line without coordinates, and the sentences behind it."""

import re
from collections.abc import Sequence

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event, Names
from fireteam.games.strike_teams.previews.messages import Shot
from fireteam.games.strike_teams.rules import events as kinds
from fireteam.games.strike_teams.rules.config import SIDES
from fireteam.games.strike_teams.rules.events import count, price
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_named
from fireteam.games.strike_teams.rules.state import StrikeState

_SQUARE = r"\b[a-z]{1,2}\d{1,2}\b"


def refusal_line(state: StrikeState, error: IllegalStep) -> str:
    """The refusal without its squares' names, since the board points at those."""

    def unnamed(found: re.Match[str]) -> str:
        square = square_named(found[0])
        return "that square" if square != NOWHERE and state.config.board.holds(square) else found[0]

    text = re.sub(rf"; (use {_SQUARE}|to attack ).*", "", error.message)
    text = re.sub(rf" from {_SQUARE}( to {_SQUARE})?", "", text)
    text = re.sub(_SQUARE, unnamed, text)
    return f"{text[0].upper()}{text[1:]}."


def _result_of(shots: Sequence[Shot]) -> str:
    first, lethal = shots[0], sum(shot["lethal"] for shot in shots)
    if len(shots) > 1:
        return f"{f'takes out {lethal} of' if lethal else 'hits'} {len(shots)} targets"
    if first["figure"] is None:
        return f"{'destroys' if lethal else 'hits'} the {first['target']}"
    if lethal:
        return f"defeats {first['target']}"
    return f"deals {count(first['damage'], 'wound')} to {first['target']}"


def _what_stops(shot: Shot) -> str:
    """Why a hit on a figure deals no wound, if it deals none."""
    return " and ".join(shot["lessened_by"]) if shot["figure"] and not shot["damage"] else ""


def _doubtful_result(shots: Sequence[Shot]) -> str | None:
    """What the hits do, if a reaction could change what `_result_of` says."""
    first = shots[0]
    is_avoidable = any(shot["lethal"] != shot["surely_lethal"] for shot in shots)
    if len(shots) > 1:
        return f"{_result_of(shots)}, unless they react" if is_avoidable else None
    if is_avoidable:
        return "a defeat, unless the target reacts"
    if first["lethal"] or first["least"] == first["damage"]:
        return None
    return f"{count(first['damage'], 'wound')}, or {first['least']} after a reaction"


def score_change(before: Sequence[int], after: Sequence[int], side: int) -> str:
    """The change to the side's own points or, if there is none, to its enemy's."""
    is_own = after[side] != before[side]
    changed = side if is_own else 1 - side
    gain = after[changed] - before[changed]
    whose = "" if is_own else f"{SIDES[changed].title()} "
    return f"{whose}{'+' if gain > 0 else '−'}{count(abs(gain), 'point')}."


def _power_result(events: Sequence[Event], names: Names) -> str:
    results = []
    for event in events:
        if isinstance(event, kinds.Flew):
            results.append(f"moves {count(len(event.path) - 1, 'square')}")
        elif isinstance(event, kinds.TurretSet):
            results.append("sets a turret, with no enemy in range,")
        elif isinstance(event, kinds.Healed):
            whom = "" if results else f" on {names[event.figure]}"
            results.append(f"heals {count(event.healed, 'wound')}{whom}")
    return " and ".join(results) or "is used"


def total_price(events: Sequence[Event]) -> str:
    """What the moves, attacks and respawns among the events cost, or empty if there are none."""
    paid = [
        each
        for each in events
        if isinstance(each, kinds.Moved | kinds.Attacked | kinds.HenchmanRespawned)
    ]
    return price(sum(each.ap for each in paid), sum(each.cp for each in paid)) if paid else ""


def _run_line(run: kinds.Ran, events: Sequence[Event], purpose: str) -> str:
    legs = [len(each.path) - 1 for each in events if isinstance(each, kinds.Travelled)]
    where = purpose or count(legs[0], "square")
    if len(legs) > 1:
        where = f"and walk {purpose}" if purpose else f"{legs[0]} and walk {legs[1]}"
    return f"{run.name} {where} for {total_price(events)}."


def short_line(events: Sequence[Event], shots: Sequence[Shot], names: Names, purpose: str) -> str:
    """`events` are the step's own, and `purpose` says where a move is heading."""
    if not events:
        return "Respawn nobody for now."
    match first := events[0]:
        case kinds.Ran():
            return _run_line(first, events, purpose)
        case kinds.Moved(path=path):
            where = purpose or count(len(path) - 1, "square")
            return f"Move {where} for {price(first.ap, first.cp)}."
        case kinds.Attacked() if len(shots) == 1 and (causes := _what_stops(shots[0])):
            return f"{first.name} for {price(first.ap, first.cp)}: 0 wounds, because of {causes}."
        case kinds.Attacked() if shots and (doubtful := _doubtful_result(shots)):
            return f"{first.name} for {price(first.ap, first.cp)}: {doubtful}."
        case kinds.Attacked():
            result = _result_of(shots) if shots else _power_result(events, names)
            return f"{first.name} {result} for {price(first.ap, first.cp)}."
        case kinds.SpawnDestroyed():
            return f"Destroy the white point for {price(first.ap, first.cp)}."
        case kinds.Freed():
            return f"Free the captive for {price(first.ap, first.cp)}."
        case kinds.HenchmanRespawned():
            return f"Respawn {names[first.figure]} here for {price(first.ap, first.cp)}."
        case kinds.Respawned():
            return f"Respawn {names[first.figure]} here, which takes the activation."
        case kinds.Reacted() | kinds.Passed():
            hit = next(each for each in events if isinstance(each, kinds.Wounded))
            result = (
                "be defeated" if hit.wounds >= hit.health else f"take {count(hit.damage, 'wound')}"
            )
            if isinstance(first, kinds.Passed):
                return f"Pass, and {result}."
            return f"{first.name} for {price(first.ap, first.cp)}, and {result}."
    return future_sentence(first, names) or ""


def future_sentence(event: Event, names: Names) -> str | None:
    """The event as something that has yet to happen, or None if a preview leaves it out."""
    match event:
        case kinds.Moved(path=path, ap=ap, cp=cp):
            penalty = ap + cp - (len(path) - 1)
            extra = f" + {penalty} penalty" if penalty else ""
            return f"Move to {path[-1]}: {count(len(path) - 1, 'step')}{extra} = {price(ap, cp)}."
        case kinds.Flew(path=path):
            return f"Move to {path[-1]}, without penalties."
        case kinds.Pushed(figure=figure, path=path):
            return f"Pushes {names[figure]} to {path[-1]}."
        case kinds.Attacked() | kinds.Reacted():
            return f"{event.name} for {price(event.ap, event.cp)}."
        case kinds.Activated():
            return f"Activate {names[event.character]}, with {event.total} AP."
        case kinds.Healed():
            verb = "Rest, without income, and heal" if isinstance(event, kinds.Rested) else "Heal"
            return f"{verb} {count(event.healed, 'wound')} on {names[event.figure]}."
        case kinds.SpawnDestroyed():
            return f"Destroy the white point on {event.square} for {price(event.ap, event.cp)}."
        case kinds.Freed():
            return f"Free the captive on {event.square} for {price(event.ap, event.cp)}."
        case kinds.HenchmanRespawned(ap=ap, cp=cp):
            return f"Respawn {names[event.figure]} on {event.square} for {price(ap, cp)}."
        case kinds.Respawned():
            return f"Respawn {names[event.figure]} on {event.square} for this activation."
        case kinds.ActivationEnded():
            return f"End the activation of {names[event.character]}, keeping {event.saved} AP."
        case kinds.HeldBack():
            return "Respawn nobody for now."
    return None
