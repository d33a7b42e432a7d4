"""A result names its map, mission and house rules, and a comparison or a tuned pack keeps them."""

import pytest

import fireteam
from fireteam.files.toml_writing import toml_text
from tests.lab.support import duel, with_lines

QUICK = {"bots": "random", "games": 2, "workers": 1}
RAID = ("[missions.raid]", 'name = "Raid"', 'stages = [{ name = "Raid", rounds = 1 }]')


def strike_pack(folder, *lines, file="mine.toml"):
    path = folder / file
    path.write_text("\n".join(['extends = "standard"', *lines, ""]))
    return path


def test_both_packs_play_one_map_and_mission_whichever_each_lists_first(tmp_path):
    mine = strike_pack(tmp_path, "[maps.docks]", *RAID)
    found = fireteam.compare("strike-teams", "standard", mine, **QUICK)
    assert found.before.tally.uncompressed == found.after.tally.uncompressed
    summary = found.to_json()
    mission = next(iter(found.before.setup.pack.data["missions"]))
    for each in (summary, summary["before"], summary["after"], *found.rows()):
        assert (each["map"], each["mission"]) == ("docks", mission)
    for text in (str(found), found.html()):
        assert f"map docks, mission {mission}, no house rules" in text
    assert found.cautions[0].startswith(
        "Changes that were not played: the packs differ in missions.raid,"
    )


def test_packs_that_share_no_map_or_lack_the_named_one_are_refused(tmp_path):
    lane = duel(tmp_path)
    alone = with_lines(lane, 'remove = ["maps.yard"]')
    with pytest.raises(fireteam.FireteamError, match="no map in common: reference has yard"):
        fireteam.compare("arena", "reference", alone, **QUICK)
    with pytest.raises(fireteam.FireteamError, match="reference has no 'lane'; choose from yard"):
        fireteam.compare("arena", "reference", lane, map="lane", **QUICK)


def test_a_map_that_differs_under_one_id_is_said_to(tmp_path):
    lane = duel(tmp_path)
    found = fireteam.compare("arena", lane, with_lines(lane, "maps.lane.size = [8, 5]"), **QUICK)
    assert found.cautions[0].startswith("Two versions of the map: the packs differ in lane")
    assert "maps.lane.size.1</code></th><td>4.0</td><td>5.0</td>" in found.html()


def test_packs_that_differ_only_in_order_do_not_have_the_same_values(tmp_path):
    data = fireteam.new_game("strike-teams", "standard").setup.pack.flattened()
    data["characters"] = dict(reversed(data["characters"].items()))
    (tmp_path / "mine.toml").write_text(toml_text(data))
    found = fireteam.compare("strike-teams", "standard", tmp_path / "mine.toml", **QUICK)
    assert "the same values" not in found.html()
    assert list(found.changes) == ["characters (order)"]


def test_a_packs_own_house_rules_are_named_and_an_overridden_one_is_flagged(tmp_path):
    lane = duel(tmp_path)
    other = with_lines(lane, "options = { chain_criticals = true, quiet_turns = 9 }")
    found = fireteam.compare("arena", lane, other, options={"quiet_turns": 20}, **QUICK)
    assert "no house rules in the first pack and house rules chain_criticals=true in" in str(found)
    assert "the packs differ in options.quiet_turns, which" in found.cautions[0]


@pytest.mark.parametrize("folder", [".", "elsewhere"])
def test_a_tuned_pack_defaults_to_what_was_measured(tmp_path, folder):
    played = {"map": "docks", "mission": "raid", "options": {"wall_corners_block": True}}
    usual = next(iter(fireteam.new_game("strike-teams", "standard").setup.pack.data["missions"]))
    mine = strike_pack(tmp_path, f"[missions.{usual}]", *RAID)
    vary = {"characters.cap.health": (15, 16)}
    tuning = fireteam.tune("strike-teams", vary, pack=mine, trials=1, **played, **QUICK)
    (tmp_path / folder).mkdir(exist_ok=True)
    tuning.save(out := tmp_path / folder / "tuned.toml")
    for pack in (fireteam.new_game("strike-teams", out).setup.pack, tuning.pack):
        assert (next(iter(pack.data["maps"])), next(iter(pack.data["missions"]))) == (
            "docks",
            "raid",
        )
        assert pack.values.options.wall_corners_block
        assert pack.values.characters["cap"].health == tuning.chosen.values["characters.cap.health"]


def test_a_tuned_pack_carries_a_map_that_was_given_as_a_table(tmp_path):
    lane = duel(tmp_path)
    table = fireteam.new_game("arena", lane).setup.pack.data["maps"]["lane"] | {"size": [9, 4]}
    vary = {"classes.knight.health": (11, 12)}
    tuning = fireteam.tune("arena", vary, pack=lane, map=table, trials=1, **QUICK)
    tuning.save(tmp_path / "tuned.toml")
    maps = fireteam.new_game("arena", tmp_path / "tuned.toml").setup.pack.data["maps"]
    assert next(iter(maps.values())) == table


def test_a_tuned_pack_does_not_extend_an_original_that_was_edited_meanwhile(tmp_path):
    vary = {"classes.rogue.health": (15, 16)}
    tuning = fireteam.tune("arena", vary, pack=duel(tmp_path), trials=1, **QUICK)
    duel(tmp_path, health=40)
    tuning.save(tmp_path / "tuned.toml")
    assert fireteam.new_game("arena", tmp_path / "tuned.toml").setup.pack.data == tuning.pack.data


def test_a_value_of_a_mission_that_is_not_played_cannot_be_tuned(tmp_path):
    usual = next(iter(fireteam.new_game("strike-teams", "standard").setup.pack.data["missions"]))
    vary = {f"missions.{usual}.stages.0.rounds": (1, 4)}
    with pytest.raises(fireteam.FireteamError, match=r"no effect on games with .* mission raid"):
        fireteam.tune("strike-teams", vary, pack=strike_pack(tmp_path, *RAID), **QUICK)
