"""Characters, cards and objects in full sentences, with the values that they have in play."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import Formatter

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.content import cards
from fireteam.games.strike_teams.content.models import CharacterCard, MovementAction
from fireteam.games.strike_teams.previews.messages import MarkedValue, Sentence
from fireteam.games.strike_teams.rules.board import Material
from fireteam.games.strike_teams.rules.events import count

_TRIGGERS = {
    "activates": "Works by itself when its holder activates.",
    "wounded": "Works by itself when its holder is wounded, and not defeated.",
    "defeats": "Works by itself when its holder defeats an enemy.",
}
_MODIFIERS = {
    "strength": "Adds {} to the strength of every attack.",
    "range": "Adds {} to the range of every ranged attack.",
    "income": "Adds {} to the AP gained at each activation.",
    "health": "Adds {} to health.",
}


def _sentence(template: str, *values: str | MarkedValue) -> Sentence:
    """The template, with a value in the place of each `{}`."""
    remaining = iter(values)
    parts: Sentence = []
    for words, field, _, _ in Formatter().parse(template):
        parts += [words] if field is None else [words, next(remaining)]
    return [part for part in parts if part]


def _marked(pack: PackValues, text: object, key: str, is_modified: bool = False) -> MarkedValue:
    return {"text": str(text), "rulebook": not is_modified and pack.from_rulebook(key)}


@dataclass(frozen=True)
class CardWriter:
    """Writes for one character, whose continuous cards add to her values (S33)."""

    pack: PackValues
    modifiers: list[cards.Modify]
    is_ready_at_activation: bool
    """S7: whether her spent cards wait for her activation in the next round."""

    def _bonus(self, name: str) -> int:
        return sum(getattr(each, name) for each in self.modifiers)

    def _with_bonus(self, values: object, name: str, key: str) -> MarkedValue:
        bonus = self._bonus(name)
        return _marked(self.pack, getattr(values, name) + bonus, f"{key}.{name}", bonus > 0)

    def _amounts(self, template: str, values: cards.Defend, key: str) -> Iterator[Sentence]:
        model = cards.Ignores if isinstance(values, cards.Ignores) else cards.Defend
        for name, text in cards.amounts(values, model).items():
            yield _sentence(template, _marked(self.pack, text, f"{key}.{name}"))

    def profile(self, printed: CharacterCard, key: str, slots: int) -> Iterator[Sentence]:
        """`slots` are those of her Action Cards (S36)."""
        health, income = (self._with_bonus(printed, name, key) for name in ("health", "income"))
        if slots:
            health = {"text": str(int(health["text"]) + slots), "rulebook": False}
        if printed.role == "henchmen":
            figures = _marked(self.pack, printed.figures, f"{key}.figures")
            yield _sentence("A group of {} that gains {} AP a round to share.", figures, income)
            yield _sentence("Each has {} health, and attacks once a round.", health)
        else:
            yield _sentence("Has {} health, and gains {} AP a round.", health, income)

    def attack(self, attack: cards.TargetedAttack, key: str) -> Iterator[Sentence]:
        reach = _marked(self.pack, attack.reach, f"{key}.reach")
        strength = self._with_bonus(attack, "strength", key)
        if attack.reach == "melee":
            yield _sentence("A {} attack of strength {} on an adjacent target.", reach, strength)
        else:
            farthest = self._with_bonus(attack, "range", key)
            span = "exactly {}" if farthest["text"] == "2" else "2 to {}"
            template = f"A {{}} attack of strength {{}} on a target {span} squares away."
            yield _sentence(template, reach, strength, farthest)
        yield from self._amounts("It ignores {}.", attack.ignores, f"{key}.ignores")

    def movement(self, action: MovementAction, key: str, is_march: bool) -> Iterator[Sentence]:
        squares = _marked(self.pack, count(action.squares, "square"), f"{key}.squares")
        yield _sentence("Moves up to {}, but not over objects or away from an enemy.", squares)
        if is_march:
            yield ["It is the figure's only action of the round."]

    def defense(self, defend: cards.Defend, key: str, is_lasting: bool) -> Iterator[Sentence]:
        against = "every attack" if is_lasting else "one attack"
        yield from self._amounts(f"Adds {{}} against {against}.", defend, key)

    def effects(self, card: cards.ActionCard, key: str) -> Iterator[Sentence]:
        if card.when:
            yield [_TRIGGERS[card.when]]
        for name, effect in card.effects().items():
            yield from self._effect(card, effect, f"{key}.{name}")

    def _effect(
        self, card: cards.ActionCard, effect: cards.EffectModel, key: str
    ) -> Iterator[Sentence]:
        def counted(name: str, noun: str = "square") -> MarkedValue:
            return _marked(self.pack, count(getattr(effect, name), noun), f"{key}.{name}")

        match effect:
            case cards.TargetedAttack():
                yield from self.attack(effect, key)
                if card.when:
                    yield ["Its target is the attacker."]
            case cards.Defend():
                yield from self.defense(effect, key, card.timing == "continuous")
            case cards.MovementPower():
                manner = " in a straight line" * effect.straight
                manner += ", even through enemies" * effect.through_enemies
                template = f"Moves up to {{}}{manner}, with no penalties."
                yield _sentence(template, counted("squares"))
            case cards.Heal(range=0):
                yield _sentence("Heals up to {} on its user.", counted("wounds", "wound"))
            case cards.Heal():
                template = "Heals up to {} on its user, or on an ally within {}."
                yield _sentence(template, counted("wounds", "wound"), counted("range"))
            case cards.Area():
                whom = "every other enemy within {} of the target"
                whom = whom if card.attack else "every enemy within {}"
                template = f"A blast of strength {{}} hits {whom}."
                strength = self._with_bonus(effect, "strength", key)
                yield _sentence(template, strength, counted("radius"))
            case cards.Push():
                yield _sentence("Whoever it wounds is pushed back {}.", counted("squares"))
            case cards.Modify():
                for name, template in _MODIFIERS.items():
                    if amount := getattr(effect, name):
                        yield _sentence(template, _marked(self.pack, amount, f"{key}.{name}"))
            case _:
                yield from self._campaign_effect(card, effect, key)

    def _campaign_effect(
        self, card: cards.ActionCard, effect: cards.EffectModel, key: str
    ) -> Iterator[Sentence]:
        """S37 to S40, and the printed lines of any effect that has no sentence."""
        match effect:
            case cards.Throw():
                template = "It throws an adjacent object of strength {} or less, which is used up."
                yield _sentence(template, _marked(self.pack, effect.heaviest, f"{key}.heaviest"))
            case cards.Turret():
                template = (
                    "Sets a turret on its user's square. At once, and whenever she activates,"
                    " it attacks the nearest enemy within {} with strength {}."
                )
                farthest = _marked(self.pack, count(effect.range, "square"), f"{key}.range")
                strength = _marked(self.pack, effect.strength, f"{key}.strength")
                yield _sentence(template, farthest, strength)
            case cards.Stun():
                yield ["Whoever it wounds is stunned: no cards or reactions for a turn."]
            case cards.Gain():
                for name in cards.amounts(effect, cards.Gain):
                    points = f"{getattr(effect, name)} {name.upper()}"
                    yield _sentence("Gains {}.", _marked(self.pack, points, f"{key}.{name}"))
            case _:
                for line in effect.lines(card, key):
                    rulebook = all(map(self.pack.from_rulebook, line.keys))
                    yield [f"{line.label} ", {"text": line.text, "rulebook": rulebook}, "."]


def object_sentences(pack: PackValues, material: Material) -> list[Sentence]:
    strength = _marked(pack, material.strength, f"objects.{material.id}.strength")
    return [
        _sentence("One attack that deals {} damage turns it to rubble.", strength),
        _sentence("It gives {} cover to a figure right behind it.", strength),
        ["Climbing onto it costs 1 AP more than a step."],
    ]
