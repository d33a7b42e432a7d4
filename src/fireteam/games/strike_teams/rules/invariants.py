"""What is true of every position that play can reach.

Each thing that is not true is a `Fault`, keyed as in a game file's `[position]`. The same checks
test the rules, and refuse a position that somebody wrote by hand.
"""

from collections.abc import Iterator

from mypy_extensions import i64

from fireteam.engine.errors import Fault
from fireteam.games.strike_teams.rules.abilities import AbilityTiming
from fireteam.games.strike_teams.rules.combat import pending_use, usable_reactions
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    SIDES,
    Figure,
    ObjectiveTiming,
)
from fireteam.games.strike_teams.rules.effect_base import EffectRule
from fireteam.games.strike_teams.rules.marker_invariants import marker_faults, turret_faults
from fireteam.games.strike_teams.rules.payment import is_ready
from fireteam.games.strike_teams.rules.respawn_options import reinforcements
from fireteam.games.strike_teams.rules.scoring import winner_on_points
from fireteam.games.strike_teams.rules.snapshot import henchmen_ever_defeated
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.state import PendingHit, StrikeState
from fireteam.games.strike_teams.rules.turn import can_act, has_begun_activation, is_turn_over


def position_faults(state: StrikeState) -> list[Fault]:
    faults = [*_clock(state), *_map(state), *_points(state), *_defeats(state)]
    faults += [*_activations(state), *_figure_marks(state), *_cards(state)]
    faults += [*_runs(state), *_stuns(state)]
    # The rest call the rules, which need all of the above to hold.
    faults = faults or list(_occupancy(state)) or [*turret_faults(state), *marker_faults(state)]
    return faults or [*_pending(state), *_ending(state)]


def _clock(state: StrikeState) -> Iterator[Fault]:
    stages = state.config.stages
    if not 0 <= state.stage < len(stages):
        yield Fault("stage", f"should be at most {len(stages)}, the mission's last stage")
        return
    stage = stages[state.stage]
    if not 1 <= state.round <= stage.rounds:
        yield Fault("round", f"should be at most {stage.rounds}, the stage's last round")
    rounds_before = sum([each.rounds for each in stages[: state.stage]]) + state.round - 1
    turns = 2 * rounds_before + (2 if state.turn == HEROES else 1)
    if not 1 <= state.turns_begun <= turns:
        yield Fault("turns", f"should be at most {turns}, the turns of the mission so far")
    awards = 0
    for index, each in enumerate(stages[: state.stage + 1]):
        is_over = index < state.stage or (state.result is not None and not state.resigned)
        for objective in each.objectives:
            if objective.timing is ObjectiveTiming.ROUND_END:
                awards += each.rounds if is_over else state.round - 1
            elif is_over:
                awards += 1
    if len(state.awards) > awards:
        yield Fault("awards", f"should have at most {awards}: objectives have scored no more often")


def _map(state: StrikeState) -> Iterator[Fault]:
    config, board = state.config, state.config.board
    taken: dict[int, Figure] = {}
    for figure in config.figures:
        square = state.square_of(figure)
        if square == NOWHERE:
            continue
        key, name = f"figures.{figure.id}", square_name(square)
        if not board.holds(square):
            yield Fault(key, f"{name} is off the map")
        elif square in board.solid:
            yield Fault(key, f"{name} is solid; choose a floor square")
        elif taken.setdefault(square, figure) is not figure:
            yield Fault(key, f"{taken[square].id} already stands on {name}; choose a free square")
    for square in sorted(set(state.spawns) - set(board.white)):
        yield Fault("spawns", f"the map has no white point on {square_name(square)}")
    if list(state.spawns) != sorted(set(state.spawns)):
        yield Fault("spawns", "should be in reading order, with each point once")
    for square in sorted(state.rubble - set(board.objects)):
        yield Fault("rubble", f"the map has no object on {square_name(square)}")


def _occupancy(state: StrikeState) -> Iterator[Fault]:
    rebuilt = StrikeState(state.config)
    for figure in state.config.figures:
        rebuilt.place(figure, state.square_of(figure))
    for square in state.rubble:
        rebuilt.make_rubble(square)
    if rebuilt.occupancy != state.occupancy:
        yield Fault("figures", "the occupancy array disagrees with them or with the rubble")


def _points(state: StrikeState) -> Iterator[Fault]:
    for character in state.config.characters:
        if not 0 <= state.ap[character.index] <= MOST_POINTS:
            yield Fault(f"ap.{character.id}", f"should be from 0 to {MOST_POINTS}")
    for side, name in enumerate(SIDES):
        if not 0 <= state.command[side] <= MOST_POINTS:
            yield Fault(f"command.{name}", f"should be from 0 to {MOST_POINTS}")
    for figure in state.config.figures:
        key, health = f"wounds.{figure.id}", figure.character.health
        if state.wounds[figure.index] and not state.is_on_map(figure):
            yield Fault(key, f"{figure.name} is not on the map; add it to position.figures")
        elif not 0 <= state.wounds[figure.index] < health:
            yield Fault(key, f"should be less than {health}, at which {figure.name} is defeated")


def _defeats(state: StrikeState) -> Iterator[Fault]:
    for hero in state.config.figures_by_side[HEROES]:
        if not state.is_on_map(hero) and not state.defeated & hero.bit:
            fix = f"add {hero.id} here, or to position.defeated_this_stage"
            yield Fault("figures", f"every hero must be listed unless she is defeated; {fix}")
    if state.defeated_this_stage & ~state.defeated:
        yield Fault("defeated_this_stage", "has a figure that was never defeated")
    if state.stage == 0 and state.defeated & ~state.defeated_this_stage:
        yield Fault("defeated_earlier", "this is the first stage; use defeated_this_stage")
    least = henchmen_ever_defeated(state)
    if state.henchman_defeats < least:
        yield Fault("henchman_defeats", f"should be at least {least}, the henchmen defeated")
    if state.henchman_defeats and not any(each.is_group for each in state.config.characters):
        yield Fault("henchman_defeats", "this game has no henchmen")


def _activations(state: StrikeState) -> Iterator[Fault]:
    active, acting = state.active, state.acting
    for hero in state.config.characters_by_side[HEROES]:
        if state.turn == MASTERMIND and state.activated & hero.bit and hero is not active:
            yield Fault("activated", f"{hero.name} cannot activate before the Heroes' turn")
    if active is not None:
        if active.side != state.turn:
            yield Fault("active", f'{active.name} acts only when turn = "{SIDES[active.side]}"')
        if not state.activated & active.bit:
            yield Fault("activated", f"should include {active.id}, who is active")
        # S40: if a triggered card defeats her, her activation ends once every hit has landed.
        is_ending = state.config.has_triggers and state.pending_hit() is not None
        if not (active.is_group or state.is_on_map(active.figures[0]) or is_ending):
            yield Fault("active", f"{active.name} is not on the map; add it to position.figures")
    if acting is not None and acting.character is not active:
        yield Fault("acting", f'{acting.name} acts only when active = "{acting.character.id}"')
    elif acting is not None and not can_act(state, acting):
        yield Fault("acting", f"{acting.name} is not on the map, has finished or has respawned")
    if active is not None and active.is_group:
        for figure in _marked(state, state.attacked):
            if figure.character is active and figure is not acting and can_act(state, figure):
                fix = "should be position.acting, or in position.finished"
                yield Fault("attacked", f"{figure.id} has attacked, so {fix}")


def _marked(state: StrikeState, bits: i64) -> list[Figure]:
    return [figure for figure in state.config.figures if bits & figure.bit]


def _figure_marks(state: StrikeState) -> Iterator[Fault]:
    marks = {"finished": state.finished, "respawned": state.respawned, "attacked": state.attacked}
    for key, bits in marks.items():
        for figure in _marked(state, bits):
            has_marched = figure.character.can_march and state.ran & figure.bit != 0
            is_for_anyone = key == "attacked" or (key == "finished" and has_marched)
            is_any_time = key == "respawned" and state.config.respawn_at_any_time
            if not (is_for_anyone or figure.character.is_group):
                yield Fault(key, f"lists only henchmen, and {figure.name} is not one")
            elif not (is_any_time or has_begun_activation(state, figure.character)):
                yield Fault(key, f"{figure.name} has not activated this round")
    for figure in _marked(state, state.protected):
        character = figure.character
        if character.is_group:
            yield Fault("protected", f"{figure.name} is a henchman, and is never protected")
        elif not state.is_on_map(figure):
            yield Fault("protected", f"{figure.name} is not on the map")
        elif character is state.active or (
            figure.side == state.turn and not state.activated & character.bit
        ):
            cause = f"{figure.name} is protected only after an activation spent on respawning"
            yield Fault("protected", f"{cause}, until the other side's turn ends")


def _runs(state: StrikeState) -> Iterator[Fault]:
    for figure in _marked(state, state.ran):
        character = figure.character
        if not any(power.is_run for power in character.powers):
            yield Fault("ran", f"{figure.name} has neither a Run nor a March")
        elif not has_begun_activation(state, character):
            yield Fault("ran", f"{figure.name} has not activated this round")


def _stuns(state: StrikeState) -> Iterator[Fault]:
    for figure in _marked(state, state.stunned):
        if not state.config.has_stun:
            yield Fault("stunned", f"no card in this game can stun {figure.name}")
        elif not state.is_on_map(figure):
            yield Fault("stunned", f"{figure.name} is not on the map")
    for figure in _marked(state, state.newly_stunned):
        if figure.side != state.turn or not state.is_stunned(figure):
            yield Fault("newly_stunned", f"{figure.name} was not stunned in her own side's turn")


def _cards(state: StrikeState) -> Iterator[Fault]:
    if state.spent_this_round & ~state.spent:
        yield Fault("spent", "has a card that was spent this round, and is ready")
    for character in state.config.characters:
        has_begun = has_begun_activation(state, character)
        if not has_begun and any(state.spent_this_round & each.bit for each in character.powers):
            cause = f"{character.name} has not activated this round, so has spent only reactions"
            yield Fault(f"spent.{character.id}", cause)
        if state.spent & ~state.spent_this_round & character.card_bits:
            key = f"spent_earlier.{character.id}"
            if not state.config.cards_ready_at_activation:
                yield Fault(key, "needs the option cards_ready_at_activation")
            elif state.activated & character.bit:
                yield Fault(key, f"these cards became ready when {character.name} activated")


def _pending(state: StrikeState) -> Iterator[Fault]:
    hits = [each for each in state.pending[::-1] if isinstance(each, PendingHit)]
    for index, hit in enumerate(hits):
        if why := _why_not_pending(state, hit, hits[:index]):
            yield Fault(f"pending.{index}", why)
    if len(hits) == len(state.pending):
        return
    is_any_time = state.config.respawn_at_any_time
    is_open = state.turn == HEROES and len(state.pending) == 1
    if not (is_any_time or state.config.respawn_between_activations):
        cause = "needs respawn_at_any_time, or the house rule respawn_between_activations"
        yield Fault("reinforcing", cause)
    elif is_any_time and not is_open:
        cause = "the Mastermind is asked only in the Heroes' turn, while no hit is pending"
        yield Fault("reinforcing", cause)
    elif not is_any_time and (not is_open or state.active is not None):
        yield Fault("reinforcing", "the Mastermind is asked only between two heroes' activations")
    elif not reinforcements(state):
        yield Fault("reinforcing", "no henchman is defeated, affordable and has a free white point")


def _could_hit(state: StrikeState, hit: PendingHit) -> bool:
    """S39, S40: a hit lands even if a turret or a triggered card has since pushed either figure."""
    effect = hit.effect
    if not isinstance(effect, EffectRule) or not (effect.counts_as_attack or effect.turret):
        return isinstance(effect, EffectRule) and effect.could_hit(state, pending_use(state, hit))
    for character in state.config.characters:
        for card in character.abilities.values():
            if card.push and (card.when is not None or card.turret is not None):
                return True
    return effect.could_hit(state, pending_use(state, hit))


def _why_not_pending(state: StrikeState, hit: PendingHit, above: list[PendingHit]) -> str:
    attacker, defender, ability, effect = hit.attacker, hit.defender, hit.ability, hit.effect
    if not state.is_on_map(attacker):
        return f"{attacker.name} is not on the map"
    if defender.side == attacker.side or not state.can_be_attacked(defender):
        return f"{defender.name} is not an enemy on the map whom {attacker.name} can attack"
    if not _could_hit(state, hit):
        return f"the {effect.key} of {ability.name} cannot hit {defender.name} from that square"
    why = _why_not_used(state, hit, above) if ability.turret is None else _why_not_fired(state, hit)
    if not (why or above or usable_reactions(state, defender)):
        return f"{defender.name} has no reaction that is ready and affordable, so it has landed"
    return why


def _why_not_fired(state: StrikeState, hit: PendingHit) -> str:
    owner, turret = hit.attacker, state.turret_of(hit.ability)
    if turret is None or turret.owner is not owner:
        return f"{owner.name} has set no turret with {hit.ability.name}; add it to position.turrets"
    if owner.character is not state.active:
        return f'the turret attacks only when active = "{owner.character.id}"'
    return ""


def _why_not_used(state: StrikeState, hit: PendingHit, above: list[PendingHit]) -> str:
    attacker, defender, ability = hit.attacker, hit.defender, hit.ability
    if ability.bit and is_ready(state, ability):
        return f"{ability.name} has been used; add it to position.spent.{attacker.character.id}"
    if ability.timing is AbilityTiming.ACTION:
        if attacker.character is not state.active:
            return f'{attacker.name} attacks only when active = "{attacker.character.id}"'
        is_marked = attacker is state.acting and state.attacked & attacker.bit != 0
        if attacker.character.is_group and not is_marked:
            return f"{attacker.id} should be position.acting, and in position.attacked"
        for other in above:
            if other.ability.timing is not AbilityTiming.ACTION:
                continue
            if other.ability is not ability or other.defender is defender:
                return "pending hits come from one use of one power, which hits each figure once"
    return ""


def _ending(state: StrikeState) -> Iterator[Fault]:
    if state.resigned:
        if state.result not in SIDES:
            yield Fault("resigned", "needs a winner: the side that did not resign")
    elif state.result is not None:
        stages = state.config.stages
        is_last_round = state.stage == len(stages) - 1 and state.round == stages[-1].rounds
        if not is_last_round or state.turn != HEROES or not is_turn_over(state):
            cause = "the game goes on until every hero has activated in the last round"
            yield Fault("winner", f"{cause}, unless resigned = true")
        elif state.result != winner_on_points(state):
            yield Fault("winner", f"should be {winner_on_points(state)}, by the score")
