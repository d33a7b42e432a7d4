"""Why a plan takes each of its steps."""

from fireteam.engine.protocols.explanations import Variation
from fireteam.engine.state import DRAW
from fireteam.engine.steps import End, Pass
from fireteam.engine.wording import listed, percent
from fireteam.games.arena.explanations.facts import (
    Hit,
    damage_text,
    hits_in,
    hits_of,
    names_of,
    odds_text,
    threats_to,
)
from fireteam.games.arena.explanations.objectives import (
    arrival,
    nearing_the_point,
    point_after_turn,
)
from fireteam.games.arena.explanations.positioning import change_of_distance, deployment, exposure
from fireteam.games.arena.explanations.support import pick_reason, support_reason
from fireteam.games.arena.previews.attacks import could_attack_now
from fireteam.games.arena.previews.moves import move_preview
from fireteam.games.arena.previews.reactions import reaction_preview
from fireteam.games.arena.previews.support import could_set_something_down
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import ArenaState, Unit, arena_state, with_unit_at
from fireteam.games.arena.rules.steps import Attack, Build, Fire, Heal, LayTrap, Move, Pick, Place


def reason(variation: Variation, index: int) -> str:
    state, step = arena_state(variation.plan.positions[index]), variation.plan.steps[index]
    if isinstance(step, Attack | Fire):
        sentences = _attack(state, step)
    elif isinstance(step, Move):
        sentences = _move(variation, index, step)
    elif isinstance(step, Pass):
        sentences = _pass(variation, state)
    elif isinstance(step, Place):
        after = arena_state(variation.plan.positions[index + 1])
        sentences = deployment(after, after.unit(step.unit))
    elif isinstance(step, Pick):
        sentences = pick_reason(state.unit(step.unit))
    elif isinstance(step, Heal | LayTrap | Build):
        sentences = support_reason(state, arena_state(variation.plan.positions[index + 1]), step)
    elif isinstance(step, End):
        sentences = _end(variation, index)
    else:
        sentences = ["That gives the other side the win."]
    return " ".join(sentences)


def _with_odds(hits: list[Hit]) -> str:
    return listed(f"{hit.victim.name} ({odds_text(hit.odds)})" for hit in hits)


def _attack(state: ArenaState, step: Attack | Fire) -> list[str]:
    main, *others = hits_of(state, step)
    aim = f"{percent(main.odds['hit'])} to hit, " if main.odds["hit"] < 1 else ""
    sentences = [
        f"{main.victim.name} has {main.victim.health} health: {aim}{odds_text(main.odds)}."
    ]
    if others:
        sentences.append(f"It also hits {_with_odds(others)}.")
    if isinstance(step, Attack) and step.steady:
        sentences.append("That gives up the move.")
    if isinstance(step, Attack) and main.attacker.cloaked:
        sentences.append(f"That uncloaks {main.attacker.name}.")
    return sentences


def _move(variation: Variation, index: int, step: Move) -> list[str]:
    before = arena_state(variation.plan.positions[index])
    unit = before.unit(step.unit)
    after, moved = with_unit_at(before, unit, *step.corners[-1])
    preview = move_preview(before, step)
    sentences = arrival(preview, unit)
    if bats := hits_of(before, step):
        sentences.append(f"On the way it bats {_with_odds(bats)}.")
    rest = variation.plan.part(index + 1)
    if attack := [hit for hit in hits_in(rest, variation.side) if hit.attacker.id == unit.id]:
        # The preview's odds, as the plan's own allow for rolls on the way.
        shots = [shot["odds"] for shot in preview["exchange"]["shots"]]
        sentences += [
            f"From there it can attack {attack[0].victim.name} ({odds_text(odds)})."
            for odds in shots
            if odds["victim"] == attack[0].victim.id
        ]
    sentences += [
        f"From there it can heal {before.unit(later.target).name}."
        for later in rest.steps
        if isinstance(later, Heal)
        and later.unit == unit.id
        and later.target in preview["could_heal"]
    ]
    open_to = {enemy.id for enemy in threats_to(after, moved)}
    if escaped := [enemy for enemy in threats_to(before, unit) if enemy.id not in open_to]:
        sentences.append(f"{unit.name} is then no longer open to {names_of(escaped)}.")
    if not sentences:
        nearer = nearing_the_point(before, unit, moved.x, moved.y)
        sentences = nearer or [change_of_distance(before, after, unit)]
        sentences += _next_turn(variation, [unit])
    if open_to or (not escaped and exposure(after, unit) != exposure(before, unit)):
        sentences += exposure(after, unit)
    hazards = [each["odds"] for each in preview["hazards"]]
    if fire := [odds for odds in hazards if odds["victim"] == unit.id]:
        guns = listed(f"{before.names()[odds['attacker']]} ({odds_text(odds)})" for odds in fire)
        sentences.append(f"On the way it may draw fire from {guns}.")
    return sentences


def _next_turn(variation: Variation, units: list[Unit]) -> list[str]:
    """The first attack that one of these units makes in the next turn, if any."""
    ids = {unit.id for unit in units}
    return [
        f"After the best reply, {hit.attacker.name} can attack {hit.victim.name} next turn."
        for hit in hits_in(variation.next_turn, variation.side)
        if hit.attacker.id in ids
    ][:1]


def _pass(variation: Variation, state: ArenaState) -> list[str]:
    odds = reaction_preview(state)["odds"]
    mover, reactor = state.unit(odds["victim"]), state.unit(odds["attacker"])
    now = f"{mover.name} has {mover.health} health, and this shot has {odds_text(odds)}."
    later = [
        hit for hit in hits_in(variation.reply, variation.side) if hit.attacker.id == reactor.id
    ]
    if later:
        return [now, f"Kept, it meets {_with_odds(later)} in the best reply."]
    return [now, f"Holding fire lets {reactor.name} keep it for any later mover in this turn."]


def _end(variation: Variation, index: int) -> list[str]:
    state, after = map(arena_state, variation.plan.positions[index : index + 2])
    if after.result is not None:
        ending = "is drawn" if after.result == DRAW else f"goes to {after.result.upper()}"
        return [f"The game then {ending}."]
    team = state.team(state.turn)
    waiting = [unit for unit in team if may_move(state, unit)]
    armed = [unit for unit in team if could_attack_now(state, unit)]
    sentences = point_after_turn(variation, index)
    if not (waiting or armed or any(could_set_something_down(state, unit) for unit in team)):
        return ["No unit has a move left, or a target for an attack.", *sentences]
    if not armed:
        sentences.append("No unit with an attack left has a target.")
    if safe := [unit for unit in waiting if not threats_to(state, unit)]:
        sentences.append(f"No enemy can attack {names_of(safe)} without moving first.")
    fire = hits_in(variation.reply, variation.side)
    if fire:
        sentences.append(f"The best reply draws fire from {names_of(h.attacker for h in fire)}.")
    sentences += _next_turn(variation, team)
    reply = variation.reply
    if reply.end.turns() > reply.start.turns():
        hits = hits_in(reply, SIDES[1 - state.turn])
        victims = f"{names_of(hit.victim for hit in hits)} ({damage_text(hits)})" if hits else ""
        sentences.append(f"The best reply attacks {victims or 'nobody'}.")
    return sentences or [f"That leaves {names_of(armed)} with an attack unused."]
