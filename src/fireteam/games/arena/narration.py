"""A position in words, for the terminal and the browser alike."""

from fireteam.engine.state import DRAW
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.ending import resignation
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage, AwaitingReaction
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.targets import may_attack
from fireteam.games.arena.rules.wording import dice_text


def prompt(state: ArenaState) -> str:
    """Who must do what."""
    if state.result is not None and state.resigned != NOBODY:
        return f"{state.result.upper()} wins, as {SIDES[state.resigned].upper()} resigned."
    if state.result is not None:
        return "The game is drawn." if state.result == DRAW else f"{state.result.upper()} wins."
    top, units = state.pending(), state.units
    if isinstance(top, AwaitingReaction):
        return f"The {units[top.reactor].name} may fire at the moving {units[top.mover].name}."
    if isinstance(top, AwaitingAim):
        return f"The {units[top.attacker].name} aims: {top.needs} or more on {dice_text(top.dice)}."
    if isinstance(top, AwaitingDamage):
        purpose = "more for criticals" if top.total else "for damage"
        return f"The {units[top.roll.attacker].name} rolls {dice_text(top.dice)} {purpose}."
    side = SIDES[state.turn].upper()
    if state.is_drafting():
        number = len(state.fielded(state.turn)) + 1
        return f"{side} picks unit {number} of {state.config.draft}."
    if state.is_deploying():
        return f"{side} deploys in its spawn area."
    return f"{side}'s turn: each unit may move and attack."


def status(state: ArenaState, unit: Unit) -> str:
    """What the unit can still do, and whether it is burning or cloaked."""
    if not unit.on_table:
        return _absence(state, unit)
    words = [
        word for word, holds in [("burning", unit.burning), ("cloaked", unit.cloaked)] if holds
    ]
    if unit.side == state.turn and not state.is_deploying() and state.result is None:
        left = [
            verb for verb, may in [("move", may_move), ("attack", may_attack)] if may(state, unit)
        ]
        words.append(f"may {' and '.join(left)}" if left else "done")
    return ", ".join(words)


def _absence(state: ArenaState, unit: Unit) -> str:
    if not unit.picked:
        return "not picked"
    if unit.kind.is_built:
        return "not built"
    if unit.returns_in and state.result is None:
        return "back next turn" if unit.returns_in == 1 else f"back in {unit.returns_in} turns"
    if unit.health:
        return "picked" if state.is_drafting() else "to be placed"
    return "out"


def result_lines(state: ArenaState) -> list[str]:
    """Who resigned, if anyone, and how the sides stand."""
    resigned = [] if state.resigned == NOBODY else [resignation(state).tell(state.names())]
    return resigned + state.mode.standings(state)
