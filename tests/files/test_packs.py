"""Packs that extend packs, and game files that carry them."""

import pickle

import pytest

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS

STRIKE_TEAMS = RULESETS["strike-teams"]


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    return write


def faults_of(path):
    with pytest.raises(fireteam.BadFile) as refused:
        load_pack(STRIKE_TEAMS, path)
    return refused.value.faults


def test_a_pack_changes_one_value_and_inherits_the_rest(write):
    path = write('extends = "reference"\ncharacters.cap.income = 9')
    cap = load_pack(STRIKE_TEAMS, path).data["characters"]["cap"]
    assert (cap["income"], cap["health"]) == (9, 14)
    assert load_pack(STRIKE_TEAMS, "reference").data["characters"]["cap"]["income"] == 6


def test_changing_a_rulebook_value_makes_it_the_authors(write):
    text = 'extends = "reference"\ncharacters.cap.health = 9\ncharacters.iron-man.health = 14'
    pack = load_pack(STRIKE_TEAMS, write(text))
    assert not pack.from_rulebook("characters.cap.health")
    assert pack.from_rulebook("characters.iron-man.health")
    assert not pack.from_rulebook("characters.cap.income")


def test_remove_drops_an_inherited_entry_and_knows_a_misspelt_one(write):
    pack = load_pack(STRIKE_TEAMS, write('extends = "reference"\nremove = ["cards.jet-boots"]'))
    assert "jet-boots" not in pack.data["cards"]
    (fault,) = faults_of(write('extends = "reference"\nremove = ["cards.jet-boot"]'))
    assert "did you mean 'jet-boots'" in fault.message


def test_every_error_comes_at_once_with_the_file_that_made_it(write):
    base = write('extends = "reference"\ncharacters.cap.income = -1', "shared/base.toml")
    mine = write('extends = "shared/base.toml"\nname = 3\ncharacters.hydra.helth = 2')
    assert {(fault.file, fault.key) for fault in faults_of(mine)} == {
        (str(base), "characters.cap.income"),
        (str(mine), "characters.hydra.helth"),
        (str(mine), "name"),
    }


def test_a_value_out_of_range_does_not_hide_a_broken_reference(write):
    text = 'extends = "reference"\ncards.jet-boots.cost = 400\ncards.hurl-shield.owner = "capp"'
    keys = [fault.key for fault in faults_of(write(text))]
    assert keys == ["cards.jet-boots.cost", "cards.hurl-shield.owner"]


def test_a_cycle_of_packs_is_refused(write):
    write('extends = "mine.toml"', "other.toml")
    assert "cycle" in faults_of(write('extends = "other.toml"'))[0].message


def test_packs_extend_eight_deep_and_no_deeper(write):
    path = write('extends = "reference"', "1.toml")
    for depth in range(2, 9):
        path = write(f'extends = "{depth - 1}.toml"', f"{depth}.toml")
    assert load_pack(STRIKE_TEAMS, path).name == "8"
    assert "limit is 8" in faults_of(write('extends = "8.toml"'))[0].message


def test_a_pack_for_the_other_game_says_so(write):
    assert "is for 'arena'" in faults_of(write('game = "arena"\nextends = "reference"'))[0].message


def test_a_saved_game_outlives_its_pack(write, tmp_path):
    path = write('extends = "reference"\ncharacters.hydra.income = 4')
    game = fireteam.new_game("strike-teams", path)
    game.play("activate hydra")
    game.save(tmp_path / "saved.toml")
    frozen = pickle.dumps(game)
    path.unlink()
    assert fireteam.load(tmp_path / "saved.toml").state()["ap"]["hydra"] == 4
    assert pickle.loads(frozen).state()["ap"]["hydra"] == 4


def test_a_game_file_finds_its_pack_from_its_own_folder(write):
    write('extends = "reference"\ncharacters.hydra.income = 5', "club/house.toml")
    text = 'game = "strike-teams"\npack = "house.toml"\nsteps = ["activate hydra"]'
    assert fireteam.load(write(text, "club/game.toml")).state()["ap"]["hydra"] == 5


def test_a_failed_save_says_why_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(fireteam.BadFile, match="taken: cannot be written"):
        fireteam.new_game("strike-teams", "standard").save(tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_what_a_change_breaks_in_a_built_in_pack_is_the_authors_to_mend(write):
    path = write('extends = "standard"\nremove = ["characters.iron-man"]')
    faults = {fault.key: fault for fault in faults_of(path)}
    assert faults["cards.jet-boots.owner"].file == str(path)
    assert "comes from reference, so change or remove it" in faults["cards.jet-boots.owner"].message


def test_a_misspelt_id_gets_the_inherited_one(write):
    text = 'extends = "standard"\ncards.hurl-sheild.cost = 2\ncards.unibeam.cost = 2'
    said = {fault.key: fault.message for fault in faults_of(write(text))}
    assert said["cards.hurl-sheild.name"].endswith("did you mean to change cards.hurl-shield?")
    assert said["cards.unibeam.name"] == "is missing; add it"


def test_a_pack_that_names_its_base_as_a_game_file_would_is_told_the_key(write):
    (fault,) = faults_of(write('pack = "reference"'))
    assert "`extends`" in fault.message


def test_a_game_file_given_as_a_pack_is_called_one(write):
    (fault,) = faults_of(write('game = "strike-teams"\nsteps = []'))
    assert "a game file and not a pack" in fault.message


def test_a_pack_file_needs_no_suffix(write):
    path = write('extends = "reference"\nname = "Bare"', "mine")
    assert load_pack(STRIKE_TEAMS, "mine", path.parent).name == "Bare"
    with pytest.raises(fireteam.BadFile, match="unknown built-in pack"):
        load_pack(STRIKE_TEAMS, "m" * 5000, path.parent)
