"""S45, and campaign files."""

import re

import pytest

from fireteam.engine.errors import BadFile
from fireteam.files.campaign_files import CampaignFile, left_to_bots, parse_campaign_file
from fireteam.files.dotted_keys import merged
from fireteam.files.packs import load_pack, pack_from_data
from fireteam.files.toml_reading import parse_toml
from fireteam.files.toml_writing import toml_text
from fireteam.games import RULESETS
from fireteam.games.start_or_load import loads
from tests.campaigns.support import PACK, RULESET, idle_step
from tests.support import ROOT


def start(pack=PACK):
    return RULESET.campaigns.open(pack, {"seed": 1, "heroes": ["ann", "bob"]})


def outcome(heroes, mastermind, resigning=None):
    lead = "heroes" if heroes > mastermind else "mastermind" if heroes < mastermind else "draw"
    winner = RULESET.other(resigning) if resigning else lead
    score = {"heroes": heroes, "mastermind": mastermind}
    return {"winner": winner, "score": score, "resigned": bool(resigning)}


def after(*outcomes, pack=PACK):
    campaign = start(pack)
    for each in outcomes:
        campaign = campaign.after(outcome(*each))
    return campaign


def of_sides(campaign, key):
    return [side[key] for side in campaign.view()["sides"].values()]


def draw(campaign):
    return campaign.setup_keys()["draw"]


def changed_pack(**changes):
    return pack_from_data(RULESET, merged(PACK.flattened(), changes), "changed")


def test_both_sides_points_raise_the_levels_of_the_next_mission():
    assert draw(after((3, 4)))["levels"] == {"heroes": 0, "mastermind": 1}
    assert draw(after((3, 4), (7, 1)))["levels"] == {"heroes": 2, "mastermind": 1}
    assert of_sides(after((3, 4), (7, 1)), "is_new_level") == [True, False]


def test_a_head_start_earns_nothing():
    pack = changed_pack(balance={"team": [0, -90, 0, 0]})
    assert start(pack).view()["coming"]["head_start"] == {"heroes": 3, "mastermind": 0}
    file = CampaignFile(pack, start(pack))
    game = file.game()
    while game.winner is None:
        game.play(idle_step(map(str, game.choices())))
    assert game.state()["score"] == {"heroes": 3, "mastermind": 4}
    assert of_sides(file.after(game).campaign, "points") == [0, 4]


@pytest.mark.parametrize(("score", "earned"), [((0, 0), 4), ((3, 0), 4), ((6, 2), 8)])
def test_resigning_gives_the_other_side_every_point_and_at_least_a_level(score, earned):
    resigned = after((*score, "heroes"))
    assert (of_sides(resigned, "points"), of_sides(resigned, "stars")) == ([0, earned], [0, 1])


@pytest.mark.parametrize(
    ("outcomes", "winner", "ending"),
    [
        ([(1, 0), (0, 9), (1, 0)], "heroes", "The cellar is clear."),
        ([(1, 0), (1, 0), (0, 3)], "mastermind", "The rats keep it."),
        ([(9, 0), (1, 0), (0, 3)], "heroes", "The cellar is clear."),
        ([(1, 0), (1, 0), (0, 2)], "draw", "A truce."),
    ],
)
def test_stars_win_the_campaign_and_points_break_a_tie(outcomes, winner, ending):
    assert after(*outcomes[:2]).standing()["winner"] is None
    ended = after(*outcomes)
    assert (ended.standing()["winner"], ended.view()["ending"]) == (winner, ending)
    with pytest.raises(BadFile, match="the campaign is over"):
        ended.setup_keys()


def test_the_briefing_and_who_chooses_follow_from_the_last_result():
    won, lost, drawn = after((2, 1)), after((1, 2)), after((1, 1))
    assert [each.chooser() for each in (start(), won, lost, drawn)] == [
        None,
        "mastermind",
        "heroes",
        None,
    ]
    stories = [each.view()["coming"]["story"] for each in (won, lost)]
    assert stories == [["The stairs are ours."], ["The stairs are lost."]]
    for scenario, name in ("guard", "Guard"), ("chase", "Chase"):
        game = CampaignFile(PACK, lost.with_scenario(scenario)).game()
        assert game.position.config.stages[0].name == name
    with pytest.raises(BadFile, match="use guard, chase"):
        lost.with_scenario("third")


def test_a_loadout_sets_the_wound_order_and_is_kept_and_filled_at_a_new_level():
    chosen = start().with_loadout("ann", ["dash", "character"])
    [ann] = [each for each in chosen.view()["coming"]["loadouts"] if "dash" in each["cards"]]
    assert [(row["id"], row["slots"]) for row in ann["wounds"]] == [("dash", 1), ("character", 5)]
    assert draw(chosen.after(outcome(3, 0)))["loadouts"]["ann"] == ["dash", "character"]
    raised = chosen.after(outcome(4, 0))
    assert draw(raised)["loadouts"]["ann"] == ["dash", "character", "vault", "hop"]


def test_a_bot_undoes_only_the_choices_of_its_own_seats():
    chosen = after((0, 1)).with_scenario("chase").with_loadout("ann", []).with_loadout("bob", [])
    half, whole = left_to_bots(chosen, {"bob"}), left_to_bots(chosen, {"ann", "bob"})
    assert (draw(half)["loadouts"]["ann"], half.progress["scenario"]) == ([], "chase")
    assert draw(half)["loadouts"]["bob"] == ["character", "skip"]
    assert "scenario" not in whole.progress


def read(text):
    return parse_campaign_file(text, "mine.toml", RULESETS, None)


def test_a_file_keeps_a_mission_in_play_and_counts_one_that_has_ended():
    file = CampaignFile(PACK, after((0, 4)).with_scenario("chase"), {"heroes": "human"})
    game = file.game()
    while game.winner is None:
        again = read(file.after(game).text())
        assert (again.game().key(), again.seats) == (game.key(), file.seats)
        game.play(idle_step(map(str, game.choices())))
    ended = read(CampaignFile(PACK, file.campaign, steps=list(map(str, game.steps))).text())
    assert (ended.campaign.standing()["results"], ended.steps) == (["mastermind", "heroes"], ())
    with pytest.raises(BadFile, match="this is a campaign and not a game file"):
        loads(file.text())
    with pytest.raises(BadFile, match="not a campaign file"):
        read(game.dumps())


@pytest.mark.parametrize("heroes", [["ann"], ["bob", "ann"]])
def test_a_mission_in_play_is_not_drawn_again_unless_its_steps_are_removed(heroes):
    def opened(seed):
        return RULESET.campaigns.open(PACK, {"seed": seed, "heroes": heroes})

    file, other = CampaignFile(PACK, opened(1)), CampaignFile(PACK, opened(2))
    game = file.game()
    assert game.dumps() != other.game().dumps()
    game.play(idle_step(map(str, game.choices())))
    stored = parse_toml(file.after(game).text(), "") | {"seed": 2}
    assert read(toml_text(stored)).game().dumps() == game.dumps()
    assert read(toml_text(stored | {"steps": []})).game().dumps() == other.game().dumps()
    with pytest.raises(BadFile, match="setup: its team is not the campaign's"):
        read(toml_text(stored | {"heroes": ["bob"]}))


def test_the_manuals_campaign_file_and_pack_open():
    manual = (ROOT / "docs" / "campaigns.md").read_text(encoding="utf-8")
    file, pack = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert read(file).campaign.standing()["results"] == ["heroes"]
    own = pack_from_data(RULESET, parse_toml(pack, ""), "")
    opened = RULESET.campaigns.open(own, {"campaign": "long-night", "seed": 1})
    assert opened.after(outcome(1, 0)).chooser() == "mastermind"


def result(**changes):
    score = {"heroes": 3, "mastermind": 1}
    return {"results": [{"winner": "heroes", "score": score, "earned": score, **changes}]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"loadouts": {"ann": ["soar"]}}, "loadouts.ann.0: Soar needs level 1"),
        ({"loadouts": {"ann": ["vault"]}}, "loadouts.ann: the cards of Ann cost 2 build points"),
        ({"loadouts": {"ann": ["skip"]}}, "loadouts.ann.0: Skip is not a card of Ann"),
        ({"loadouts": {"cy": []}}, "loadouts.cy: Cy is not in the team"),
        ({"heroes": ["ann", "ann"]}, "heroes.1: 'ann' is listed twice"),
        ({"heroes": ["boss"]}, "heroes.0: unknown hero 'boss'"),
        ({"campaign": "celar"}, "campaign: unknown campaign 'celar'; did you mean 'cellar'?"),
        ({"scenario": "chase"}, "scenario: there is none to choose"),
        ({"sed": 2}, "sed: unknown key 'sed'; did you mean 'seed'?"),
        ({"game": "arena"}, "game: Arena has no campaigns"),
        ({"format": 2}, "format: format 2 needs a newer Fireteam"),
        ({"steps": ["activate ann"]}, "step 1 ('activate ann'): "),
        ({"steps": ["end"], "setup": {}}, "setup.content: should be a table"),
        ({"steps": ["end"], "setup": {"content": {}}}, "setup.content.characters: is missing"),
        ({"results": result()["results"] * 4}, "results: there are 4, and the campaign has 3"),
        (result(winner="mastermind"), "results.0.winner: cannot be mastermind at 3 to 1"),
        (result(earned={"heroes": 40, "mastermind": 0}), "results.0.earned.heroes: cannot be more"),
        (result(resigned=True), "results.0.earned.mastermind: a side that resigns earns nothing"),
        ({"content": {"characters": {"ann": {"health": 0}}}}, "content.characters.ann.health: "),
    ],
)
def test_an_impossible_file_is_refused_with_its_cause(changes, cause):
    sound = parse_toml(CampaignFile(PACK, start()).text(), "")
    with pytest.raises(BadFile) as caught:
        read(toml_text(merged(sound, changes)))
    assert str(caught.value).startswith(f"mine.toml: {cause}")


def test_a_campaign_whose_last_mission_cannot_be_drawn_does_not_start():
    missions = [{"name": "Fine"}, {"name": "Out of order", "scenarios": ["third"]}]
    with pytest.raises(BadFile, match=r"campaigns\.cellar\.missions\.1\.scenarios"):
        start(changed_pack(campaigns={"cellar": {"missions": missions}}))


@pytest.mark.parametrize("team", [["wick"], ["cap", "anvil", "zephyr", "tinker"]])
def test_every_mission_of_the_built_in_campaign_opens_and_has_its_story(team):
    campaign = RULESET.campaigns.open(load_pack(RULESET, "campaign"), {"seed": 3, "heroes": team})
    for number in range(5):
        coming = campaign.view()["coming"]
        assert (len(coming["story"]), len(coming["options"])) == (2, 2 * bool(number))
        campaign = campaign.after(outcome(*[(14, 9), (9, 14)][number % 2]))
    assert campaign.view()["ending"] in " ".join(campaign.text().split())
