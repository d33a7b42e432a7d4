"""Hits, their obstruction and their damage (S17, S19 to S21). Nothing here changes a position."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Ability, Defense
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.state import StrikeState


class Hit:
    """An attack on `target`, or on the object in `square` if that is None.

    Its obstruction (S17) is `figures_crossed` plus `cover`, which objects give.
    """

    def __init__(
        self,
        attacker: Figure,
        ability: Ability,
        origin: i64,
        square: i64,
        target: Figure | None,
        strength: i64,
        ignores: Defense = NO_DEFENSE,
    ) -> None:
        self.attacker: Final = attacker
        self.ability: Final = ability
        self.origin: Final = origin
        self.square: Final = square
        self.target: Final = target
        self.strength: Final = strength
        self.ignores: Final = ignores
        self.figures_crossed: i64 = 0
        self.cover: i64 = 0


def obstruction_at(
    state: StrikeState, attacker: Figure | None, crossed: i64, target: i64
) -> tuple[i64, i64]:
    """S17: what one square passed through adds, for its figure and for its object.

    The attacker is not in her own way. A turret's owner can be, so it has no `attacker`.
    """
    other = state.figure_at(crossed)
    figures = i64(other is not None and other is not attacker)
    covers = state.config.board.adjacent(crossed, target)
    return figures, state.object_strength(crossed) if covers else i64(0)


def aimed_hit(
    state: StrikeState,
    attacker: Figure,
    ability: Ability,
    origin: i64,
    square: i64,
    target: Figure | None,
) -> Hit:
    """The ability's attack on a square, with its obstruction."""
    attack = ability.attack
    assert attack is not None
    hit = Hit(attacker, ability, origin, square, target, attack.strength, attack.ignores)
    return obstructed(state, hit, attacker)


def obstructed(state: StrikeState, hit: Hit, attacker: Figure | None) -> Hit:
    """S17: add to the hit what its line passes through."""
    for crossed in state.config.board.line(hit.origin, hit.square) or []:
        figures, cover = obstruction_at(state, attacker, crossed, hit.square)
        hit.figures_crossed += figures
        hit.cover += cover
    return hit


def _continuous_defense(hit: Hit) -> Defense:
    target = hit.target
    return NO_DEFENSE if target is None else target.character.defense


def _less(points: i64, taken: i64) -> i64:
    return max(points - taken, i64(0))


def damage(hit: Hit, reaction: Defense = NO_DEFENSE) -> i64:
    """S19: strength less defense, at least 0. Ignoring lowers one type's total, never below 0."""
    own, ignores = _continuous_defense(hit), hit.ignores
    armor = _less(own.armor + reaction.armor, ignores.armor)
    dodge = _less(own.dodge + reaction.dodge, ignores.dodge)
    obstruction = _less(hit.figures_crossed + hit.cover, ignores.obstruction)
    return _less(hit.strength, armor + dodge + obstruction)


def destroys(state: StrikeState, hit: Hit) -> bool:
    """S21: one attack's damage must reach the object's material strength."""
    return damage(hit) >= state.object_strength(hit.square)


def defeats(state: StrikeState, target: Figure, wounds: i64) -> bool:
    """S20: whether that many more wounds would defeat her."""
    return state.wounds[target.index] + wounds >= target.character.health


def is_lethal(state: StrikeState, hit: Hit, reaction: Defense = NO_DEFENSE) -> bool:
    """Whether the hit would defeat its figure, or destroy its object."""
    target = hit.target
    return destroys(state, hit) if target is None else defeats(state, target, damage(hit, reaction))


def damage_text(hit: Hit, reaction: Defense = NO_DEFENSE) -> str:
    """`damage` written out, such as "3 − 1 figure − 1 armor = 1 wound"."""
    own, ignores = _continuous_defense(hit), hit.ignores
    armor, dodge = own.armor + reaction.armor, own.dodge + reaction.dodge
    ignored = min(armor, ignores.armor) + min(dodge, ignores.dodge)
    ignored += min(hit.figures_crossed + hit.cover, ignores.obstruction)
    terms = [
        (hit.figures_crossed, f"− {count(hit.figures_crossed, 'figure')}"),
        (hit.cover, f"− {hit.cover} cover"),
        (armor, f"− {armor} armor"),
        (dodge, f"− {dodge} dodge"),
        (ignored, f"+ {ignored} ignored"),
    ]
    dealt = damage(hit, reaction)
    total = f"{dealt} damage" if hit.target is None else count(dealt, "wound")
    shown = [words for points, words in terms if points]
    return " ".join([str(hit.strength), *shown, "=", total]) if shown else total
