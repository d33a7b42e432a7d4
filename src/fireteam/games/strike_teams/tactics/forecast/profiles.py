"""What each character's cards come to: her attacks on each enemy, her reactions and her speed."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Ability, Defense
from fireteam.games.strike_teams.rules.config import Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule, try_other_effects
from fireteam.games.strike_teams.rules.payment import ability_cost
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.walks import LONGEST_RANGE

# Estimates use only this many of a character's attack cards, the strongest.
_MOST_CARDS: Final = 3
NEVER_AFFORDABLE: Final = 99


def is_travel_card(power: Ability) -> bool:
    """Whether it moves its user, needs no target and makes no hit. A Run or a March is one."""
    makes_hits = power.counts_as_attack or power.turret is not None
    return power.move is not None and not (makes_hits or power.needs_target)


def unobstructed_hit(state: StrikeState, user: Figure, power: Ability, target: Figure) -> Hit:
    """The hit of a power that counts as an attack: on its target, or else on one in its area."""
    attack = power.attack
    if attack is not None:
        return Hit(user, power, NOWHERE, NOWHERE, target, attack.strength, attack.ignores)
    area = next(effect for effect in power.effects if effect.counts_as_attack)
    return as_rule(area).hit(state, AbilityUse(user, power, NOWHERE, target), target)


def _total(defense: Defense) -> i64:
    return defense.armor + defense.dodge


class Reaction:
    """One that a character has or, made from None, one that she can never pay for."""

    def __init__(self, ability: Ability | None) -> None:
        self.ability: Final = ability
        self.cost: Final[i64] = NEVER_AFFORDABLE if ability is None else ability.cost
        self.bit: Final[int] = 0 if ability is None else ability.bit
        self.defense: Final = NO_DEFENSE if ability is None else ability.defense
        self.points: Final = _total(self.defense)

    def cost_for(self, state: StrikeState, figure: Figure) -> i64:
        ability = self.ability
        return self.cost if ability is None else ability_cost(state, figure, ability)


class Matchup:
    """One attack against one kind of enemy, with nothing in the way."""

    def __init__(self, hit: Hit, defender: "Profile") -> None:
        power = hit.ability
        attack, move = power.attack, power.move
        self.power: Final = power
        self.cost: Final = power.cost
        self.bit: Final = power.bit
        self.reach: Final[i64] = 1 if attack is None else min(attack.range, i64(LONGEST_RANGE))
        spread: i64 = power.radius - 1 if attack is None else 0
        self.free_walk: Final[i64] = spread if move is None else spread + move.squares
        """The part of the walk that the card's own move, or its area, makes needless."""
        self.damage: Final = damage(hit)
        self.after_reaction: Final = damage(hit, defender.reaction.defense)
        self.after_card: Final = damage(hit, defender.reaction_card.defense)


class Matchups:
    """A character's attacks on one kind of enemy. `cards` has the strongest first."""

    def __init__(self, empty: StrikeState, attacker: Character, defender: "Profile") -> None:
        user, target = attacker.figures[0], defender.character.figures[0]
        powers = [power for power in attacker.powers if power.counts_as_attack]
        found = [Matchup(unobstructed_hit(empty, user, each, target), defender) for each in powers]
        self.primary: Final = found[0]
        cards = [each for each in found[1:] if each.damage > 0]
        cards.sort(key=_strongest_first)
        self.cards: Final = cards[:_MOST_CARDS]


def _strongest_first(matchup: Matchup) -> tuple[int, int]:
    return -int(matchup.damage), int(matchup.cost)


class Profile:
    """`empty` is a position with nobody on the map."""

    def __init__(self, empty: StrikeState, character: Character) -> None:
        self.character: Final = character
        own = [each for each in character.reactions if each.bit == 0]
        cards = [each for each in character.reactions if each.bit != 0]
        self.reaction: Final = Reaction(own[0] if own else None)
        self.reaction_card: Final = Reaction(max(cards, key=_stopping_power) if cards else None)
        travel = [power for power in character.powers if is_travel_card(power)]
        flights = [each for each in travel if not each.is_run]
        runs = [each for each in travel if each.is_run and not each.is_march]
        self.travel_card: Final = max(flights, key=_squares_saved) if flights else None
        self.run: Final = runs[0] if runs else None
        self.saved_by_card: Final[i64] = _most_saved(flights)
        self.saved_by_run: Final[i64] = _most_saved(runs)
        self.squares_saved: Final = max(self.saved_by_card + self.saved_by_run, _most_saved(travel))
        """In a round: by a card and a Run, or else by a March."""
        self.slotted: Final = [
            each for each in character.abilities.values() if each.slots or each.is_primary
        ]
        """S36: an ability on each card that wounds can fill."""
        self.healing: Final[i64] = max([_healing(empty, character, p) for p in character.powers])
        self.radius: Final[i64] = max([power.radius for power in character.powers])
        self.push: Final[i64] = max([power.push for power in character.powers])
        self.matchups: Final[list[Matchups | None]] = []
        """By the index of the enemy's character."""
        # Means over her enemies' figures, which `meet` works out.
        self.primary_damage = self.card_damage = self.card_damage_per_ap = 0.0
        self.reach: i64 = 1

    def meet(self, empty: StrikeState, profiles: list["Profile"]) -> None:
        """Work out her attacks on each enemy, given every character's profile."""
        character = self.character
        for other in profiles:
            is_enemy = other.character.side != character.side
            self.matchups.append(Matchups(empty, character, other) if is_enemy else None)
        enemies = character.figures[0].enemies
        primary = card = card_cost = 0
        for enemy in enemies:
            matchups = self.against(enemy)
            best = matchups.cards[0] if matchups.cards else matchups.primary
            self.reach = matchups.primary.reach
            primary += int(matchups.primary.damage)
            card += int(best.damage)
            card_cost += int(best.cost) + 1
        self.primary_damage = primary / len(enemies)
        self.card_damage = card / len(enemies)
        self.card_damage_per_ap = card / card_cost

    def against(self, enemy: Figure) -> Matchups:
        matchups = self.matchups[int(enemy.character.index)]
        assert matchups is not None
        return matchups


def _stopping_power(reaction: Ability) -> tuple[int, int]:
    return int(_total(reaction.defense)), -int(reaction.cost)


def _squares_saved(power: Ability) -> int:
    move = power.move
    return 0 if move is None else int(move.squares - power.cost)


def _most_saved(powers: list[Ability]) -> i64:
    return max([0, *[_squares_saved(each) for each in powers]])


def _healing(empty: StrikeState, character: Character, power: Ability) -> int:
    """The wounds that the power would take off its user at most."""
    if not power.other_effects:
        return 0
    user, before = character.figures[0], empty.copy()
    before.wounds[user.index] = character.health
    after = try_other_effects(before, AbilityUse(user, power, NOWHERE, user), None)
    return character.health - int(after.wounds[user.index])
