from tests.games.arena.support import table


def events_of(game, *steps):
    events = []
    for step in steps:
        game.play(step, events)
    return events


def test_the_log_explains_every_number():
    game = table(health={"blu-scout": 3}, red_soldier=(3, 5), blu_heavy=(12, 5), blu_scout=(12, 7))
    steps = ["attack red-soldier blu-heavy", "roll 6 2 1", "roll 4", "roll 5"]
    steps += ["jump red-soldier 5,5", "fire", "roll 2"]
    assert [event.tell(game.position.names()) for event in events_of(game, *steps)] == [
        "RED Soldier attacked BLU Heavy.",
        "RED Soldier rolled 6 + 2 + 1 = 9 for the shot; 1 die more for criticals.",
        "With criticals: 9 + 4 = 13.",
        "BLU Heavy took 13 from the shot: 30 − 13 = 17 health.",
        "RED Soldier rolled 5 for splash.",
        "The blast caught BLU Scout, within 2 in of the target.",
        "BLU Scout took 5 from splash: 3 − 5 leaves no health.",
        "BLU Scout is out.",
        "RED Soldier made a Rocket Jump: 20 − 2 = 18 health.",
        "RED Soldier flew 1 in to 4,5, still on the move.",
        "BLU Heavy opened fire on the moving RED Soldier.",
        "BLU Heavy rolled 2 for reaction fire.",
        "RED Soldier took 2 from reaction fire: 18 − 2 = 16 health.",
        "RED Soldier flew 1 in to 5,5.",
    ]


def test_burning_is_credited_to_the_pyro_and_overkill_to_nobody():
    game = table(health={"blu-scout": 3}, red_pyro=(3, 5), blu_scout=(5, 5))
    events = events_of(game, "attack red-pyro", "roll 1 1", "end")
    facts = [fact for event in events for fact in event.facts()]
    assert [(each.unit, each.amount) for each in facts if each.kind == "dealt"] == [
        ("red-pyro", 2),
        ("red-pyro", 1),
    ]
    assert [each.name for each in facts if each.kind == "used"] == ["flame"]
