import io
import math
import re
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from fireteam.engine.errors import FireteamError
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.games import RULESETS
from fireteam.workshop.editing.drafts import Draft
from fireteam.workshop.printing import fonts
from fireteam.workshop.printing.printout import print_and_play
from tests.games.strike_teams.support import EVERY_RULE

STRIKE, ARENA = RULESETS["strike-teams"], RULESETS["arena"]


def pages_of(pack, *arguments):
    return PdfReader(io.BytesIO(print_and_play(pack, *arguments).pdf)).pages


def text_on(page):
    # pypdf reads the two-byte codes of an OpenType CFF font as two letters, the first a null.
    return page.extract_text().replace("\0", "")


def pack_with(line):
    return Draft(STRIKE, f'extends = "reference"\n{line}').pack()


def sides_on(page):
    """The length on paper of every straight stroke, in points."""
    lengths, pen = set(), None

    def visit(operator, operands, matrix, _):
        nonlocal pen
        if operator in (b"m", b"l"):
            here = float(operands[0]) * matrix[0], float(operands[1]) * matrix[3]
            if operator == b"l":
                lengths.add(round(math.dist(pen, here), 1))
            pen = here

    page.extract_text(visitor_operand_before=visit)
    return lengths


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 595)), ("letter", (792, 612))])
def test_cards_and_terrain_are_at_true_scale_on_both_papers(paper, size):
    pages = pages_of(load_pack(ARENA, "reference"), paper)
    sheets = [page for page in pages if "Map yard, sheet" in page.extract_text()]
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    assert len(sheets) == math.ceil(36 / 10) * math.ceil(24 / 7)
    assert {2.5 * 72, 3.5 * 72} <= sides_on(pages[0])
    # Sheet A2 has the fence, which is five inches long, and both bars of the scale check.
    assert {5 * 72, 72, round(5 / 2.54 * 72, 1)} <= sides_on(sheets[4])


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_card_of_every_built_in_pack_is_printed(ruleset):
    for name in built_in_packs(ruleset):
        pack = load_pack(ruleset, name)
        text = "".join(page.extract_text() for page in pages_of(pack))
        text = " ".join(text.split())
        tables = [
            pack.data.get(table, {}) for table in ("characters", "cards", "classes", "scenarios")
        ]
        assert all(entry["name"] in text for table in tables for entry in table.values())


def test_the_campaign_rules_are_on_the_cards_and_have_their_tokens():
    pack = load_pack(STRIKE, str(EVERY_RULE))
    cards = {
        card.title: {line.label: line.text for line in card.entries}
        for card in STRIKE.workshop.cards(pack.values)
    }
    assert (cards["Ada"]["Run"], cards["Ada"]["March"]) == ("2 AP for up to 3", "1 AP for up to 5")
    assert cards["Spare"] == {
        "Cost": "1 AP",
        "Gain": "2 AP",
        "Wound slots": "4; +1 AP when full",
        "Build points": "2",
        "From level": "1",
    }
    assert (cards["Thorns"]["Triggers"], cards["Thorns"]["Stun"]) == ("when wounded", "if wounded")
    assert cards["Take the plans"]["Cases"].endswith("On b1, c2, a3. The exit is b2.")
    assert cards["Break in"]["Protect Bo"].startswith(
        "The Heroes score 1 for each one not defeated"
    )
    assert cards["Everything"]["Loadout of Ada"] == "Jolt, Character Card, Heave, Brace, Rally"
    labels = [token.label for token in STRIKE.workshop.tokens(pack.values, ["yard"])]
    assert [labels.count(each) for each in ("Captive", "Case", "Escort", "Tripod")] == [2, 3, 1, 2]


def test_only_the_rulebooks_values_carry_its_mark():
    def marks(pack):
        return " ".join(text_on(pages_of(pack)[0]).split())

    assert "4 armor ◆" in marks(pack_with(""))
    changed = marks(pack_with("cards.shield-block.defend.armor = 5"))
    assert "5 armor" in changed
    assert "5 armor ◆" not in changed


def first_page(name):
    return pages_of(pack_with(f"cards.hurl-shield.name = '{name}'"))[0]


def glyphs_drawn(page):
    """The letters that the page's glyphs stand for, in the order drawn, which is left to right."""
    letters, font = [], {}
    for operands, operator in page.get_contents().operations:
        if operator == b"Tf":
            table = page["/Resources"]["/Font"][operands[0]]["/ToUnicode"].get_data().decode()
            font = dict(re.findall(r"<(\w{4})> <(\w+)>\n", table))
        elif operator in (b"Tj", b"TJ"):
            strings = operands[0] if operator == b"TJ" else operands
            codes = b"".join(getattr(each, "original_bytes", b"") for each in strings).hex().upper()
            letters += [font.get(code, "") for code in re.findall("....", codes)]
    return bytes.fromhex("".join(letters)).decode("utf-16-be")


@pytest.mark.parametrize(
    "name", ["Щит Ωμέγα", "盾を投げる", "방패", "<b>Hurl</b> (1) \\ &amp;", "{nb} **Hurl**"]
)
def test_a_name_in_any_script_stays_the_text_it_was(name):
    assert name in text_on(first_page(name))


def test_a_name_that_reads_from_the_right_is_drawn_from_the_right():
    assert "2 ןגמ" in glyphs_drawn(first_page("מגן 2"))


def test_every_font_is_embedded_and_none_comes_from_this_computer(monkeypatch):
    monkeypatch.setattr(fonts, "_SYSTEM_FOLDERS", ())
    printout = print_and_play(pack_with('cards.hurl-shield.name = "Щ Ω درع מגן 盾 방 ढ โ Վ ფ ລ"'))
    used = PdfReader(io.BytesIO(printout.pdf)).pages[0]["/Resources"]["/Font"].values()
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in used]
    assert all({"/FontFile2", "/FontFile3"} & set(each) for each in descriptors)
    assert (len(descriptors) > 9, printout.notes) == (True, [])


def test_the_symbols_that_a_card_may_use_need_no_installed_font(monkeypatch):
    monkeypatch.setattr(fonts, "_SYSTEM_FOLDERS", ())
    assert "⚀⚅✦✪➜↻♞☐►⬢∗" in glyphs_drawn(first_page("⚀⚅✦✪➜↻♞☐►⬢∗"))


def test_a_letter_comes_from_one_font_whatever_was_printed_before_it():
    used = first_page("⚀ 盾 מגן")["/Resources"]["/Font"].values()
    tables = {font["/BaseFont"]: font["/ToUnicode"].get_data().decode() for font in used}
    (with_hebrew,) = [name for name, table in tables.items() if "<05DE>" in table]
    (with_mark,) = [name for name, table in tables.items() if "<25C6>" in table]
    assert ("NotoSansHebrew" in with_hebrew, "RulebookMark" in with_mark) == (True, True)


@pytest.mark.parametrize(("embedding_flags", "notes"), [(0, 0), (2, 1)])
def test_an_installed_font_is_used_if_its_licence_allows(
    tmp_path, monkeypatch, embedding_flags, notes
):
    font = TTFont(files("manimgx_fonts") / "NotoSansLao[wght].ttf")
    for table in font["cmap"].tables:
        table.cmap[0x0F40] = table.cmap[0x0E81]
    font["OS/2"].fsType = embedding_flags
    font.save(tmp_path / "Tibetan.TTF")
    (tmp_path / "bad.ttf").write_text("not a font")
    monkeypatch.setattr(fonts, "_SYSTEM_FOLDERS", (str(tmp_path),))
    assert len(print_and_play(pack_with('cards.hurl-shield.name = "\u0f40"')).notes) == notes


def test_a_long_name_without_spaces_is_wrapped_whole():
    text = text_on(first_page("盾" * 60))
    assert (text.count("盾"), "盾" * 60 in text) == (60, False)


def test_a_letter_that_no_font_has_is_reported():
    (note,) = print_and_play(pack_with('cards.hurl-shield.name = "Hurl \\U000E0FFF"')).notes
    assert "font" in note


def test_what_does_not_fit_on_a_card_goes_on_another():
    kinds = "\n".join(
        f'objects.kind-{letter} = {{ name = "Kind {letter}!", symbol = "{letter}", strength = 1 }}'
        for letter in "adefhijklmnopqrstuvyz"
    )
    text = "".join(page.extract_text() for page in pages_of(pack_with(kinds)))
    assert text.count("Material strength") == 2
    assert text.count("!") == 21


def test_an_unknown_map_is_named():
    with pytest.raises(FireteamError, match="did you mean 'warehouse'"):
        print_and_play(load_pack(STRIKE, "reference"), "a4", ["warehose"])
