"""Seeded games on every built-in pack, as hashes that are the same compiled and interpreted.

A speed-up or a refactor must leave every signature as it is. Only a deliberate change to a rule,
to `choices()` or to a bot may replace one, and its commit says which.
"""

import hashlib
from random import Random

import pytest

import fireteam
from tests.support import PACKS, signed_state

PLAY = {
    ("strike-teams", "reference", "random", 10): "9f83ec6252937d13",
    ("strike-teams", "reference", "rookie", 2): "d9d65deefa745a49",
    ("strike-teams", "reference", "veteran", 3): "70d81644158dce2b",
    ("strike-teams", "reference", "elite:300", 1): "822d777a77616744",
    ("strike-teams", "standard", "random", 10): "7f657c21bd053b2a",
    ("strike-teams", "standard", "rookie", 2): "e710852e840961f8",
    ("strike-teams", "standard", "veteran", 3): "a8d4c309579c3f89",
    ("strike-teams", "standard", "elite:300", 1): "dc32b341f218eefb",
    ("strike-teams", "clockwork", "random", 10): "ee9c2c226f451d5e",
    ("strike-teams", "clockwork", "rookie", 2): "d1c151502245af24",
    ("strike-teams", "clockwork", "veteran", 3): "e0581322ca6f2f74",
    ("strike-teams", "clockwork", "elite:300", 1): "f467536ab937e799",
    ("strike-teams", "quick-start", "random", 10): "6bdbdf0b985552ff",
    ("strike-teams", "quick-start", "veteran", 2): "92cb87126edfccdc",
    ("strike-teams", "quick-start", "elite:300", 1): "9b51757204f157b1",
    ("strike-teams", "campaign", "random", 2): "a9c6db34dcb3f0c7",
    ("strike-teams", "campaign", "veteran", 1): "6828b35407b25bb7",
    ("arena", "reference", "random", 2): "ab8a43727767fceb",
    ("arena", "reference", "rookie", 1): "640fbf9fe8d6f277",
    ("arena", "reference", "veteran", 2): "e634d351b9a980cd",
    ("arena", "reference", "elite:100", 1): "98f20ef7d18ffa13",
    ("arena", "standard", "random", 2): "ab8a43727767fceb",
    ("arena", "standard", "rookie", 1): "640fbf9fe8d6f277",
    ("arena", "standard", "veteran", 2): "e634d351b9a980cd",
    ("arena", "standard", "elite:100", 1): "98f20ef7d18ffa13",
    ("arena", "classic", "random", 2): "757000e0d239386f",
    ("arena", "classic", "veteran", 1): "9f00335e847ea1ed",
    ("arena", "nine-classes", "random", 1): "dd798b0fcabc00df",
    ("arena", "nine-classes", "veteran", 1): "f0b4f71b5229ba4e",
}
BLOWS = ("attack", "use", "destroy")
CHOICES = {
    ("strike-teams", "reference"): "4b60a1b348839101",
    ("strike-teams", "standard"): "c00bf76468c9279f",
    ("strike-teams", "clockwork"): "a99aeddf4bcf0336",
    ("strike-teams", "quick-start"): "b7714ae5a59b259d",
    ("strike-teams", "campaign"): "c30e413c774bda0b",
    ("arena", "reference"): "9a70ebee64e4e033",
    ("arena", "standard"): "9a70ebee64e4e033",
    ("arena", "classic"): "2688f4a49ca87fb7",
    ("arena", "nine-classes"): "8f813ba7a97ad0f6",
}


def play_signature(name, pack, bot, games):
    """The steps that two such bots play, and where each game ends."""
    digest = hashlib.sha256()
    for seed in range(games):
        game, dice = fireteam.new_game(name, pack), Random(seed)
        bots = {
            side: fireteam.bot_named(bot).seated(side, Random(f"{seed}/{side}"))
            for side in game.ruleset.sides
        }
        while game.waiting:
            if game.waiting == "dice":
                game.roll(dice)
            else:
                game.play(bots[game.waiting].choose(game.copy()))
        digest.update(f"{[str(step) for step in game.steps]} {signed_state(game)}".encode())
    return digest.hexdigest()[:16]


def choices_signature(name, pack):
    """At every step: the choices in order, the action indices, the observation and the events."""
    digest = hashlib.sha256()
    for seed in range(12 if name == "strike-teams" else 2):
        game, rng = fireteam.new_game(name, pack), Random(seed)
        codec = game.ruleset.encoding.codec(game.position)
        while game.waiting:
            choices, events = game.choices(), []
            if game.waiting == "dice":
                game.roll(rng, events)
            else:
                actions = sorted((i, str(step)) for i, step in codec.actions(game.position).items())
                observation = list(codec.observe(game.position, game.waiting))
                digest.update(f"{actions} {observation}".encode())
                blows = [each for each in choices if str(each).startswith(BLOWS)]
                game.play(rng.choice(blows if blows and rng.random() < 0.5 else choices), events)
            kinds = [event.kind for event in events]
            digest.update(
                f"{[str(step) for step in choices]} {kinds} {signed_state(game)}".encode()
            )
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("match", PLAY, ids=lambda match: "-".join(match[:3]))
def test_play_has_not_changed(match):
    assert play_signature(*match) == PLAY[match]


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_choices_have_not_changed(name, pack):
    assert choices_signature(name, pack) == CHOICES[name, pack]
