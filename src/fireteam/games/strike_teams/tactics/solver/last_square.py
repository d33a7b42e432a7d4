"""Where a hero's last square can help the heroes who act after her.

Anywhere else, the Heroes do at least as well if she leaves the map: nobody then needs her square or
shoots through it. So one search without her can rule out all those squares together.
"""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.squares import distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import Actor, is_respawn_due
from fireteam.games.strike_teams.tactics.solver.setup_facts import SetupFacts


class LastSquare:
    """`later` are the heroes on the map who have yet to activate."""

    def __init__(self, facts: SetupFacts, state: StrikeState, later: list[Actor]) -> None:
        self._facts: Final = facts
        self._state: Final = state
        self._has_reinforcements: Final = facts.has_reinforcements and bool(later)
        pushes: i64 = 0
        crossed: i64 = 0  # how far from its target a line can pass through her
        needs_targets = self._has_reinforcements
        self._helps_anywhere = False
        for hero in later:
            for each in hero.attacks:
                power, attack = each.power, each.power.attack
                pushes += power.push
                is_plain = power.move is None and power.radius == 0
                needs_targets = needs_targets or power.push > 0 or not is_plain
                if attack is not None and attack.ranged:
                    crossed = max(crossed, attack.range - 1)
                    # Obstruction can keep an object standing, as a later target of this power.
                    self._helps_anywhere = self._helps_anywhere or not is_plain
        # She can stop a push. Obstruction can help too, if a figure that it keeps on the map can
        # be pushed, be the reason for a move or an area, or would otherwise respawn elsewhere.
        self._radius: Final = pushes + crossed if needs_targets else i64(0)
        # She can fill a green point, and so change where a hero respawns. That matters only if the
        # hero might take a control square, or if it is of use for her to respawn before the others.
        if is_respawn_due(state) and (needs_targets or facts.may_respawn_on_control):
            self._helps_anywhere = True

    def may_help(self, square: i64) -> bool:
        facts, state, radius = self._facts, self._state, self._radius
        if self._helps_anywhere or (facts.control_worth[HEROES] and square in facts.control):
            return True
        if self._has_reinforcements and any(distance(square, at) <= radius for at in state.spawns):
            return True
        for enemy in state.config.figures_by_side[MASTERMIND] if radius else []:
            if state.is_on_map(enemy) and distance(square, state.square_of(enemy)) <= radius:
                return True
        return False
