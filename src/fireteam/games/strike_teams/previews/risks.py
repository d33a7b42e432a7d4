"""What a hit does after a reaction, and what the enemy's next turn could do to a figure."""

from fireteam.games.strike_teams.previews.messages import Risk
from fireteam.games.strike_teams.previews.ranges import threats_to
from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Defense
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.threats import Threat


def best_defense(state: StrikeState, hit: Hit) -> Defense:
    """That of the reaction which stops most, among those that the target can pay for (S18)."""
    reactions = usable_reactions(state, hit.target) if hit.target else []
    defenses = [NO_DEFENSE, *(each.defense for each in reactions)]
    return min(defenses, key=lambda defense: damage(hit, defense))


def _can_strike(analysis: Analysis, enemy: Figure, target: Figure, is_this_round: bool) -> bool:
    points_of = analysis.points_this_round if is_this_round else analysis.points_next_round
    matchups = analysis.tables.profile_of(enemy).against(target)
    square, points = analysis.state.square_of(target), points_of(enemy.character)
    return any(
        each.damage > 0 and each.cost + analysis.walk_to_use(each, enemy, square) <= points
        for each in (matchups.primary, *matchups.cards)
    )


def _listed(figures: list[Figure]) -> str:
    return ", ".join(each.name for each in figures) or "nobody"


def risk_to(state: StrikeState, figure: Figure) -> Risk | None:
    """The bots' estimate. It takes no account of figures in the way."""
    analysis, is_this_round = Analysis(state), figure.side == MASTERMIND
    threat = Threat(analysis, figure, is_this_round)
    if not threat.wounds:
        return None
    on_map = filter(state.is_on_map, figure.enemies)
    attackers = [each for each in on_map if _can_strike(analysis, each, figure, is_this_round)]
    health, wounds = analysis.health_left(figure), count(threat.wounds, "wound")
    who = "1 enemy" if len(attackers) == 1 else f"{len(attackers)} enemies"
    is_lethal = threat.wounds >= health
    return {
        "line": f"Risk: defeat by {who}." if is_lethal else f"Risk: {wounds} from {who}.",
        "sentences": [
            f"In range now: {_listed(threats_to(state, figure))}.",
            f"Each could move and attack there next turn: {_listed(attackers)}.",
            f"Without reactions, that is up to about {wounds} against {health} health.",
        ],
        "is_lethal": is_lethal,
    }
