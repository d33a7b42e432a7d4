import json
import tomllib

import pytest
from typer.testing import CliRunner

import fireteam
from fireteam.cli.main import app
from fireteam.engine.errors import BadFile
from tests.workshop.support import tiled, tiles, vtt


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, ["pack", *words], catch_exceptions=False)


@pytest.mark.parametrize("flags", [[], ["--whole"]])
def test_a_new_pack_plays_like_the_one_that_it_starts_from(pack, flags):
    pack("new", "arena", "mine.toml", "--extends", "reference", *flags)
    values = [
        fireteam.new_game("arena", name).setup.pack.values for name in ("mine.toml", "reference")
    ]
    assert values[0] == values[1]
    assert "mine.toml: playable" in pack("check", "mine.toml").output


def test_a_new_pack_finds_the_file_that_it_extends_from_its_own_folder(pack, tmp_path):
    (tmp_path / "box.toml").write_text('extends = "reference"\nclasses.scout.health = 9')
    (tmp_path / "ideas").mkdir()
    pack("new", "arena", "ideas/mine.toml", "--extends", "box.toml")
    shown = json.loads(pack("show", "ideas/mine.toml", "classes.scout", "--json").output)
    assert {"key": "classes.scout.health", "value": 9, "source": "yours"} in shown
    assert {"key": "classes.scout.dice", "value": 2, "source": "ours"} in shown
    assert "extends" not in tomllib.loads(pack("show", "ideas/mine.toml", "--toml").output)


def test_new_and_print_never_write_over_a_pack(pack, tmp_path):
    (tmp_path / "mine.toml").write_text("# precious")
    with pytest.raises(BadFile, match="exists already"):
        pack("new", "arena", "mine.toml")
    with pytest.raises(BadFile, match="exists already"):
        pack("print", "clockwork", "mine.toml")
    with pytest.raises(BadFile, match=r"\.pdf"):
        pack("print", "clockwork", "new.toml")
    assert (tmp_path / "mine.toml").read_text() == "# precious"


def test_check_gives_every_error_with_its_file_and_key(pack, tmp_path):
    text = 'game = "arena"\nextends = "standard"\n[classes.scout]\nhelth = 3\ndice = 99\nmove = nan'
    (tmp_path / "bad.toml").write_text(text)
    result = pack("check", "bad.toml", "clockwork", "--json")
    bad, good = map(json.loads, result.output.splitlines())
    assert (result.exit_code, good["errors"]) == (2, [])
    assert {(error["file"], error["key"]) for error in bad["errors"]} == {
        ("bad.toml", f"classes.scout.{name}") for name in ("helth", "dice", "move")
    }


def test_a_warning_fails_only_a_strict_check(pack, tmp_path):
    (tmp_path / "open.toml").write_text('extends = "reference"\nmaps.yard.terrain = []')
    lenient = pack("check", "open.toml", "--game", "arena")
    assert (lenient.exit_code, "warning: open.toml: maps.yard" in lenient.output) == (0, True)
    assert pack("check", "open.toml", "--game", "arena", "--strict").exit_code == 1


def test_an_imported_map_becomes_the_default_and_a_failed_import_changes_nothing(pack, tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text('game = "strike-teams"  # mine\nextends = "reference"\n')
    (tmp_path / "mill.dd2vtt").write_text(json.dumps(vtt([(2, 0), (2, 1)])))
    (tmp_path / "broken.tmj").write_text("{")
    pack("import", "mill.dd2vtt", "mine.toml")
    pack("import", "mill.dd2vtt", "mine.toml")
    before = mine.read_text()
    with pytest.raises(BadFile, match=r"broken\.tmj"):
        pack("import", "broken.tmj", "mine.toml")
    maps = fireteam.new_game("strike-teams", mine).setup.pack.values.maps
    assert list(maps) == ["mill-2", "mill", "warehouse"]
    assert maps["mill"].walls == ["b1-c1"]
    assert mine.read_text() == before
    assert "# mine" in before


def test_an_import_finds_tilesets_beside_the_map_and_not_in_the_current_folder(pack, tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "town.tsx").write_text('<tileset><tile id="0" type="wall"/></tileset>')
    data = tiled(tiles("", {(1, 0): 1}), tilesets=[{"firstgid": 1, "source": "town.tsx"}])
    (tmp_path / "maps" / "town.tmj").write_text(json.dumps(data))
    pack("import", "maps/town.tmj", "mine.toml", "--game", "strike-teams")
    assert tomllib.loads((tmp_path / "mine.toml").read_text())["maps"]["town"]["rows"][0][1] == "#"


def test_an_import_keeps_the_packs_mode_and_edits_nothing_but_a_pack(pack, tmp_path):
    (tmp_path / "mill.dd2vtt").write_text(json.dumps(vtt([(2, 0), (2, 1)])))
    (mine := tmp_path / "mine.toml").write_text('game = "strike-teams"\nextends = "reference"\n')
    mine.chmod(0o600)
    pack("import", "mill.dd2vtt", "mine.toml")
    assert mine.stat().st_mode & 0o777 == 0o600
    fireteam.new_game("strike-teams", "standard").save("saved.toml")
    (tmp_path / "question.toml").write_text('game = "strike-teams"\n[expect]\nround = 1')
    (tmp_path / "notes.toml").write_text("# Buy dice.")
    for name in "mill.dd2vtt", "saved.toml", "question.toml", "notes.toml":
        before = (tmp_path / name).read_bytes()
        with pytest.raises(BadFile):
            pack("import", "mill.dd2vtt", name, "--game", "strike-teams")
        assert (tmp_path / name).read_bytes() == before


def test_print_replaces_its_own_pdf_and_another_only_by_force(pack, tmp_path):
    (pdf := tmp_path / "rules.pdf").write_bytes(b"%PDF-1.7 the rulebook")
    with pytest.raises(BadFile, match="--force"):
        pack("print", "reference", "rules.pdf", "--game", "arena")
    assert pdf.read_bytes().endswith(b"the rulebook")
    for flags in ["--force"], []:
        assert "Wrote" in pack("print", "reference", "rules.pdf", "--game", "arena", *flags).output


def test_a_pack_that_is_forced_over_its_own_base_keeps_the_values(pack, tmp_path):
    (tmp_path / "box.toml").write_text('extends = "reference"\nclasses.scout.health = 9')
    pack("new", "arena", "box.toml", "--extends", "box.toml", "--force")
    assert fireteam.new_game("arena", "box.toml").setup.pack.data["classes"]["scout"]["health"] == 9
