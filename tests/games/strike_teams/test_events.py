from tests.games.strike_teams.support import log, scene


def test_the_log_explains_each_number_of_an_activation():
    game = scene("cap g4, hydra-1 h4", ap={"cap": 8}, command={"heroes": 1})
    steps = ("activate cap", "move cap g5 cp=1", "attack cap hydra-1", "destroy cap h6", "end")
    assert [line for step in steps for line in log(game, step)] == [
        "Captain America activated: 8 saved + 6 income = 14 AP, capped at 12.",
        "Captain America moved 1 square from g4 to g5 for 1 AP + 1 CP, 1 of it in penalties.",
        "Captain America used Slug on Hydra Soldier 1 for 2 AP.",
        "Hydra Soldier 1 took 3 wounds (0 of 3 health left).",
        "Hydra Soldier 1 was defeated.",
        "Captain America destroyed the white point on h6 for 3 AP.",
        "Captain America finished, keeping 6 AP.",
    ]


def test_an_attack_gives_a_report_its_damage_places_and_cards():
    game, events = scene("hydra-1 c6", "activate hydra", turn="mastermind"), []
    game.play("use hydra-1 concussion-rocket iron-man", events)
    assert [tuple(fact) for event in events for fact in event.facts()] == [
        ("used", "hydra-1", 1, None, "concussion-rocket"),
        ("dealt", "hydra-1", 4, (2.5, 5.5), ""),
        ("taken", "iron-man", 4, (0.5, 5.5), ""),
        ("used", "iron-man", 1, None, "iron-armor"),
    ]
