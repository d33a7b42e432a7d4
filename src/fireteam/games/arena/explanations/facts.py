"""Facts of a position or a line, with the previews' odds, and the words for them."""

from collections.abc import Iterable
from typing import NamedTuple

from fireteam.engine.protocols.explanations import Line
from fireteam.engine.steps import Step
from fireteam.engine.wording import listed, percent, tenths
from fireteam.games.arena.previews.attacks import attack_preview, possible_attacks
from fireteam.games.arena.previews.messages import Odds
from fireteam.games.arena.previews.moves import move_preview
from fireteam.games.arena.previews.reactions import reaction_preview
from fireteam.games.arena.rules.measuring import gap
from fireteam.games.arena.rules.state import ArenaState, Unit, arena_state
from fireteam.games.arena.rules.steps import Attack, Fire, Move


class Hit(NamedTuple):
    """One roll against one victim, who is as it was before the step."""

    attacker: Unit
    victim: Unit
    odds: Odds


def hits_of(state: ArenaState, step: Step) -> list[Hit]:
    """The rolls that the step commits its side to. Enemies' reactions are their own steps."""
    found: list[Odds] = []
    if isinstance(step, Attack):
        found = attack_preview(state, step)["manners"][0]["odds"]
    elif isinstance(step, Fire):
        found = [reaction_preview(state)["odds"]]
    elif isinstance(step, Move):
        hazards = move_preview(state, step)["hazards"]
        found = [each["odds"] for each in hazards if each["odds"]["attacker"] == step.unit]
    return [Hit(state.unit(odds["attacker"]), state.unit(odds["victim"]), odds) for odds in found]


def hits_in(line: Line, side: str) -> list[Hit]:
    """Those that the side makes."""
    return [
        hit
        for position, step in zip(line.positions, line.steps, strict=False)
        if position.waiting() == side
        for hit in hits_of(arena_state(position), step)
    ]


def on_unit(hits: list[Hit], unit: Unit) -> list[Hit]:
    return [hit for hit in hits if hit.victim.id == unit.id]


def average_of(hits: list[Hit]) -> float:
    return sum((hit.odds["average"] for hit in hits), 0.0)


def odds_text(odds: Odds) -> str:
    """As a preview has it: "16.3 damage on average, 85% to defeat"."""
    parts = [f"{tenths(odds['average'])} damage on average"]
    if odds["defeat"]:
        parts.append(f"{percent(odds['defeat'])} to defeat")
    if odds["defeat_with_burn"] > odds["defeat"]:
        burnt = f"once it has burnt for {odds['burn']}"
        parts.append(
            f"{percent(odds['defeat_with_burn'])} {'' if odds['defeat'] else 'to defeat '}{burnt}"
        )
    return ", ".join(parts)


def damage_text(hits: list[Hit]) -> str:
    """The odds of one hit, or the sum of the averages of several."""
    if len(hits) == 1:
        return odds_text(hits[0].odds)
    return f"{tenths(average_of(hits))} damage on average in all"


def names_of(units: Iterable[Unit]) -> str:
    return listed(dict.fromkeys(unit.name for unit in units))


def threats_to(state: ArenaState, unit: Unit) -> list[Unit]:
    """The enemies that it is open to: those that could attack it without moving."""
    threats = possible_attacks(state, state.units[unit.index])["threats"]
    return [state.unit(shot["odds"]["attacker"]) for shot in threats]


def gap_between(state: ArenaState, one: Unit, other: Unit) -> int:
    """Where they stand in this position, which need not be the one that they are from."""
    one, other = state.units[one.index], state.units[other.index]
    return gap(state, one.x, one.y, other.x, other.y)
