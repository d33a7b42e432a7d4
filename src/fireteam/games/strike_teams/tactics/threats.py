"""How hard the other side could hit a figure."""

from typing import Final

from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.turn import can_act
from fireteam.games.strike_teams.tactics.analysis import Analysis
from fireteam.games.strike_teams.tactics.distances import THREAT_WALK
from fireteam.games.strike_teams.tactics.objective_values import unobstructed_damage


class Threat:
    """An enemy's primary attack. `walks` is how far he must go to use it on each square."""

    def __init__(self, analysis: Analysis, enemy: Figure, target: Figure) -> None:
        state, character = analysis.state, enemy.character
        power = character.powers[0]
        assert power.attack is not None
        points = int(budget(state, character)) + character.income
        self.walks: Final = analysis.distances.threat_from(state.square_of(enemy), power.attack)
        self.wounds: Final = unobstructed_damage(enemy, power, target)
        self.cost: Final = int(power.cost)
        self.next_turn: Final = self.wounds * (1.0 if character.is_group else points / self.cost)


def threats_to(analysis: Analysis, figure: Figure) -> list[Threat]:
    if analysis.is_last_turn(figure.side):
        return []
    state = analysis.state
    enemies = figure.enemies
    return [Threat(analysis, each, figure) for each in enemies if state.is_on_map(each)]


def expected_wounds(threats: list[Threat], square: int) -> float:
    """About how many wounds the threats could deal next turn to a figure there."""
    wounds = 0.0
    for threat in threats:
        walk = threat.walks[square]
        if walk < THREAT_WALK:
            wounds += threat.next_turn * float(THREAT_WALK - walk)
    return wounds / THREAT_WALK


def wounds_this_activation(analysis: Analysis, target: Figure) -> int:
    """About how many more wounds the active character can deal to the target, nearest first."""
    state, active = analysis.state, analysis.state.active
    if active is None or active.side == target.side:
        return 0
    square, points = state.square_of(target), int(budget(state, active))
    threats = [
        Threat(analysis, each, target)
        for each in active.figures
        if can_act(state, each) and has_attack_left(state, each)
    ]
    wounds = 0
    for walk in range(THREAT_WALK):
        for threat in threats:
            if threat.walks[square] == walk and walk + threat.cost <= points:
                attacks = 1 if active.is_group else (points - walk) // threat.cost
                points -= walk + attacks * threat.cost
                wounds += attacks * threat.wounds
    return wounds
