"""How hard the other side could hit a figure."""

from typing import Final

from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.scenario import Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.turn import can_act
from fireteam.games.strike_teams.tactics.atlas import STRIKING_WALK
from fireteam.games.strike_teams.tactics.outlook import Outlook
from fireteam.games.strike_teams.tactics.sites import clear_damage


class Threat:
    """An enemy's primary attack. `walks` is how far he must go to use it on each square."""

    def __init__(self, outlook: Outlook, enemy: Figure, target: Figure) -> None:
        state, character = outlook.state, enemy.character
        power = character.powers[0]
        assert power.attack is not None
        points = budget(state, character) + character.income
        self.walks: Final = outlook.atlas.menace(state.at[enemy.index], power.attack)
        self.wounds: Final = clear_damage(enemy, power, target)
        self.cost: Final = power.cost
        self.next_turn: Final = self.wounds * (1.0 if character.is_group else points / power.cost)


def threats_to(outlook: Outlook, figure: Figure) -> list[Threat]:
    if outlook.is_last_turn(figure.side):
        return []
    state = outlook.state
    enemies = state.scenario.forces[1 - figure.side]
    return [Threat(outlook, each, figure) for each in enemies if state.at[each.index] != NOWHERE]


def exposure(threats: list[Threat], square: int) -> float:
    """About how many wounds the threats could deal next turn to a figure there."""
    wounds = 0.0
    for threat in threats:
        walk = threat.walks[square]
        if walk < STRIKING_WALK:
            wounds += threat.next_turn * float(STRIKING_WALK - walk)
    return wounds / STRIKING_WALK


def volley(outlook: Outlook, target: Figure) -> int:
    """About how many more wounds the active character can deal to the target, nearest first."""
    state, active = outlook.state, outlook.state.active
    if active is None or active.side == target.side:
        return 0
    square, points = state.at[target.index], budget(state, active)
    threats = [
        Threat(outlook, each, target)
        for each in active.figures
        if can_act(state, each) and has_attack_left(state, each)
    ]
    wounds = 0
    for walk in range(STRIKING_WALK):
        for threat in threats:
            if threat.walks[square] == walk and walk + threat.cost <= points:
                attacks = 1 if active.is_group else (points - walk) // threat.cost
                points -= walk + attacks * threat.cost
                wounds += attacks * threat.wounds
    return wounds
