"""Strike Teams as numbers.

Actions, in order: end; pass; for each character, activate, rest and each reaction; then for each
figure, go to each square (by advancing, or respawning), destroy each white point, each power, and
for a hero, free each captive of the mission. Run and March are powers.
A power has an index for each target (none, each figure, each object), and if it moves the figure,
for each offset of the destination too. Every cost is paid AP first: CP can do all that AP can.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError
from fireteam.engine.observations import Observation, flag, share
from fireteam.engine.protocols.encoding import Codec, Encoding
from fireteam.engine.state import State
from fireteam.engine.steps import End, Step
from fireteam.games.strike_teams.rules import actions
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.captives import captive_squares
from fireteam.games.strike_teams.rules.choices import list_ap_first_choices
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    SIDES,
    Figure,
    GameConfig,
    Objective,
)
from fireteam.games.strike_teams.rules.marker_objectives import CASE, case_of, markers_of
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import NOWHERE, column_of, row_of
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike
from fireteam.games.strike_teams.rules.steps import StrikeStep

_SCORE_SCALE: Final = 24
_STRENGTH_SCALE: Final = 12


class _PowerBlock:
    """The indices of one figure's power."""

    def __init__(self, start: int, power: Ability, targets: int) -> None:
        self.start: Final = start
        self.reach: Final[int] = 0 if power.move is None else power.move.squares
        self.across: Final = 2 * self.reach + 1
        self.targets: Final = targets if power.needs_target or power.counts_as_attack else 1
        self.size: Final = self.across * self.across * self.targets

    def index(self, origin: i64, destination: i64, target: i64) -> i64:
        end = origin if destination == NOWHERE else destination
        row = row_of(end) - row_of(origin) + self.reach
        column = column_of(end) - column_of(origin) + self.reach
        return self.start + (row * self.across + column) * self.targets + target


class _FigureBlock:
    """The indices of one figure's steps."""

    def __init__(self, start: int, figure: Figure, config: GameConfig) -> None:
        board = config.board
        self.squares: Final = start
        self.points: Final[int] = start + board.width * board.height
        self.powers: Final[list[_PowerBlock]] = []
        self.end: int = self.points + len(board.white)
        for power in figure.character.powers:
            self.powers.append(_PowerBlock(self.end, power, len(config.targets)))
            self.end += self.powers[-1].size
        self.captives: Final[int] = self.end
        if figure.side == HEROES:
            self.end += len(captive_squares(config))


class StrikeCodec:
    def __init__(self, opening: StrikeState) -> None:
        config = opening.config
        self._captives: Final = captive_squares(config)
        self._characters: Final[list[int]] = []
        self._figures: Final[list[_FigureBlock]] = []
        count = 2
        for character in config.characters:
            self._characters.append(count)
            count += 2 + len(character.reactions)
        for figure in config.figures:
            self._figures.append(_FigureBlock(count, figure, config))
            count = self._figures[-1].end
        if count > limits.ACTIONS:
            raise FireteamError(
                f"this game has {count:,} actions, and an environment's limit is "
                f"{limits.ACTIONS:,}; use fewer cards that move and attack, or fewer objects"
            )
        self.action_count: Final = count
        self.observation_size: Final = len(_observe(opening, SIDES[0], 0))

    def actions(self, position: State) -> dict[int, Step]:
        state = as_strike(position)
        found: dict[int, Step] = {}
        # Of two ways across allies to one square the cheaper is listed later, so it is kept.
        for step in list_ap_first_choices(state):
            if isinstance(step, StrikeStep):
                found[self._index(state, step.action)] = step
            else:
                found[0 if isinstance(step, End) else 1] = step
        return found

    def _index(self, state: StrikeState, action: i64) -> i64:
        config, kind, actor = state.config, actions.kind_of(action), int(actions.actor_of(action))
        square, ability = actions.square_of(action), actions.ability_of(action)
        if kind in (actions.ACTIVATE, actions.REST):
            return self._characters[actor] + int(kind == actions.REST)
        if kind == actions.REACT:
            return self._characters[config.figures[actor].character.index] + 2 + ability
        block = self._figures[actor]
        if kind == actions.POWER:
            target = actions.target_of(action)
            return block.powers[ability].index(state.squares[actor], square, target)
        if kind == actions.DESTROY:
            return block.points + config.board.white.index(square)
        if kind == actions.FREE:
            return block.captives + self._captives.index(square)
        return block.squares + row_of(square) * config.board.width + column_of(square)

    def observe(self, position: State, side: str) -> vec[float]:
        return _observe(as_strike(position), side, self.observation_size)


def _observe(state: StrikeState, side: str, size: i64) -> vec[float]:
    """The side and the clock, then each character, figure, white point and object.

    The last part has only what the game's options, cards and mission use of S7 and S35 to S41.
    """
    observation = Observation(size)
    _add_overview(state, side, observation)
    _add_characters(state, observation)
    _add_figures(state, observation)
    # The standing points are in the map's order, so one pass finds them all.
    standing = 0
    for point in state.config.board.white:
        stands = standing < len(state.spawns) and state.spawns[standing] == point
        observation.add(flag(stands))
        standing += int(stands)
    for each in state.config.board.objects.values():
        observation.add(flag(state.has_object(each.square)))
    _add_cards_and_marks(state, observation)
    if state.config.has_turrets:
        _add_turrets(state, observation)
    if state.config.has_markers:
        _add_markers(state, observation)
    return observation.values


def _add_square(state: StrikeState, square: i64, observation: Observation) -> None:
    """Whether there is one, and its column and row."""
    board, exists = state.config.board, square != NOWHERE
    observation.add(flag(exists))
    observation.add(share(column_of(square) + 1 if exists else i64(0), board.width))
    observation.add(share(row_of(square) + 1 if exists else i64(0), board.height))


def _add_overview(state: StrikeState, side: str, observation: Observation) -> None:
    stages, pending = state.config.stages, state.pending_hit()
    hit = None if pending is None else hit_of(state, pending)
    observation.add(flag(side == SIDES[MASTERMIND]))
    observation.add(flag(state.waiting() == side))
    observation.add(flag(state.turn == MASTERMIND))
    observation.add(flag(state.is_reaction()))
    observation.add(share(state.stage, len(stages)))
    observation.add(share(state.round, stages[state.stage].rounds))
    observation.add(share(min(state.henchman_defeats, _SCORE_SCALE), _SCORE_SCALE))
    observation.add(share(i64(0) if hit is None else hit.strength, _STRENGTH_SCALE))
    observation.add(
        share(i64(0) if hit is None else hit.figures_crossed + hit.cover, _STRENGTH_SCALE)
    )
    observation.add(share(i64(0) if hit is None else hit.ignores.armor, _STRENGTH_SCALE))
    observation.add(share(i64(0) if hit is None else hit.ignores.dodge, _STRENGTH_SCALE))
    for points in state.command:
        observation.add(share(points, MOST_POINTS))
    heroes, mastermind = score_now(state)
    observation.add(share(heroes, _SCORE_SCALE))
    observation.add(share(mastermind, _SCORE_SCALE))


def _add_characters(state: StrikeState, observation: Observation) -> None:
    for character in state.config.characters:
        observation.add(share(state.ap[character.index], MOST_POINTS))
        observation.add(flag(character is state.active))
        observation.add(flag(state.activated & character.bit != 0))
        for power in character.powers:
            if power.bit:
                observation.add(flag(state.spent & power.bit != 0))
        for reaction in character.reactions:
            if reaction.bit:
                observation.add(flag(state.spent & reaction.bit != 0))


def _add_figures(state: StrikeState, observation: Observation) -> None:
    pending = state.pending_hit()
    for figure in state.config.figures:
        _add_square(state, state.square_of(figure), observation)
        observation.add(share(state.wounds[figure.index], figure.character.health))
        observation.add(flag(figure is state.acting))
        observation.add(flag(pending is not None and pending.defender is figure))
        observation.add(flag(pending is not None and pending.attacker is figure))
        observation.add(flag(state.finished & figure.bit != 0))
        observation.add(flag(state.attacked & figure.bit != 0))
        observation.add(flag(state.respawned & figure.bit != 0))
        observation.add(flag(state.protected & figure.bit != 0))
        observation.add(flag(state.defeated & figure.bit != 0))


def _add_cards_and_marks(state: StrikeState, observation: Observation) -> None:
    config = state.config
    is_by_the_book = config.cards_ready_at_activation and config.respawn_at_any_time
    if is_by_the_book or config.has_triggers:
        for character in config.characters:
            for card in character.triggered:
                observation.add(flag(state.spent & card.bit != 0))
            # S7: a card spent in this round stays so when its holder activates in it.
            for card in character.reactions + character.triggered:
                if card.bit:
                    observation.add(flag(state.spent_this_round & card.bit != 0))
    if config.has_runs or config.has_stun:
        for figure in config.figures:
            observation.add(flag(state.ran & figure.bit != 0))
            observation.add(flag(state.is_stunned(figure)))
            observation.add(flag(state.newly_stunned & figure.bit != 0))


def _add_turrets(state: StrikeState, observation: Observation) -> None:
    """For each card that sets one: its square, and which of a group's figures owns it."""
    for character in state.config.characters:
        for power in character.powers:
            if power.turret is None:
                continue
            turret = state.turret_of(power)
            _add_square(state, i64(NOWHERE) if turret is None else turret.square, observation)
            for figure in character.figures if character.is_group else []:
                observation.add(flag(turret is not None and turret.owner is figure))


def _add_markers(state: StrikeState, observation: Observation) -> None:
    """The objectives of every stage, whose values are 0 outside it."""
    for stage in state.config.stages:
        for objective in stage.objectives:
            if objective.marker_kind() == CASE:
                _add_cases(state, objective, observation)
            elif objective.marker_kind():
                marked: list[int] = [each.square for each in markers_of(state, objective)]
                for square in objective.squares:
                    observation.add(flag(square in marked))


def _add_cases(state: StrikeState, objective: Objective, observation: Observation) -> None:
    """Those on the floor in reading order, and whether each hero carries one."""
    cases = markers_of(state, objective)
    floor: list[int] = sorted([each.square for each in cases if each.carrier is None])
    for place in range(len(objective.squares)):
        _add_square(state, floor[place] if place < len(floor) else NOWHERE, observation)
    for hero in state.config.figures_by_side[HEROES]:
        observation.add(flag(case_of(state, hero) in cases))


class StrikeEncoding:
    def codec(self, opening: State) -> Codec:
        return StrikeCodec(as_strike(opening))


ENCODING: Final[Encoding] = StrikeEncoding()
