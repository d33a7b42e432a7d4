"""A rough estimate of how far the Heroes would win a new random pack, to discard lopsided ones."""

from statistics import fmean

from fireteam.engine.events import Json
from fireteam.games.strike_teams.content.maps import CONTROL, GREEN, WHITE
from fireteam.games.strike_teams.content.random_packs.maps import Place, apart

FACTORS = {
    "constant": 1.85,
    "hero-defeats": -0.51,
    "henchman-points": 0.65,
    "villain-defeats": -1.88,
    "spawn-points-conceded": -1.28,
    "spawn-points-taken": 1.08,
    "spawn-points-taken-under-fire": -0.54,
    "defeat-conceded": -0.76,
    "defeat-taken": 0.85,
    "defeat-taken-under-fire": -0.37,
    "demolish-conceded": -1.4,
    "demolish-taken": 1.14,
    "demolish-taken-under-fire": -0.5,
    "control-conceded": -0.49,
    "control-taken": 0.6,
    "control-taken-under-fire": -0.54,
}
"""Of each of `measures`, fitted to bots' games by `benchmarks/strike_pack_balance.py`."""


def estimated_lead(tables: Json) -> float:
    return sum(FACTORS[name] * value for name, value in measures(tables).items())


class _Character:
    """Her values, with what her cards add."""

    def __init__(self, ident: str, tables: Json) -> None:
        printed = tables["characters"][ident]
        cards = [card for card in tables["cards"].values() if card["owner"] == ident]

        def best(effect: str, key: str) -> int:
            return max((card[effect].get(key, 0) for card in cards if effect in card), default=0)

        self.role, self.figures = printed["role"], printed.get("figures", 1)
        self.income = printed["income"] + best("modify", "income")
        self.health = printed["health"] + best("modify", "health")
        self.strength = printed["attack"]["strength"] + best("modify", "strength")
        self.card_strength = max(self.strength, best("attack", "strength")) + best("area", "radius")
        self.range = printed["attack"].get("range", 1)
        moves = [card for card in cards if "move" in card and "attack" not in card]
        self.speed = self.income + max([0, *(c["move"]["squares"] - c["cost"] for c in moves)])
        defenses = [
            (card["timing"], sum(card["defend"].values())) for card in cards if "defend" in card
        ]
        self.armor = sum(points for timing, points in defenses if timing == "continuous")
        self.blocks = sum(points for timing, points in defenses if timing == "reaction")

    def damage(self, enemies: list["_Character"]) -> float:
        """In a round, on an average enemy. A longer range leaves more AP for attacking."""
        attacks = self.income / (2.3 + 2.4 / (1 + self.range))
        attacks = min(attacks, self.figures) if self.role == "henchmen" else attacks
        each = fmean(max(0.3, self.strength - enemy.armor) for enemy in enemies)
        return float(attacks * each + 0.7 * (self.card_strength - self.strength))


def measures(tables: Json) -> dict[str, float]:
    everyone = {ident: _Character(ident, tables) for ident in tables["characters"]}
    heroes = [each for each in everyone.values() if each.role == "hero"]
    enemies = [each for each in everyone.values() if each.role != "hero"]
    stages = tables["missions"]["random"]["stages"]
    rounds = sum(stage["rounds"] for stage in stages)
    # Shares of the Heroes' health, and numbers of each enemy's figures, lost in a round.
    pressure = sum(each.damage(heroes) for each in enemies)
    pressure /= sum(hero.health + 1.5 * hero.blocks for hero in heroes)
    defeats = {
        each: sum(hero.damage([each]) for hero in heroes) / (each.health + 2) for each in enemies
    }
    henchmen = max([defeats[each] for each in enemies if each.role == "henchmen"], default=0.0)
    found = dict.fromkeys(FACTORS, 0.0) | {
        "constant": 1.0,
        "hero-defeats": len(heroes) * min(1.0, pressure * rounds / 2),
        "henchman-points": min(2.0, henchmen * rounds / 5),
        "villain-defeats": sum(
            min(1.0, defeats[each] * rounds / 3) for each in enemies if each.role == "villain"
        ),
    }

    def add(name: str, value: float) -> None:
        found[name] = found.get(name, 0.0) + value

    points = 0.0
    for stage in stages:
        points += stage["rounds"] * (1 + sum(hero.speed for hero in heroes))
        for objective in stage["objectives"]:
            kind, won, lost = objective["kind"], objective["heroes"], objective["mastermind"]
            if kind == "defeat":
                target = everyone[objective["target"]]
                count = target.figures
                taken = min(count, defeats[target] * stage["rounds"] / 2)
            else:
                symbol = {"spawn-points": WHITE, "control": CONTROL, "demolish": "r"}[kind]
                legs = _legs(tables["maps"]["random"]["rows"], symbol)
                count = len(legs)
                reach = fmean(hero.range for hero in heroes) if kind == "demolish" else 0.0
                cost = 3 + max(1.0, fmean(legs) - reach / 2)
                taken = min(count, len(heroes) if kind == "control" else points / cost * 0.6)
            add(f"{kind}-conceded", lost * count)
            add(f"{kind}-taken", (won + lost) * taken)
            add(f"{kind}-taken-under-fire", (won + lost) * taken * pressure)
    return found


def _legs(rows: list[str], symbol: str) -> list[float]:
    """For each such square: mostly how far the next one is, and partly how far the Heroes are."""
    places: dict[str, list[Place]] = {GREEN: [], symbol: []}
    for y, row in enumerate(rows):
        for x, each in enumerate(row.lower()):
            if each in places:
                places[each].append((x, y))
    start, goals = places[GREEN][0], places[symbol]
    return [
        0.6 * min(apart(goal, other) for other in [start, *goals] if other != goal)
        + 0.4 * apart(goal, start)
        for goal in goals
    ]
