from fireteam.games import RULESETS
from fireteam.workshop.pack_store import PackStore, version_of


def test_a_stored_pack_takes_no_name_that_a_file_has_in_any_letter_case(tmp_path):
    (folder := tmp_path / "packs" / "arena").mkdir(parents=True)
    (folder / "Mine.TOML").write_text("# precious")
    text = 'name = "Mine"\nextends = "standard"'
    names = [PackStore(tmp_path).add(RULESETS["arena"], text) for _ in range(2)]
    assert names == ["mine-2", "mine-3"]


def test_a_stored_pack_still_opens_after_a_built_in_one_has_taken_its_name(tmp_path):
    ruleset, store = RULESETS["strike-teams"], PackStore(tmp_path)
    folder = tmp_path / "packs" / ruleset.id
    folder.mkdir(parents=True)
    (folder / "quick-start.toml").write_text('name = "Mine"\nextends = "standard"')
    (folder / "my-quick-start.toml").write_text('name = "Other"\nextends = "standard"')
    titles = {name: store.load(ruleset, name).name for name in store.names(ruleset)}
    assert titles == {"my-quick-start": "Other", "my-quick-start-2": "Mine"}
    opened = version_of(store.text(ruleset, "my-quick-start-2"))
    store.replace(ruleset, "my-quick-start-2", 'name = "New"\nextends = "standard"', opened)
    assert "New" in (folder / "quick-start.toml").read_text()
