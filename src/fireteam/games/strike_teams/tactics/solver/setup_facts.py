"""What the solver works out once for a set-up: what is at stake, and what each attack can do."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Ability
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    Character,
    Figure,
    GameConfig,
    Objective,
)
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effects import AreaEffect
from fireteam.games.strike_teams.rules.objectives import (
    ControlObjective,
    DefeatObjective,
    DemolishObjective,
    SpawnPointsObjective,
)

_ACTION_EFFECTS: Final = ["move", "heal", "attack", "area", "push"]
_OBJECTIVES: Final = [SpawnPointsObjective, ControlObjective, DemolishObjective, DefeatObjective]
"""The kinds that the solver's bounds and shortcuts were proved for. It refuses any other."""
_MOST_STEPS: Final = 255
_MOST_APPROACHES: Final = 1000


def repeatable_reaction(character: Character) -> Ability | None:
    """One of her reactions that is never spent."""
    return next((each for each in character.reactions if each.bit == 0), None)


class AttackFacts:
    """A power that makes hits, and the most damage that it does: with no obstruction.

    A figure that `reacts` does so with her repeatable reaction, if she has one.
    """

    def __init__(self, config: GameConfig, user: Figure, power: Ability) -> None:
        self.user: Final = user
        self.power: Final = power
        self.is_repeatable: Final = power.bit == 0 and not user.character.is_group
        attack = power.attack
        self.reach: Final[i64] = power.radius + (i64(0) if attack is None else attack.range)
        self._aimed: Final = vec[i64]([0] * (2 * len(config.figures)))
        self._area: Final = vec[i64]([0] * (2 * len(config.figures)))
        area = sum([each.strength for each in power.effects if isinstance(each, AreaEffect)])
        for enemy in user.enemies:
            reaction = repeatable_reaction(enemy.character)
            defenses = [NO_DEFENSE, NO_DEFENSE if reaction is None else reaction.defense]
            for reacts, defense in enumerate(defenses):
                place = 2 * enemy.index + reacts
                self._area[place] = damage(Hit(user, power, 0, 0, enemy, area), defense)
                if attack is not None:
                    hit = Hit(user, power, 0, 0, enemy, attack.strength, attack.ignores)
                    self._aimed[place] = damage(hit, defense)

    def aimed(self, figure: i64, reacts: bool) -> i64:
        """To the figure with that index, as its target."""
        return self._aimed[2 * figure + i64(reacts)]

    def area(self, figure: i64, reacts: bool) -> i64:
        return self._area[2 * figure + i64(reacts)]

    def most(self, figure: i64, reacts: bool) -> i64:
        return max(self.aimed(figure, reacts), self.area(figure, reacts))


class Approach:
    """Some squares to stand on, and by square the fewest steps to one, counting only walls."""

    def __init__(self, board: Board, squares: list[int]) -> None:
        self.squares: Final = vec[i64](squares)
        self.steps: Final = vec[u8]([_MOST_STEPS] * board.size)
        for square, steps in board.steps_from(tuple(squares)).items():
            self.steps[square] = min(steps, _MOST_STEPS)

    def steps_from(self, other: "Approach") -> i64:
        """The fewest from any of the other's squares."""
        fewest: i64 = _MOST_STEPS
        for square in other.squares:
            fewest = min(fewest, i64(self.steps[square]))
        return fewest


class SetupFacts:
    """A *swing* is what something adds to the Heroes' lead at the end of the last stage."""

    def __init__(self, config: GameConfig) -> None:
        board = config.board
        self.config: Final = config
        self.floor_size: Final[i64] = board.width * board.height - len(board.solid)
        self.has_reinforcements: Final = (
            config.respawn_between_activations or config.respawn_at_any_time
        )
        """S23: whether henchmen can return in the Heroes' turn."""
        self.destroy_swings: Final[dict[int, int]] = {}
        """By the square of a white point or an object."""
        self.defeat_swings: Final = vec[i64]([0] * len(config.figures))
        self.control_worth: Final = vec[i64]([0, 0])
        """By side: its points for a figure on a control square."""
        self._read_objectives()
        self.has_objects_at_stake: Final = any(at in board.objects for at in self.destroy_swings)
        self.control: Final = board.control if any(self.control_worth) else ()
        self.may_respawn_on_control: Final = self._is_control_near_green()
        self.is_solvable: Final = self._is_solvable()
        self.position_ticks: Final[i64] = (
            board.size // 200 + len(config.figures) // 3 + self._tallied_squares() // 4
        )
        """Grows with the work of copying and scoring a position."""
        self._attacks: Final = vec[vec[AttackFacts]]([vec[AttackFacts]()] * len(config.figures))
        self._approaches: Final[dict[int, Approach]] = {}

    def _read_objectives(self) -> None:
        config = self.config
        for objective in config.stages[-1].objectives:
            swing = sum(objective.worth)
            for square in objective.squares_to_destroy(config.board) if swing else []:
                self.destroy_swings[square] = self.destroy_swings.get(square, 0) + swing
            for figure in objective.figures_to_defeat(config):
                self.defeat_swings[figure.index] += swing
            if objective.squares_to_hold(config.board):
                for side in (HEROES, MASTERMIND):
                    self.control_worth[side] += objective.worth[side]

    def _tallied_squares(self) -> int:
        board, squares = self.config.board, len(self.config.board.white)
        for objective in self.config.stages[-1].objectives:
            if objective.squares_to_destroy(board):
                squares += len(board.objects) if objective.target else 0
            squares += len(objective.squares_to_hold(board))
        return squares

    def _is_control_near_green(self) -> bool:
        """S22: a hero returns off the green points only if figures fill all nearer squares."""
        if not self.control:
            return False
        steps = self.config.board.steps_from(self.config.board.green)
        nearest = min([steps.get(square, self.floor_size) for square in self.control])
        return sum([each < nearest for each in steps.values()]) < len(self.config.figures)

    def _is_solvable(self) -> bool:
        config = self.config
        if config.has_runs or config.has_triggers:
            return False
        for character in config.characters:
            if any(each.full_at < character.health for each in character.abilities.values()):
                return False
            for power in character.powers:
                if any(effect.key not in _ACTION_EFFECTS for effect in power.effects):
                    return False
                if power.attack is not None and not config.board.lists_every_object(power.attack):
                    return False
            for reaction in character.reactions:
                if any(effect.key != "defend" for effect in reaction.effects):
                    return False
        return all(self._is_modelled(each) for each in config.stages[-1].objectives)

    def _is_modelled(self, objective: Objective) -> bool:
        """The bounds know only the map's own control squares, and no hero who is hunted."""
        if objective.squares and objective.squares_to_hold(self.config.board):
            return False
        hunted = objective.figures_to_defeat(self.config)
        return type(objective) in _OBJECTIVES and all(each.side != HEROES for each in hunted)

    def attacks(self, figure: Figure) -> vec[AttackFacts]:
        """One for each of her powers that makes hits."""
        if len(self._attacks[figure.index]) == 0:
            powers = [each for each in figure.character.powers if each.counts_as_attack]
            found = [AttackFacts(self.config, figure, power) for power in powers]
            self._attacks[figure.index] = vec[AttackFacts](found)
        return self._attacks[figure.index]

    def approach(self, square: i64, reach: i64, needs_line: bool) -> Approach:
        """To the other squares that near to this one. With no `reach`, to the square itself."""
        key = approach_key(square, reach, needs_line)
        known = self._approaches.get(key)
        if known is None:
            board = self.config.board
            near = [at for at in board.within(square, reach) if at != square or reach == 0]
            if needs_line:
                near = [at for at in near if board.line(at, square) is not None]
            if len(self._approaches) >= _MOST_APPROACHES:
                self._approaches.clear()
            known = self._approaches[key] = Approach(board, near)
        return known


def approach_key(square: i64, reach: i64, needs_line: bool) -> i64:
    return reach << 13 | square << 1 | i64(needs_line)


@lru_cache(maxsize=4)
def facts_of(config: GameConfig) -> SetupFacts:
    return SetupFacts(config)
