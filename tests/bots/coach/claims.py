"""Checking the coach's sentences: each must fit a pattern whose check holds in the position.

Names are first replaced by ids in angle brackets. The checks read the public state and the
table's previews, and nothing of the explanations' own.
"""

import re
from random import Random
from types import SimpleNamespace

from pydantic import TypeAdapter

import fireteam
from fireteam.bots.coach.advice import joined
from fireteam.bots.coach.analyst import Analyst, is_decided
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line
from fireteam.lab.random_packs import random_setup

NOTATION = re.compile(
    r"\b(activate|move|attack|use|destroy|place|jump|respawn) [a-z]+-|cp=|roll \d+\b(?! )"
)


class Claims:
    """A check takes the context and its pattern's groups, and returns whether they are true."""

    def __init__(self, game):
        self.ruleset = fireteam.new_game(game, "standard").ruleset
        self.queries = TypeAdapter(self.ruleset.previews.shapes["query"])
        self.checks = {}

    def __call__(self, pattern):
        return lambda check: self.checks.setdefault(pattern, check)

    def preview(self, position, **query):
        return self.ruleset.previews.preview(position, self.queries.validate_python(query))

    def verify(self, text, position, **context):
        assert not NOTATION.search(text), text
        names = position.names()
        ids = {names[each]: each for each in position.roster()}
        by_name = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
        marked = re.sub(rf"\b(?:{by_name})(?!\w)", lambda name: f"<{ids[name[0]]}>", text)
        assert marked.endswith("."), text
        for sentence in re.split(r"(?<=\.) ", marked):
            found = [(p, match) for p in self.checks if (match := re.fullmatch(p, sentence[:-1]))]
            assert found, f"no check reads: {sentence}"
            pattern, match = found[0]
            assert self.checks[pattern](SimpleNamespace(**context), *match.groups()), text

    def verify_game(self, setup, seed, most_steps):
        """Explain every decision of a game between weak bots, beside the coach's own choice."""
        game, explanations = weak_game(setup, seed, most_steps), self.ruleset.explanations
        analyst, whole = Analyst(self.ruleset, float("inf")), Line(setup.opening, game.steps)
        for at, position in enumerate(whole.positions[:-1]):
            side, before = position.waiting(), whole.positions[at - 1]
            is_second_deployment = position.turns() == 0 and before.waiting() != side
            is_new_turn = at == 0 or before.turns() != position.turns() or is_second_deployment
            if side == "dice" or not (is_new_turn or position.is_reaction()):
                continue
            ends = (n for n in range(at + 1, len(whole.positions)) if is_decided(whole.part(at, n)))
            if (end := next(ends, None)) is None:
                continue
            lines = whole.part(at, end), analyst.best_line(position, side, 0, 0.0)
            variations = [analyst.variation(line, side, 0) for line in lines]
            for variation in variations:
                self.verify_reasons(variation)
            for played, better in (variations, variations[::-1]) if position.turns() else ():
                for each in explanations.differences(played, better):
                    for text, subject in (each.allowed, played), (f"It {each.gain}.", better):
                        self.verify(text, position, variation=subject, other=played, side=side)

    def verify_reasons(self, variation):
        plan, explanations = variation.plan, self.ruleset.explanations
        for index, step in enumerate(plan.steps):
            before, after = plan.positions[index : index + 2]
            if before.waiting() == variation.side:
                assert not NOTATION.search(explanations.instruction(before, step))
                text = explanations.reason(variation, index)
                context = {"before": before, "after": after, "step": step, "index": index}
                self.verify(text, before, variation=variation, side=variation.side, **context)
        assert not NOTATION.search(joined(explanations.summary(plan, variation.side, True)))

    def random_setup(self, seed):
        return random_setup(self.ruleset, Random(f"explanations {seed}"))


def weak_game(setup, seed, most_steps):
    game, rng = Game(setup), Random(seed)
    bots = {
        side: fireteam.bot_named(f"level-{rng.randint(1, 6)}").seated(side, rng)
        for side in setup.ruleset.sides
    }
    while game.waiting and len(game.steps) < most_steps:
        if game.waiting == "dice":
            game.roll(rng)
        elif game.position.turns() and rng.random() < 0.1:
            game.play(rng.choice(game.choices()))
        else:
            game.play(bots[game.waiting].choose(game))
    return game


def ids_in(text):
    return re.findall(r"<(.+?)>", text)


def events_in(line, kind):
    return [event for events in line.events for event in events if event.kind == kind]
