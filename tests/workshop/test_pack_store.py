from fireteam.games import RULESETS
from fireteam.workshop.pack_store import PackStore


def test_a_stored_pack_takes_no_name_that_a_file_has_in_any_letter_case(tmp_path):
    (folder := tmp_path / "packs" / "arena").mkdir(parents=True)
    (folder / "Mine.TOML").write_text("# precious")
    text = 'name = "Mine"\nextends = "standard"'
    names = [PackStore(tmp_path).add(RULESETS["arena"], text) for _ in range(2)]
    assert names == ["mine-2", "mine-3"]
